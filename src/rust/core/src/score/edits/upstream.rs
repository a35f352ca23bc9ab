//! The pairs from the sources upstream of an edit. They keep their parents, so
//! the same pairs are scored, but their effects change.

use super::edit::Change;
use super::effect::{Effect, SignErrorBound};
use super::group::GroupPairs;
use super::lists::DownstreamLists;
use super::rescore::PartialResult;
use crate::lanes::{iterate_set_bits, Lanes, GROUP_LANES};
use crate::score::block::Block;
use crate::score::plan::{estimate_block_work, plan_blocks};
use crate::score::sink::{Finding, Sink};
use crate::score::tally::GroupGaps;
use crate::score::Job;
use crate::{memory, Control, Result};

/// By position in the true graph, the signs that are scored and those that are wrong.
#[derive(Default)]
struct SignFindings(Vec<[Lanes; 2]>);

impl Sink for SignFindings {
    fn count(&mut self, finding: Finding, target: usize, lanes: Lanes) {
        match finding {
            Finding::SignJudged => self.0[target][0] = lanes,
            Finding::SignError => self.0[target][1] = lanes,
            Finding::SidError | Finding::UnitGap => {}
        }
    }

    fn add_gaps(&mut self, _: usize, _: usize, _: &GroupGaps) {}
}

/// Each thread's changes in sign errors, and the sources that it left uncertain.
pub fn score_edits(
    job: &Job,
    changes: &[Change],
    lists: &DownstreamLists<Effect>,
    control: &Control,
) -> Result<Vec<PartialResult>> {
    let Job {
        truth, estimate, ..
    } = *job;
    let (mut blocks, error_bound) = (plan_blocks(job, false, control), SignErrorBound::new(job));
    blocks.retain(|sources| sources.needs_paths);
    let score_block = |state: &mut (Block, SignFindings, GroupPairs, PartialResult),
                       index: usize,
                       control: &Control| {
        let ((block, findings, pairs, partial), sources) = (state, &blocks[index]);
        memory::resize(&mut findings.0, truth.size())?;
        memory::resize(&mut partial.tallies, changes.len())?;
        let Some(effects) = block.score_sources(job, sources, findings, control)? else {
            return Ok(());
        };
        let any_scored = findings
            .0
            .iter()
            .fold(Lanes::NONE, |any, lanes| any | lanes[0]);
        for group in any_scored.groups() {
            let nodes = sources
                .nodes
                .chunks(GROUP_LANES)
                .nth(group)
                .unwrap_or_default();
            let get_findings = |node| {
                let [scored, wrong] = &findings.0[truth.position(node)];
                [
                    scored.group(group),
                    wrong.group(group),
                    effects.at(node)[0].positive.group(group),
                ]
            };
            pairs.fill(estimate, nodes, get_findings, control)?;
            for (edit, change) in changes.iter().enumerate() {
                let mut lanes = any_scored.group(group)
                    & pairs.get_reaching_lanes(estimate.position(change.get_last_upstream_node()));
                if lanes == 0 || !change.changes_effects() {
                    continue;
                }
                for bit in change
                    .list_rewired_nodes()
                    .filter_map(|rewired| nodes.iter().position(|&node| node == rewired))
                {
                    lanes &= !(1 << bit);
                }
                let ends = [change.arc.from, change.arc.to].map(|node| estimate.position(node));
                match control.run_vectorised(
                    #[inline(always)]
                    || pairs.count_error_change(change, ends, lanes, lists, &error_bound),
                ) {
                    Some(error_change) => partial.tallies[edit].sign_errors += error_change,
                    None => {
                        memory::reserve(&mut partial.uncertain_sources, GROUP_LANES)?;
                        partial
                            .uncertain_sources
                            .extend(iterate_set_bits(lanes).map(|bit| (edit, nodes[bit])));
                    }
                }
                control.tick(
                    8 + lists.get_targets(change.arc.to).len()
                        + lists.get_targets(change.arc.from).len(),
                )?;
            }
            control.tick(changes.len())?;
        }
        Ok(())
    };
    control.fold(
        blocks.len(),
        estimate_block_work(job) + changes.len(),
        score_block,
        |state| state.3,
    )
}
