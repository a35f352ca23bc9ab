//! Edge counts and ranking scores, against their definitions on dense matrices.

use crate::graphs::*;
use fastrand::Rng;
use ssid_core::confusion::{count_edges, Confusion};
use ssid_core::graph::{Graph, Node};
use ssid_core::precision::TrueEdges;
use ssid_core::Scope;

/// A graph with cycles, reciprocal arcs and undirected edges.
pub fn generate_mixed_graph(rng: &mut Rng, size: usize, weights: &[f64]) -> Graph {
    let (mut arcs, mut undirected) = (Vec::new(), Vec::new());
    for (low, high) in (0..size).flat_map(|high| (0..high).map(move |low| (low, high))) {
        let [forward, backward] = [(low, high), (high, low)]
            .map(|(from, to)| new_edge(from, to, weights[rng.usize(..weights.len())]));
        match rng.u8(..9) {
            0 => arcs.push(forward),
            1 => arcs.push(backward),
            2 => arcs.extend([forward, backward]),
            3 => undirected.push(forward),
            4 => undirected.push(backward),
            _ => {}
        }
    }
    Graph::new(size, arcs, undirected).unwrap()
}

pub fn generate_scope(rng: &mut Rng, size: usize) -> Scope {
    let mut sample = || -> Vec<Node> { (0..size as Node).filter(|_| rng.u8(..5) > 0).collect() };
    Scope::new(size, Some(&sample()), Some(&sample())).unwrap()
}

/// The share of an arc that `graph` has from `from` to `to`, and its weight.
fn find_arc(graph: &Graph, (from, to): (Node, Node)) -> (f64, f64) {
    let arcs = graph.arcs().iter().map(|&arc| (arc, 1.0));
    let halves = graph.undirected().iter();
    let halves = halves.flat_map(|&edge| [(edge, 0.5), (edge.reversed(), 0.5)]);
    let found = (arcs.chain(halves)).find(|(arc, _)| (arc.from, arc.to) == (from, to));
    found.map_or((0.0, f64::NEG_INFINITY), |(arc, share)| (share, arc.weight))
}

fn list_pairs(scope: &Scope) -> Vec<(Node, Node)> {
    let nodes = 0..scope.size() as Node;
    let pairs = nodes
        .clone()
        .flat_map(|from| nodes.clone().map(move |to| (from, to)));
    pairs
        .filter(|&(from, to)| from != to && scope.contains(from, to))
        .collect()
}

fn sum_confusion(
    pairs: &[(Node, Node)],
    get_shares: impl Fn((Node, Node)) -> [f64; 2],
) -> Confusion {
    let sum = |term: fn([f64; 2]) -> f64| pairs.iter().map(|&pair| term(get_shares(pair))).sum();
    Confusion {
        true_positives: sum(|[actual, estimated]| actual.min(estimated)),
        false_positives: sum(|[actual, estimated]| (estimated - actual).max(0.0)),
        false_negatives: sum(|[actual, estimated]| (actual - estimated).max(0.0)),
    }
}

#[test]
fn edge_counts_equal_sums_over_pairs() {
    let mut rng = Rng::with_seed(1);
    for size in (2..10).cycle().take(400) {
        let graphs = [(); 2].map(|()| generate_mixed_graph(&mut rng, size, MIXED_WEIGHTS));
        let scope = generate_scope(&mut rng, size);
        let (counts, pairs) = (
            count_edges(&graphs[0], &graphs[1], &scope),
            list_pairs(&scope),
        );
        let get_shares = |pair| [0, 1].map(|side| find_arc(&graphs[side], pair).0);
        assert_eq!(counts.arcs, sum_confusion(&pairs, get_shares));
        assert_eq!(
            counts.arrowheads,
            sum_confusion(&pairs, |pair| get_shares(pair).map(f64::floor))
        );

        let mut unordered: Vec<_> = pairs.iter().map(|&(a, b)| (a.min(b), a.max(b))).collect();
        unordered.sort_unstable();
        unordered.dedup();
        let is_adjacent = |(a, b)| {
            [0, 1].map(|side| f64::from(get_shares((a, b))[side] + get_shares((b, a))[side] > 0.0))
        };
        assert_eq!(counts.skeleton, sum_confusion(&unordered, is_adjacent));

        let (mut true_negatives, mut signed) = (0.0, 0.0);
        for &pair in &pairs {
            let [(actual, true_weight), (estimated, weight)] =
                [0, 1].map(|side| find_arc(&graphs[side], pair));
            true_negatives += 1.0 - actual.max(estimated);
            if true_weight.is_nan() || true_weight * weight > 0.0 || true_weight == weight {
                signed += actual.min(estimated);
            }
        }
        assert_eq!(
            (counts.true_negatives, counts.signed_true_positives),
            (true_negatives, signed)
        );
    }
}

#[test]
fn ranking_scores_equal_means_over_true_edges() {
    let mut rng = Rng::with_seed(2);
    for size in (2..10).cycle().take(400) {
        let [truth, ranking] =
            [(); 2].map(|()| generate_mixed_graph(&mut rng, size, &[-1.0, 0.0, 0.5, 2.0]));
        let scope = generate_scope(&mut rng, size);
        let list_scores = |is_edge: bool| -> Vec<f64> {
            let pairs = list_pairs(&scope).into_iter();
            let pairs = pairs.filter(|&pair| (find_arc(&truth, pair).0 > 0.0) == is_edge);
            pairs.map(|pair| find_arc(&ranking, pair).1).collect()
        };
        let (positives, negatives) = (list_scores(true), list_scores(false));
        let mut expected = [0.0; 3];
        for &score in &positives {
            let count = |scores: &[f64], compare: fn(&f64, &f64) -> bool| {
                scores.iter().filter(|other| compare(other, &score)).count() as f64
            };
            let count_all = |compare| count(&positives, compare) + count(&negatives, compare);
            expected[0] += count(&positives, f64::ge) / count_all(f64::ge);
            expected[1] += ((positives.len() as f64 - count_all(f64::gt)) / count_all(f64::eq))
                .clamp(0.0, 1.0);
            expected[2] += (count(&negatives, f64::lt) + count(&negatives, f64::eq) / 2.0)
                / negatives.len() as f64;
        }
        let scores = TrueEdges::new(&truth, &scope).score_ranking(&ranking);
        let actual = [
            scores.average_precision,
            scores.early_precision,
            scores.roc_area,
        ];
        for (actual, sum) in actual.into_iter().zip(expected) {
            let expected = sum / positives.len() as f64;
            assert!((actual - expected).abs() < 1e-12 || actual.is_nan() && expected.is_nan());
        }
    }
}
