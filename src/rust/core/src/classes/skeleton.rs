//! Sorted adjacency lists of a partially directed graph, with the kind of each neighbour.

use crate::graph::adjacency::Adjacency;
use crate::graph::{Edge, Node};
use crate::{Error, Result};

/// What a neighbour is to the node whose list it is in.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum NeighbourKind {
    Parent,
    Child,
    #[default]
    Undirected,
}

pub struct Skeleton {
    /// Sorted by neighbour.
    pub adjacency: Adjacency<(Node, NeighbourKind)>,
}

impl Skeleton {
    pub fn new(size: usize, arcs: &[Edge], undirected: &[Edge]) -> Result<Self> {
        let ends = |edge: &Edge, kinds: [NeighbourKind; 2]| {
            [
                (edge.from, (edge.to, kinds[0])),
                (edge.to, (edge.from, kinds[1])),
            ]
        };
        let arcs = arcs
            .iter()
            .flat_map(move |arc| ends(arc, [NeighbourKind::Parent, NeighbourKind::Child]));
        let undirected = undirected
            .iter()
            .flat_map(move |edge| ends(edge, [NeighbourKind::Undirected; 2]));
        // Grouping twice, from the other end first, sorts each list.
        let mirrored = Adjacency::group_by_node(size, arcs.chain(undirected));
        let mirror = |node: usize| {
            mirrored
                .list(node)
                .iter()
                .map(move |&(other, kind)| (other, (node as Node, kind)))
        };
        let adjacency = Adjacency::group_by_node(size, (0..size).flat_map(mirror));
        let has_repeat = |node: usize| {
            adjacency
                .list(node)
                .windows(2)
                .any(|pair| pair[0].0 == pair[1].0)
        };
        if (0..size).any(has_repeat) {
            return Err(Error::Damaged);
        }
        Ok(Self { adjacency })
    }

    pub fn get_neighbours(&self, node: Node) -> &[(Node, NeighbourKind)] {
        self.adjacency.list(node as usize)
    }

    /// The index of `other` as a neighbour of `node`, in `adjacency.items()`.
    pub fn find_index(&self, node: Node, other: Node) -> Option<usize> {
        let offset = self
            .get_neighbours(node)
            .binary_search_by_key(&other, |neighbour| neighbour.0)
            .ok()?;
        Some(self.adjacency.range(node as usize).start + offset)
    }

    /// What `other` is to `node`, if they are adjacent.
    pub fn get_kind(&self, node: Node, other: Node) -> Option<NeighbourKind> {
        Some(self.adjacency.items()[self.find_index(node, other)?].1)
    }

    pub fn are_adjacent(&self, a: Node, b: Node) -> bool {
        self.find_index(a, b).is_some()
    }

    pub fn filter_neighbours(
        &self,
        node: Node,
        kind: NeighbourKind,
    ) -> impl Iterator<Item = Node> + Clone + '_ {
        self.get_neighbours(node)
            .iter()
            .filter(move |neighbour| neighbour.1 == kind)
            .map(|neighbour| neighbour.0)
    }
}
