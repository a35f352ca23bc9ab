//! A sample of edges that takes the same pairs of nodes from every graph.

use super::Node;

/// The indices of about one in `step` of `edges`, regardless of direction.
pub fn sample_edges(edges: impl Iterator<Item = (Node, Node)>, step: u32) -> Vec<Node> {
    let threshold = u32::MAX / step.max(1);
    let is_sampled = |(from, to): (Node, Node)| {
        let hash_node = |node: Node| node.wrapping_mul(0x9e37_79b1) | 1;
        hash_node(from).wrapping_mul(hash_node(to)) <= threshold
    };
    (0..)
        .zip(edges)
        .filter_map(|(index, edge)| is_sampled(edge).then_some(index))
        .collect()
}
