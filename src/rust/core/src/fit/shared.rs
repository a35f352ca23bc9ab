//! The fits of several graphs, such as the completions of one estimate. A node that
//! has the same parents in several is fitted once.

use super::{regress, replace_weights, Correlations, Samples};
use crate::graph::order::group_incoming_arcs;
use crate::graph::parent_sets::ParentSets;
use crate::graph::{Graph, Node};
use crate::{Control, Error, Result};

pub(crate) struct SharedFits<'a> {
    graphs: &'a [Graph],
    sets: ParentSets,
    /// By set, the weight of each member.
    weights: Vec<Vec<f64>>,
}

impl<'a> SharedFits<'a> {
    /// `graphs` must have the nodes of `samples`.
    pub fn new(graphs: &'a [Graph], samples: &Samples, control: &Control) -> Result<Self> {
        let size = samples.size();
        let list_parents = |graph: &Graph| {
            if graph.size() != size {
                return Err(Error::BadOption("data"));
            }
            control.tick(graph.arcs().len())?;
            let incoming = group_incoming_arcs(size, graph.arcs())?;
            Ok(incoming.map(|&index| graph.arcs()[index as usize].from))
        };
        let parents: Vec<_> = graphs.iter().map(list_parents).collect::<Result<_>>()?;
        let sets = ParentSets::new(&parents, size, control)?;
        let families: Vec<(Node, &[Node])> = sets.iter().collect();
        let correlations = Correlations::for_families(samples, sets.iter(), &[], 1)?;
        let work = samples.count() * sets.iter().map(|set| set.1.len()).sum::<usize>();
        let fit_family = |(): &mut (), index: usize, control: &Control| {
            let (child, parents) = families[index];
            if parents.is_empty() {
                return Ok(Vec::new());
            }
            Ok(regress(&correlations, child, parents, &[parents.len()], control)?.remove(0))
        };
        let weights = control.map(families.len(), work / families.len(), fit_family)?;
        Ok(Self {
            graphs,
            sets,
            weights,
        })
    }

    /// What [`super::fit_graph`] gives for the graph at `index`.
    pub fn build_graph(&self, index: usize) -> Result<Graph> {
        let graph = &self.graphs[index];
        let incoming = group_incoming_arcs(graph.size(), graph.arcs())?;
        let mut weights = vec![0.0; graph.arcs().len()];
        for child in 0..graph.size() {
            let fitted = &self.weights[self.sets.get_ids(child as Node)[index] as usize];
            for (&arc, &weight) in incoming.list(child).iter().zip(fitted) {
                weights[arc as usize] = weight;
            }
        }
        replace_weights(graph, weights)
    }
}
