//! Compares two sources of effects, block by block.

use super::block::{build_request_masks, compute_block_size, Block};
use super::{Counts, EffectSource};
use crate::effects::SignLanes;
use crate::graph::Node;
use crate::lanes::Lanes;
use crate::{Control, Error, Result, Scope};

/// Counts over the pairs in `scope` whose true effect is known. An unknown
/// effect in the estimate predicts nothing.
pub fn count_effects(
    truth: &EffectSource,
    estimate: &EffectSource,
    scope: &Scope,
    control: &Control,
) -> Result<Counts> {
    let job = Job::new(truth, estimate, scope)?;
    let blocks = job.map_blocks(control, |block, control| {
        let mut counts = Counts::default();
        control.run_vectorised(
            #[inline(always)]
            || {
                for (node, &scored) in block.scored.iter().enumerate() {
                    counts.add(scored, &block.truth[node], &block.estimate[node]);
                }
            },
        );
        Ok(counts)
    })?;
    let inactive = job.count_inactive().map(|(_, counts)| counts);
    Ok(blocks.into_iter().chain(inactive).sum())
}

/// As [`count_effects`], for each source of the scope that the truth perturbs, in the
/// order of the nodes.
pub fn count_effects_by_source(
    truth: &EffectSource,
    estimate: &EffectSource,
    scope: &Scope,
    control: &Control,
) -> Result<Vec<(Node, Counts)>> {
    let job = Job::new(truth, estimate, scope)?;
    let blocks = job.map_blocks(control, |block, control| {
        let mut counts = vec![Counts::default(); block.perturbed.len()];
        for (node, &scored) in block.scored.iter().enumerate() {
            let fields = Counts::classify_lanes(scored, &block.truth[node], &block.estimate[node]);
            for (field, lanes) in fields.into_iter().enumerate() {
                let increment = |lane: usize| *counts[lane].fields_mut()[field] += 1;
                lanes.iter().for_each(increment);
            }
            control.tick(counts.len())?;
        }
        Ok(counts)
    })?;
    let active = job.active.iter().copied();
    let mut counts: Vec<_> = active.zip(blocks.into_iter().flatten()).collect();
    counts.extend(job.count_inactive());
    counts.sort_unstable_by_key(|&(node, _)| node);
    Ok(counts)
}

struct Job<'a> {
    truth: &'a EffectSource,
    estimate: &'a EffectSource,
    scope: &'a Scope,
    /// The perturbed nodes that may have an effect in either source.
    active: Vec<Node>,
    inactive: Vec<Node>,
}

/// A block's effects. All but `perturbed` are by node.
struct BlockSigns<'a> {
    perturbed: &'a [Node],
    scored: &'a [Lanes],
    truth: &'a [SignLanes],
    estimate: &'a [SignLanes],
}

impl<'a> Job<'a> {
    fn new(truth: &'a EffectSource, estimate: &'a EffectSource, scope: &'a Scope) -> Result<Self> {
        if truth.size() != estimate.size() {
            return Err(Error::SizeMismatch(truth.size(), estimate.size()));
        }
        if truth.size() != scope.size() {
            return Err(Error::BadOption("scope"));
        }
        let (active, inactive) = (scope.sources().iter())
            .filter(|&&node| truth.is_perturbed(node))
            .partition(|&&node| truth.has_effects(node) || estimate.has_effects(node));
        Ok(Self {
            truth,
            estimate,
            scope,
            active,
            inactive,
        })
    }

    /// The counts of the nodes without effects, which need no search.
    fn count_inactive(&self) -> impl Iterator<Item = (Node, Counts)> + '_ {
        let is_scored = |node| self.scope.is_target(node) && self.truth.is_measured(node);
        let nodes = 0..self.truth.size() as Node;
        let target_count = nodes.filter(|&node| is_scored(node)).count() as u64;
        self.inactive.iter().map(move |&node| {
            let counts = Counts {
                pairs: target_count - u64::from(is_scored(node)),
                ..Counts::default()
            };
            (node, counts)
        })
    }

    fn map_blocks<T: Send>(
        &self,
        control: &Control,
        count_block: impl Fn(BlockSigns, &Control) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        let work = self.truth.work() + self.estimate.work();
        let block_size = compute_block_size(self.active.len(), work, control);
        let blocks: Vec<&[Node]> = self.active.chunks(block_size).collect();
        control.map(
            blocks.len(),
            work,
            |(scored, true_block, estimated_block): &mut (Vec<Lanes>, Block, Block),
             index,
             control| {
                let perturbed = blocks[index];
                build_request_masks(scored, self.truth.size(), perturbed, self.scope)?;
                let truth = true_block.compute_signs(self.truth, perturbed, scored, control)?;
                for (scored, truth) in scored.iter_mut().zip(truth) {
                    *scored &= !truth.unknown;
                }
                let block = BlockSigns {
                    perturbed,
                    scored,
                    truth,
                    estimate: estimated_block.compute_signs(
                        self.estimate,
                        perturbed,
                        scored,
                        control,
                    )?,
                };
                count_block(block, control)
            },
        )
    }
}
