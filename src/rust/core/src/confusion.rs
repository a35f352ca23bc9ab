//! True and false positives among the edges of an estimate.

use crate::graph::Graph;
use crate::hamming::{for_each_adjacent_pair, Connection};
use crate::Scope;

/// A confusion matrix without its true negatives.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Confusion {
    /// In both graphs.
    pub true_positives: f64,
    /// Only in the estimate.
    pub false_positives: f64,
    /// Only in the truth.
    pub false_negatives: f64,
}

impl Confusion {
    /// Adds a pair that each graph has to a degree from 0 to 1. Returns the overlap.
    fn add_pair(&mut self, [truth, estimate]: [f64; 2]) -> f64 {
        let overlap = truth.min(estimate);
        self.true_positives += overlap;
        self.false_positives += estimate - overlap;
        self.false_negatives += truth - overlap;
        overlap
    }
}

/// The counts that the edge metrics are made of.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct EdgeCounts {
    /// Over the ordered pairs in scope. An undirected edge is half an arc each way.
    pub arcs: Confusion,
    /// The rest of the ordered pairs in scope.
    pub true_negatives: f64,
    /// The true positives whose sign is the true one, or whose true sign is unknown.
    pub signed_true_positives: f64,
    /// Over the unordered pairs that are in scope in either order.
    pub skeleton: Confusion,
    /// As `arcs`, but ignoring undirected edges.
    pub arrowheads: Confusion,
}

/// Compares two graphs on the same nodes, which may have cycles.
pub fn count_edges(truth: &Graph, estimate: &Graph, scope: &Scope) -> EdgeCounts {
    let mut counts = EdgeCounts::default();
    for_each_adjacent_pair(truth, estimate, |low, high, connections| {
        let is_scored = [scope.contains(low, high), scope.contains(high, low)];
        if is_scored.contains(&true) {
            let is_adjacent = connections.map(|connection| connection.directions != 0);
            counts.skeleton.add_pair(is_adjacent.map(f64::from));
        }
        for direction in (0..2).filter(|&direction| is_scored[direction]) {
            let shares = connections.map(|connection| get_arc_share(connection, direction));
            let overlap = counts.arcs.add_pair(shares);
            let [true_sign, estimated_sign] =
                connections.map(|connection| connection.signs[direction]);
            if true_sign.is_none() || true_sign == estimated_sign {
                counts.signed_true_positives += overlap;
            }
            let is_arc = shares.map(|share| share == 1.0);
            counts.arrowheads.add_pair(is_arc.map(f64::from));
        }
    });
    let arcs = counts.arcs;
    let listed = arcs.true_positives + arcs.false_positives + arcs.false_negatives;
    counts.true_negatives = scope.pair_count() as f64 - listed;
    counts
}

fn get_arc_share(connection: Connection, direction: usize) -> f64 {
    let share = if connection.is_undirected { 0.5 } else { 1.0 };
    share * f64::from(connection.directions >> direction & 1)
}
