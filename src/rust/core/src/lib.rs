//! Intervention distances between signed causal graphs.
//!
//! For Rust callers, [`compare`] scores one acyclic [`Graph`] against another with
//! default options. The R binding does not call it: it calls the modules, which
//! take a [`Scope`] and a [`Control`]. [`score`] computes totals and breakdowns,
//! [`classes`] bounds them over a partially directed graph, [`agreement`] compares
//! true with predicted effects, [`fit`] estimates weights from data and [`chance`]
//! scores null models. An invalid graph gives an [`Error`]. The modules expect
//! their graphs and their [`Scope`] to have the same number of nodes.

#![warn(missing_docs)]

mod adjustment;
pub mod agreement;
pub mod aid;
pub mod chance;
pub mod classes;
mod compare;
pub mod completions;
pub mod confusion;
mod control;
pub mod cycles;
mod effects;
mod error;
pub mod fit;
pub mod graph;
pub mod hamming;
pub mod hashing;
mod lane_counts;
mod lane_values;
mod lanes;
pub mod memory;
pub mod precision;
mod random;
pub mod ranking;
mod scope;
pub mod score;
pub mod text;

pub use compare::compare;
pub use control::Control;
pub use error::{Error, Result};
pub use graph::Graph;
pub use scope::Scope;
