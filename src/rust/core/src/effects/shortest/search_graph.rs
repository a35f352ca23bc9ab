//! A graph laid out for searches along shortest paths.
//!
//! Only *regulators*, the nodes with an annotated outgoing arc, propagate an
//! effect, so only they need a *row* of values. In gene networks they are few.

use crate::graph::adjacency::Adjacency;
use crate::graph::annotated::is_integer;
use crate::graph::order::group_incoming_arcs;
use crate::graph::{Graph, Node, Precision};
use crate::{Error, Result};

#[derive(Clone, Copy, Default)]
pub struct Child {
    pub node: Node,
    /// `None` if it is unknown.
    pub sign: Option<i8>,
}

#[derive(Clone, Copy, Default)]
pub struct Parent {
    pub row: u32,
    pub weight: f64,
}

pub struct SearchGraph {
    pub(super) max_length: u32,
    pub(super) precision: Precision,
    pub(super) has_unknown: bool,
    /// By node, all outgoing arcs.
    pub(super) children: Adjacency<Child>,
    /// By node, the annotated incoming arcs. Sorted, so that sums over them
    /// ignore the order of the input.
    pub(super) parents: Adjacency<Parent>,
    /// By node, the sum of those arcs' absolute weights.
    pub(super) abs_weight_sums: Vec<f64>,
    /// By row, its node.
    pub(super) regulators: Vec<Node>,
    /// By node, its row.
    pub(super) rows: Vec<Option<u32>>,
    /// By row, the rows that its annotated arcs lead to.
    pub(super) child_rows: Adjacency<u32>,
    /// By row: a weight downstream is not an integer.
    fractional: Vec<bool>,
}

impl SearchGraph {
    /// Paths of more than `max_length` arcs are ignored.
    pub fn new(graph: &Graph, max_length: u32) -> Result<Self> {
        let (size, arcs) = (graph.size(), graph.arcs());
        if let [edge, ..] = graph.undirected() {
            return Err(Error::Undirected(edge.from, edge.to));
        }
        let children = arcs.iter().map(|arc| {
            let sign = i8::from(arc.weight > 0.0) - i8::from(arc.weight < 0.0);
            let sign = (!arc.weight.is_nan()).then_some(sign);
            (arc.from, Child { node: arc.to, sign })
        });
        let children = Adjacency::group_by_node(size, children);
        let list_annotated_children = |node: Node| {
            let outgoing = children.list(node as usize).iter();
            outgoing.filter(|child| child.sign.is_some())
        };
        let regulators: Vec<Node> = (0..size as Node)
            .filter(|&node| list_annotated_children(node).next().is_some())
            .collect();
        let mut rows = vec![None; size];
        for (row, &node) in (0..).zip(&regulators) {
            rows[node as usize] = Some(row);
        }
        let child_rows = regulators.iter().map(|&node| {
            list_annotated_children(node).filter_map(|child| rows[child.node as usize])
        });
        let child_rows = Adjacency::from_lists(0, child_rows);

        let incoming = group_incoming_arcs(size, arcs)?;
        let parents = (0..size).map(|node| {
            incoming.list(node).iter().filter_map(|&index| {
                let (from, weight) = (arcs[index as usize].from, arcs[index as usize].weight);
                let row = rows[from as usize].filter(|_| !weight.is_nan())?;
                Some(Parent { row, weight })
            })
        });
        let parents = Adjacency::from_lists(arcs.len(), parents);
        let sum_abs_weights = |node| {
            parents
                .list(node)
                .iter()
                .map(|parent_arc| parent_arc.weight.abs())
                .sum()
        };
        Ok(Self {
            abs_weight_sums: (0..size).map(sum_abs_weights).collect(),
            max_length,
            precision: graph.precision(),
            has_unknown: parents.items().len() < arcs.len(),
            fractional: find_fractional_rows(&parents, &regulators),
            children,
            parents,
            regulators,
            rows,
            child_rows,
        })
    }

    pub(super) fn is_fractional(&self, node: Node) -> bool {
        self.rows[node as usize].is_some_and(|row| self.fractional[row as usize])
    }
}

/// By row, whether an annotated path leads to a weight that is not an integer.
fn find_fractional_rows(parents: &Adjacency<Parent>, regulators: &[Node]) -> Vec<bool> {
    let mut fractional = vec![false; regulators.len()];
    let fractional_arcs = parents
        .items()
        .iter()
        .filter(|parent_arc| !is_integer(parent_arc.weight));
    let mut pending: Vec<u32> = fractional_arcs.map(|parent_arc| parent_arc.row).collect();
    while let Some(row) = pending.pop() {
        if !std::mem::replace(&mut fractional[row as usize], true) {
            let upstream_arcs = parents.list(regulators[row as usize] as usize);
            pending.extend(upstream_arcs.iter().map(|parent_arc| parent_arc.row));
        }
    }
    fractional
}
