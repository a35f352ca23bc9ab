//! The inputs that all draws share, and their division into chains and tasks.

use super::batch::SourceBatch;
use crate::adjustment::Walks;
use crate::agreement::{EffectSource, PathRule};
use crate::chance::draws::{Draws, Relabelling};
use crate::chance::stored::{is_worth_storing, map_signs};
use crate::effects::SignLanes;
use crate::graph::dag::Dag;
use crate::graph::parent_sets::{ParentSets, SetId};
use crate::graph::{Graph, Node};
use crate::lanes::Lanes;
use crate::score::CountFlags;
use crate::{Control, Result, Scope};

/// The chains of one task share blocks, and the cache.
pub const MAX_CHAINS_PER_TASK: usize = 16;
/// Tasks are shorter if there would be fewer than this, to balance the threads.
const MIN_TASK_COUNT: usize = 32;

/// What all the draws share.
pub struct Context<'a> {
    pub truth: &'a Dag,
    pub estimates: Vec<Dag>,
    pub parent_sets: ParentSets,
    /// The sources that have children in the truth.
    pub batches: Vec<SourceBatch>,
    pub scope: &'a Scope,
    pub count_flags: CountFlags,
    pub draws: &'a Draws<'a>,
}

/// The permutation of a chain, between the estimate's nodes and true positions.
#[derive(Default)]
pub struct Mapping {
    /// The index of the chain's first draw.
    pub chain: usize,
    pub positions: Vec<u32>,
    pub origins: Vec<Node>,
}

/// One draw of a task.
pub struct Row<'a> {
    pub estimate: usize,
    pub mapping: &'a Mapping,
}

impl Context<'_> {
    /// Makes the true `position` the source of `lane`, with its parents in `row`.
    #[inline(always)]
    pub fn add_source(&self, walks: &mut Walks, lane: usize, row: &Row, position: usize) {
        let sets = self.parent_sets.get_ids(row.mapping.origins[position]);
        walks.treat(self.truth, lane, position);
        self.adjust_for(walks, lane, row.mapping, sets[row.estimate]);
    }

    /// Makes `lane` adjust for the image of `set`.
    #[inline(always)]
    pub fn adjust_for(&self, walks: &mut Walks, lane: usize, mapping: &Mapping, set: SetId) {
        let (positions, parents) = (&mapping.positions[..], self.parent_sets.get_members(set));
        let get_position = |&node: &Node| positions[node as usize] as usize;
        walks.adjust_for_positions(lane, parents.iter().map(get_position));
    }

    /// The lanes whose sign is not charged after a SID error.
    #[inline(always)]
    pub fn get_waivable_lanes(&self) -> Lanes {
        match self.count_flags.all_pairs {
            true => Lanes::NONE,
            false => !Lanes::NONE,
        }
    }

    /// Whether to store the true signs, and those of `estimates` too.
    pub fn is_worth_storing_signs(&self, estimates: &[Dag]) -> bool {
        let row_counts = Vec::from_iter(estimates.iter().chain([self.truth]).map(Dag::first_leaf));
        is_worth_storing(&row_counts, self.truth.size(), self.draws.seeds.len())
    }

    /// Applies `convert` to each batch and its true signs, by node.
    pub fn map_true_signs<T: Send>(
        &self,
        control: &Control,
        convert: impl Fn(&SourceBatch, &[SignLanes]) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        let truth = self.truth;
        let graph = Graph::new_unchecked(truth.size(), truth.arcs().collect(), Vec::new());
        let effects =
            EffectSource::from_graph(&graph.with_precision(truth.precision()), PathRule::All)?;
        let positions = self.batches.iter().flat_map(|batch| &batch.sources);
        let sources: Vec<Node> = positions.map(|&at| truth.node(at)).collect();
        map_signs(&effects, &sources, self.scope, control, |index, signs| {
            convert(&self.batches[index], signs)
        })
    }

    pub fn is_chain_start(&self, draw: usize) -> bool {
        draw == 0 || self.draws.seeds[draw - 1] != self.draws.seeds[draw]
    }

    /// The first draw of each task, then the number of draws. No chain is split.
    pub fn list_task_boundaries(&self) -> Vec<usize> {
        let draw_count = self.draws.seeds.len();
        let starts = (0..draw_count).filter(|&draw| self.is_chain_start(draw));
        let chain_count = (starts.clone().count() / MIN_TASK_COUNT).clamp(1, MAX_CHAINS_PER_TASK);
        starts.step_by(chain_count).chain([draw_count]).collect()
    }

    pub fn map_chain(&self, chain: usize, relabelling: &mut Relabelling, mapping: &mut Mapping) {
        let truth = self.truth;
        relabelling.sample(self.draws, chain, truth.size());
        let get_position = |node| truth.position(relabelling.label(node)) as u32;
        mapping.chain = chain;
        mapping.positions.clear();
        mapping
            .positions
            .extend((0..truth.size() as Node).map(get_position));
        mapping.origins.clear();
        (mapping.origins).extend((0..truth.size()).map(|at| relabelling.origin(truth.node(at))));
    }
}
