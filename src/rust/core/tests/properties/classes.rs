//! Equivalence classes, against listing their members.

use crate::graphs::*;
use crate::oracle::NaiveGraph;
use fastrand::Rng;
use ssid_core::aid::{compute_distance, Class, Strategy};
use ssid_core::classes::bounds::{compute_bounds, Request};
use ssid_core::classes::{compute_essential_graph, find_extension};
use ssid_core::fit::{fit, Samples};
use ssid_core::graph::{Edge, Graph, Node};
use ssid_core::score::Tally;
use ssid_core::{Error, Scope};
use std::collections::BTreeSet;

fn collect_ends(edges: &[Edge]) -> BTreeSet<(Node, Node)> {
    edges.iter().map(|edge| (edge.from, edge.to)).collect()
}

fn find_v_structures(graph: &Graph) -> BTreeSet<[Node; 3]> {
    let adjacent = collect_ends(&[graph.arcs(), graph.undirected()].concat());
    let mut actual = BTreeSet::new();
    for a in graph.arcs() {
        for b in graph
            .arcs()
            .iter()
            .filter(|b| b.to == a.to && a.from < b.from)
        {
            if !adjacent.contains(&(a.from, b.from)) && !adjacent.contains(&(b.from, a.from)) {
                actual.insert([a.from, a.to, b.from]);
            }
        }
    }
    actual
}

/// The DAGs with the graph's skeleton and v-structures, and if `keep_arcs` its arcs.
fn list_members(graph: &Graph, keep_arcs: bool) -> Vec<Graph> {
    let edges = graph.arcs().iter().chain(graph.undirected());
    let pairs: Vec<_> = edges
        .map(|edge| (edge.from as usize, edge.to as usize))
        .collect();
    let mut dags = list_acyclic_orientations(graph.size(), &pairs, false);
    dags.retain(|dag| find_v_structures(dag) == find_v_structures(graph));
    dags.retain(|dag| {
        !keep_arcs || collect_ends(graph.arcs()).is_subset(&collect_ends(dag.arcs()))
    });
    dags
}

fn sample_small_dag(rng: &mut Rng, size: usize) -> Graph {
    let density = 0.2 + 0.6 * rng.f64();
    let graph = sample_dag(rng, size, density, UNIT_WEIGHTS);
    build_directed_graph(size, graph.arcs().iter().copied().take(9).collect())
}

#[test]
fn the_cpdag_directs_what_all_members_share() {
    let mut rng = Rng::with_seed(10);
    for _ in 0..300 {
        let graph = sample_small_dag(&mut rng, 6);
        let members = list_members(&graph, false);
        let mut shared = collect_ends(graph.arcs());
        shared.retain(|arc| {
            members
                .iter()
                .all(|member| collect_ends(member.arcs()).contains(arc))
        });
        assert_eq!(
            collect_ends(compute_essential_graph(&build_dag(&graph)).arcs()),
            shared
        );
    }
}

#[test]
fn bounds_are_those_of_the_fitted_extensions() {
    let mut rng = Rng::with_seed(11);
    let (mut inextensible_count, mut large_class_count) = (0, 0);
    for trial in 0..400 {
        let size = rng.usize(3..7);
        let truth = sample_dag(&mut rng, size, 0.5, UNIT_WEIGHTS);
        let (arcs, undirected) = sample_small_dag(&mut rng, size)
            .arcs()
            .iter()
            .partition(|_| rng.u8(..3) == 0);
        let estimate = Graph::new(size, arcs, undirected).unwrap();
        let values: Vec<f64> = (0..20 * size).map(|_| rng.f64()).collect();
        let samples = || Samples::new(20, size, &values, &new_serial_control()).unwrap();
        let (whole_class, all_pairs, lambda) = (trial % 4 == 0, trial % 3 == 0, rng.f64());
        let request = Request {
            truth: &build_dag(&truth),
            estimate: &estimate,
            whole_class,
            scope: &new_full_scope(size),
            objectives: &build_objectives(lambda),
            all_pairs,
            max_members: 1000,
            hashes: &hash_indices(size, 1),
        };
        let actual = compute_bounds(&request, Some(&samples()), &new_serial_control());
        if list_members(&estimate, true).is_empty() {
            assert!(matches!(actual, Err(Error::NoExtension(nodes)) if nodes.len() >= 3));
            inextensible_count += 1;
            continue;
        }

        let fit_member = |member: &Graph| {
            let weights = fit(member, &samples(), &new_serial_control()).unwrap();
            build_directed_graph(
                size,
                member
                    .arcs()
                    .iter()
                    .zip(weights)
                    .map(|(&arc, weight)| Edge { weight, ..arc })
                    .collect(),
            )
        };
        let members = list_members(&estimate, !whole_class);
        let tallies: Vec<Tally> = members
            .iter()
            .map(|member| compute_tally(&truth, &fit_member(member), all_pairs))
            .collect();
        let actual = actual.unwrap();
        assert_eq!(
            (actual.members, actual.extremes.iter().flatten().count()),
            (members.len() as f64, 3)
        );
        large_class_count += usize::from(members.len() > 3);
        let unsigned = compute_bounds(&request, None, &new_serial_control()).unwrap();
        for (index, extreme) in actual
            .extremes
            .iter()
            .flatten()
            .flatten()
            .enumerate()
            .chain(unsigned.extremes.iter().flatten().flatten().enumerate())
        {
            let score = |tally: &Tally| match index / 2 {
                0 => tally.sid as f64,
                1 => (1.0 - lambda) * tally.sid as f64 + lambda * tally.sign_errors as f64,
                _ => (1.0 - lambda) * tally.sid as f64 + lambda * tally.polarity_gap.value(),
            };
            let expected = tallies
                .iter()
                .map(score)
                .reduce([f64::min, f64::max][index % 2])
                .unwrap();
            let witness = members
                .iter()
                .position(|member| collect_ends(member.arcs()) == collect_ends(&extreme.arcs))
                .unwrap();
            assert!((score(&extreme.tally) - expected).abs() < 1e-9);
            assert!((score(&tallies[witness]) - expected).abs() < 1e-9);
        }
    }
    assert!(inextensible_count > 20 && large_class_count > 50);
}

/// Whether the members agree on the first edge of every causal path, and
/// whether any has such a path.
fn compute_claim(members: &[NaiveGraph], source: usize, target: usize) -> (bool, bool) {
    let starts_a_path = |member: &NaiveGraph, next: usize| {
        member.list_parents(next).contains(&source) && member.is_ancestor_or_self(next, target)
    };
    let is_reversed_elsewhere = |next: usize| {
        members
            .iter()
            .any(|member| member.list_parents(source).contains(&next))
    };
    let is_open = |next: usize| {
        is_reversed_elsewhere(next) && members.iter().any(|member| starts_a_path(member, next))
    };
    (
        !(0..members[0].size()).any(is_open),
        members.iter().any(|member| member.reaches[source][target]),
    )
}

fn compute_naive_aid(
    truth: &[NaiveGraph],
    estimate: &[NaiveGraph],
    arcs: &NaiveGraph,
    strategy: Strategy,
) -> u64 {
    let size = arcs.size();
    let is_wrong = |source: usize, target: usize| {
        let mediates =
            |node: usize| arcs.reaches[source][node] && arcs.is_ancestor_or_self(node, target);
        let set: Vec<usize> = match strategy {
            Strategy::Parent => arcs.list_parents(source),
            Strategy::Ancestor => (0..size)
                .filter(|&node| arcs.reaches[node][source])
                .collect(),
            Strategy::Optimal => (0..size)
                .filter(|&node| mediates(node))
                .flat_map(|node| arcs.list_parents(node))
                .filter(|&node| !arcs.is_ancestor_or_self(source, node))
                .collect(),
        };
        let ((identified, possible), (truly_identified, truly_possible)) = (
            compute_claim(estimate, source, target),
            compute_claim(truth, source, target),
        );
        let claims_effect = if strategy == Strategy::Parent {
            !set.contains(&target)
        } else {
            possible
        };
        if !claims_effect {
            return truly_possible;
        }
        identified != truly_identified
            || (identified
                && !truth
                    .iter()
                    .all(|member| member.is_valid_adjustment(source, target, &set)))
    };
    let pairs = (0..size).flat_map(|source| (0..size).map(move |target| (source, target)));
    pairs
        .filter(|&(source, target)| source != target && is_wrong(source, target))
        .count() as u64
}

#[test]
fn adjustment_distances_hold_in_every_member() {
    let mut rng = Rng::with_seed(12);
    for trial in 0..400 {
        // Among many nodes, optimal sets are checked on the ancestors alone.
        let size = if trial < 200 { 6 } else { 600 };
        let scope = Scope::new(size, Some(&[0, 1, 2, 3, 4, 5]), Some(&[0, 1, 2, 3, 4, 5])).unwrap();
        let [truth, estimate] = [trial % 2 == 0, trial % 4 < 2].map(|as_cpdag| {
            let graph = sample_small_dag(&mut rng, 6);
            let graph = if as_cpdag {
                compute_essential_graph(&build_dag(&graph))
            } else {
                graph
            };
            let members: Vec<NaiveGraph> = list_members(&graph, true)
                .iter()
                .map(NaiveGraph::new)
                .collect();
            let padded = Graph::new(size, graph.arcs().to_vec(), graph.undirected().to_vec());
            (
                Class::new(&padded.unwrap(), &new_serial_control()).unwrap(),
                members,
                NaiveGraph::new(&graph),
            )
        });
        for strategy in [Strategy::Parent, Strategy::Ancestor, Strategy::Optimal] {
            let actual = compute_distance(
                &truth.0,
                &estimate.0,
                strategy,
                &scope,
                &new_serial_control(),
            );
            assert_eq!(
                actual,
                Ok(compute_naive_aid(
                    &truth.1,
                    &estimate.1,
                    &estimate.2,
                    strategy
                )),
                "{trial} {strategy:?}"
            );
        }
    }
}

#[test]
fn an_undirected_square_has_no_extension_and_only_its_nodes_are_reported() {
    let edges = [(0, 1), (1, 2), (2, 3), (3, 0), (3, 4), (4, 5)].map(|(a, b)| new_edge(a, b, 1.0));
    let graph = Graph::new(6, Vec::new(), edges.to_vec()).unwrap();
    assert_eq!(
        find_extension(&graph, &new_serial_control()).err(),
        Some(Error::NoExtension(vec![0, 1, 2, 3]))
    );
}
