//! Builds a job's DAGs, and splits it into blocks of sources.

use super::{CountFlags, Job};
use crate::graph::dag::Dag;
use crate::graph::{Graph, Node};
use crate::lanes::{GROUP_LANES, LANES};
use crate::{Control, Error, Result};

/// The true DAG and the estimate, built in parallel, as that is much of a short
/// job. Each fails by itself, so that the caller can say which has a cycle.
pub fn build_dags(
    graphs: [&Graph; 2],
    count_flags: CountFlags,
    control: &Control,
) -> Result<[Result<Dag>; 2]> {
    let work = 4 * graphs[0].arcs().len().min(graphs[1].arcs().len());
    let dags = control.map(2, work, |(): &mut (), index, _| {
        Ok(Dag::from_directed(graphs[index]).inspect(|dag| {
            if count_flags.is_signed() {
                dag.annotated();
            }
        }))
    })?;
    dags.try_into().map_err(|_| Error::Damaged)
}

/// Sources that are scored together.
pub struct Sources {
    pub nodes: Vec<Node>,
    /// Some have other parents in the estimate. True parents are always valid.
    pub needs_walks: bool,
    /// Some have children, and signs are requested.
    pub needs_paths: bool,
}

impl Sources {
    /// Sources whose parents may differ from the true ones, and whose signs are scored.
    pub fn new_signed(nodes: Vec<Node>) -> Self {
        Self {
            nodes,
            needs_walks: true,
            needs_paths: true,
        }
    }
}

/// Splits a job's sources into blocks, leaving out those that cannot err
/// unless `every_source` is set.
pub fn plan_blocks(job: &Job, every_source: bool, control: &Control) -> Vec<Sources> {
    let Job {
        truth, estimate, ..
    } = *job;
    let (mut with_paths, mut without_paths) = (Vec::new(), Vec::new());
    for position in 0..truth.size() {
        let node = truth.node(position);
        if !job.scope.is_source(node) {
            continue;
        }
        let needs_walks = !truth.parent_nodes(node).eq(estimate.parent_nodes(node));
        let has_effects = || {
            [truth, estimate]
                .iter()
                .any(|dag| every_source || dag.annotated().has_child[dag.position(node)])
        };
        if job.count_flags.is_signed() && has_effects() {
            with_paths.push((node, needs_walks));
        } else if needs_walks || every_source {
            without_paths.push((node, needs_walks));
        }
    }
    // Sources with the true parents are charged for every pair, so they pass many
    // of the same nodes. The others are often charged for few.
    with_paths.sort_by_key(|&(_, needs_walks)| needs_walks);
    // The unused lanes of the last block take the other sources at no cost.
    let free_lane_count = with_paths.len().next_multiple_of(LANES) - with_paths.len();
    if without_paths.len() <= free_lane_count {
        with_paths.append(&mut without_paths);
    }

    let block = |sources: &[(Node, bool)], needs_paths| Sources {
        nodes: sources.iter().map(|source| source.0).collect(),
        needs_walks: sources.iter().any(|source| source.1),
        needs_paths,
    };
    let threads = control.choose_thread_count(with_paths.len() / GROUP_LANES * truth.work());
    let signed = with_paths
        .chunks(threads * LANES)
        .flat_map(|sources| partition_round_robin(sources, threads));
    let unsigned = without_paths
        .chunks(LANES)
        .map(|sources| block(sources, false));
    signed
        .map(|sources| block(&sources, true))
        .chain(unsigned)
        .collect()
}

/// Assigns groups of `GROUP_LANES` sources to `threads` partitions round-robin, to
/// balance load: path sums cost far more for early sources than for late ones.
fn partition_round_robin<T: Copy>(
    sources: &[T],
    threads: usize,
) -> impl Iterator<Item = Vec<T>> + '_ {
    let partition_count = threads.min(sources.len().div_ceil(GROUP_LANES));
    (0..partition_count).map(move |partition| {
        let groups = sources
            .chunks(GROUP_LANES)
            .skip(partition)
            .step_by(partition_count);
        groups.flatten().copied().collect()
    })
}

/// The rough cost of one block, for `Control`.
pub fn estimate_block_work(job: &Job) -> usize {
    let sweeps = if job.count_flags.is_signed() { 16 } else { 4 };
    sweeps * job.truth.work().max(job.estimate.work())
}
