//! Edge-by-edge comparison of two graphs on the same nodes.

use crate::graph::adjacency::Adjacency;
use crate::graph::{Graph, Node};
use crate::Scope;
use crate::{Error, Result};

/// How the edges of an estimate differ from the truth's.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Comparison {
    /// Pairs of nodes whose edges differ between the graphs.
    pub distance: u64,
    /// Those among them that are one arc, reversed.
    pub reversed: u64,
    /// Edges that are the same in both.
    pub shared: u64,
    /// Edges of the estimate that the truth lacks or directs differently.
    pub extra: u64,
    /// Edges of the truth that the estimate lacks or directs differently.
    pub missing: u64,
}

/// The edges of one graph between a node and one of higher index. Direction 0 is
/// from the lower index to the higher, and direction 1 the reverse.
#[derive(Clone, Copy, Default)]
pub(crate) struct Connection {
    /// One bit for each direction that an edge can be followed in.
    pub directions: u8,
    /// Distinguishes an undirected edge from two reciprocal arcs.
    pub is_undirected: bool,
    /// By direction. `None` if the sign is unknown.
    pub signs: [Option<i8>; 2],
}

/// The distance counts the pairs that are in `scope` in either order. An edge is
/// shared, extra or missing only if `scope` has its endpoints in a direction that it allows.
pub fn compare_edges(truth: &Graph, estimate: &Graph, scope: &Scope) -> Comparison {
    let mut counts = Comparison::default();
    for_each_adjacent_pair(truth, estimate, |low, high, connections| {
        let [in_truth, in_estimate] = connections.map(|connection| connection.directions);
        let scored = u8::from(scope.contains(low, high)) | u8::from(scope.contains(high, low)) << 1;
        if scored != 0 {
            let differ = in_truth != in_estimate;
            counts.distance += u64::from(differ);
            counts.reversed += u64::from(in_truth * in_estimate == 0b10);
            counts.shared += u64::from(!differ && in_truth & scored != 0);
            counts.extra += u64::from(differ && in_estimate & scored != 0);
            counts.missing += u64::from(differ && in_truth & scored != 0);
        }
    });
    counts
}

/// Fails, naming a pair, unless `graph` is the CPDAG `essential`.
pub(crate) fn check_equals_cpdag(graph: &Graph, essential: &Graph) -> Result<()> {
    let mut result = Ok(());
    for_each_adjacent_pair(graph, essential, |low, high, [given, expected]| {
        if given.directions != expected.directions && result.is_ok() {
            result = Err(Error::NotCpdag(low, high));
        }
    });
    result
}

/// Calls `visit(low, high, connections)` for each pair that is adjacent in either graph.
pub(crate) fn for_each_adjacent_pair(
    first: &Graph,
    second: &Graph,
    mut visit: impl FnMut(Node, Node, [Connection; 2]),
) {
    let lists = [first, second].map(|graph| {
        let arcs = graph.arcs().iter();
        let arcs = arcs.map(|arc| (arc, 1u8 << u8::from(arc.from > arc.to)));
        let edges = arcs.chain(graph.undirected().iter().map(|edge| (edge, 0b11)));
        let by_lower_node = edges.map(|(edge, directions)| {
            let sign = edge.weight.partial_cmp(&0.0).map(|order| order as i8);
            let (low, high) = (edge.from.min(edge.to), edge.from.max(edge.to));
            (low, (high, directions, sign))
        });
        Adjacency::group_by_node(graph.size(), by_lower_node)
    });
    let mut row = vec![[Connection::default(); 2]; first.size()];
    for low in 0..first.size() {
        for (side, list) in lists.iter().enumerate() {
            for &(high, directions, sign) in list.list(low) {
                let connection = &mut row[high as usize][side];
                connection.directions |= directions;
                connection.is_undirected |= directions == 0b11;
                for direction in (0..2).filter(|direction| directions >> direction & 1 == 1) {
                    connection.signs[direction] = sign;
                }
            }
        }
        for &(high, ..) in lists.iter().flat_map(|list| list.list(low)) {
            let connections = std::mem::take(&mut row[high as usize]);
            if connections[0].directions | connections[1].directions != 0 {
                visit(low as Node, high, connections);
            }
        }
    }
}
