//! Scores by pair, by node and by edit, and null draws.

use crate::graphs::*;
use crate::oracle::{score_pairs_naively, NaiveGraph};
use crate::scores::assert_sums_to;
use fastrand::Rng;
use ssid_core::graph::{Graph, Node};
use ssid_core::score::totals::{compute_node_tallies, Role};
use ssid_core::score::{pairs, Job};
use ssid_core::Error;
use ssid_core::Scope;

fn sample_cases(seed: u64, count: usize) -> impl Iterator<Item = (Graph, Graph, bool)> {
    let mut rng = Rng::with_seed(seed);
    (0..count).map(move |trial| {
        let size = rng.usize(2..22);
        let truth = sample_dag(&mut rng, size, 0.3, MIXED_WEIGHTS);
        let estimate = match trial % 2 {
            0 => perturb_graph(&mut rng, &truth, MIXED_WEIGHTS),
            _ => sample_dag(&mut rng, size, 0.2, MIXED_WEIGHTS),
        };
        (truth, estimate, trial % 3 == 0)
    })
}

#[test]
fn pairs_and_nodes_match_the_oracle_within_a_scope() {
    let mut rng = Rng::with_seed(1);
    for (truth, estimate, all_pairs) in sample_cases(7, 300) {
        let size = truth.size();
        let mut subset = || {
            (0..size as Node)
                .filter(|_| rng.u8(..4) > 0)
                .collect::<Vec<_>>()
        };
        let scope = &Scope::new(size, Some(&subset()), Some(&subset())).unwrap();
        let mut expected = score_pairs_naively(
            &NaiveGraph::new(&truth),
            &NaiveGraph::new(&estimate),
            &(0..size).collect::<Vec<_>>(),
            all_pairs,
        );
        expected.retain(|pair| scope.contains(pair.from as Node, pair.to as Node));
        let (truth, estimate) = (&build_dag(&truth), &build_dag(&estimate));
        let job = &Job::new(truth, estimate, scope, new_full_count_flags(all_pairs));

        for role in [Role::Source, Role::Target] {
            for (node, tally) in compute_node_tallies(job, role, &new_serial_control())
                .unwrap()
                .iter()
                .enumerate()
            {
                let node_pairs = expected.iter().filter(|pair| {
                    node == if role == Role::Source {
                        pair.from
                    } else {
                        pair.to
                    }
                });
                assert_sums_to(tally, &node_pairs.copied().collect::<Vec<_>>());
            }
        }
        for every_pair in [true, false] {
            expected
                .retain(|pair| every_pair || pair.sid_error || pair.sign_error || pair.gap > 1e-12);
            let listed =
                pairs::list_pairs(job, every_pair, expected.len(), &new_serial_control()).unwrap();
            assert_eq!(listed.len(), expected.len());
            for (actual, pair) in listed.iter().zip(&expected) {
                assert_eq!(
                    (actual.from as usize, actual.to as usize),
                    (pair.from, pair.to)
                );
                assert_eq!(
                    (actual.sid_error, actual.sign_error),
                    (pair.sid_error, pair.sign_error)
                );
                assert_eq!([actual.true_sign, actual.estimated_sign], pair.signs);
                assert!((actual.polarity_gap - pair.gap).abs() < 1e-12);
            }
            if let Some(lower_limit) = expected.len().checked_sub(1) {
                assert_eq!(
                    pairs::list_pairs(job, every_pair, lower_limit, &new_serial_control()),
                    Err(Error::TooManyRows)
                );
            }
        }
    }
}
