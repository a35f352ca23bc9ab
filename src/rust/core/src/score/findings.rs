//! One block's findings, kept for each pair.

use super::block::{Block, Effects};
use super::plan::Sources;
use super::sink::{Finding, Sink};
use super::tally::GroupGaps;
use super::{CountFlags, GapSum, Job};
use crate::lanes::{Lanes, GROUP_LANES};
use crate::{memory, Control, Error, Result};

/// The findings at one target.
#[derive(Clone, Copy, Default)]
pub struct TargetFindings {
    pub sid_error: Lanes,
    pub sign_error: Lanes,
    /// Integer gaps of at least 1, and of 2.
    pub gaps: [Lanes; 2],
}

#[derive(Default)]
pub struct BlockFindings {
    pub marks: Vec<TargetFindings>,
    /// Target, lane and size of the non-integer gaps.
    pub gaps: Vec<(u32, u32, f64)>,
    /// The pairs that get a row.
    pub listed: Vec<Lanes>,
    failure: Option<Error>,
}

impl Sink for BlockFindings {
    fn count(&mut self, finding: Finding, target: usize, lanes: Lanes) {
        let marks = &mut self.marks[target];
        match finding {
            Finding::SidError => marks.sid_error = lanes,
            Finding::SignError => marks.sign_error = lanes,
            Finding::UnitGap => marks.gaps = [marks.gaps[0] | lanes, marks.gaps[0] & lanes],
            Finding::SignJudged => {}
        }
    }

    fn add_gaps(&mut self, target: usize, first: usize, gaps: &GroupGaps) {
        let row = |(bit, gap): (usize, GapSum)| (target as u32, (first + bit) as u32, gap.value());
        match memory::reserve(&mut self.gaps, GROUP_LANES) {
            Ok(()) => self.gaps.extend(gaps.iter().map(row)),
            Err(failure) => self.failure = Some(failure),
        }
    }
}

impl BlockFindings {
    /// Scores a block, and chooses the pairs to list.
    pub fn score_block<'a>(
        &mut self,
        block: &'a mut Block,
        job: &Job<'a>,
        sources: &Sources,
        every_pair: bool,
        control: &Control,
    ) -> Result<Option<Effects<'a>>> {
        let truth = job.truth;
        memory::refill(&mut self.marks, truth.size(), TargetFindings::default())?;
        memory::resize(&mut self.listed, truth.size())?;
        self.gaps.clear();
        // Rows have signs for polarities too, but then a sign error alone costs nothing.
        let count_flags = CountFlags {
            signs: job.count_flags.is_signed(),
            ..job.count_flags
        };
        let effects = block.score_sources(
            &Job {
                count_flags,
                ..*job
            },
            sources,
            self,
            control,
        )?;
        self.failure.take().map_or(Ok(()), Err)?;

        let lanes = Lanes::first(if every_pair { sources.nodes.len() } else { 0 });
        for (target, marks) in self.marks.iter().enumerate() {
            let wrong_sign = if job.count_flags.signs {
                marks.sign_error
            } else {
                Lanes::NONE
            };
            let has_cost = marks.sid_error | wrong_sign | marks.gaps[0];
            self.listed[target] = has_cost | job.scope.mask_if_target(truth.node(target), lanes);
        }
        for &(target, lane, _) in &self.gaps {
            self.listed[target as usize].insert(lane as usize);
        }
        for (lane, &source) in sources.nodes.iter().enumerate() {
            self.listed[truth.position(source)].remove(lane);
        }
        Ok(effects)
    }
}
