//! The receiver of a block's findings.

use super::tally::GroupGaps;
use super::{GapSum, Tally};
use crate::lanes::Lanes;

/// What is counted, one for each lane that is set.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Finding {
    SidError,
    SignJudged,
    SignError,
    /// A gap of 2 is reported as two of these.
    UnitGap,
}

impl Finding {
    /// Enters `count` findings of this kind in a tally.
    #[inline(always)]
    pub fn add_to(self, tally: &mut Tally, count: u64) {
        match self {
            Self::SidError => tally.sid += count as i64,
            Self::SignJudged => tally.signs_judged += count as i64,
            Self::SignError => tally.sign_errors += count as i64,
            Self::UnitGap => tally.polarity_gap += GapSum::whole(count),
        }
    }
}

/// Receives a block's findings. A target is a position in the true graph.
pub trait Sink {
    /// Takes one finding for each of `lanes`.
    fn count(&mut self, finding: Finding, target: usize, lanes: Lanes);
    /// Takes the other polarity gaps, for the group that starts at lane `first`.
    fn add_gaps(&mut self, target: usize, first: usize, gaps: &GroupGaps);
}
