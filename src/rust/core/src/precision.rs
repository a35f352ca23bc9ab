//! Average precision, early precision and AUROC of a ranking of candidate edges.

use crate::graph::adjacency::Adjacency;
use crate::graph::{Edge, Graph, Node};
use crate::Scope;

/// All are NaN if the scored pairs have no true edge.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct RankingScores {
    /// The area under the precision-recall curve, as average precision.
    pub average_precision: f64,
    /// The share of true edges among as many top edges as there are true ones.
    pub early_precision: f64,
    /// The area under the ROC curve. Also NaN if every scored pair is a true edge.
    pub roc_area: f64,
}

/// The true edges among the scored pairs. An undirected one runs both ways.
pub struct TrueEdges<'a> {
    /// Sorted.
    parents: Adjacency<Node>,
    scope: &'a Scope,
}

impl<'a> TrueEdges<'a> {
    /// `truth` may have cycles.
    pub fn new(truth: &Graph, scope: &'a Scope) -> Self {
        let mut arcs = list_scored_arcs(truth, scope);
        arcs.sort_unstable_by_key(|arc| arc.from);
        let parents =
            Adjacency::group_by_node(truth.size(), arcs.iter().map(|arc| (arc.to, arc.from)));
        Self { parents, scope }
    }

    /// Scores the edges of `ranking`, whose weights are scores, largest first.
    /// Equal scores form one step, and the pairs that it lacks tie for last.
    pub fn score_ranking(&self, ranking: &Graph) -> RankingScores {
        let mut arcs = list_scored_arcs(ranking, self.scope);
        arcs.sort_unstable_by(|a, b| b.weight.total_cmp(&a.weight));
        let is_true = |arc: &&Edge| {
            let parents = self.parents.list(arc.to as usize);
            parents.binary_search(&arc.from).is_ok()
        };
        let true_edge_count = self.parents.items().len() as f64;
        let mut curves = Curves {
            true_edge_count,
            ..Curves::default()
        };
        for tie in arcs.chunk_by(|a, b| a.weight == b.weight) {
            curves.add_threshold(tie.len() as f64, tie.iter().filter(is_true).count() as f64);
        }
        let pair_count = self.scope.pair_count() as f64;
        curves.add_threshold(
            pair_count - curves.pair_count,
            true_edge_count - curves.true_positives,
        );
        RankingScores {
            average_precision: curves.precision_sum / true_edge_count,
            early_precision: curves.early_true_positives / true_edge_count,
            roc_area: curves.concordant_pairs / (true_edge_count * (pair_count - true_edge_count)),
        }
    }
}

fn list_scored_arcs(graph: &Graph, scope: &Scope) -> Vec<Edge> {
    let undirected = graph.undirected().iter();
    let undirected_arcs = undirected.flat_map(|&edge| [edge, edge.reversed()]);
    let mut arcs = graph.arcs().to_vec();
    arcs.extend(undirected_arcs);
    arcs.retain(|arc| scope.contains(arc.from, arc.to));
    arcs
}

/// Accumulates the precision-recall and ROC curves, one threshold at a time.
#[derive(Default)]
struct Curves {
    true_edge_count: f64,
    pair_count: f64,
    true_positives: f64,
    precision_sum: f64,
    early_true_positives: f64,
    /// Pairs of a true edge and a non-edge ranked in that order. A tie is half.
    concordant_pairs: f64,
}

impl Curves {
    /// Adds `count` tied pairs, of which `positives` are true edges.
    fn add_threshold(&mut self, count: f64, positives: f64) {
        let early_count = (self.true_edge_count - self.pair_count).clamp(0.0, count);
        self.pair_count += count;
        self.concordant_pairs += (count - positives) * (self.true_positives + positives / 2.0);
        if positives > 0.0 {
            self.true_positives += positives;
            self.precision_sum += positives * self.true_positives / self.pair_count;
            self.early_true_positives += positives * early_count / count;
        }
    }
}
