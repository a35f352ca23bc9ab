//! The specification of the random networks, and the node permutation of each.

use crate::graph::{Graph, Node};
use crate::{Error, Result};
use fastrand::Rng;

/// A null model: the distribution of the random networks of an estimate.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Null {
    /// The estimate with its nodes permuted within their groups.
    Relabel,
    /// As `Relabel`, but each seed is the index of one permutation, so that all
    /// can be enumerated. Index 0 is the identity.
    ListedRelabel,
    /// As many edges from each group to each group, sampled uniformly under the
    /// node order of a relabelling, with the estimate's weights in random order.
    RandomDag,
    /// The same edges and absolute weights, with the known signs permuted.
    ShuffleSigns,
}

/// A sequence of random networks. Each depends only on its seed and its estimate.
#[derive(Clone, Copy)]
pub struct Draws<'a> {
    /// The null model.
    pub null: Null,
    /// Disjoint sets of nodes, which cover every node that has an edge. Nodes are
    /// permuted within them.
    pub groups: &'a [Vec<Node>],
    /// One for each draw.
    pub seeds: &'a [u64],
    /// For each draw, the index of the estimate that it is drawn from.
    pub estimate_indices: &'a [usize],
}

/// Derives `count` seeds from `seed`.
pub fn generate_seeds(seed: u64, count: usize) -> Vec<u64> {
    let mut rng = Rng::with_seed(seed);
    (0..count).map(|_| rng.u64(..)).collect()
}

impl Draws<'_> {
    pub(super) fn is_relabelling(&self) -> bool {
        matches!(self.null, Null::Relabel | Null::ListedRelabel)
    }

    /// Each node's index in `groups`. Fails unless the draws are valid for
    /// `estimate_count` estimates of `size` nodes, of which `graphs` are networks.
    pub(super) fn validate(
        &self,
        size: usize,
        estimate_count: usize,
        graphs: &[Graph],
    ) -> Result<Vec<Option<u32>>> {
        let indices = self.estimate_indices;
        if indices.len() != self.seeds.len() || indices.iter().any(|&at| at >= estimate_count) {
            return Err(Error::BadOption("estimate_index"));
        }
        let mut group_indices = vec![None; size];
        for (group, nodes) in (0..).zip(self.groups) {
            for &node in nodes {
                match group_indices.get_mut(node as usize) {
                    Some(slot @ None) => *slot = Some(group),
                    _ => return Err(Error::BadOption("groups")),
                }
            }
        }
        let edges = (graphs.iter()).flat_map(|graph| graph.arcs().iter().chain(graph.undirected()));
        let mut endpoints = edges.flat_map(|edge| [edge.from, edge.to]);
        if endpoints.any(|node| group_indices[node as usize].is_none()) {
            return Err(Error::BadOption("groups"));
        }
        Ok(group_indices)
    }

    /// Calls `count(estimate_index, draws)` with the draws of each estimate that has
    /// any, and returns the rows in the order of `seeds`.
    pub(super) fn map_by_estimate<T>(
        &self,
        mut count: impl FnMut(usize, &Draws) -> Result<Vec<T>>,
    ) -> Result<Vec<T>> {
        let estimate_index = |&draw: &usize| self.estimate_indices[draw];
        let mut order: Vec<usize> = (0..self.seeds.len()).collect();
        order.sort_by_key(estimate_index);
        let mut rows = Vec::with_capacity(order.len());
        for chunk in order.chunk_by(|a, b| estimate_index(a) == estimate_index(b)) {
            let seeds: Vec<u64> = chunk.iter().map(|&draw| self.seeds[draw]).collect();
            let draws = Draws {
                seeds: &seeds,
                estimate_indices: &vec![0; seeds.len()],
                ..*self
            };
            rows.extend(chunk.iter().zip(count(estimate_index(&chunk[0]), &draws)?));
        }
        rows.sort_by_key(|row| row.0);
        Ok(rows.into_iter().map(|row| row.1).collect())
    }
}

/// The node permutation of one draw, and its inverse.
#[derive(Default)]
pub(super) struct Relabelling {
    labels: Vec<Node>,
    origins: Vec<Node>,
}

impl Relabelling {
    /// Samples the permutation of `draw`, and returns the generator for the rest of it.
    pub fn sample(&mut self, draws: &Draws, draw: usize, size: usize) -> Rng {
        self.labels.clear();
        self.labels.extend(0..size as Node);
        let mut number = draws.seeds[draw];
        let mut rng = Rng::with_seed(number);
        for group in draws.groups {
            for last in 1..group.len() {
                let other = if draws.null == Null::ListedRelabel {
                    let digit = number % (last as u64 + 1);
                    number /= last as u64 + 1;
                    last - digit as usize
                } else {
                    rng.u32(..=last as u32) as usize
                };
                self.labels
                    .swap(group[last] as usize, group[other] as usize);
            }
        }
        self.origins.resize(size, 0);
        for (origin, &label) in (0..).zip(&self.labels) {
            self.origins[label as usize] = origin;
        }
        rng
    }

    /// The image of the estimate's `node`.
    #[inline(always)]
    pub fn label(&self, node: Node) -> Node {
        self.labels[node as usize]
    }

    /// The estimate's node whose image is `label`.
    #[inline(always)]
    pub fn origin(&self, label: Node) -> Node {
        self.origins[label as usize]
    }
}
