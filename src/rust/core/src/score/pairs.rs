//! Findings listed pair by pair.

use super::block::Block;
use super::findings::BlockFindings;
use super::plan::{estimate_block_work, plan_blocks, Sources};
use super::{totals, CountFlags, Job};
use crate::graph::Node;
use crate::{memory, Control, Error, Result};

/// An intervention and an outcome, with what they are charged for.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pair {
    /// The node that is intervened on.
    pub from: Node,
    /// The outcome node.
    pub to: Node,
    /// The estimate's parents of `from` get the effect wrong.
    pub sid_error: bool,
    /// As charged: with `all_pairs` off, never beside a SID error.
    pub sign_error: bool,
    /// As charged.
    pub polarity_gap: f64,
    /// `None` is an unknown sign. It is 0 unless `count_flags.is_signed()`.
    pub true_sign: Option<i8>,
    /// The same in the estimate.
    pub estimated_sign: Option<i8>,
}

/// The pairs with a nonzero cost under the job's count flags, or with `every_pair` all
/// that are scored, sorted by source, then target. More than `limit` fail before any
/// row is built.
pub fn list_pairs(
    job: &Job,
    every_pair: bool,
    limit: usize,
    control: &Control,
) -> Result<Vec<Pair>> {
    let blocks = plan_blocks(job, true, control);
    let exceeds_limit = |rows: u64| rows > limit as u64;
    if exceeds_limit(job.scope.pair_count()) {
        // SID alone is quick, and often enough to exceed `limit`.
        let unsigned = Job {
            count_flags: CountFlags::default(),
            ..*job
        };
        let count = |lister: &mut PairLister, index: usize, control: &Control| {
            let PairLister { block, findings } = lister;
            findings.score_block(block, job, &blocks[index], every_pair, control)?;
            Ok(findings
                .listed
                .iter()
                .map(|lanes| lanes.count())
                .sum::<u64>())
        };
        if every_pair
            || exceeds_limit(totals::compute_total(&unsigned, control)?.sid as u64)
            || exceeds_limit(
                control
                    .map(blocks.len(), estimate_block_work(job), count)?
                    .iter()
                    .sum(),
            )
        {
            return Err(Error::TooManyRows);
        }
    }

    let lists = control.map(
        blocks.len(),
        estimate_block_work(job),
        |lister: &mut PairLister, index, control| {
            lister.list_rows(job, &blocks[index], every_pair, control)
        },
    )?;
    let mut by_source: Vec<Vec<Pair>> = lists
        .into_iter()
        .flatten()
        .filter(|rows| !rows.is_empty())
        .collect();
    by_source.sort_unstable_by_key(|rows| rows[0].from);
    let mut pairs = Vec::new();
    memory::reserve(&mut pairs, by_source.iter().map(Vec::len).sum())?;
    by_source.into_iter().for_each(|rows| pairs.extend(rows));
    Ok(pairs)
}

#[derive(Default)]
struct PairLister {
    block: Block,
    findings: BlockFindings,
}

impl PairLister {
    /// One list for each source, sorted by target.
    fn list_rows(
        &mut self,
        job: &Job,
        sources: &Sources,
        every_pair: bool,
        control: &Control,
    ) -> Result<Vec<Vec<Pair>>> {
        let (truth, findings) = (job.truth, &mut self.findings);
        let mut effects =
            findings.score_block(&mut self.block, job, sources, every_pair, control)?;
        if let Some(effects) = &mut effects {
            effects.resolve_signs(|node| findings.listed[truth.position(node)], control)?;
        }
        let mut lists = vec![Vec::<Pair>::new(); sources.nodes.len()];
        for to in 0..truth.size() as Node {
            let target = truth.position(to);
            let marks = &findings.marks[target];
            let [true_signs, estimated] = effects
                .as_ref()
                .map(|effects| effects.at(to))
                .unwrap_or_default();
            control.tick(findings.listed[target].count() as usize)?;
            for lane in findings.listed[target].iter() {
                memory::reserve(&mut lists[lane], 1)?;
                lists[lane].push(Pair {
                    from: sources.nodes[lane],
                    to,
                    sid_error: marks.sid_error.contains(lane),
                    sign_error: marks.sign_error.contains(lane),
                    polarity_gap: marks.gaps.iter().filter(|gaps| gaps.contains(lane)).count()
                        as f64,
                    true_sign: true_signs.sign(lane),
                    estimated_sign: estimated.sign(lane),
                });
            }
        }
        for &(target, lane, gap) in &findings.gaps {
            let (rows, to) = (&mut lists[lane as usize], truth.node(target as usize));
            let row = rows.partition_point(|row| row.to < to);
            rows[row].polarity_gap = gap;
            control.tick(8)?;
        }
        Ok(lists)
    }
}
