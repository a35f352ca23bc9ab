//! Partially directed graphs and the DAGs that they represent.

mod blocks;
pub mod bounds;
mod clique_picking;
mod clique_tree;
mod cover;
pub mod error_matrix;
mod essential;
mod explorer;
mod extension;
mod families;
pub mod listing;
mod meek;
mod members;
mod prefixes;
mod rooted;
mod sampling;
mod search;
mod skeleton;
mod undirected_truth;

pub use essential::compute_essential_graph;
pub use extension::find_extension;
pub(crate) use sampling::sample_extensions;

use crate::graph::dag::Dag;
use crate::graph::Graph;
use crate::{Control, Error, Result};

/// The CPDAG of a graph's class. A graph with no consistent extension, as the PC
/// algorithm's output may, keeps its v-structures and what follows from them.
pub fn compute_cpdag(graph: &Graph, control: &Control) -> Result<Graph> {
    match find_extension(graph, control) {
        Ok(member) => Ok(compute_essential_graph(&member)),
        Err(Error::NoExtension(_)) => meek::complete_pattern(graph, control),
        Err(error) => Err(error),
    }
}

/// The form in which a graph's edges are compared.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// As the CPDAG of its class: see [`compute_cpdag`].
    Cpdag,
    /// Unchanged, provided that it has no cycle.
    Acyclic,
    /// Unchanged.
    Any,
}

impl Form {
    /// Puts a graph in this form.
    pub fn apply_to(self, graph: Graph, control: &Control) -> Result<Graph> {
        match self {
            Self::Cpdag => compute_cpdag(&graph, control),
            Self::Acyclic => Dag::new(&graph).map(|_| graph),
            Self::Any => Ok(graph),
        }
    }
}
