//! A block's findings added up for each source.

use super::sink::{Finding, Sink};
use super::tally::GroupGaps;
use super::{GapSum, Tally};
use crate::lane_counts::LaneCounts;
use crate::lanes::{Lanes, LANES};

const FINDINGS: [Finding; 4] = [
    Finding::SidError,
    Finding::SignJudged,
    Finding::SignError,
    Finding::UnitGap,
];

pub struct ByLane {
    /// For each kind of finding.
    counts: [LaneCounts; FINDINGS.len()],
    gaps: Vec<GapSum>,
}

impl Default for ByLane {
    fn default() -> Self {
        Self {
            counts: Default::default(),
            gaps: vec![GapSum::default(); LANES],
        }
    }
}

impl Sink for ByLane {
    #[inline(always)]
    fn count(&mut self, finding: Finding, _: usize, lanes: Lanes) {
        self.counts[finding as usize].add(0, lanes);
    }

    #[inline(always)]
    fn add_gaps(&mut self, _: usize, first: usize, gaps: &GroupGaps) {
        gaps.iter()
            .for_each(|(bit, gap)| self.gaps[first + bit] += gap);
    }
}

impl ByLane {
    /// The tallies of the first `lanes` lanes.
    pub fn list_tallies(&self, lanes: usize) -> Vec<Tally> {
        let counts = self.counts.each_ref().map(LaneCounts::to_array);
        let tally = |lane: usize| {
            let mut tally = Tally {
                polarity_gap: self.gaps[lane],
                ..Tally::default()
            };
            for finding in FINDINGS {
                finding.add_to(&mut tally, counts[finding as usize][lane].into());
            }
            tally
        };
        (0..lanes).map(tally).collect()
    }
}
