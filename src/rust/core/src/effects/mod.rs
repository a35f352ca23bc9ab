//! The sign of each total effect, and its polarity.
//!
//! Bit sweeps resolve every pair whose paths all have one sign. Numbers are
//! summed only for the rest, and only along paths that lead to them.

mod doubles;
mod paths;
mod polarity;
mod polarity_table;
pub(crate) mod rounding;
mod routes;
mod shortest;
mod signs;
mod sums;
mod terms;
mod wide;

pub(crate) use paths::Paths;
pub(crate) use polarity::{
    compute_polarities, merge_polarities, Count, GroupPolarities, LengthCounts, Polarity,
};
pub(crate) use polarity_table::PolarityTable;
pub(crate) use routes::Routes;
pub(crate) use shortest::{SearchGraph, ShortestPaths};
pub(crate) use signs::{SignLanes, Signs, Traced};
pub(crate) use sums::Sums;
