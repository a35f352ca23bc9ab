//! The orientations implied by choosing the source of a chordal undirected component.

use super::skeleton::{NeighbourKind, Skeleton};
use crate::graph::Node;

/// Nodes joined by edges yet to be directed, and the parents that all of them
/// have gained so far. Both lists are sorted.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Subproblem {
    pub nodes: Vec<Node>,
    pub inherited: Vec<Node>,
}

/// A subproblem's own edges, with its nodes numbered from 0.
pub struct InducedSubgraph<'a> {
    subproblem: &'a Subproblem,
    /// Neighbours, sorted, each with the kind that the input graph gives the edge.
    neighbours: Vec<Vec<(u32, NeighbourKind)>>,
}

impl<'a> InducedSubgraph<'a> {
    pub fn new(subproblem: &'a Subproblem, edges: &Skeleton) -> Self {
        let nodes = &subproblem.nodes;
        let list_neighbours = |&node: &Node| {
            // Search the longer list: a hub has many neighbours outside a small subproblem.
            if edges.get_neighbours(node).len() > nodes.len() {
                (0..)
                    .zip(nodes)
                    .filter_map(|(index, &other)| Some((index, edges.get_kind(node, other)?)))
                    .collect()
            } else {
                edges
                    .get_neighbours(node)
                    .iter()
                    .filter_map(|&(other, kind)| {
                        Some((nodes.binary_search(&other).ok()? as u32, kind))
                    })
                    .collect()
            }
        };
        Self {
            subproblem,
            neighbours: nodes.iter().map(list_neighbours).collect(),
        }
    }

    pub fn size(&self) -> usize {
        self.neighbours.len()
    }

    pub fn work(&self) -> usize {
        self.neighbours.iter().map(|list| 1 + list.len()).sum()
    }

    pub fn can_be_source(&self, source: usize) -> bool {
        self.neighbours[source]
            .iter()
            .all(|neighbour| neighbour.1 != NeighbourKind::Parent)
    }

    /// The subproblems left when `source` has no parent among the nodes, or `None`
    /// if that reverses a background arc. Every edge that this decides follows from
    /// the absence of new v-structures (He, Jia and Yu 2015).
    pub fn split_at_source(&self, source: usize) -> Option<Vec<Subproblem>> {
        let size = self.size();
        let mut parents = vec![Vec::new(); size];
        let mut is_oriented: Vec<Vec<bool>> = self
            .neighbours
            .iter()
            .map(|list| vec![false; list.len()])
            .collect();
        let find_neighbour = |node: usize, other: usize| {
            self.neighbours[node].binary_search_by_key(&(other as u32), |neighbour| neighbour.0)
        };
        // A node to direct away from, with the new parent that implies the orientation.
        let mut stack = vec![(source, None)];
        while let Some((node, parent)) = stack.pop() {
            for (index, &(child, kind)) in self.neighbours[node].iter().enumerate() {
                let child = child as usize;
                if is_oriented[node][index]
                    || parent.is_some_and(|parent| find_neighbour(parent, child).is_ok())
                {
                    continue;
                }
                if kind == NeighbourKind::Parent {
                    return None;
                }
                is_oriented[node][index] = true;
                is_oriented[child][find_neighbour(child, node).ok()?] = true;
                parents[child].push(self.subproblem.nodes[node]);
                stack.push((child, Some(node)));
            }
        }

        let mut subproblems = Vec::new();
        let mut is_visited = vec![false; size];
        is_visited[source] = true;
        for first in 0..size {
            if std::mem::replace(&mut is_visited[first], true) {
                continue;
            }
            let (mut members, mut visited_count) = (vec![first], 0);
            while let Some(&node) = members.get(visited_count) {
                for (&(other, _), &is_oriented) in
                    self.neighbours[node].iter().zip(&is_oriented[node])
                {
                    if !is_oriented && !std::mem::replace(&mut is_visited[other as usize], true) {
                        members.push(other as usize);
                    }
                }
                visited_count += 1;
            }
            members.sort_unstable();
            let mut inherited = std::mem::take(&mut parents[first]);
            inherited.extend(&self.subproblem.inherited);
            inherited.sort_unstable();
            let nodes = members
                .iter()
                .map(|&member| self.subproblem.nodes[member])
                .collect();
            subproblems.push(Subproblem { nodes, inherited });
        }
        Some(subproblems)
    }
}
