//! Graph generators and scoring helpers.

use fastrand::Rng;
use ssid_core::classes::bounds::Objective;
use ssid_core::graph::dag::Dag;
use ssid_core::graph::{Edge, Graph, Node};
use ssid_core::hashing::NodeHashes;
use ssid_core::score::{totals, CountFlags, Job, Tally};
use ssid_core::Control;
use ssid_core::Scope;

pub const UNIT_WEIGHTS: &[f64] = &[1.0, -1.0];
/// Integer weights, with unknown signs and zeros among them.
pub const MIXED_WEIGHTS: &[f64] = &[1.0, 1.0, -1.0, -1.0, 2.0, -3.0, 0.0, f64::NAN];

pub fn new_control(threads: usize, simd: bool) -> Control<'static> {
    Control::new(threads, simd, &|| false)
}

pub fn new_serial_control() -> Control<'static> {
    new_control(1, true)
}

pub fn new_edge(from: usize, to: usize, weight: f64) -> Edge {
    let (from, to) = (from as Node, to as Node);
    Edge { from, to, weight }
}

pub fn build_directed_graph(size: usize, arcs: Vec<Edge>) -> Graph {
    Graph::new(size, arcs, Vec::new()).unwrap()
}

pub fn build_dag(graph: &Graph) -> Dag {
    Dag::new(graph).unwrap()
}

pub fn new_full_scope(size: usize) -> Scope {
    Scope::new(size, None, None).unwrap()
}

pub fn hash_indices(size: usize, seed: u64) -> NodeHashes {
    NodeHashes::new((0..size).map(|index| index.to_string()), seed)
}

pub fn new_full_count_flags(all_pairs: bool) -> CountFlags {
    CountFlags {
        signs: true,
        polarity: true,
        all_pairs,
    }
}

/// SID, sSID and wsSID.
pub fn build_objectives(lambda: f64) -> [Objective; 3] {
    [
        [1.0, 0.0, 0.0],
        [1.0 - lambda, lambda, 0.0],
        [1.0 - lambda, 0.0, lambda],
    ]
    .map(|[sid, sign_errors, polarity_gap]| Objective {
        sid,
        sign_errors,
        polarity_gap,
    })
}

pub fn with_job<T>(
    truth: &Graph,
    estimate: &Graph,
    all_pairs: bool,
    score: impl Fn(&Job) -> T,
) -> T {
    score(&Job::new(
        &build_dag(truth),
        &build_dag(estimate),
        &new_full_scope(truth.size()),
        new_full_count_flags(all_pairs),
    ))
}

pub fn compute_tally(truth: &Graph, estimate: &Graph, all_pairs: bool) -> Tally {
    with_job(truth, estimate, all_pairs, |job| {
        totals::compute_total(job, &new_serial_control()).unwrap()
    })
}

pub fn sample_dag(rng: &mut Rng, size: usize, density: f64, weights: &[f64]) -> Graph {
    let mut order: Vec<usize> = (0..size).collect();
    rng.shuffle(&mut order);
    let mut arcs = Vec::new();
    for to in 0..size {
        for from in 0..to {
            if rng.f64() < density {
                arcs.push(new_edge(
                    order[from],
                    order[to],
                    weights[rng.usize(..weights.len())],
                ));
            }
        }
    }
    rng.shuffle(&mut arcs);
    build_directed_graph(size, arcs)
}

/// Drops about a tenth of the arcs and redraws a tenth of the weights.
pub fn perturb_graph(rng: &mut Rng, graph: &Graph, weights: &[f64]) -> Graph {
    let edit = |&arc: &Edge| match rng.u8(..10) {
        0 => None,
        1 => Some(Edge {
            weight: weights[rng.usize(..weights.len())],
            ..arc
        }),
        _ => Some(arc),
    };
    build_directed_graph(graph.size(), graph.arcs().iter().filter_map(edit).collect())
}

/// Every acyclic orientation of `pairs`, or if `optional` of any subset of them.
pub fn list_acyclic_orientations(
    size: usize,
    pairs: &[(usize, usize)],
    optional: bool,
) -> Vec<Graph> {
    let choice_count: usize = if optional { 3 } else { 2 };
    let graph = |code: usize| {
        let arc = |(index, &(a, b)): (usize, &(usize, usize))| match code
            / choice_count.pow(index as u32)
            % choice_count
        {
            0 => Some(new_edge(a, b, 1.0)),
            1 => Some(new_edge(b, a, 1.0)),
            _ => None,
        };
        build_directed_graph(size, pairs.iter().enumerate().filter_map(arc).collect())
    };
    let graphs = (0..choice_count.pow(pairs.len() as u32)).map(graph);
    graphs
        .filter(|graph| !crate::oracle::NaiveGraph::new(graph).has_cycle())
        .collect()
}

pub fn list_all_dags(size: usize) -> Vec<Graph> {
    let pairs: Vec<_> = (0..size)
        .flat_map(|b| (0..b).map(move |a| (a, b)))
        .collect();
    list_acyclic_orientations(size, &pairs, true)
}
