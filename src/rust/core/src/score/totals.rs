//! Findings added up: in all, and by node.

use super::block::Block;
use super::by_lane::ByLane;
use super::plan::{estimate_block_work, plan_blocks};
use super::sink::{Finding, Sink};
use super::tally::GroupGaps;
use super::{Job, Tally};
use crate::lanes::Lanes;
use crate::{memory, Control, Result};

impl Sink for Tally {
    #[inline(always)]
    fn count(&mut self, finding: Finding, _: usize, lanes: Lanes) {
        finding.add_to(self, lanes.count());
    }

    #[inline(always)]
    fn add_gaps(&mut self, _: usize, _: usize, gaps: &GroupGaps) {
        self.polarity_gap += gaps.sum();
    }
}

/// Scores the estimate against the true graph.
pub fn compute_total(job: &Job, control: &Control) -> Result<Tally> {
    let blocks = plan_blocks(job, false, control);
    let tallies = control.map(
        blocks.len(),
        estimate_block_work(job),
        |block: &mut Block, index, control| {
            let mut tally = Tally::default();
            block.score_sources(job, &blocks[index], &mut tally, control)?;
            Ok(tally)
        },
    )?;
    Ok(tallies.into_iter().sum())
}

/// Buffers for one thread that scores many estimates in turn.
#[derive(Default)]
pub struct Scorer(Block);

impl Scorer {
    /// As [`compute_total`], on this thread.
    pub fn compute_total(&mut self, job: &Job, control: &Control) -> Result<Tally> {
        let mut tally = Tally::default();
        for sources in plan_blocks(job, false, control) {
            self.0.score_sources(job, &sources, &mut tally, control)?;
            control.tick(estimate_block_work(job))?;
        }
        Ok(tally)
    }
}

/// The end of a pair that its findings are charged to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// The node that is intervened on.
    Source,
    /// The outcome node.
    Target,
}

/// Tallies by position in the true graph.
impl Sink for Vec<Tally> {
    #[inline(always)]
    fn count(&mut self, finding: Finding, target: usize, lanes: Lanes) {
        self[target].count(finding, target, lanes);
    }

    #[inline(always)]
    fn add_gaps(&mut self, target: usize, first: usize, gaps: &GroupGaps) {
        self[target].add_gaps(target, first, gaps);
    }
}

/// One tally for each node.
pub fn compute_node_tallies(job: &Job, role: Role, control: &Control) -> Result<Vec<Tally>> {
    let (truth, blocks) = (job.truth, plan_blocks(job, false, control));
    let score_block =
        |(block, tallies): &mut (Block, Vec<Tally>), index: usize, control: &Control| {
            memory::resize(tallies, truth.size())?;
            let sources = &blocks[index];
            if role == Role::Target {
                return block
                    .score_sources(job, sources, tallies, control)
                    .map(drop);
            }
            let mut by_lane = ByLane::default();
            block.score_sources(job, sources, &mut by_lane, control)?;
            for (&node, tally) in sources
                .nodes
                .iter()
                .zip(by_lane.list_tallies(sources.nodes.len()))
            {
                tallies[truth.position(node)] = tally;
            }
            Ok(())
        };
    let mut sums = memory::allocate_filled(truth.size(), Tally::default())?;
    for tallies in control.fold(
        blocks.len(),
        estimate_block_work(job),
        score_block,
        |state| state.1,
    )? {
        for (position, tally) in tallies.into_iter().enumerate() {
            sums[truth.node(position) as usize] += tally;
        }
    }
    Ok(sums)
}
