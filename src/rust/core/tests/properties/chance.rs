//! Each row of a series must have the counts of scoring its graph directly.

use crate::confusion::generate_scope;
use crate::draws::list_graphs;
use crate::graphs::*;
use fastrand::Rng;
use ssid_core::agreement::{self, EffectSource, Experiment, PathRule};
use ssid_core::chance::{self, generate_seeds, Draws, EdgeRequest, Null, Series};
use ssid_core::classes::compute_essential_graph;
use ssid_core::fit::{fit, Samples};
use ssid_core::graph::{Edge, Graph, Node, Precision};
use ssid_core::score::{totals, CountFlags, Job};
use ssid_core::{confusion, hamming, Scope};

struct Case<'a> {
    index: usize,
    truth: &'a Graph,
    scope: &'a Scope,
    series: Series<'a>,
    /// The graph of each row, fitted by `fit` if the series has samples.
    graphs: Vec<Graph>,
}

/// Has binary, constant and duplicate columns, for exact zeros and collinearity.
fn generate_samples(rng: &mut Rng, size: usize) -> Samples {
    const ROW_COUNT: usize = 64;
    let mut values = Vec::new();
    for node in 0..size {
        match rng.u8(..12) {
            0 => values.extend([1.0; ROW_COUNT]),
            1 if node > 0 => values.extend_from_within(..ROW_COUNT),
            2 | 3 => values.extend((0..ROW_COUNT).map(|row| (row >> (node % 4) & 1) as f64)),
            _ => values.extend((0..ROW_COUNT).map(|_| rng.f64())),
        }
    }
    Samples::new(ROW_COUNT, size, &values, &new_serial_control()).unwrap()
}

fn fit_directly(graph: &Graph, samples: &Samples) -> Graph {
    let weighted = graph
        .arcs()
        .iter()
        .zip(fit(graph, samples, &new_serial_control()).unwrap());
    let arcs = weighted.map(|(&arc, weight)| Edge { weight, ..arc });
    build_directed_graph(graph.size(), arcs.collect()).with_precision(Precision::Fitted)
}

/// The last sizes need several tiles and blocks.
fn for_each_case(check: impl Fn(&Case)) {
    let mut rng = Rng::with_seed(3);
    for (index, size) in (2..26).chain([64, 65, 130, 131, 700, 701]).enumerate() {
        let density = ([4.0, 24.0, 1.5][index % 3] / size as f64).min(0.7);
        let truth = &sample_dag(&mut rng, size, density, MIXED_WEIGHTS);
        let unrelated = sample_dag(&mut rng, size, density, MIXED_WEIGHTS);
        let prefix = build_directed_graph(
            size,
            unrelated.arcs()[..unrelated.arcs().len() / 2].to_vec(),
        );
        let estimates = &[
            prefix,
            unrelated,
            perturb_graph(&mut rng, truth, MIXED_WEIGHTS),
        ];
        let (scope, samples) = (
            &generate_scope(&mut rng, size),
            generate_samples(&mut rng, size),
        );
        let mut groups = vec![Vec::new(); [1, size, 2, size / 2 + 1][index % 4]];
        for node in 0..size as Node {
            rng.choice(&mut groups).unwrap().push(node);
        }
        // Consecutive draws with one seed share work, whether or not their estimates
        // are nested. The estimates' signs are not stored for as few as 6 draws.
        let mut seeds = generate_seeds(index as u64, if index % 5 == 2 { 6 } else { 24 });
        for draw in (1..seeds.len()).filter(|_| rng.bool()) {
            seeds[draw] = seeds[draw - 1];
        }
        let estimate_indices: Vec<usize> = (0..seeds.len()).map(|draw| draw % 3).collect();
        let other_null = [Null::RandomDag, Null::ShuffleSigns, Null::ListedRelabel][index % 3];
        let nulls = [None, Some(Null::Relabel), Some(other_null)];
        for null in nulls.into_iter().take(if size < 100 { 3 } else { 2 }) {
            let draws = null.map(|null| Draws {
                null,
                groups: &groups,
                seeds: &seeds,
                estimate_indices: &estimate_indices,
            });
            let series = Series {
                estimates,
                samples: None,
                draws: draws.as_ref(),
            };
            let graphs = list_graphs(&series);
            let fit_all = |graphs: &[Graph]| -> Vec<_> {
                graphs
                    .iter()
                    .map(|graph| fit_directly(graph, &samples))
                    .collect()
            };
            let fitted = match null {
                Some(Null::ShuffleSigns) => list_graphs(&Series {
                    estimates: &fit_all(estimates),
                    ..series
                }),
                _ => fit_all(&graphs),
            };
            for (samples, graphs) in [(None, graphs), (Some(&samples), fitted)] {
                check(&Case {
                    index,
                    truth,
                    scope,
                    series: Series { samples, ..series },
                    graphs,
                });
            }
        }
    }
}

#[test]
fn tallies_equal_direct_scores() {
    for_each_case(|case| {
        let (truth, scope) = (&build_dag(case.truth), case.scope);
        for (signs, polarity) in [(false, false), (true, false), (false, true), (true, true)] {
            let count_flags = CountFlags {
                signs,
                polarity,
                all_pairs: case.index % 5 == 0,
            };
            let score = |graph| {
                totals::compute_total(
                    &Job::new(truth, &build_dag(graph), scope, count_flags),
                    &new_serial_control(),
                )
            };
            let expected: Result<Vec<_>, _> = case.graphs.iter().map(score).collect();
            let control = new_control(2, case.index % 3 > 0);
            assert_eq!(
                chance::count_tallies(truth, &case.series, scope, count_flags, &control).unwrap(),
                expected.unwrap()
            );
        }
    });
}

#[test]
fn edge_counts_equal_direct_counts() {
    for_each_case(
        |&Case {
             truth,
             scope,
             ref series,
             ref graphs,
             ..
         }| {
            let (request, control) = (
                EdgeRequest {
                    signs: true,
                    cpdag: true,
                },
                new_serial_control(),
            );
            let true_class = compute_essential_graph(&build_dag(truth));
            let edges = chance::count_edges(truth, series, scope, request, &control).unwrap();
            let distances = chance::count_shd(&true_class, series, scope, true, &control).unwrap();
            for (row, graph) in graphs.iter().enumerate() {
                let class = compute_essential_graph(&build_dag(graph));
                let mut expected = confusion::count_edges(truth, graph, scope);
                expected.arrowheads = confusion::count_edges(&true_class, &class, scope).arrowheads;
                assert_eq!(edges[row], expected);
                assert_eq!(
                    distances[row],
                    hamming::compare_edges(&true_class, &class, scope).distance
                );
            }
        },
    );
}

/// A screen in which node `labels[i]` has the row and the column of node `i`.
fn generate_screen(seed: usize, labels: &[Node]) -> EffectSource {
    let (mut rng, size) = (Rng::with_seed(seed as u64), labels.len());
    let (perturbed, inert, measured) = (&labels[..size / 2], &labels[size * 3 / 4..], &labels[1..]);
    let signs = (0..perturbed.len() * measured.len())
        .map(|_| [Some(-1), Some(0), Some(1), None][rng.usize(..4)]);
    EffectSource::from_experiment(Experiment::new(size, perturbed, inert, measured, signs).unwrap())
}

#[test]
fn agreement_equals_direct_counts_for_each_path_rule() {
    for_each_case(|case| {
        let screen = generate_screen(case.index, &Vec::from_iter(0..case.truth.size() as Node));
        let network = EffectSource::from_graph(case.truth, PathRule::Shortest(3)).unwrap();
        let references = [
            (&screen, PathRule::Shortest(1)),
            (&screen, PathRule::All),
            (&network, PathRule::Shortest(3)),
        ];
        let rows =
            chance::count_agreement(&references, &case.series, case.scope, &new_control(2, true))
                .unwrap();
        for (row, graph) in case.graphs.iter().enumerate() {
            let expected = references.map(|(truth, rule)| {
                agreement::count_effects(
                    truth,
                    &EffectSource::from_graph(graph, rule).unwrap(),
                    case.scope,
                    &new_serial_control(),
                )
                .unwrap()
            });
            assert_eq!(rows[row], expected);
        }
    });
}

#[test]
fn effects_are_relabelled_like_graphs() {
    for size in [2, 5, 9, 70] {
        let nodes = Vec::from_iter(0..size as Node);
        let groups = &[nodes[..size / 3].to_vec(), nodes[size / 3..].to_vec()];
        let draws = Draws {
            null: Null::Relabel,
            groups,
            seeds: &[7, 8, 9],
            estimate_indices: &[1, 0, 1],
        };
        let (truth, scope) = (generate_screen(2, &nodes), new_full_scope(size));
        let estimates = [0, 1].map(|seed| generate_screen(seed, &nodes));
        let rows = chance::count_effect_agreement(
            &truth,
            &estimates,
            Some(&draws),
            &scope,
            &new_serial_control(),
        )
        .unwrap();
        // The sources of a relabelled ring's arcs are the permutation.
        let ring = build_directed_graph(
            size,
            (0..size)
                .map(|node| new_edge(node, (node + 1) % size, 1.0))
                .collect(),
        );
        let rings = list_graphs(&Series {
            estimates: &[ring.clone(), ring],
            samples: None,
            draws: Some(&draws),
        });
        for (row, ring) in rings.iter().enumerate() {
            let labels: Vec<Node> = ring.arcs().iter().map(|arc| arc.from).collect();
            let relabelled = generate_screen(draws.estimate_indices[row], &labels);
            assert_eq!(
                rows[row],
                agreement::count_effects(&truth, &relabelled, &scope, &new_serial_control())
                    .unwrap()
            );
        }
    }
}
