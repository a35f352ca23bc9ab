//! The distribution of each null model, against an enumeration of its graphs.

use crate::graphs::*;
use fastrand::Rng;
use ssid_core::chance::{generate_seeds, Draws, Null, Series};
use ssid_core::graph::{Edge, Graph, Node};
use ssid_core::Error;
use std::collections::BTreeMap;

pub fn list_graphs(series: &Series) -> Vec<Graph> {
    let graphs = series.map(1 << 16, &new_control(3, true), |(): &mut (), graph, _| {
        Ok(graph.clone())
    });
    graphs.unwrap()
}

fn draw_graphs(estimate: &Graph, null: Null, groups: &[Vec<Node>], seeds: &[u64]) -> Vec<Graph> {
    let draws = Draws {
        null,
        groups,
        seeds,
        estimate_indices: &vec![0; seeds.len()],
    };
    list_graphs(&Series {
        estimates: std::slice::from_ref(estimate),
        samples: None,
        draws: Some(&draws),
    })
}

fn list_permutations(size: usize) -> Vec<Vec<usize>> {
    let tuples = (0..size.pow(size as u32)).map(|code| {
        (0..size as u32)
            .map(|digit| code / size.pow(digit) % size)
            .collect()
    });
    tuples
        .filter(|tuple: &Vec<_>| (0..size).all(|node| tuple.contains(&node)))
        .collect()
}

fn relabel(arcs: &[Edge], labels: &[usize]) -> Vec<Edge> {
    let map_arc = |arc: &Edge| {
        new_edge(
            labels[arc.from as usize],
            labels[arc.to as usize],
            arc.weight,
        )
    };
    arcs.iter().map(map_arc).collect()
}

fn tabulate<'a>(graphs: impl ExactSizeIterator<Item = &'a [Edge]>) -> BTreeMap<Vec<[i64; 3]>, f64> {
    let (mut shares, count) = (BTreeMap::new(), graphs.len() as f64);
    for arcs in graphs {
        let as_key = |arc: &Edge| [arc.from.into(), arc.to.into(), arc.weight as i64];
        let mut key: Vec<_> = arcs.iter().map(as_key).collect();
        key.sort_unstable();
        *shares.entry(key).or_default() += 1.0 / count;
    }
    shares
}

/// Each graph must be drawn as often as it occurs in `outcomes`, within 5 standard errors.
fn assert_uniform(drawn: &[Graph], outcomes: &[Vec<Edge>]) {
    let actual = tabulate(drawn.iter().map(Graph::arcs));
    let expected = tabulate(outcomes.iter().map(Vec::as_slice));
    assert!(actual.keys().eq(expected.keys()));
    for (actual, expected) in actual.values().zip(expected.values()) {
        assert!((actual - expected).abs() < 5.0 * (expected / drawn.len() as f64).sqrt());
    }
}

#[test]
fn each_null_draws_uniformly_within_groups() {
    let group_indices = [0, 1, 0, 1, 2];
    let groups = [vec![0, 2], vec![3, 1], vec![4]];
    let arcs = [(0, 1, 1.0), (1, 2, -2.0), (2, 3, 3.0), (3, 4, 4.0)];
    let chain = Graph::from_arcs(5, &arcs).unwrap();
    let cycle = Graph::from_arcs(5, &[(0, 2, 1.0), (2, 1, -2.0), (1, 0, 3.0)]).unwrap();
    let mut permutations = list_permutations(5);
    permutations
        .retain(|labels| (0..5).all(|node| group_indices[labels[node]] == group_indices[node]));
    let relabel_all = |arcs: &[Edge]| -> Vec<_> {
        permutations
            .iter()
            .map(|labels| relabel(arcs, labels))
            .collect()
    };
    let seeds = generate_seeds(9, 20_000);

    let relabelled = relabel_all(chain.arcs());
    assert_uniform(
        &draw_graphs(&chain, Null::Relabel, &groups, &seeds),
        &relabelled,
    );
    let listed = draw_graphs(&chain, Null::ListedRelabel, &groups, &[0, 1, 2, 3]);
    assert_uniform(&listed, &relabelled);
    assert_eq!(listed[0].arcs(), chain.arcs());

    let negate_only = |index: usize| -> Vec<Edge> {
        let sign_arc = |(arc_index, arc): (usize, &Edge)| Edge {
            weight: arc.weight.abs() * if arc_index == index { -1.0 } else { 1.0 },
            ..*arc
        };
        chain.arcs().iter().enumerate().map(sign_arc).collect()
    };
    assert_uniform(
        &draw_graphs(&chain, Null::ShuffleSigns, &groups, &seeds),
        &[0, 1, 2, 3].map(negate_only),
    );

    for (estimate, is_ordered) in [(chain, true), (cycle, false)] {
        let get_groups = |arc: &Edge| [arc.from, arc.to].map(|node| group_indices[node as usize]);
        let mut outcomes: Vec<Vec<Edge>> = vec![vec![]];
        for arc in estimate.arcs() {
            let candidates = (0..25).map(|cell| new_edge(cell / 5, cell % 5, arc.weight));
            let candidates = candidates.filter(|new| {
                get_groups(new) == get_groups(arc)
                    && (new.from < new.to || !is_ordered && new.from > new.to)
            });
            let extend = |new: Edge| {
                let is_free = move |old: &&Vec<Edge>| {
                    old.iter()
                        .all(|old| (old.from, old.to) != (new.from, new.to))
                };
                outcomes
                    .iter()
                    .filter(is_free)
                    .map(move |old| [&old[..], &[new]].concat())
            };
            outcomes = candidates.flat_map(extend).collect();
        }
        let outcomes: Vec<_> = outcomes.iter().flat_map(|arcs| relabel_all(arcs)).collect();
        assert_uniform(
            &draw_graphs(&estimate, Null::RandomDag, &groups, &seeds),
            &outcomes,
        );
    }
}

#[test]
fn random_dags_keep_the_arc_counts_between_many_groups() {
    let (mut rng, size) = (Rng::with_seed(5), 1500);
    let estimate = sample_dag(&mut rng, size, 0.01, UNIT_WEIGHTS);
    let group_indices: Vec<usize> = (0..size)
        .map(|node| if rng.bool() { node } else { rng.usize(..9) })
        .collect();
    let mut groups = vec![Vec::new(); size];
    (0..)
        .zip(&group_indices)
        .for_each(|(node, &group)| groups[group].push(node));
    let tabulate_groups =
        |graph: &Graph| tabulate([&relabel(graph.arcs(), &group_indices)[..]].into_iter());
    for graph in draw_graphs(&estimate, Null::RandomDag, &groups, &generate_seeds(1, 4)) {
        // Fails on a cycle or a repeated arc.
        build_dag(&graph);
        assert_eq!(tabulate_groups(&graph), tabulate_groups(&estimate));
    }
}

#[test]
fn invalid_draws_are_errors() {
    let estimates = &[build_directed_graph(3, vec![new_edge(0, 1, 1.0)])];
    for (groups, estimate_indices, name) in [
        (vec![vec![0, 1], vec![1]], vec![0], "groups"),
        (vec![vec![0, 1, 3]], vec![0], "groups"),
        (vec![vec![0, 2]], vec![0], "groups"),
        (vec![vec![0, 1, 2]], vec![1], "estimate_index"),
        (vec![vec![0, 1, 2]], vec![], "estimate_index"),
    ] {
        let draws = Draws {
            null: Null::Relabel,
            groups: &groups,
            seeds: &[1],
            estimate_indices: &estimate_indices,
        };
        let series = Series {
            estimates,
            samples: None,
            draws: Some(&draws),
        };
        let result = series.map(1, &new_serial_control(), |(): &mut (), _, _| Ok(()));
        assert_eq!(result, Err(Error::BadOption(name)));
    }
}
