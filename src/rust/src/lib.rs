//! The R binding: converts arguments and results, and nothing else.

use extendr_api::prelude::*;

mod agreement;
mod chance;
mod classes;
mod completions;
mod convert;
mod counts;
mod cycles;
mod effects;
mod execution;
mod failure;
mod fit;
mod graph;
mod hashing;
mod lists;
mod matrices;
mod pair;
mod ranking;
mod score;
mod series;
mod text;
mod votes;

extendr_module! {
    mod ssid;
    use agreement;
    use chance;
    use classes;
    use counts;
    use completions;
    use cycles;
    use fit;
    use graph;
    use hashing;
    use matrices;
    use ranking;
    use effects;
    use execution;
    use score;
    use text;
    use votes;
}
