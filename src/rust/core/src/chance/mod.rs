//! Counts for a [`Series`]: some estimates, or random networks drawn from them.

mod agreement;
mod draws;
mod random_dag;
mod relabelled;
mod series;
mod sign_rows;
mod stored;
mod structure;
mod tallies;
mod transpose;

pub use agreement::{count_agreement, count_effect_agreement, Reference};
pub use draws::{generate_seeds, Draws, Null};
pub use series::Series;
pub use structure::{count_aid, count_edges, count_ranking, count_shd, EdgeRequest};
pub use tallies::count_tallies;
