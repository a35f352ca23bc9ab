//! The sources of effects: a DAG, a graph's shortest paths, or an experiment.

use super::cycles::Cycles;
use super::Experiment;
use crate::effects::SearchGraph;
use crate::graph::dag::Dag;
use crate::graph::{Graph, Node};
use crate::{Error, Result};

/// The paths of a graph that an effect is summed over.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PathRule {
    /// Every annotated path. The graph must be acyclic.
    All,
    /// The shortest annotated paths, if they have at most this many arcs.
    Shortest(u32),
    /// Every annotated path for a pair none of whose paths touches a cycle, and
    /// the shortest annotated paths for the other pairs.
    AllIfAcyclic,
}

pub(super) enum Kind {
    Dag(Dag),
    Shortest(SearchGraph),
    Cyclic(SearchGraph, Box<Cycles>),
    Experiment(Experiment),
}

/// Provides the sign of each node's effect on each other node.
pub struct EffectSource {
    pub(super) kind: Kind,
    /// By node: some effect of it may be other than 0.
    has_effects: Vec<bool>,
    work: usize,
}

impl EffectSource {
    /// The effects that a graph without undirected edges predicts.
    pub fn from_graph(graph: &Graph, rule: PathRule) -> Result<Self> {
        let mut has_effects = vec![false; graph.size()];
        for arc in graph.arcs() {
            has_effects[arc.from as usize] = true;
        }
        let kind = match rule {
            PathRule::All => Kind::Dag(Dag::from_directed(graph)?),
            PathRule::Shortest(max_length) => Kind::Shortest(SearchGraph::new(graph, max_length)?),
            PathRule::AllIfAcyclic => match Dag::from_directed(graph) {
                Err(Error::Cycle(_)) => Kind::Cyclic(
                    SearchGraph::new(graph, u32::MAX)?,
                    Box::new(Cycles::new(graph, &has_effects)?),
                ),
                dag => Kind::Dag(dag?),
            },
        };
        let work = 16 * (graph.size() + graph.arcs().len());
        Ok(Self {
            kind,
            has_effects,
            work,
        })
    }

    /// The effects that an experiment measured.
    pub fn from_experiment(experiment: Experiment) -> Self {
        let nodes = 0..experiment.size() as Node;
        Self {
            has_effects: nodes.map(|node| experiment.is_stored(node)).collect(),
            work: 64 * experiment.size(),
            kind: Kind::Experiment(experiment),
        }
    }

    /// The number of nodes.
    pub fn size(&self) -> usize {
        self.has_effects.len()
    }

    /// Whether the effects of some or all pairs follow only their shortest paths.
    pub fn uses_shortest_paths(&self) -> bool {
        matches!(self.kind, Kind::Shortest(_) | Kind::Cyclic(..))
    }

    /// False only if none of the node's effects can be nonzero.
    pub fn has_effects(&self, node: Node) -> bool {
        self.has_effects[node as usize]
    }

    /// False if the source has no data on this node's effects.
    pub fn is_perturbed(&self, node: Node) -> bool {
        match &self.kind {
            Kind::Experiment(experiment) => experiment.is_perturbed(node),
            _ => true,
        }
    }

    /// False if the source has no data on the effects on this node.
    pub fn is_measured(&self, node: Node) -> bool {
        match &self.kind {
            Kind::Experiment(experiment) => experiment.is_measured(node),
            _ => true,
        }
    }

    /// The rough cost of one block, for `Control`.
    pub(crate) fn work(&self) -> usize {
        self.work
    }
}
