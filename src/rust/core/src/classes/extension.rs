//! A consistent DAG extension of a partially directed graph (Dor and Tarsi 1992).

use super::skeleton::{NeighbourKind, Skeleton};
use crate::graph::dag::Dag;
use crate::graph::{Edge, Graph, Node};
use crate::{Control, Error, Result};
use std::collections::VecDeque;

/// Directs the undirected edges without making a cycle or a new v-structure.
pub fn find_extension(graph: &Graph, control: &Control) -> Result<Dag> {
    let directed_part = Dag::new(graph)?;
    if graph.undirected().is_empty() {
        return Ok(directed_part);
    }
    let skeleton = Skeleton::new(graph.size(), graph.arcs(), graph.undirected())?;
    let nodes = 0..graph.size() as Node;
    let mut elimination = SinkElimination::new(&skeleton);
    let (mut queue, mut is_queued) = (VecDeque::from_iter(nodes), vec![true; graph.size()]);
    let (mut arcs, mut remaining) = (graph.arcs().to_vec(), Vec::new());
    while let Some(node) = queue.pop_front() {
        is_queued[node as usize] = false;
        if elimination.nodes[node as usize].child_count > 0 {
            continue;
        }
        let neighbours = skeleton.get_neighbours(node).iter().copied();
        remaining.clear();
        remaining.extend(
            neighbours.filter(|neighbour| !elimination.nodes[neighbour.0 as usize].is_removed),
        );
        control.tick(skeleton.get_neighbours(node).len())?;
        if !elimination.can_be_sink(node, &remaining, control)? {
            continue;
        }
        elimination.remove_sink(node, &remaining);
        for &(other, kind) in &remaining {
            if kind == NeighbourKind::Undirected {
                arcs.push(Edge::unsigned(other, node));
            }
            if !std::mem::replace(&mut is_queued[other as usize], true) {
                queue.push_back(other);
            }
        }
    }
    match elimination.find_conflicting_nodes() {
        nodes if nodes.is_empty() => Dag::from_arcs(graph.size(), &arcs, graph.precision()),
        nodes => Err(Error::NoExtension(nodes)),
    }
}

#[derive(Clone, Copy, Default)]
struct NodeState {
    is_removed: bool,
    /// Counts the remaining neighbours; frozen when the node is removed.
    degree: usize,
    child_count: usize,
    /// The removed neighbour that had the most neighbours of its own.
    witness: Option<Node>,
    /// The last marked witness that is adjacent to this node, and the kind of that edge.
    marked: Option<(Node, NeighbourKind)>,
}

/// Removes, one by one, the nodes that can be a sink of the remaining graph.
struct SinkElimination<'a> {
    skeleton: &'a Skeleton,
    nodes: Vec<NodeState>,
}

impl<'a> SinkElimination<'a> {
    fn new(skeleton: &'a Skeleton) -> Self {
        let new_state = |node: Node| NodeState {
            degree: skeleton.get_neighbours(node).len(),
            child_count: skeleton
                .filter_neighbours(node, NeighbourKind::Child)
                .count(),
            ..NodeState::default()
        };
        let nodes = (0..skeleton.adjacency.size() as Node)
            .map(new_state)
            .collect();
        Self { skeleton, nodes }
    }

    /// Whether each neighbour that would become a parent is adjacent to all the
    /// others that are `remaining`. A witness has passed this test, so the pairs that
    /// it covered are not tested again: in a clique, that is all of them.
    fn can_be_sink(
        &mut self,
        node: Node,
        remaining: &[(Node, NeighbourKind)],
        control: &Control,
    ) -> Result<bool> {
        let undirected = remaining
            .iter()
            .filter(|neighbour| neighbour.1 == NeighbourKind::Undirected);
        let undirected_neighbours = undirected.map(|neighbour| neighbour.0);
        let has_low_degree = |parent: Node| self.nodes[parent as usize].degree < remaining.len();
        if undirected_neighbours.clone().any(has_low_degree) {
            return Ok(false);
        }
        let witness = self.nodes[node as usize].witness;
        if let Some(witness) = witness {
            for &(other, kind) in self.skeleton.get_neighbours(witness) {
                self.nodes[other as usize].marked = Some((witness, kind));
            }
        }
        let get_witness_kind = |other: Node| {
            let (marker, kind) = self.nodes[other as usize].marked?;
            (Some(marker) == witness).then_some(kind)
        };
        let uncovered = remaining
            .iter()
            .filter(|neighbour| get_witness_kind(neighbour.0).is_none());
        let uncovered: Vec<(Node, NeighbourKind)> = uncovered.copied().collect();
        for parent in undirected_neighbours {
            let is_covered = get_witness_kind(parent) == Some(NeighbourKind::Undirected);
            let unchecked = if is_covered { &uncovered } else { remaining };
            control.tick(unchecked.len())?;
            let is_nonadjacent = |neighbour: &(Node, NeighbourKind)| {
                neighbour.0 != parent && !self.skeleton.are_adjacent(parent, neighbour.0)
            };
            if unchecked.iter().any(is_nonadjacent) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn remove_sink(&mut self, node: Node, remaining: &[(Node, NeighbourKind)]) {
        self.nodes[node as usize].is_removed = true;
        for &(other, kind) in remaining {
            let witness = self.nodes[other as usize].witness;
            let covered_count = witness.map_or(0, |witness| self.nodes[witness as usize].degree);
            let other = &mut self.nodes[other as usize];
            other.degree -= 1;
            other.child_count -= usize::from(kind == NeighbourKind::Parent);
            if remaining.len() > covered_count {
                other.witness = Some(node);
            }
        }
    }

    /// The childless nodes that cannot be a sink, and their remaining neighbours.
    fn find_conflicting_nodes(&self) -> Vec<Node> {
        let is_remaining = |node: Node| !self.nodes[node as usize].is_removed;
        let is_blocked =
            |node: Node| is_remaining(node) && self.nodes[node as usize].child_count == 0;
        let has_blocked_neighbour = |node: Node| {
            self.skeleton
                .get_neighbours(node)
                .iter()
                .any(|neighbour| is_blocked(neighbour.0))
        };
        let nodes = 0..self.nodes.len() as Node;
        let conflicting = nodes.filter(|&node| {
            is_remaining(node) && (is_blocked(node) || has_blocked_neighbour(node))
        });
        conflicting.collect()
    }
}
