//! The clique tree of each component of a chordal graph, by maximum cardinality
//! search (Blair and Peyton 1993).

use super::skeleton::Skeleton;
use crate::graph::Node;
use crate::{Control, Result};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A sorted set of nodes, with a Bloom filter that fails most subset tests early.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct NodeSet {
    pub nodes: Vec<Node>,
    filter: u64,
}

impl NodeSet {
    fn new(nodes: Vec<Node>) -> Self {
        let filter = nodes.iter().fold(0, |bits, node| bits | 1 << (node % 64));
        Self { nodes, filter }
    }

    #[inline]
    pub fn is_subset(&self, other: &Self) -> bool {
        let mut remaining = other.nodes.iter();
        let is_found = |node| remaining.find(|&other| other >= node) == Some(node);
        self.filter & !other.filter == 0 && self.nodes.iter().all(is_found)
    }
}

/// An edge of the tree, as listed at one of its two cliques.
#[derive(Clone, Copy)]
pub struct TreeEdge {
    pub neighbour: usize,
    /// The end further from the root, which indexes the edge's separator.
    pub child: usize,
    separator_size: usize,
    separator_filter: u64,
}

/// Cliques are indexed parents first, and those of a component consecutively.
#[derive(Default)]
pub struct CliqueForest {
    pub cliques: Vec<Vec<Node>>,
    /// Each clique's intersection with its parent; empty for a root.
    pub separators: Vec<NodeSet>,
    pub parents: Vec<Option<usize>>,
    /// Each clique's edges, by descending separator size.
    edges: Vec<Vec<TreeEdge>>,
}

impl CliqueForest {
    /// `skeleton` must be chordal. Its isolated nodes are omitted.
    pub fn new(skeleton: &Skeleton, control: &Control) -> Result<Self> {
        let node_count = skeleton.adjacency.size();
        let mut forest = Self::default();
        let mut node_cliques: Vec<Option<usize>> = vec![None; node_count];
        let mut visited_degrees = vec![0; node_count];
        let connected =
            (0..node_count as Node).filter(|&node| !skeleton.get_neighbours(node).is_empty());
        let mut queue: BinaryHeap<(usize, Node)> = connected.map(|node| (0, node)).collect();
        while let Some((degree, node)) = queue.pop() {
            if node_cliques[node as usize].is_some() {
                continue;
            }
            control.tick(16 * skeleton.get_neighbours(node).len())?;
            let neighbours = skeleton.get_neighbours(node).iter().map(|entry| entry.0);
            let get_clique = |other: Node| node_cliques[other as usize];
            if forest.cliques.last().map(Vec::len) != Some(degree) {
                let visited = neighbours
                    .clone()
                    .filter(|&other| get_clique(other).is_some());
                let parent = visited.clone().filter_map(get_clique).max();
                forest.add_clique(NodeSet::new(visited.collect()), parent);
            }
            for other in neighbours.filter(|&other| get_clique(other).is_none()) {
                visited_degrees[other as usize] += 1;
                queue.push((visited_degrees[other as usize], other));
            }
            let clique = forest.cliques.len() - 1;
            forest.cliques[clique].push(node);
            node_cliques[node as usize] = Some(clique);
        }
        for edges in &mut forest.edges {
            edges.sort_by_key(|edge| Reverse(edge.separator_size));
        }
        Ok(forest)
    }

    fn add_clique(&mut self, separator: NodeSet, parent: Option<usize>) {
        let child = self.cliques.len();
        let new_edge = |neighbour| TreeEdge {
            neighbour,
            child,
            separator_size: separator.nodes.len(),
            separator_filter: separator.filter,
        };
        self.edges.push(Vec::from_iter(parent.map(new_edge)));
        if let Some(parent) = parent {
            self.edges[parent].push(new_edge(child));
        }
        self.cliques.push(separator.nodes.clone());
        self.separators.push(separator);
        self.parents.push(parent);
    }

    /// The edges at `clique` whose separators are proper supersets of `subset`.
    pub fn find_edges_containing<'a>(
        &'a self,
        clique: usize,
        subset: &'a NodeSet,
    ) -> impl Iterator<Item = &'a TreeEdge> {
        self.edges[clique]
            .iter()
            .take_while(|edge| edge.separator_size > subset.nodes.len())
            .filter(|edge| subset.filter & !edge.separator_filter == 0)
            .filter(|edge| subset.is_subset(&self.separators[edge.child]))
    }
}
