//! Samples arcs uniformly, keeping the number from each group to each group.

use crate::graph::adjacency::Adjacency;
use crate::graph::dag::Dag;
use crate::graph::{Edge, Node};
use crate::random::shuffle;
use crate::{Error, Result};
use fastrand::Rng;
use std::collections::HashSet;

/// Consecutive nodes of a target group that have equally many candidate sources.
struct TargetRun {
    first_candidate: u64,
    first_target: u64,
    source_count: u64,
}

/// The candidate arcs from one group to another, indexed by target, then source.
struct CandidateArcs {
    /// The indices of the estimate's arcs between these groups.
    arc_indices: Vec<usize>,
    /// The source group and the target group.
    groups: [usize; 2],
    /// At most one more than the smaller group has nodes.
    runs: Vec<TargetRun>,
    count: u64,
}

pub struct RandomDagSampler {
    /// Only for the pairs of groups that have an arc.
    candidates: Vec<CandidateArcs>,
    is_ordered: bool,
}

impl RandomDagSampler {
    /// The groups interleave as they do in `order`, the topological order of the
    /// estimate, so there are enough candidates for its `arcs`. A cyclic estimate
    /// has no `order`, and its arcs may join any two nodes.
    pub fn new(
        arcs: &[Edge],
        order: Option<&Dag>,
        group_indices: &[Option<u32>],
        group_count: usize,
    ) -> Result<Self> {
        let positions = (0..group_indices.len()).filter_map(|position| {
            let node = order.map_or(position, |dag| dag.node(position) as usize);
            Some((group_indices[node]?, position as u32))
        });
        let positions = Adjacency::group_by_node(group_count, positions);
        let get_groups = |&index: &usize| {
            let endpoints = [arcs[index].from, arcs[index].to];
            endpoints.map(|node| group_indices[node as usize].unwrap_or_default() as usize)
        };
        let mut indices: Vec<usize> = (0..arcs.len()).collect();
        indices.sort_by_key(get_groups);
        let list_candidates = |arc_indices: &[usize]| {
            let groups = get_groups(&arc_indices[0]);
            let [sources, targets] = groups.map(|group| positions.list(group));
            let (mut runs, mut count, mut first_target) = (Vec::new(), 0, 0);
            while first_target < targets.len() {
                let (source_count, end) = match order {
                    Some(_) => find_run(sources, targets, first_target),
                    None => (
                        sources.len() - usize::from(groups[0] == groups[1]),
                        targets.len(),
                    ),
                };
                runs.push(TargetRun {
                    first_candidate: count,
                    first_target: first_target as u64,
                    source_count: source_count as u64,
                });
                count += source_count as u64 * (end - first_target) as u64;
                first_target = end;
            }
            let candidates = CandidateArcs {
                arc_indices: arc_indices.to_vec(),
                groups,
                runs,
                count,
            };
            let has_enough = arc_indices.len() as u64 <= count;
            has_enough.then_some(candidates).ok_or(Error::Damaged)
        };
        let chunks = indices.chunk_by(|a, b| get_groups(a) == get_groups(b));
        Ok(Self {
            candidates: chunks.map(list_candidates).collect::<Result<_>>()?,
            is_ordered: order.is_some(),
        })
    }

    /// Resamples the endpoints of `arcs`. `get_node(group, rank)` is the node at
    /// `rank` in the draw's order of that group.
    pub fn sample(
        &self,
        arcs: &mut [Edge],
        get_node: impl Fn(usize, usize) -> Node,
        rng: &mut Rng,
    ) {
        let (mut seen, mut sampled) = (HashSet::new(), Vec::new());
        for candidates in &self.candidates {
            let ([from, to], runs) = (candidates.groups, &candidates.runs);
            sampled.clear();
            // Floyd's sampling without replacement.
            for last in candidates.count - candidates.arc_indices.len() as u64..candidates.count {
                let drawn = rng.u64(..=last);
                let index = if seen.contains(&drawn) { last } else { drawn };
                seen.insert(index);
                sampled.push(index);
            }
            shuffle(&mut sampled, rng);
            for (&arc, &index) in candidates.arc_indices.iter().zip(&sampled) {
                // `clear` would cost the set's capacity for each pair of groups.
                seen.remove(&index);
                let run = &runs[runs.partition_point(|run| run.first_candidate <= index) - 1];
                let offset = index - run.first_candidate;
                let target = (run.first_target + offset / run.source_count) as usize;
                let mut source = (offset % run.source_count) as usize;
                source += usize::from(!self.is_ordered && from == to && source >= target);
                (arcs[arc].from, arcs[arc].to) = (get_node(from, source), get_node(to, target));
            }
        }
    }
}

/// The number of `sources` before `targets[first]`, and the end of the run of
/// targets with that number. Both slices are ascending positions.
fn find_run(sources: &[u32], targets: &[u32], first: usize) -> (usize, usize) {
    let source_count = sources.partition_point(|&source| source < targets[first]);
    let next_source = sources.get(source_count).copied().unwrap_or(u32::MAX);
    let end = targets.partition_point(|&target| target <= next_source);
    (source_count, end)
}
