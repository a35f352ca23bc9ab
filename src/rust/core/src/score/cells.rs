//! The sign costs of every pair, written into matrices.

use super::block::Block;
use super::plan::{estimate_block_work, plan_blocks};
use super::sink::{Finding, Sink};
use super::tally::GroupGaps;
use super::{Job, Tally};
use crate::graph::dag::Dag;
use crate::graph::Node;
use crate::lanes::Lanes;
use crate::{Control, Error, Result};

/// Square matrices in column-major order, with a row for each source.
pub struct SignCosts<'a> {
    /// 1 where a sign error is charged.
    pub errors: &'a mut [f64],
    /// The polarity gap that is charged.
    pub gaps: &'a mut [f64],
}

struct Cells<'a> {
    costs: SignCosts<'a>,
    truth: &'a Dag,
    sources: &'a [Node],
    tally: Tally,
}

impl Cells<'_> {
    fn get_cell_index(&self, target: usize, lane: usize) -> usize {
        self.truth.node(target) as usize * self.truth.size() + self.sources[lane] as usize
    }
}

impl Sink for Cells<'_> {
    fn count(&mut self, finding: Finding, target: usize, lanes: Lanes) {
        self.tally.count(finding, target, lanes);
        if matches!(finding, Finding::SignError | Finding::UnitGap) {
            for lane in lanes.iter() {
                let cell = self.get_cell_index(target, lane);
                match finding {
                    Finding::SignError => self.costs.errors[cell] += 1.0,
                    _ => self.costs.gaps[cell] += 1.0,
                }
            }
        }
    }

    fn add_gaps(&mut self, target: usize, first: usize, gaps: &GroupGaps) {
        self.tally.add_gaps(target, first, gaps);
        for (bit, gap) in gaps.iter() {
            self.costs.gaps[self.get_cell_index(target, first + bit)] += gap.value();
        }
    }
}

/// Adds each pair's costs to its cells, and returns the job's tally.
pub fn add_sign_costs(job: &Job, costs: SignCosts, control: &Control) -> Result<Tally> {
    if [costs.errors.len(), costs.gaps.len()] != [job.truth.size().pow(2); 2] {
        return Err(Error::BadOption("costs"));
    }
    let (blocks, mut block) = (plan_blocks(job, false, control), Block::default());
    let mut cells = Cells {
        costs,
        truth: job.truth,
        sources: &[],
        tally: Tally::default(),
    };
    for sources in &blocks {
        cells.sources = &sources.nodes;
        block.score_sources(job, sources, &mut cells, control)?;
        control.tick(estimate_block_work(job))?;
    }
    Ok(cells.tally)
}
