//! The effects of one block of perturbed nodes, whatever their source.

use super::cycles::PairPartition;
use super::source::{EffectSource, Kind};
use crate::effects::{Paths, ShortestPaths, SignLanes, Sums, Traced};
use crate::graph::dag::Dag;
use crate::graph::Node;
use crate::lanes::{Lanes, GROUP_LANES, LANES};
use crate::{memory, Control, Result, Scope};

/// A thread's buffers for reading a source.
#[derive(Default)]
pub(crate) struct Block {
    signs: Vec<SignLanes>,
    all_paths: AllPaths,
    shortest: ShortestPaths,
    partition: PairPartition,
}

impl Block {
    /// By node, the effects of up to `LANES` different `perturbed` nodes, one
    /// for each lane. Lanes that are not `requested` at a node are empty.
    pub fn compute_signs(
        &mut self,
        source: &EffectSource,
        perturbed: &[Node],
        requested: &[Lanes],
        control: &Control,
    ) -> Result<&[SignLanes]> {
        memory::resize(&mut self.signs, source.size())?;
        let signs = &mut self.signs;
        match &source.kind {
            Kind::Dag(dag) => {
                signs.fill(SignLanes::default());
                let all_paths = &mut self.all_paths;
                all_paths.add_signs(dag, perturbed, requested, signs, control)?
            }
            Kind::Shortest(search_graph) => {
                let shortest = &mut self.shortest;
                shortest.compute_signs(search_graph, perturbed, requested, signs, control)?
            }
            Kind::Cyclic(search_graph, cycles) => {
                let (partition, dag) = (&mut self.partition, &cycles.acyclic_subgraph);
                partition.split_pairs(cycles, perturbed, requested, control)?;
                (self.shortest).compute_signs(
                    search_graph,
                    perturbed,
                    &partition.cyclic,
                    signs,
                    control,
                )?;
                (self.all_paths).add_signs(dag, perturbed, &partition.acyclic, signs, control)?
            }
            Kind::Experiment(experiment) => {
                experiment.compute_signs(perturbed, requested, signs, control)?
            }
        }
        Ok(&self.signs)
    }
}

/// A thread's buffers for summing all paths of a DAG.
#[derive(Default)]
struct AllPaths {
    paths: Paths,
    sums: Sums,
}

impl AllPaths {
    /// Sets the `requested` lanes of `signs`, which must be empty. Both are indexed by node.
    fn add_signs(
        &mut self,
        dag: &Dag,
        sources: &[Node],
        requested: &[Lanes],
        signs: &mut [SignLanes],
        control: &Control,
    ) -> Result<()> {
        let traced = Traced::new(dag, sources, &mut self.paths, control)?;
        let totals = traced.into_signs(|node| requested[node as usize], &mut self.sums, control)?;
        for ((node, signs), &lanes) in (0..).zip(signs).zip(requested) {
            let total = totals.at(node);
            signs.positive |= total.positive & lanes;
            signs.negative |= total.negative & lanes;
            signs.unknown |= total.unknown & lanes;
        }
        Ok(())
    }
}

/// Sets `requested`, by node, to the lanes of `perturbed` whose pair is in scope.
pub(crate) fn build_request_masks(
    requested: &mut Vec<Lanes>,
    size: usize,
    perturbed: &[Node],
    scope: &Scope,
) -> Result<()> {
    memory::resize(requested, size)?;
    let lanes = Lanes::first(perturbed.len());
    for (node, requested) in (0..).zip(requested.iter_mut()) {
        *requested = scope.mask_if_target(node, lanes);
    }
    for (lane, &node) in perturbed.iter().enumerate() {
        requested[node as usize].remove(lane);
    }
    Ok(())
}

/// The number of sources per block that balances the load over the threads.
pub(super) fn compute_block_size(source_count: usize, work: usize, control: &Control) -> usize {
    let threads = control.choose_thread_count(source_count.div_ceil(LANES) * work);
    let block_count = source_count
        .div_ceil(LANES)
        .max(1)
        .next_multiple_of(threads);
    source_count
        .div_ceil(block_count)
        .max(1)
        .next_multiple_of(GROUP_LANES)
}
