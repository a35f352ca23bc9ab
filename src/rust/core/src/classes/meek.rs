//! Meek's rules, for graphs that have no consistent extension and so no true CPDAG.

use super::skeleton::{NeighbourKind, Skeleton};
use crate::graph::{Edge, Graph, Node};
use crate::{Control, Result};

/// Keeps the v-structures, and directs what follows from them. The rules fire
/// in rounds, and an edge that they orient in both directions stays undirected, so the
/// order of the nodes does not matter.
pub fn complete_pattern(graph: &Graph, control: &Control) -> Result<Graph> {
    let skeleton = Skeleton::new(graph.size(), graph.arcs(), graph.undirected())?;
    let is_in_v_structure = |arc: &Edge| {
        let mut others = skeleton.filter_neighbours(arc.to, NeighbourKind::Parent);
        others.any(|other| other != arc.from && !skeleton.are_adjacent(other, arc.from))
    };
    let mut pattern = Pattern {
        parents: vec![Vec::new(); graph.size()],
        is_parent: vec![false; skeleton.adjacency.items().len()],
        skeleton: &skeleton,
    };
    let mut new_arcs = Vec::new();
    for arc in graph.arcs() {
        control.tick(skeleton.get_neighbours(arc.to).len())?;
        new_arcs.extend(is_in_v_structure(arc).then_some(*arc));
    }
    let mut arcs = Vec::new();
    while !new_arcs.is_empty() {
        new_arcs.iter().for_each(|arc| pattern.orient_arc(arc));
        let mut endpoints: Vec<Node> = new_arcs.iter().flat_map(|arc| [arc.from, arc.to]).collect();
        endpoints.sort_unstable();
        endpoints.dedup();
        arcs.append(&mut new_arcs);
        for node in endpoints {
            for &(other, _) in skeleton
                .get_neighbours(node)
                .iter()
                .filter(|neighbour| pattern.is_undirected(node, neighbour.0))
            {
                control.tick(1 + pattern.parents[node as usize].len())?;
                match (
                    pattern.is_arc_implied(node, other),
                    pattern.is_arc_implied(other, node),
                ) {
                    (true, false) => new_arcs.push(Edge::unsigned(node, other)),
                    (false, true) => new_arcs.push(Edge::unsigned(other, node)),
                    _ => {}
                }
            }
        }
        new_arcs.sort_unstable_by_key(|arc| (arc.to, arc.from));
        new_arcs.dedup_by_key(|arc| (arc.to, arc.from));
    }
    let edges = graph.arcs().iter().chain(graph.undirected()).copied();
    let undirected = edges
        .filter(|edge| pattern.is_undirected(edge.from, edge.to))
        .collect();
    Ok(Graph::new_unchecked(graph.size(), arcs, undirected))
}

struct Pattern<'a> {
    skeleton: &'a Skeleton,
    parents: Vec<Vec<Node>>,
    /// Parallel to the skeleton's adjacency items.
    is_parent: Vec<bool>,
}

impl Pattern<'_> {
    fn orient_arc(&mut self, arc: &Edge) {
        self.parents[arc.to as usize].push(arc.from);
        if let Some(index) = self.skeleton.find_index(arc.to, arc.from) {
            self.is_parent[index] = true;
        }
    }

    fn has_arc(&self, from: Node, to: Node) -> bool {
        self.skeleton
            .find_index(to, from)
            .is_some_and(|index| self.is_parent[index])
    }

    fn is_undirected(&self, a: Node, b: Node) -> bool {
        self.skeleton.are_adjacent(a, b) && !self.has_arc(a, b) && !self.has_arc(b, a)
    }

    fn is_arc_implied(&self, from: Node, to: Node) -> bool {
        let are_nonadjacent = |a: Node, b: Node| a != b && !self.skeleton.are_adjacent(a, b);
        let list_parents = || self.parents[to as usize].iter().copied();
        let list_undirected_parents =
            || list_parents().filter(|&node| self.is_undirected(from, node));
        self.parents[from as usize]
            .iter()
            .any(|&parent| are_nonadjacent(parent, to))
            || list_parents().any(|middle| self.has_arc(from, middle))
            || list_undirected_parents()
                .any(|a| list_undirected_parents().any(|b| are_nonadjacent(a, b)))
    }
}
