//! Invalid input, extreme sizes and interrupts.

use crate::graphs::*;
use crate::oracle::NaiveGraph;
use fastrand::Rng;
use ssid_core::aid::{compute_distance, Class, Strategy};
use ssid_core::classes::bounds::{compute_bounds, Request};
use ssid_core::classes::{compute_cpdag, error_matrix};
use ssid_core::fit::{fit, Samples};
use ssid_core::graph::closure::for_each_path;
use ssid_core::graph::dag::Dag;
use ssid_core::graph::{Edge, Graph};
use ssid_core::score::{pairs, totals, Job};
use ssid_core::Scope;
use ssid_core::{hamming, Control, Error};

const EXTREMES: &[f64] = &[
    1.0,
    -1.0,
    0.0,
    -0.0,
    f64::NAN,
    f64::MAX,
    f64::MIN,
    5e-324,
    1e-200,
    0.1,
];

/// Edges may be repeated, cyclic and occasionally out of range.
fn sample_arbitrary_graph(rng: &mut Rng, size: usize) -> Option<Graph> {
    let mut edges = |max_count: usize| -> Vec<Edge> {
        let sample_endpoint = |rng: &mut Rng| rng.usize(..size) + usize::from(rng.u8(..) == 0);
        let sample_edge = |rng: &mut Rng| {
            new_edge(
                sample_endpoint(rng),
                sample_endpoint(rng),
                EXTREMES[rng.usize(..EXTREMES.len())],
            )
        };
        (0..rng.usize(..=max_count))
            .map(|_| sample_edge(rng))
            .filter(|edge| edge.from != edge.to)
            .collect()
    };
    Graph::new(size, edges(size + 2), edges(size / 2)).ok()
}

#[test]
fn no_input_makes_a_job_panic() {
    let (mut rng, control) = (Rng::with_seed(13), &new_serial_control());
    let (mut scored_count, mut rejected_count) = (0, 0);
    for _ in 0..20_000 {
        let size = rng.usize(1..9);
        let (Some(a), Some(b)) = (
            sample_arbitrary_graph(&mut rng, size),
            sample_arbitrary_graph(&mut rng, size),
        ) else {
            continue;
        };
        let (scope, rows) = (&new_full_scope(size), rng.usize(..9));
        let values: Vec<f64> = (0..rows * size)
            .map(|_| EXTREMES[rng.usize(5..EXTREMES.len())])
            .collect();
        let samples = || Samples::new(rows, size, &values, control).unwrap();
        hamming::compare_edges(&a, &b, scope);
        for_each_path(&a, control, |_, _| {}).unwrap();
        let _ = (compute_cpdag(&a, control), fit(&a, &samples(), control));
        if let (Ok(a), Ok(b)) = (Class::new(&a, control), Class::new(&b, control)) {
            compute_distance(&a, &b, Strategy::Optimal, scope, control).unwrap();
        }
        let Ok(truth) = &Dag::new(&a) else {
            rejected_count += 1;
            continue;
        };
        let _ = error_matrix::compute_report(&a, &b, &mut vec![0.0; size * size], control);
        let request = Request {
            truth,
            estimate: &b,
            whole_class: rng.bool(),
            scope,
            objectives: &build_objectives(0.5),
            all_pairs: false,
            max_members: 100,
            hashes: &hash_indices(size, 1),
        };
        let _ = compute_bounds(&request, Some(&samples()), control);
        if let Ok(estimate) = &Dag::new(&b) {
            let job = Job::new(truth, estimate, scope, new_full_count_flags(true));
            assert!(pairs::list_pairs(&job, true, 100, control)
                .unwrap()
                .iter()
                .all(|pair| pair.polarity_gap <= 2.0));
            scored_count += 1;
        }
    }
    assert!(scored_count > 1000 && rejected_count > 1000);
}

#[test]
fn reported_cycles_and_reachability_match_the_oracle() {
    let mut rng = Rng::with_seed(14);
    let mut cycle_count = 0;
    for graph in (0..3000).filter_map(|_| sample_arbitrary_graph(&mut rng, 8)) {
        let graph = build_directed_graph(8, graph.arcs().to_vec());
        let naive = NaiveGraph::new(&graph);
        match Dag::new(&graph) {
            Err(Error::Cycle(nodes)) => {
                let mut steps = nodes.iter().zip(nodes.iter().cycle().skip(1));
                assert!(steps.all(|(&from, &to)| naive
                    .list_parents(to as usize)
                    .contains(&(from as usize))));
                cycle_count += 1;
            }
            Ok(_) => assert!(!naive.has_cycle()),
            Err(error) => assert_eq!(error, Error::Damaged),
        }
        let mut paths = vec![vec![false; 8]; 8];
        for_each_path(&graph, &new_serial_control(), |from, to| {
            paths[from][to] = true
        })
        .unwrap();
        assert!(
            (0..64)
                .all(|cell| paths[cell / 8][cell % 8]
                    == naive.is_ancestor_or_self(cell / 8, cell % 8))
        );
    }
    assert!(cycle_count > 100);
}

/// A chain of diamonds: 2^count paths of one length, half of them negative if
/// `balanced`, and otherwise a quarter.
fn build_diamond_chain(count: usize, balanced: bool) -> Graph {
    let diamond = |index: usize| {
        let (top, sign) = (3 * index, if index == 0 { -1.0 } else { 1.0 });
        [
            new_edge(top, top + 1, sign),
            new_edge(top, top + 2, 1.0),
            new_edge(top + 1, top + 3, 1.0),
            new_edge(top + 2, top + 3, 1.0),
        ]
    };
    let mut arcs: Vec<Edge> = (0..count).flat_map(diamond).collect();
    let extra_node = 3 * count + 1;
    if !balanced {
        arcs.extend(
            [extra_node, extra_node + 1]
                .into_iter()
                .flat_map(|node| [new_edge(0, node, 1.0), new_edge(node, 3, 1.0)]),
        );
    }
    build_directed_graph(extra_node + 2, arcs)
}

#[test]
fn polarity_is_correct_above_1e308_paths_and_an_error_above_1e609() {
    let gap = |count: usize| {
        let (truth, estimate) = (
            &build_dag(&build_diamond_chain(count, true)),
            &build_dag(&build_diamond_chain(count, false)),
        );
        let scope = &Scope::new(truth.size(), Some(&[0]), Some(&[3 * count as u32])).unwrap();
        let tally = totals::compute_total(
            &Job::new(truth, estimate, scope, new_full_count_flags(false)),
            &new_serial_control(),
        );
        tally.map(|tally| tally.polarity_gap.value())
    };
    assert_eq!(gap(2000), Ok(0.5));
    assert_eq!(gap(2100), Err(Error::TooManyPaths(0)));
}

#[test]
fn a_job_is_interruptible_for_any_thread_count() {
    let size = 300_000;
    let chain = |weight| {
        build_directed_graph(
            size,
            (1..size)
                .map(|node| new_edge(node - 1, node, weight))
                .collect(),
        )
    };
    for threads in [1, 2] {
        let result = with_job(&chain(1.0), &chain(-1.0), false, |job| {
            totals::compute_total(job, &Control::new(threads, true, &|| true))
        });
        assert_eq!(result, Err(Error::Interrupted));
    }
}

#[test]
fn an_allocation_that_fails_is_an_error() {
    let bytes = isize::MAX as usize / 2;
    assert_eq!(
        ssid_core::memory::check_available_memory(bytes),
        Err(Error::OutOfMemory(bytes))
    );
}
