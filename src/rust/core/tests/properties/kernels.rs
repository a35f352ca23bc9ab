//! The kernels choose their arithmetic by the graph and by a source's
//! neighbours in the block. Each choice must give the oracle's result.

use crate::graphs::*;
use crate::oracle::{score_pairs_naively, NaiveGraph};
use crate::scores::assert_sums_to;
use fastrand::Rng;
use ssid_core::graph::{Graph, Node};
use ssid_core::score::totals::{self, compute_node_tallies, Role};
use ssid_core::score::{pairs, Job};
use ssid_core::Scope;

/// A single source is counted in doubles, and a block of sources in wider chunks.
fn assert_single_source_matches_block(truth: &Graph, estimate: &Graph) {
    let naive = [NaiveGraph::new(truth), NaiveGraph::new(estimate)];
    with_job(truth, estimate, true, |job| {
        let block_tallies = compute_node_tallies(job, Role::Source, &new_serial_control()).unwrap();
        assert_eq!(
            block_tallies,
            compute_node_tallies(job, Role::Source, &new_control(1, false)).unwrap()
        );
        for (source, tally) in block_tallies.iter().enumerate() {
            let scope = &Scope::new(truth.size(), Some(&[source as Node]), None).unwrap();
            assert_eq!(
                totals::compute_total(
                    &Job::new(job.truth, job.estimate, scope, job.count_flags),
                    &new_serial_control()
                ),
                Ok(*tally)
            );
            if source % 6 == 0 {
                assert_sums_to(
                    tally,
                    &score_pairs_naively(&naive[0], &naive[1], &[source], true),
                );
            }
        }
    });
}

#[test]
fn single_sources_and_blocks_give_identical_bits_at_any_path_count() {
    let mut rng = Rng::with_seed(21);
    // Counts below 2^24, on either side of it, and past 2^53.
    for (size, density, weights) in [
        (150, 0.05, MIXED_WEIGHTS),
        (70, 0.5, MIXED_WEIGHTS),
        (72, 0.95, UNIT_WEIGHTS),
    ] {
        let truth = sample_dag(&mut rng, size, density, weights);
        assert_single_source_matches_block(&truth, &perturb_graph(&mut rng, &truth, weights));
    }
}

#[test]
fn paths_that_are_all_long_are_counted_in_late_rounds() {
    let mut rng = Rng::with_seed(22);
    let mut sample_banded_dag = || {
        let ends = (0..130).flat_map(|to| [(to - 1, to), (to - 2, to), (to - 3, to)]);
        let kept =
            ends.filter(|&(from, to): &(i32, i32)| from >= 0 && (to - from == 1 || to % 9 == 0));
        let arcs = kept
            .map(|(from, to)| new_edge(from as usize, to as usize, UNIT_WEIGHTS[rng.usize(..2)]));
        build_directed_graph(130, arcs.collect())
    };
    assert_single_source_matches_block(&sample_banded_dag(), &sample_banded_dag());
}

/// The effect of 0 on 3 cancels, and is resolved before that on 5 is requested.
/// Node 6 then reaches 3 only through 1, which must leave 0's effect at 0.
#[test]
fn a_cancelled_effect_stays_zero_when_more_pairs_are_requested() {
    let ends = [
        (0, 1, 1),
        (0, 2, 1),
        (1, 3, 5),
        (2, 3, -5),
        (3, 5, 1),
        (1, 5, 1),
        (0, 5, -2),
        (6, 1, 1),
        (6, 5, -1),
    ];
    let arcs = ends.map(|(from, to, weight)| new_edge(from, to, weight.into()));
    let estimate = build_directed_graph(7, arcs.to_vec());
    let truth = build_directed_graph(7, vec![new_edge(0, 3, 1.0)]);
    let sources: Vec<_> = (0..7).collect();
    let expected = score_pairs_naively(
        &NaiveGraph::new(&truth),
        &NaiveGraph::new(&estimate),
        &sources,
        true,
    );
    let listed = with_job(&truth, &estimate, true, |job| {
        pairs::list_pairs(job, true, 42, &new_serial_control()).unwrap()
    });
    for (actual, pair) in listed.iter().zip(&expected) {
        assert_eq!(
            [actual.true_sign, actual.estimated_sign],
            pair.signs,
            "{actual:?}"
        );
    }
}
