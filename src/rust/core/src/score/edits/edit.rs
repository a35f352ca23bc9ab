//! One edit, and what it does to the estimate's arcs and effects.

use crate::graph::dag::Dag;
use crate::graph::{Edge, Node};
use crate::score::Job;
use crate::{Error, Result};

/// The operation on an arc.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Removes it.
    Drop,
    /// Negates its weight.
    Flip,
    /// Reverses it, with its weight.
    Reverse,
    /// Copies it from the true graph, with its weight there.
    Add,
}

/// An edit of the arc `from -> to`, which only `Kind::Add` must find missing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Edit {
    /// The arc's source.
    pub from: Node,
    /// The arc's target.
    pub to: Node,
    /// The operation.
    pub kind: Kind,
}

/// A sum over paths, such as a total effect or the counts by length.
pub trait PathSum: Clone + Default {
    /// Adds (`multiplicity` 1) or removes (-1) `paths`, each extended by an arc of `weight`.
    fn add_extended(&mut self, multiplicity: f64, weight: f64, paths: &Self);
}

/// An edit that was checked.
#[derive(Clone, Copy)]
pub struct Change {
    pub arc: Edge,
    pub kind: Kind,
}

impl Change {
    pub fn new(job: &Job, Edit { from, to, kind }: Edit) -> Result<Self> {
        let weight = match (kind, job.estimate.weight(from, to)) {
            (Kind::Add, None) => job.truth.weight(from, to),
            (Kind::Add, Some(_)) => None,
            (_, weight) => weight,
        };
        let weight = weight.ok_or(Error::BadOption("edits"))?;
        Ok(Self {
            arc: Edge { from, to, weight },
            kind,
        })
    }

    /// The arc that replaces the edited one.
    fn get_replacement_arc(&self) -> Option<Edge> {
        let weight = -self.arc.weight;
        match self.kind {
            Kind::Drop => None,
            Kind::Flip => Some(Edge { weight, ..self.arc }),
            Kind::Reverse => Some(self.arc.reversed()),
            Kind::Add => Some(self.arc),
        }
    }

    /// The estimate after the edit.
    pub fn apply(&self, dag: &Dag) -> Result<Dag> {
        let others = dag
            .arcs()
            .filter(|arc| (arc.from, arc.to) != (self.arc.from, self.arc.to));
        let arcs: Vec<Edge> = others.chain(self.get_replacement_arc()).collect();
        Dag::from_arcs(dag.size(), &arcs, dag.precision())
    }

    /// The nodes that get other parents.
    pub fn list_rewired_nodes(&self) -> impl Iterator<Item = Node> {
        let to = (self.kind != Kind::Flip).then_some(self.arc.to);
        to.into_iter()
            .chain((self.kind == Kind::Reverse).then_some(self.arc.from))
    }

    /// The parents of a node after the edit.
    pub fn list_parents<'a>(&self, dag: &'a Dag, node: Node) -> impl Iterator<Item = Node> + 'a {
        let added = self.get_replacement_arc().filter(|arc| arc.to == node);
        let removed = (node == self.arc.to).then_some(self.arc.from);
        let kept = dag
            .parent_nodes(node)
            .filter(move |&parent| Some(parent) != removed);
        kept.chain(added.map(|arc| arc.from))
    }

    /// Whether any total effect can change: the weight is known, and not 0.
    pub fn changes_effects(&self) -> bool {
        self.arc.weight.abs() > 0.0
    }

    /// The last node whose ancestors' effects can change.
    pub fn get_last_upstream_node(&self) -> Node {
        if self.kind == Kind::Reverse {
            self.arc.to
        } else {
            self.arc.from
        }
    }

    /// Given a source's effects on the arc's two ends, the multiples of the ends'
    /// own effects that it gains. Both come as `[from, to]`.
    #[inline(always)]
    pub fn compute_factors<T: PathSum>(&self, [on_from, on_to]: [&T; 2]) -> [T; 2] {
        let (weight, mut from_factor, mut to_factor) =
            (self.arc.weight, T::default(), T::default());
        let multiplicity = if self.kind == Kind::Add { 1.0 } else { -1.0 };
        to_factor.add_extended(multiplicity, weight, on_from);
        match self.kind {
            Kind::Drop | Kind::Add => {}
            Kind::Flip => to_factor.add_extended(1.0, -weight, on_from),
            Kind::Reverse => {
                // The paths by the new arc must not use the old one, before or after.
                let mut other_paths = on_to.clone();
                other_paths.add_extended(-1.0, weight, on_from);
                from_factor.add_extended(1.0, weight, &other_paths);
                to_factor.add_extended(-1.0, weight, &from_factor);
            }
        }
        [from_factor, to_factor]
    }
}
