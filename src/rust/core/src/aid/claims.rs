//! Classifies each effect of a DAG or CPDAG: none, identifiable, or ambiguous.

use crate::classes::{compute_essential_graph, find_extension};
use crate::graph::closure::Condensation;
use crate::graph::dag::Dag;
use crate::graph::{Graph, Node};
use crate::lanes::Lanes;
use crate::{memory, Control, Result};

/// A DAG or a CPDAG, laid out for the adjustment identification distances.
pub struct Class {
    /// The directed edges alone.
    pub arcs: Dag,
    /// For a CPDAG, one of its members and the DAG of its chain components.
    pub(super) partly_directed: Option<(Dag, Condensation)>,
}

impl Class {
    /// Fails unless `graph` is a DAG or a CPDAG.
    pub fn new(graph: &Graph, control: &Control) -> Result<Self> {
        let arcs = Dag::new(graph)?;
        let mut partly_directed = None;
        if !graph.undirected().is_empty() {
            let member = find_extension(graph, control)?;
            crate::hamming::check_equals_cpdag(graph, &compute_essential_graph(&member))?;
            partly_directed = Some((member, Condensation::new(graph)?));
        }
        Ok(Self {
            arcs,
            partly_directed,
        })
    }

    /// False only if the node has no child in any member.
    pub(super) fn may_have_effects(&self, node: Node) -> bool {
        let member = self.member();
        let position = member.position(node);
        // Parents that are not the class's own come from undirected edges.
        !member.children().list(position).is_empty()
            || member.parents(position).len() > self.arcs.parent_nodes(node).len()
    }

    /// Where an effect is identifiable, a set is valid for it in the class
    /// exactly when it is valid in any one member.
    pub fn member(&self) -> &Dag {
        self.partly_directed
            .as_ref()
            .map_or(&self.arcs, |(member, _)| member)
    }
}

/// For a block of treatments; indexed by node.
#[derive(Default)]
pub struct Claims {
    /// The node descends from the treatment in some member.
    pub possible: Vec<Lanes>,
    /// It does so by a path whose first edge is undirected.
    pub ambiguous: Vec<Lanes>,
    reached: Vec<Lanes>,
}

impl Claims {
    #[inline(always)]
    pub fn compute_claims(&mut self, class: &Class, treatments: &[Node]) -> Result<()> {
        let size = class.arcs.size();
        memory::resize(&mut self.possible, size)?;
        memory::refill(&mut self.ambiguous, size, Lanes::NONE)?;
        memory::refill(&mut self.reached, size, Lanes::NONE)?;
        let chain = class.partly_directed.as_ref().map(|(_, chain)| chain);
        let dag = chain.map_or(&class.arcs, |chain| &chain.dag);
        let position = |node: usize| match chain {
            Some(chain) => chain.positions[node],
            None => dag.position(node as Node),
        };

        for (lane, &treatment) in treatments.iter().enumerate() {
            self.reached[position(treatment as usize)].insert(lane);
        }
        if chain.is_some() {
            for node in 0..size {
                self.ambiguous[node] = self.reached[position(node)];
            }
            for (lane, &treatment) in treatments.iter().enumerate() {
                self.ambiguous[treatment as usize].remove(lane);
            }
        }
        dag.propagate_to_descendants(&mut self.reached);
        for node in 0..size {
            self.possible[node] = self.reached[position(node)];
        }

        if chain.is_some() {
            // Ambiguity starts in the treatment's chain component and propagates along arcs.
            self.reached.fill(Lanes::NONE);
            for node in 0..size {
                for parent in class.arcs.parent_nodes(node as Node) {
                    self.reached[position(node)] |= self.ambiguous[parent as usize];
                }
            }
            dag.propagate_to_descendants(&mut self.reached);
            for node in 0..size {
                self.ambiguous[node] |= self.reached[position(node)];
            }
        }
        Ok(())
    }
}
