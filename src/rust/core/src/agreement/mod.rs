//! The agreement between the signs of true and predicted effects.
//!
//! Each side is an [`EffectSource`]: a DAG, the shortest paths of any graph, or an
//! [`Experiment`]. [`count_effects`] compares any two.
//!
//! ```
//! use ssid_core::graph::{Edge, Graph};
//! use ssid_core::agreement::{count_effects, Experiment, PathRule, EffectSource};
//! use ssid_core::{Control, Scope};
//!
//! // 0 activates 1, which inhibits 0. The measured effect of 0 on 1 is positive.
//! let arc = |from, to, weight| Edge { from, to, weight };
//! let graph = Graph::new(2, vec![arc(0, 1, 1.0), arc(1, 0, -1.0)], vec![])?;
//! let estimate = EffectSource::from_graph(&graph, PathRule::AllIfAcyclic)?;
//! let screen = Experiment::new(2, &[0], &[], &[1], [Some(1)].into_iter())?;
//!
//! let (scope, control) = (Scope::new(2, None, None)?, Control::new(1, true, &|| false));
//! let counts = count_effects(&EffectSource::from_experiment(screen), &estimate, &scope, &control)?;
//! assert_eq!((counts.pairs, counts.right), (1, 1));
//! # Ok::<(), ssid_core::Error>(())
//! ```

pub(crate) mod block;
mod compare;
mod counts;
mod cycles;
mod experiment;
mod source;
mod table;
mod votes;

pub use compare::{count_effects, count_effects_by_source};
pub use counts::Counts;
pub use experiment::Experiment;
pub use source::{EffectSource, PathRule};
pub use table::write_signs;
pub use votes::{Measurement, Threshold, Unresolved, Votes};
