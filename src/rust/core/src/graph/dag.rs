//! An acyclic graph laid out in topological order, for the sweeps.
//!
//! A node's *position* is its index in that order; lists hold positions.

use super::adjacency::Adjacency;
use super::annotated::AnnotatedSubgraph;
use super::order::{group_incoming_arcs, sort_topologically};
use super::{Edge, Graph, Node, Precision};
use crate::lanes::{union_masks, Lanes};
use crate::{Error, Result};
use std::sync::OnceLock;

/// A weighted DAG, in which every parent has a lower position than its children.
pub struct Dag {
    order: Vec<Node>,
    positions: Vec<u32>,
    /// Sorted by node, so that sums over parents ignore the order of the input.
    parents: Adjacency<u32>,
    weights: Vec<f64>,
    precision: Precision,
    first_leaf: usize,
    children: OnceLock<Adjacency<u32>>,
    inner_children: OnceLock<Adjacency<u32>>,
    annotated: OnceLock<AnnotatedSubgraph>,
}

impl Dag {
    /// Lays out the arcs of `graph`; its undirected edges are ignored.
    pub fn new(graph: &Graph) -> Result<Self> {
        Self::from_arcs(graph.size(), graph.arcs(), graph.precision())
    }

    /// As `new`, for a graph that should have no undirected edge.
    pub fn from_directed(graph: &Graph) -> Result<Self> {
        match graph.undirected() {
            [] => Self::new(graph),
            [edge, ..] => Err(Error::Undirected(edge.from, edge.to)),
        }
    }

    /// `arcs` must join nodes below `size`.
    pub(crate) fn from_arcs(size: usize, arcs: &[Edge], precision: Precision) -> Result<Self> {
        let incoming = group_incoming_arcs(size, arcs)?;
        let order = sort_topologically(size, arcs, &incoming)?;
        let mut positions = vec![0; size];
        for (position, &node) in (0..).zip(&order) {
            positions[node as usize] = position;
        }
        let ordered = Adjacency::from_lists(
            arcs.len(),
            order
                .iter()
                .map(|&node| incoming.list(node as usize).iter().copied()),
        );
        let get_arc = |index: &u32| &arcs[*index as usize];
        let parents = ordered.map(|index| positions[get_arc(index).from as usize]);
        let weights = ordered.items().iter().map(|index| get_arc(index).weight);
        Ok(Self::from_layout(
            [order, positions],
            parents,
            weights.collect(),
            precision,
        ))
    }

    /// For nodes that are in topological order, so that each is its own position.
    /// `weights` is parallel to the items of `parents`.
    pub(crate) fn from_ordered(
        parents: Adjacency<u32>,
        weights: Vec<f64>,
        precision: Precision,
    ) -> Self {
        let order: Vec<Node> = (0..parents.size() as Node).collect();
        Self::from_layout([order.clone(), order], parents, weights, precision)
    }

    fn from_layout(
        [order, positions]: [Vec<u32>; 2],
        parents: Adjacency<u32>,
        weights: Vec<f64>,
        precision: Precision,
    ) -> Self {
        let first_leaf = parents
            .items()
            .iter()
            .fold(0, |first, &parent| first.max(parent + 1));
        Self {
            order,
            positions,
            parents,
            weights,
            precision,
            first_leaf: first_leaf as usize,
            children: OnceLock::new(),
            inner_children: OnceLock::new(),
            annotated: OnceLock::new(),
        }
    }

    /// No node from this position on has a child.
    #[inline(always)]
    pub(crate) fn first_leaf(&self) -> usize {
        self.first_leaf
    }

    /// The number of nodes.
    #[inline(always)]
    pub fn size(&self) -> usize {
        self.order.len()
    }

    /// The precision of the weights.
    pub fn precision(&self) -> Precision {
        self.precision
    }

    /// The number of arcs.
    pub fn edge_count(&self) -> usize {
        self.weights.len()
    }

    /// The cost of one sweep, for `Control`.
    pub fn work(&self) -> usize {
        self.size() + self.edge_count()
    }

    /// The node at a position.
    #[inline(always)]
    pub fn node(&self, position: usize) -> Node {
        self.order[position]
    }

    /// The position of a node.
    #[inline(always)]
    pub fn position(&self, node: Node) -> usize {
        self.positions[node as usize] as usize
    }

    /// The positions of the parents of the node at `position`.
    #[inline(always)]
    pub fn parents(&self, position: usize) -> &[u32] {
        self.parents.list(position)
    }

    /// The weights of the arcs from `parents(position)`.
    pub fn weights(&self, position: usize) -> &[f64] {
        &self.weights[self.parents.range(position)]
    }

    /// The weight of the arc `from -> to`, if there is one.
    pub fn weight(&self, from: Node, to: Node) -> Option<f64> {
        let position = *self.positions.get(to as usize)? as usize;
        let get_node = |&parent: &u32| self.node(parent as usize);
        let index = self
            .parents(position)
            .binary_search_by_key(&from, get_node)
            .ok()?;
        Some(self.weights(position)[index])
    }

    /// The parents of a node as nodes, ascending.
    pub fn parent_nodes(&self, node: Node) -> impl ExactSizeIterator<Item = Node> + '_ {
        let parents = self.parents(self.position(node));
        parents.iter().map(|&parent| self.node(parent as usize))
    }

    /// For each position, those of its children.
    pub fn children(&self) -> &Adjacency<u32> {
        self.children
            .get_or_init(|| self.list_children(self.size()))
    }

    /// As `children`, among the positions before `first_leaf()`.
    pub(crate) fn inner_children(&self) -> &Adjacency<u32> {
        self.inner_children
            .get_or_init(|| self.list_children(self.first_leaf))
    }

    fn list_children(&self, position_count: usize) -> Adjacency<u32> {
        let arcs = (0..position_count).flat_map(|child| {
            let parents = self.parents(child).iter();
            parents.map(move |&parent| (parent, child as u32))
        });
        Adjacency::group_by_node(position_count, arcs)
    }

    pub(crate) fn annotated(&self) -> &AnnotatedSubgraph {
        self.annotated
            .get_or_init(|| AnnotatedSubgraph::new(&self.parents, &self.weights))
    }

    /// The arcs, sorted by target, then source.
    pub fn arcs(&self) -> impl Iterator<Item = Edge> + '_ {
        (0..self.size() as Node).flat_map(move |to| {
            let weighted = self.parent_nodes(to).zip(self.weights(self.position(to)));
            weighted.map(move |(from, &weight)| Edge { from, to, weight })
        })
    }

    /// Propagates each lane to all descendants of the positions that have it.
    #[inline(always)]
    pub(crate) fn propagate_to_descendants(&self, masks: &mut [Lanes]) {
        for position in 0..self.size() {
            let inherited = union_masks(masks, self.parents(position));
            masks[position] |= inherited;
        }
    }

    /// Propagates each lane to all ancestors of the positions that have it.
    #[inline(always)]
    pub(crate) fn propagate_to_ancestors(&self, masks: &mut [Lanes]) {
        let children = self.children();
        for position in (0..self.size()).rev() {
            let inherited = union_masks(masks, children.list(position));
            masks[position] |= inherited;
        }
    }
}
