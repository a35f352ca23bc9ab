//! Input graphs, as validated edge lists.

pub mod adjacency;
pub(crate) mod annotated;
pub mod closure;
pub mod dag;
pub(crate) mod incremental;
pub mod matrix;
pub mod merge;
pub(crate) mod order;
pub(crate) mod parent_sets;
pub mod sample;

use crate::{memory, Error, Result};

/// A node's index, from 0.
pub type Node = u32;

/// A weight that is NaN stands for an unknown sign.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Edge {
    /// The regulator.
    pub from: Node,
    /// The target.
    pub to: Node,
    /// Positive for activation, negative for inhibition.
    pub weight: f64,
}

impl Edge {
    /// An edge of unknown sign.
    pub fn unsigned(from: Node, to: Node) -> Self {
        let weight = f64::NAN;
        Self { from, to, weight }
    }

    /// The edge with `from` and `to` swapped.
    pub fn reversed(self) -> Self {
        let (from, to) = (self.to, self.from);
        Self { from, to, ..self }
    }

    fn validate(&self, size: usize) -> Result<()> {
        if self.from.max(self.to) as usize >= size {
            return Err(Error::Damaged);
        }
        if self.weight.is_infinite() {
            return Err(Error::NotFinite(self.from, self.to));
        }
        Ok(())
    }
}

/// The precision of a graph's weights, which sets the tolerance for path cancellation.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Precision {
    /// The weights are supplied by the caller, and accurate to machine precision.
    #[default]
    Given,
    /// The weights carry the rounding error of a least-squares fit.
    Fitted,
}

impl Precision {
    /// A sum below this fraction of its terms is rounding error: 0.1 * 3 - 0.3 is 0.
    pub(crate) fn cancellation_tolerance(self) -> f64 {
        match self {
            Self::Given => 4.0 * f64::EPSILON,
            Self::Fitted => 1e-10,
        }
    }
}

/// A graph without self-loops, which may have cycles and undirected edges.
#[derive(Debug, Clone)]
pub struct Graph {
    size: usize,
    arcs: Vec<Edge>,
    undirected: Vec<Edge>,
    precision: Precision,
}

impl Graph {
    /// Fails on a self-loop, an infinite weight or a node that is not below `size`.
    pub fn new(size: usize, arcs: Vec<Edge>, undirected: Vec<Edge>) -> Result<Self> {
        check_graph_memory(size, arcs.len() + undirected.len())?;
        for edge in arcs.iter().chain(&undirected) {
            edge.validate(size)?;
            if edge.from == edge.to {
                return Err(Error::Damaged);
            }
        }
        Ok(Self::new_unchecked(size, arcs, undirected))
    }

    /// A graph of `size` nodes whose arcs are given as (from, to, weight).
    pub fn from_arcs(size: usize, arcs: &[(Node, Node, f64)]) -> Result<Self> {
        let new_edge = |&(from, to, weight)| Edge { from, to, weight };
        Self::new(size, arcs.iter().map(new_edge).collect(), Vec::new())
    }

    /// For edges derived from those of a graph that was checked.
    pub(crate) fn new_unchecked(size: usize, arcs: Vec<Edge>, undirected: Vec<Edge>) -> Self {
        Self {
            size,
            arcs,
            undirected,
            precision: Precision::Given,
        }
    }

    /// The same graph, with weights of the given `precision`.
    pub fn with_precision(self, precision: Precision) -> Self {
        Self { precision, ..self }
    }

    /// The precision of the weights.
    pub fn precision(&self) -> Precision {
        self.precision
    }

    /// The number of nodes.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The directed edges, in the order given.
    pub fn arcs(&self) -> &[Edge] {
        &self.arcs
    }

    /// The undirected edges, each listed once.
    pub fn undirected(&self) -> &[Edge] {
        &self.undirected
    }
}

/// Checks that there is memory for the working copies that a job makes of a
/// graph. Buffers that outgrow the graph are allocated fallibly instead.
pub fn check_graph_memory(node_count: usize, edge_count: usize) -> Result<()> {
    const BYTES_PER_ELEMENT: usize = 128;
    if node_count.max(edge_count) >= Node::MAX as usize / 2 {
        return Err(Error::Damaged);
    }
    memory::check_available_memory((node_count + edge_count).saturating_mul(BYTES_PER_ELEMENT))
}
