//! SID errors when the true graph has undirected edges, as the SID package counts
//! them: it follows each such edge both ways.

use super::search::Family;
use super::skeleton::{NeighbourKind, Skeleton};
use crate::graph::{Graph, Node};
use crate::{Control, Result};

/// Calls `report_error(family, target)` for each effect that a family gets wrong.
pub fn for_each_error(
    truth: &Graph,
    families: &[Family],
    control: &Control,
    mut report_error: impl FnMut(usize, Node),
) -> Result<()> {
    let edges = Skeleton::new(truth.size(), truth.arcs(), truth.undirected())?;
    for (index, family) in families.iter().enumerate() {
        control.tick(4 * (truth.size() + edges.adjacency.items().len()))?;
        for target in find_errors(&edges, family) {
            report_error(index, target);
        }
    }
    Ok(())
}

fn find_errors(edges: &Skeleton, family: &Family) -> Vec<Node> {
    let (size, source) = (edges.adjacency.size(), family.node);
    let exclude_kind = |node: Node, kind: NeighbourKind| {
        let adjacency = edges.get_neighbours(node).iter();
        adjacency
            .filter(move |neighbour| neighbour.1 != kind)
            .map(|neighbour| neighbour.0)
    };
    let parents = |node: Node| exclude_kind(node, NeighbourKind::Child);
    let children = |node: Node| exclude_kind(node, NeighbourKind::Parent);
    let set = || family.parents.iter().copied();
    let adjusted = find_reachable(size, set(), |_| None);
    let is_adjusted = |node: Node| adjusted[node as usize];

    // Adjusting for a node claims that there is no effect on it.
    let descendants = find_reachable(size, [source], children);
    let mut errors: Vec<Node> = set().filter(|&node| descendants[node as usize]).collect();
    if parents(source).count() == family.parents.len() && parents(source).all(is_adjusted) {
        return errors;
    }
    let set_ancestors = find_reachable(size, set(), parents);
    let is_set_ancestor = |&node: &Node| set_ancestors[node as usize];
    let forbidden = find_reachable(size, children(source).filter(is_set_ancestor), children);

    // Non-causal walks leave the source, or turn off an open causal walk, upwards.
    let is_open = move |node: Node| move |_: &Node| !is_adjusted(node);
    let causal = find_reachable(size, [source], |node| children(node).filter(is_open(node)));
    let can_turn = |node: &Node| *node == source || causal[*node as usize] && is_set_ancestor(node);
    let starts = (0..size as Node).filter(can_turn).flat_map(parents);
    // A walk is at `2 * node` on its way down, and at `2 * node + 1` on its way up.
    let (down, up) = (|node: Node| 2 * node, |node: Node| 2 * node + 1);
    let visited = find_reachable(2 * size, starts.map(up), |state| {
        let (node, is_upward) = (state / 2, state % 2 == 1);
        let can_descend = node != source && !is_adjusted(node);
        let can_ascend = if is_upward {
            can_descend
        } else {
            node != source && is_set_ancestor(&node)
        };
        let upwards = parents(node).filter(move |_| can_ascend).map(up);
        upwards.chain(children(node).filter(move |_| can_descend).map(down))
    });
    errors.extend((0..size as Node).filter(|&node| {
        let is_visited = visited[down(node) as usize] || visited[up(node) as usize];
        node != source && !is_adjusted(node) && (forbidden[node as usize] || is_visited)
    }));
    errors
}

/// Which of `size` states are `starts`, or follow from them by `next`.
fn find_reachable<Next: IntoIterator<Item = Node>>(
    size: usize,
    starts: impl IntoIterator<Item = Node>,
    next: impl Fn(Node) -> Next,
) -> Vec<bool> {
    let (mut reached, mut stack) = (vec![false; size], Vec::from_iter(starts));
    while let Some(state) = stack.pop() {
        if !std::mem::replace(&mut reached[state as usize], true) {
            stack.extend(next(state));
        }
    }
    reached
}
