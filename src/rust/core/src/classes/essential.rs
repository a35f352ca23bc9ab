//! The CPDAG of a DAG: which arcs every equivalent DAG shares (Chickering 1995).

use crate::graph::dag::Dag;
use crate::graph::{Edge, Graph};

/// The arcs that every equivalent DAG shares, with the other edges undirected.
pub fn compute_essential_graph(dag: &Dag) -> Graph {
    let mut arcs: Vec<Edge> = Vec::with_capacity(dag.edge_count());
    let mut undirected = Vec::new();
    // Where each position's compelled arcs start in `arcs`.
    let mut starts = Vec::with_capacity(dag.size() + 1);
    // Marks by node, valid while they equal the current position.
    let mut is_parent = vec![usize::MAX; dag.size()];
    let mut is_compelled = vec![usize::MAX; dag.size()];

    for position in 0..dag.size() {
        starts.push(arcs.len());
        let Some(last) = dag
            .parents(position)
            .iter()
            .max()
            .map(|&last| last as usize)
        else {
            continue;
        };
        let to = dag.node(position);
        dag.parent_nodes(to)
            .for_each(|parent| is_parent[parent as usize] = position);
        let shared = dag
            .parent_nodes(dag.node(last))
            .filter(|&node| is_parent[node as usize] == position);
        // A parent that is not adjacent to the last one makes a v-structure.
        let mut all_compelled = shared.count() + 1 < dag.parents(position).len();
        for arc in &arcs[starts[last]..starts[last + 1]] {
            all_compelled |= is_parent[arc.from as usize] != position;
            is_compelled[arc.from as usize] = position;
        }
        for from in dag.parent_nodes(to) {
            if all_compelled || is_compelled[from as usize] == position {
                arcs.push(Edge::unsigned(from, to));
            } else {
                undirected.push(Edge::unsigned(from, to));
            }
        }
    }
    Graph::new_unchecked(dag.size(), arcs, undirected)
}
