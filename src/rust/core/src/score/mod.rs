//! Scores of an estimate against the true graph, in total and in detail.

mod block;
mod by_lane;
pub mod cells;
pub mod edits;
mod findings;
mod gaps;
pub mod pairs;
mod plan;
mod sink;
mod structure;
mod tally;
pub mod totals;
pub(crate) mod true_polarities;

use crate::effects::PolarityTable;
use crate::graph::dag::Dag;
use crate::Scope;
pub use plan::build_dags;
pub(crate) use tally::GroupGaps;
pub use tally::{GapSum, Tally};

/// The counts to compute besides SID.
#[derive(Debug, Clone, Copy, Default)]
pub struct CountFlags {
    /// Count sign errors, for sSID.
    pub signs: bool,
    /// Sum polarity gaps, for wsSID.
    pub polarity: bool,
    /// Charge for the signs of pairs that SID calls wrong, too.
    pub all_pairs: bool,
}

impl CountFlags {
    /// Whether any requested count depends on the weights.
    pub fn is_signed(self) -> bool {
        self.signs || self.polarity
    }
}

/// Two DAGs on the same nodes, and what to score.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    /// The reference.
    pub truth: &'a Dag,
    /// The graph to score.
    pub estimate: &'a Dag,
    /// The pairs to score.
    pub scope: &'a Scope,
    /// What to compute besides SID.
    pub count_flags: CountFlags,
    pub(crate) true_polarities: Option<&'a PolarityTable>,
}

impl<'a> Job<'a> {
    /// Scores `estimate` against `truth`.
    pub fn new(
        truth: &'a Dag,
        estimate: &'a Dag,
        scope: &'a Scope,
        count_flags: CountFlags,
    ) -> Self {
        Self {
            truth,
            estimate,
            scope,
            count_flags,
            true_polarities: None,
        }
    }

    /// Reads the true polarities from `table`, which must have every charged pair.
    pub(crate) fn with_true_polarities(self, table: Option<&'a PolarityTable>) -> Self {
        Self {
            true_polarities: table,
            ..self
        }
    }
}
