//! Reachability in graphs that have cycles or undirected edges.

use super::dag::Dag;
use super::{Edge, Graph, Node};
use crate::lanes::{Lanes, LANES};
use crate::{memory, Control, Result};
use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;

/// The DAG of a graph's strong components, with each undirected edge as two arcs.
pub struct Condensation {
    /// A node for each component.
    pub dag: Dag,
    /// For each node, the position of its component in `dag`.
    pub positions: Vec<usize>,
}

impl Condensation {
    /// Finds the components, and the arcs between them.
    pub fn new(graph: &Graph) -> Result<Self> {
        let mut directed = DiGraph::<(), ()>::with_capacity(graph.size(), graph.arcs().len());
        for _ in 0..graph.size() {
            directed.add_node(());
        }
        let undirected_arcs = graph
            .undirected()
            .iter()
            .flat_map(|&edge| [edge, edge.reversed()]);
        let edges = graph.arcs().iter().copied().chain(undirected_arcs);
        directed.extend_with_edges(edges.map(|edge| (edge.from, edge.to)));

        let components = kosaraju_scc(&directed);
        let mut component_of = vec![0; graph.size()];
        for (component, nodes) in (0..).zip(&components) {
            nodes
                .iter()
                .for_each(|node| component_of[node.index()] = component);
        }
        let get_components =
            |arc: &Edge| [arc.to, arc.from].map(|node| component_of[node as usize]);
        let mut component_arcs: Vec<[Node; 2]> = graph.arcs().iter().map(get_components).collect();
        component_arcs.retain(|[to, from]| to != from);
        component_arcs.sort_unstable();
        component_arcs.dedup();
        let arcs: Vec<Edge> = component_arcs
            .iter()
            .map(|&[to, from]| Edge::unsigned(from, to))
            .collect();
        let dag = Dag::from_arcs(components.len(), &arcs, graph.precision())?;
        let positions = component_of
            .iter()
            .map(|&component| dag.position(component))
            .collect();
        Ok(Self { dag, positions })
    }
}

/// Calls `visit(from, to)` for each pair with a directed path, including the empty one.
pub fn for_each_path(
    graph: &Graph,
    control: &Control,
    mut visit: impl FnMut(usize, usize),
) -> Result<()> {
    let Condensation { dag, positions } = Condensation::new(graph)?;
    let mut reached = Vec::new();
    for (block, sources) in positions.chunks(LANES).enumerate() {
        memory::refill(&mut reached, dag.size(), Lanes::NONE)?;
        for (lane, &source) in sources.iter().enumerate() {
            reached[source].insert(lane);
        }
        dag.propagate_to_descendants(&mut reached);
        for (to, &position) in positions.iter().enumerate() {
            reached[position]
                .iter()
                .for_each(|lane| visit(block * LANES + lane, to));
        }
        control.tick(graph.size() * LANES)?;
    }
    Ok(())
}
