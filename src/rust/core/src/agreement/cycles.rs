//! Finds the pairs of a graph that have a path through a node on a cycle.

use crate::graph::adjacency::Adjacency;
use crate::graph::closure::Condensation;
use crate::graph::dag::Dag;
use crate::graph::{Edge, Graph, Node};
use crate::lanes::{union_masks, Lanes};
use crate::{memory, Control, Result};

/// The strong components of a graph, and its subgraph outside the cycles.
pub(super) struct Cycles {
    /// The arcs that have neither end on a cycle.
    pub acyclic_subgraph: Dag,
    /// Omits the arcs into sinks, which are most of a gene network and are on no cycle.
    condensed: Condensation,
    /// By position in `condensed`: the component has more than one node.
    is_cyclic: Vec<bool>,
    /// By node, the positions in `condensed` of a sink's parents; empty for other nodes.
    sink_parents: Adjacency<u32>,
}

impl Cycles {
    /// `has_children` is indexed by node.
    pub fn new(graph: &Graph, has_children: &[bool]) -> Result<Self> {
        let (size, arcs) = (graph.size(), graph.arcs().iter().copied());
        let ends_in_sink = |arc: &Edge| !has_children[arc.to as usize];
        let inner_arcs = arcs.clone().filter(|arc| !ends_in_sink(arc)).collect();
        let condensed = Condensation::new(&Graph::new_unchecked(size, inner_arcs, Vec::new()))?;
        let get_position = |node: Node| condensed.positions[node as usize];

        let mut node_counts = vec![0u32; condensed.dag.size()];
        for &position in &condensed.positions {
            node_counts[position] += 1;
        }
        let is_cyclic: Vec<bool> = node_counts.iter().map(|&count| count > 1).collect();
        let acyclic_arcs: Vec<Edge> = (arcs.clone())
            .filter(|arc| !is_cyclic[get_position(arc.from)] && !is_cyclic[get_position(arc.to)])
            .collect();
        let sink_parents = arcs
            .filter(ends_in_sink)
            .map(|arc| (arc.to, get_position(arc.from) as u32));
        Ok(Self {
            acyclic_subgraph: Dag::from_arcs(size, &acyclic_arcs, graph.precision())?,
            sink_parents: Adjacency::group_by_node(size, sink_parents),
            is_cyclic,
            condensed,
        })
    }
}

/// A thread's buffers for splitting the requested pairs of a block.
#[derive(Default)]
pub(super) struct PairPartition {
    /// By node, the requested lanes with a path to it that touches a cycle.
    pub cyclic: Vec<Lanes>,
    /// By node, the other requested lanes.
    pub acyclic: Vec<Lanes>,
    by_component: Vec<Lanes>,
}

impl PairPartition {
    /// Splits `requested`, which is indexed by node and has a lane for each of `sources`.
    pub fn split_pairs(
        &mut self,
        cycles: &Cycles,
        sources: &[Node],
        requested: &[Lanes],
        control: &Control,
    ) -> Result<()> {
        let Condensation { dag, positions } = &cycles.condensed;
        let masks = &mut self.by_component;
        memory::refill(masks, dag.size(), Lanes::NONE)?;
        memory::resize(&mut self.cyclic, requested.len())?;
        memory::resize(&mut self.acyclic, requested.len())?;
        for (lane, &source) in sources.iter().enumerate() {
            masks[positions[source as usize]].insert(lane);
        }
        control.run_vectorised(
            #[inline(always)]
            || {
                // The first sweep finds the cycles that each lane reaches, and
                // the second their descendants.
                dag.propagate_to_descendants(masks);
                for (mask, &is_cyclic) in masks.iter_mut().zip(&cycles.is_cyclic) {
                    if !is_cyclic {
                        *mask = Lanes::NONE;
                    }
                }
                dag.propagate_to_descendants(masks);
                for (node, &lanes) in requested.iter().enumerate() {
                    let inherited = union_masks(masks, cycles.sink_parents.list(node));
                    let cyclic = masks[positions[node]] | inherited;
                    (self.cyclic[node], self.acyclic[node]) = (lanes & cyclic, lanes & !cyclic);
                }
            },
        );
        control.tick(2 * dag.work() + cycles.sink_parents.items().len())
    }
}
