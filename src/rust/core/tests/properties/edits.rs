//! Each edit's change, against making the edit and scoring the result.

use crate::graphs::*;
use crate::oracle::{score_pairs_naively, NaiveGraph};
use fastrand::Rng;
use ssid_core::graph::dag::Dag;
use ssid_core::graph::{Edge, Graph, Node};
use ssid_core::score::edits::{compute_changes, Edit, Kind};
use ssid_core::score::{totals, CountFlags, Job};
use ssid_core::{Error, Scope};

/// Every valid edit, with the resulting arcs.
fn list_all_edits(truth: &Graph, estimate: &Graph) -> Vec<(Edit, Vec<Edge>)> {
    let (arcs, mut edits) = (estimate.arcs(), Vec::new());
    let list_other_arcs = |old: &Edge| {
        arcs.iter()
            .copied()
            .filter(|arc| (arc.from, arc.to) != (old.from, old.to))
            .collect::<Vec<_>>()
    };
    let mut push = |arc: &Edge, kind, new: &[Edge]| {
        edits.push((
            Edit {
                from: arc.from,
                to: arc.to,
                kind,
            },
            [&list_other_arcs(arc), new].concat(),
        ));
    };
    for arc in arcs {
        push(arc, Kind::Drop, &[]);
        push(
            arc,
            Kind::Flip,
            &[Edge {
                weight: -arc.weight,
                ..*arc
            }],
        );
        push(arc, Kind::Reverse, &[arc.reversed()]);
    }
    for arc in truth
        .arcs()
        .iter()
        .filter(|arc| list_other_arcs(arc).len() == arcs.len())
    {
        push(arc, Kind::Add, &[*arc]);
    }
    edits
}

/// Checks every `stride`th edit.
fn assert_matches_rescoring(
    truth: &Graph,
    estimate: &Graph,
    scope: &Scope,
    count_flags: CountFlags,
    stride: usize,
) {
    let (edits, arcs): (Vec<_>, Vec<_>) = list_all_edits(truth, estimate)
        .into_iter()
        .step_by(stride)
        .unzip();
    let dags = [truth, estimate].map(build_dag);
    let job = &Job::new(&dags[0], &dags[1], scope, count_flags);
    let actual = compute_changes(job, &edits, &new_serial_control()).unwrap();
    assert_eq!(
        actual,
        compute_changes(job, &edits, &new_control(3, false)).unwrap()
    );
    let before = totals::compute_total(job, &new_serial_control()).unwrap();
    for ((edit, arcs), actual) in edits.iter().zip(arcs).zip(actual) {
        let rescored = Dag::new(&build_directed_graph(truth.size(), arcs))
            .ok()
            .map(|estimate| {
                totals::compute_total(
                    &Job::new(job.truth, &estimate, job.scope, job.count_flags),
                    &new_serial_control(),
                )
                .unwrap()
                .minus(before)
            });
        assert_eq!(actual, rescored, "{edit:?}");
    }
}

fn new_sign_count_flags(all_pairs: bool) -> CountFlags {
    CountFlags {
        polarity: false,
        ..new_full_count_flags(all_pairs)
    }
}

#[test]
fn every_edit_changes_the_score_as_rescoring_does() {
    let real: &[f64] = &[0.37, -0.81, 1.93, -0.113, 0.59];
    let cancelling: &[f64] = &[0.1, 3.0, -0.3, 1.0, -0.5, 0.5, 0.0, f64::NAN];
    let extreme: &[f64] = &[1e-200, -1e-170, 1e200, -1e160, 1.0, 4e15, -4e15];
    let mut rng = Rng::with_seed(8);
    for trial in 0..400 {
        let (size, weights) = (
            rng.usize(2..20),
            [MIXED_WEIGHTS, UNIT_WEIGHTS, real, cancelling, extreme][trial % 5],
        );
        let truth = sample_dag(&mut rng, size, 0.3, [weights, real][trial / 5 % 2]);
        let estimate = match rng.bool() {
            true => perturb_graph(&mut rng, &truth, weights),
            false => sample_dag(&mut rng, size, 0.25, weights),
        };
        let mut subset = || {
            (0..size as Node)
                .filter(|_| rng.u8(..8) > 0)
                .collect::<Vec<_>>()
        };
        let scope = Scope::new(size, Some(&subset()), Some(&subset())).unwrap();
        let count_flags = match rng.u8(..8) {
            0 => CountFlags::default(),
            1..=3 => new_full_count_flags(rng.bool()),
            _ => new_sign_count_flags(rng.bool()),
        };
        assert_matches_rescoring(&truth, &estimate, &scope, count_flags, 1);
    }
}

#[test]
fn edits_match_rescoring_across_blocks_and_above_exact_f64_counts() {
    let mut rng = Rng::with_seed(9);
    for (size, density, stride) in [(800, 0.008, 23), (64, 0.99, 29), (50, 0.99, 7)] {
        let truth = sample_dag(&mut rng, size, density, UNIT_WEIGHTS);
        let estimate = perturb_graph(&mut rng, &truth, UNIT_WEIGHTS);
        for count_flags in [new_sign_count_flags(true), new_full_count_flags(false)] {
            assert_matches_rescoring(
                &truth,
                &estimate,
                &new_full_scope(size),
                count_flags,
                stride,
            );
        }
    }
}

#[test]
fn edits_match_the_oracle() {
    let mut rng = Rng::with_seed(10);
    let sources: Vec<usize> = (0..8).collect();
    for _ in 0..40 {
        let [truth, estimate] = [0; 2].map(|_| sample_dag(&mut rng, 8, 0.35, MIXED_WEIGHTS));
        let count_errors = |estimate: &NaiveGraph| {
            let pairs = score_pairs_naively(&NaiveGraph::new(&truth), estimate, &sources, false);
            pairs.iter().fold((0, 0), |sum, pair| {
                (
                    sum.0 + i64::from(pair.sid_error),
                    sum.1 + i64::from(pair.sign_error),
                )
            })
        };
        let before = count_errors(&NaiveGraph::new(&estimate));
        for (edit, arcs) in list_all_edits(&truth, &estimate) {
            let edited = Some(NaiveGraph::new(&build_directed_graph(8, arcs)))
                .filter(|edited| !edited.has_cycle());
            let actual = with_job(&truth, &estimate, false, |job| {
                compute_changes(
                    &Job::new(
                        job.truth,
                        job.estimate,
                        job.scope,
                        new_sign_count_flags(false),
                    ),
                    &[edit],
                    &new_serial_control(),
                )
                .unwrap()[0]
            });
            let after = actual.map(|change| (before.0 + change.sid, before.1 + change.sign_errors));
            assert_eq!(after, edited.as_ref().map(count_errors), "{edit:?}");
        }
    }
}

#[test]
fn an_edit_of_a_missing_arc_is_rejected() {
    let graph = build_directed_graph(3, vec![new_edge(0, 1, 1.0)]);
    for (from, to, kind) in [
        (1, 0, Kind::Drop),
        (0, 1, Kind::Add),
        (0, 2, Kind::Add),
        (0, 9, Kind::Flip),
    ] {
        let actual = with_job(&graph, &graph, false, |job| {
            compute_changes(job, &[Edit { from, to, kind }], &new_serial_control())
        });
        assert_eq!(actual, Err(Error::BadOption("edits")));
    }
}
