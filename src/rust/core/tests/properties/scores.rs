//! SID, sign errors and polarity gaps.

use crate::graphs::*;
use crate::oracle::{score_pairs_naively, NaiveGraph, NaivePair};
use fastrand::Rng;
use ssid_core::graph::{Edge, Graph};
use ssid_core::score::totals::{self, compute_node_tallies, Role};
use ssid_core::score::{pairs, Tally};

pub fn assert_sums_to(tally: &Tally, naive_pairs: &[NaivePair]) {
    let count = |predicate: fn(&NaivePair) -> bool| {
        naive_pairs.iter().filter(|pair| predicate(pair)).count() as i64
    };
    assert_eq!(tally.sid, count(|pair| pair.sid_error));
    assert_eq!(tally.sign_errors, count(|pair| pair.sign_error));
    let gap: f64 = naive_pairs.iter().map(|pair| pair.gap).sum();
    assert!(
        (tally.polarity_gap.value() - gap).abs() < 1e-9,
        "{tally:?} against {gap}"
    );
}

fn assert_matches_oracle(truth: &Graph, estimate: &Graph, all_pairs: bool) {
    let sources: Vec<usize> = (0..truth.size()).collect();
    let naive_pairs = score_pairs_naively(
        &NaiveGraph::new(truth),
        &NaiveGraph::new(estimate),
        &sources,
        all_pairs,
    );
    assert_sums_to(&compute_tally(truth, estimate, all_pairs), &naive_pairs);
}

#[test]
fn all_dag_pairs_on_up_to_four_nodes_match_the_oracle() {
    let mut rng = Rng::with_seed(1);
    for (size, count) in [(0, 1), (1, 1), (2, 3), (3, 25), (4, 543)] {
        let mut redraw_weights = |graph: &Graph| {
            let redraw = |&arc: &Edge| Edge {
                weight: MIXED_WEIGHTS[rng.usize(..MIXED_WEIGHTS.len())],
                ..arc
            };
            build_directed_graph(size, graph.arcs().iter().map(redraw).collect())
        };
        let dags = list_all_dags(size);
        assert_eq!(dags.len(), count);
        for truth in &dags {
            for estimate in &dags {
                assert_matches_oracle(&redraw_weights(truth), &redraw_weights(estimate), false);
            }
        }
    }
}

#[test]
fn related_and_unrelated_random_dags_match_the_oracle() {
    let mut rng = Rng::with_seed(2);
    for trial in 0..600 {
        let (size, density) = (rng.usize(5..30), 0.6 * rng.f64());
        let weights = [UNIT_WEIGHTS, MIXED_WEIGHTS][trial % 2];
        let truth = sample_dag(&mut rng, size, density, weights);
        assert_matches_oracle(
            &truth,
            &sample_dag(&mut rng, size, density, weights),
            trial % 3 == 0,
        );
        assert_matches_oracle(
            &truth,
            &perturb_graph(&mut rng, &truth, weights),
            trial % 3 == 0,
        );
    }
}

#[test]
fn sizes_around_each_lane_boundary_match_the_oracle() {
    let mut rng = Rng::with_seed(3);
    for boundary in [16, 32, 64, 128, 256, 512, 1024] {
        for size in [boundary - 1, boundary, boundary + 1] {
            let density = 3.0 / size as f64;
            let truth = sample_dag(&mut rng, size, density, MIXED_WEIGHTS);
            let estimate = sample_dag(&mut rng, size, density, MIXED_WEIGHTS);
            assert_matches_oracle(&truth, &estimate, true);
            if size < 600 {
                assert_matches_oracle(
                    &truth,
                    &perturb_graph(&mut rng, &truth, MIXED_WEIGHTS),
                    false,
                );
            }
        }
    }
}

#[test]
fn path_counts_above_exact_f64_range_match_the_oracle() {
    let mut rng = Rng::with_seed(4);
    for weights in [UNIT_WEIGHTS, &[1e6, -1e6, 3.0, -1.0]] {
        let truth = sample_dag(&mut rng, 130, 0.9, weights);
        let estimate = perturb_graph(&mut rng, &truth, weights);
        let tallies = with_job(&truth, &estimate, true, |job| {
            compute_node_tallies(job, Role::Source, &new_serial_control()).unwrap()
        });
        let (truth, estimate) = (NaiveGraph::new(&truth), NaiveGraph::new(&estimate));
        let mut by_reach: Vec<usize> = (0..130).collect();
        by_reach.sort_by_key(|&node| {
            truth.reaches[node]
                .iter()
                .filter(|&&reached| !reached)
                .count()
        });
        for &source in by_reach.iter().step_by(12).take(5) {
            assert_sums_to(
                &tallies[source],
                &score_pairs_naively(&truth, &estimate, &[source], true),
            );
        }
    }
}

/// Scaling each arc by a ratio of node potentials scales all paths between two
/// nodes alike, so it keeps every sign, even if the doubles overflow or underflow.
#[test]
fn real_weights_keep_their_signs_at_any_scale() {
    let mut rng = Rng::with_seed(5);
    for step in [0.5f64, 2f64.powi(-200), 2f64.powi(200)] {
        let size = 60;
        let mut arcs = Vec::new();
        for to in 1..size {
            for from in to.max(4) - 4..to {
                arcs.push(new_edge(from, to, [1.0, -1.0, 2.0][rng.usize(..3)]));
            }
        }
        // A last arc of 0.5 makes every source's weights real ones.
        let scale = |arc: &Edge| Edge {
            weight: arc.weight * step.powi((arc.to - arc.from) as i32),
            ..*arc
        };
        let scaled = arcs
            .iter()
            .map(scale)
            .chain([new_edge(size - 1, size, 0.5)])
            .collect();
        arcs.push(new_edge(size - 1, size, 1.0));
        let (integer_graph, scaled) = (
            build_directed_graph(size + 1, arcs),
            build_directed_graph(size + 1, scaled),
        );
        let listed = with_job(&integer_graph, &scaled, false, |job| {
            pairs::list_pairs(job, true, 1 << 20, &new_serial_control()).unwrap()
        });
        let cancelled = listed
            .iter()
            .filter(|pair| pair.from < pair.to && pair.true_sign == Some(0));
        assert!(cancelled.count() > 0);
        assert!(listed
            .iter()
            .all(|pair| pair.true_sign == pair.estimated_sign));
    }
}

#[test]
fn many_small_terms_cancel_one_large_one() {
    let build_parallel_paths = |direct: f64| {
        let mut arcs: Vec<Edge> = (2..1002)
            .flat_map(|middle| [new_edge(0, middle, 0.1), new_edge(middle, 1, 1.0)])
            .collect();
        arcs.push(new_edge(0, 1, direct));
        build_directed_graph(1002, arcs)
    };
    let positive = build_parallel_paths(-99.0);
    assert_eq!(
        compute_tally(&positive, &build_parallel_paths(-100.0), false).sign_errors,
        1
    );
    assert_eq!(
        compute_tally(&build_parallel_paths(-100.0), &positive, false).sign_errors,
        0
    );
    assert_eq!(
        compute_tally(&positive, &build_parallel_paths(-100.0 + 1e-11), false).sign_errors,
        0
    );
}

/// Adjusting for every collider of a zigzag opens it, one collider per iteration.
#[test]
fn a_long_zigzag_of_colliders_is_followed_to_its_end() {
    let size = 401;
    let colliders = (1..size).step_by(2);
    let zigzag = colliders
        .clone()
        .flat_map(|node| [new_edge(node - 1, node, 1.0), new_edge(node + 1, node, 1.0)]);
    let truth = build_directed_graph(size, zigzag.collect());
    let estimate =
        build_directed_graph(size, colliders.map(|node| new_edge(node, 0, 1.0)).collect());
    assert_matches_oracle(&truth, &estimate, false);
}

#[test]
fn results_are_bit_identical_across_threads_and_simd() {
    let mut rng = Rng::with_seed(6);
    let weights = &[0.3, -0.7, 1.9, -0.1, f64::NAN];
    let truth = sample_dag(&mut rng, 1100, 0.02, weights);
    let estimate = perturb_graph(&mut rng, &truth, weights);
    let compute_with_options = |threads, simd| {
        with_job(&truth, &estimate, true, |job| {
            totals::compute_total(job, &new_control(threads, simd)).unwrap()
        })
    };
    let expected = compute_with_options(1, true);
    assert!(expected.sign_errors > 0);
    for (threads, simd) in [(1, false), (2, true), (7, false)] {
        assert_eq!(compute_with_options(threads, simd), expected);
    }
}
