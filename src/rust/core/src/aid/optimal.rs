//! Checks each pair's optimal adjustment set: the parents of the nodes on its
//! causal paths in the estimate, less the treatment and its descendants.
//!
//! Each pair has its own set, so its own lane. The set and every walk that could
//! invalidate it lie among the pair's ancestors, so the sweeps leave out the rest. In a
//! network of hubs, that is nearly every node.

use crate::adjustment::Walks;
use crate::graph::dag::Dag;
use crate::graph::{Edge, Node, Precision};
use crate::lanes::{union_masks, Lanes, LANES};
use crate::{memory, Control, Result};

/// The number of pairs that amortises building the ancestral subgraphs.
pub const PAIR_BATCH_SIZE: usize = 16 * LANES;

/// A thread's buffers.
#[derive(Default)]
pub struct OptimalSets {
    /// The nodes that the sweeps keep, and each node's index among them.
    kept: Vec<Node>,
    subgraph_indices: Vec<Option<Node>>,
    walks: Walks,
    /// By position in the estimate.
    ancestors: Vec<Lanes>,
    descendants: Vec<Lanes>,
}

impl OptimalSets {
    /// How many (treatment, outcome) `pairs` have a set that is invalid in the truth.
    pub fn count_invalid(
        &mut self,
        [truth, estimate]: [&Dag; 2],
        pairs: &[(Node, Node)],
        control: &Control,
    ) -> Result<u64> {
        if truth.size() <= LANES || !self.keep_ancestors([truth, estimate], pairs)? {
            return self.count_invalid_in([truth, estimate], pairs, control);
        }
        let get_subgraph_index = |node: Node| self.subgraph_indices[node as usize];
        let induce_subgraph = |dag: &Dag| {
            let arcs = (0..).zip(&self.kept).flat_map(|(to, &node)| {
                let parents = dag.parent_nodes(node).filter_map(get_subgraph_index);
                parents.map(move |from| Edge::unsigned(from, to))
            });
            Dag::from_arcs(self.kept.len(), &arcs.collect::<Vec<_>>(), Precision::Given)
        };
        let (truth, estimate) = (induce_subgraph(truth)?, induce_subgraph(estimate)?);
        let renumber_pair = |&(treatment, outcome): &(Node, Node)| {
            get_subgraph_index(treatment).zip(get_subgraph_index(outcome))
        };
        let pairs: Vec<_> = pairs.iter().filter_map(renumber_pair).collect();
        self.count_invalid_in([&truth, &estimate], &pairs, control)
    }

    /// Keeps the true ancestors of the pairs' estimated ancestors, and returns whether
    /// that subgraph at least halves the work.
    fn keep_ancestors(
        &mut self,
        [truth, estimate]: [&Dag; 2],
        pairs: &[(Node, Node)],
    ) -> Result<bool> {
        let Self {
            kept,
            subgraph_indices,
            ..
        } = self;
        memory::resize(subgraph_indices, truth.size())?;
        kept.drain(..)
            .for_each(|node| subgraph_indices[node as usize] = None);
        let mut keep = |kept: &mut Vec<Node>, node: Node| {
            subgraph_indices[node as usize].get_or_insert_with(|| {
                kept.push(node);
                kept.len() as Node - 1
            });
        };
        for &(treatment, outcome) in pairs {
            keep(kept, treatment);
            keep(kept, outcome);
        }
        let mut work = 0;
        for dag in [estimate, truth] {
            let mut visited_count = 0;
            while let Some(&node) = kept.get(visited_count) {
                dag.parent_nodes(node).for_each(|parent| keep(kept, parent));
                (visited_count, work) =
                    (visited_count + 1, work + 1 + dag.parent_nodes(node).len());
            }
        }
        Ok(2 * work < truth.work() + estimate.work())
    }

    fn count_invalid_in(
        &mut self,
        graphs: [&Dag; 2],
        pairs: &[(Node, Node)],
        control: &Control,
    ) -> Result<u64> {
        let [truth, estimate] = graphs;
        let mut invalid = 0;
        for pairs in pairs.chunks(LANES) {
            control.tick(truth.work() + estimate.work())?;
            self.walks.start(truth, pairs.iter().map(|pair| pair.0))?;
            control.run_vectorised(
                #[inline(always)]
                || self.set_adjustments(graphs, pairs),
            )?;
            self.walks.run(truth, control)?;
            for (lane, &(_, outcome)) in pairs.iter().enumerate() {
                invalid += u64::from(self.walks.wrong(truth.position(outcome)).contains(lane));
            }
        }
        Ok(invalid)
    }

    #[inline(always)]
    fn set_adjustments(
        &mut self,
        [truth, estimate]: [&Dag; 2],
        pairs: &[(Node, Node)],
    ) -> Result<()> {
        memory::refill(&mut self.descendants, estimate.size(), Lanes::NONE)?;
        memory::refill(&mut self.ancestors, estimate.size(), Lanes::NONE)?;
        for (lane, &(treatment, outcome)) in pairs.iter().enumerate() {
            self.descendants[estimate.position(treatment)].insert(lane);
            self.ancestors[estimate.position(outcome)].insert(lane);
        }
        estimate.propagate_to_descendants(&mut self.descendants);
        let children = estimate.children();
        for position in (0..estimate.size()).rev() {
            let in_truth = truth.position(estimate.node(position));
            let is_mediator_parent = union_masks(&self.ancestors, children.list(position));
            let descendant = self.descendants[position] & !self.walks.treated(in_truth);
            self.ancestors[position] |= is_mediator_parent & descendant;
            self.walks.adjusted_mut()[in_truth] = is_mediator_parent & !self.descendants[position];
        }
        Ok(())
    }
}
