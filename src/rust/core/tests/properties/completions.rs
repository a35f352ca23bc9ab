//! Sampled completions of random chordal graphs, against their listed members.

use crate::graphs::*;
use fastrand::Rng;
use ssid_core::completions::{complete_graph, Orientation};
use ssid_core::graph::{Edge, Graph};
use std::collections::{HashMap, HashSet};

/// Joins each node to a subset of an earlier clique, which keeps the graph chordal.
fn sample_chordal_graph(rng: &mut Rng, size: usize) -> Vec<Edge> {
    let (mut cliques, mut edges) = (vec![vec![0]], Vec::new());
    for node in 1..size {
        let mut clique = cliques[rng.usize(..node).max(rng.usize(..node))].clone();
        clique.retain(|_| rng.u8(..5) > 0);
        edges.extend(clique.iter().map(|&other| new_edge(other, node, 1.0)));
        clique.push(node);
        cliques.push(clique);
    }
    edges
}

fn list_completions(graph: &Graph, seed: u64, max_count: usize) -> Vec<Orientation> {
    let hashes = hash_indices(graph.size(), seed);
    let completions = complete_graph(graph, &hashes, max_count, &new_serial_control()).unwrap();
    assert!(completions.is_class);
    completions.orientations
}

#[test]
fn samples_are_uniform_over_the_listed_members() {
    let mut rng = Rng::with_seed(1);
    let (mut chi_squared, mut degrees_of_freedom) = (0.0, 0.0);
    for trial in 0..80 {
        let size = rng.usize(5..11);
        let is_background = |_: &&Edge| trial % 3 == 0 && rng.u8(..6) == 0;
        let edges = sample_chordal_graph(&mut Rng::with_seed(trial), size);
        let (arcs, undirected) = edges.iter().partition(is_background);
        let graph = Graph::new(size, arcs, undirected).unwrap();
        if graph.undirected().is_empty() {
            continue;
        }
        let members: HashSet<Orientation> = list_completions(&graph, 0, 1000).into_iter().collect();
        if !(3..400).contains(&members.len()) {
            continue;
        }
        // A limit equal to the count lists the class, and a lower one samples it.
        assert_eq!(
            HashSet::from_iter(list_completions(&graph, 0, members.len())),
            members
        );
        let mut counts: HashMap<_, f64> = members.iter().map(|member| (member, 0.0)).collect();
        for seed in 0..30 {
            let draws = list_completions(&graph, 100 * trial + seed, members.len() - 1);
            assert_eq!(draws.len(), members.len() - 1);
            draws
                .iter()
                .for_each(|draw| *counts.get_mut(draw).unwrap() += 1.0);
        }
        let expected = counts.values().sum::<f64>() / members.len() as f64;
        let deviations = counts
            .values()
            .map(|count| (count - expected).powi(2) / expected);
        chi_squared += deviations.sum::<f64>();
        degrees_of_freedom += (members.len() - 1) as f64;
    }
    assert!(degrees_of_freedom > 3000.0);
    let z_score = (chi_squared - degrees_of_freedom) / (2.0 * degrees_of_freedom).sqrt();
    assert!(z_score.abs() < 3.0, "{z_score}");
}
