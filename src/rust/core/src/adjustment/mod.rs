//! Which adjustment sets are valid in the true graph.

mod queue;
mod sweeps;
mod targets;
mod walks;

pub(crate) use targets::{ErrorCounter, TargetSets};
pub(crate) use walks::Walks;
