//! A small set of arcs whose removal leaves no cycle, and weak components.

mod order;
mod reachability;
mod restore;

use self::order::{Arc, OrderOptimiser};
pub use self::reachability::count_reachable_pairs;
use self::restore::cut_backward_arcs;
use crate::graph::{Graph, Node};
use crate::hashing::NodeHashes;
use crate::random::shuffle;
use crate::{Control, Error, Result};
use fastrand::Rng;
use petgraph::algo::{greedy_feedback_arc_set, kosaraju_scc, toposort};
use petgraph::graph::DiGraph;
use petgraph::unionfind::UnionFind;
use petgraph::visit::EdgeRef;

/// Arc visits to spend on the search. A count, not a time, so that every
/// machine finds the same cut.
const SEARCH_WORK_LIMIT: usize = 10_000_000;
const SWEEPS_PER_START: usize = 40;
const MAX_START_COUNT: usize = 24;

/// Which of the graph's arcs to cut. Each has a level, and is cut only if it
/// closes a cycle of uncut arcs of that level or higher.
///
/// The result depends on the nodes only through `hashes`, and not on the order or
/// weights of the arcs.
pub fn find_feedback_arcs(
    graph: &Graph,
    hashes: &NodeHashes,
    levels: &[u32],
    control: &Control,
) -> Result<Vec<bool>> {
    let size = graph.size();
    if levels.len() != graph.arcs().len() {
        return Err(Error::BadOption("levels"));
    }
    hashes.check_node_count(size)?;
    let mut rng = Rng::with_seed(hashes.seed());
    let ranks = hashes.compute_ranks();
    let get_rank = |node: Node| ranks[node as usize];
    let relabelled = graph
        .arcs()
        .iter()
        .map(|arc| (get_rank(arc.from), get_rank(arc.to)));
    let mut arcs: Vec<(Arc, usize)> = relabelled.zip(0..).collect();
    arcs.sort_unstable();
    control.tick(arcs.len())?;
    let components = kosaraju_scc(&build_digraph(size, arcs.iter().map(|arc| arc.0)));
    control.tick(arcs.len())?;
    let mut locations = vec![(0, 0); size];
    for (component, members) in components.iter().enumerate() {
        for (local, member) in (0..).zip(members) {
            locations[member.index()] = (component, local);
        }
    }
    let get_location = |node: Node| locations[node as usize];
    arcs.retain(|&((from, to), _)| get_location(from).0 == get_location(to).0);
    arcs.sort_by_key(|&((from, _), _)| get_location(from).0);

    let sweep_count =
        (SEARCH_WORK_LIMIT / arcs.len().max(1)).clamp(4, SWEEPS_PER_START * MAX_START_COUNT);
    let mut cut = vec![false; graph.arcs().len()];
    for component_arcs in arcs.chunk_by(|a, b| get_location(a.0 .0).0 == get_location(b.0 .0).0) {
        let size = components[get_location(component_arcs[0].0 .0).0].len();
        let local = |&((from, to), _): &(Arc, usize)| (get_location(from).1, get_location(to).1);
        let local: Vec<Arc> = component_arcs.iter().map(local).collect();
        let levels: Vec<u32> = component_arcs.iter().map(|arc| levels[arc.1]).collect();
        let cuts = cut_component(size, &local, &levels, sweep_count, &mut rng, control)?;
        for (&(_, index), is_cut) in component_arcs.iter().zip(cuts) {
            cut[index] = is_cut;
        }
    }
    Ok(cut)
}

/// The best of several searches: one from the order of Eades, Lin and Smyth's
/// heuristic, the others from random orders.
fn cut_component(
    size: usize,
    arcs: &[Arc],
    levels: &[u32],
    sweep_count: usize,
    rng: &mut Rng,
    control: &Control,
) -> Result<Vec<bool>> {
    // Highest first, so that the lexicographically smallest list is the best cut.
    let list_cut_levels = |cut: &[bool]| {
        let removed = levels.iter().zip(cut).filter(|(_, &is_cut)| is_cut);
        let mut removed: Vec<u32> = removed.map(|(&level, _)| level).collect();
        removed.sort_unstable_by(|a, b| b.cmp(a));
        removed
    };
    let mut optimiser = OrderOptimiser::new(size, arcs, levels);
    control.tick(arcs.len())?;
    let mut order = compute_greedy_order(size, arcs)?;
    let mut best = vec![true; arcs.len()];
    for _ in 0..(sweep_count / SWEEPS_PER_START).max(1) {
        for _ in 0..sweep_count.min(SWEEPS_PER_START) {
            optimiser.sweep(&mut order, rng, control)?;
        }
        let cut = cut_backward_arcs(&order, arcs, levels, control)?;
        if list_cut_levels(&cut) < list_cut_levels(&best) {
            best = cut;
        }
        if list_cut_levels(&best).len() == 1 {
            break;
        }
        shuffle(&mut order, rng);
    }
    Ok(best)
}

fn compute_greedy_order(size: usize, arcs: &[Arc]) -> Result<Vec<Node>> {
    let mut kept = vec![true; arcs.len()];
    for arc in greedy_feedback_arc_set(&build_digraph(size, arcs.iter().copied())) {
        kept[arc.id().index()] = false;
    }
    let forward = arcs
        .iter()
        .zip(kept)
        .filter_map(|(&arc, keep)| keep.then_some(arc));
    let order = toposort(&build_digraph(size, forward), None).map_err(|_| Error::Damaged)?;
    Ok(order.iter().map(|node| node.index() as Node).collect())
}

fn build_digraph(size: usize, arcs: impl Iterator<Item = Arc>) -> DiGraph<(), ()> {
    let mut graph = DiGraph::with_capacity(size, arcs.size_hint().0);
    for _ in 0..size {
        graph.add_node(());
    }
    graph.extend_with_edges(arcs);
    graph
}

/// For each node, the representative of its weakly connected component.
pub fn label_weak_components(graph: &Graph) -> Vec<Node> {
    let mut sets = UnionFind::new(graph.size());
    for edge in graph.arcs().iter().chain(graph.undirected()) {
        sets.union(edge.from, edge.to);
    }
    sets.into_labeling()
}
