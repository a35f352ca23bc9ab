//! All members of a class, held as choices of source, without listing them.
//!
//! Every member has exactly one source in each undirected subproblem. Choosing it
//! fixes that node's parents and leaves smaller subproblems, which are independent
//! and recur, so any sum of costs per (node, parents) is optimised recursively.

use super::blocks::explore_component;
use super::essential::compute_essential_graph;
use super::explorer::{Decomposition, Explorer};
use super::extension::find_extension;
use super::skeleton::{NeighbourKind, Skeleton};
use crate::graph::adjacency::Adjacency;
use crate::graph::dag::Dag;
use crate::graph::{Edge, Graph, Node};
use crate::{memory, Control, Error, Result};
use petgraph::unionfind::UnionFind;
use std::collections::HashMap;

/// A node with the parents that it has in some member, ascending.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Family {
    pub node: Node,
    pub parents: Vec<Node>,
}

/// One alternative of a subproblem.
pub struct Choice {
    /// The source's family; `None` if the subproblem is a product of others.
    pub family: Option<usize>,
    pub subproblems: Vec<u32>,
}

pub struct Search {
    pub families: Vec<Family>,
    /// The choices in each subproblem. A subproblem comes after those that it splits into.
    pub subproblems: Vec<Vec<Choice>>,
    /// The subproblems before any choice: together they hold every node.
    pub roots: Vec<u32>,
    /// The nodes of the root that took most work, which `ClassTooLarge` reports.
    pub costliest_component: Vec<Node>,
}

/// The edges of a graph, by their status in its CPDAG. The graph's extensions are
/// the members of that class that keep the `background` arcs.
pub struct ClassEdges {
    /// One extension.
    pub member: Dag,
    pub compelled: Vec<Edge>,
    pub background: Vec<Edge>,
    pub free: Vec<Edge>,
}

impl ClassEdges {
    /// With `whole_class` there are no background arcs.
    pub fn new(graph: &Graph, whole_class: bool, control: &Control) -> Result<Self> {
        let member = find_extension(graph, control)?;
        let cpdag = compute_essential_graph(&member);
        let arcs = Skeleton::new(graph.size(), graph.arcs(), &[])?;
        let is_background = |edge: &Edge| {
            !whole_class && arcs.get_kind(edge.from, edge.to) == Some(NeighbourKind::Child)
        };
        let (background, free) = cpdag.undirected().iter().copied().partition(is_background);
        Ok(Self {
            member,
            compelled: cpdag.arcs().to_vec(),
            background,
            free,
        })
    }
}

impl Search {
    /// The search over the extensions of `graph`.
    pub fn from_graph(graph: &Graph, whole_class: bool, control: &Control) -> Result<Self> {
        let class = ClassEdges::new(graph, whole_class, control)?;
        Self::new(
            graph.size(),
            &class.compelled,
            &class.background,
            &class.free,
            control,
        )
    }

    /// `compelled` arcs are in every member. The other edges must form chordal
    /// components; `background` ones keep their direction, `free` ones take any.
    pub fn new(
        size: usize,
        compelled: &[Edge],
        background: &[Edge],
        free: &[Edge],
        control: &Control,
    ) -> Result<Self> {
        let edges = Skeleton::new(size, background, free)?;
        let compelled =
            Adjacency::group_by_node(size, compelled.iter().map(|arc| (arc.to, arc.from)));
        let mut explorer = Explorer::new(&edges, &compelled, control);
        let (mut roots, mut costliest_component, mut max_work) = (Vec::new(), Vec::new(), 0);
        for nodes in find_components(size, background.iter().chain(free)) {
            let is_oriented = |&node: &Node| {
                edges
                    .filter_neighbours(node, NeighbourKind::Undirected)
                    .next()
                    .is_none()
            };
            if nodes.iter().all(is_oriented) {
                for &node in &nodes {
                    roots.push(
                        explorer.add_oriented_node(
                            node,
                            edges
                                .filter_neighbours(node, NeighbourKind::Parent)
                                .collect(),
                        ),
                    );
                }
                continue;
            }
            let before = explorer.work;
            let root = explore_component(&mut explorer, &nodes);
            if explorer.work - before > max_work {
                (max_work, costliest_component) = (explorer.work - before, nodes.clone());
            }
            match root {
                Err(Error::ClassTooLarge(_)) => {
                    return Err(Error::ClassTooLarge(costliest_component))
                }
                root => roots.push(root?.ok_or(Error::NoExtension(nodes))?),
            }
        }
        memory::check_available_memory(16 * explorer.work)?;
        let (families, subproblems) =
            index_families(explorer.subproblems, &roots, &compelled, control)?;
        Ok(Self {
            families,
            subproblems,
            roots,
            costliest_component,
        })
    }
}

/// The connected components, each ascending.
pub fn find_components<'a>(size: usize, edges: impl Iterator<Item = &'a Edge>) -> Vec<Vec<Node>> {
    let mut sets = UnionFind::<Node>::new(size);
    edges.for_each(|edge| {
        sets.union(edge.from, edge.to);
    });
    let mut components = vec![Vec::new(); size];
    for (node, set) in (0..).zip(sets.into_labeling()) {
        components[set as usize].push(node);
    }
    components.retain(|nodes| !nodes.is_empty());
    components.sort_unstable_by_key(|nodes| nodes[0]);
    components
}

/// Lists the families that some member has. Subproblems that no member reaches get no choices.
fn index_families(
    explored: Vec<Decomposition>,
    roots: &[u32],
    compelled: &Adjacency,
    control: &Control,
) -> Result<(Vec<Family>, Vec<Vec<Choice>>)> {
    let mut is_used = vec![false; explored.len()];
    roots.iter().for_each(|&root| is_used[root as usize] = true);
    let (mut families, mut indices, mut subproblems) = (Vec::new(), HashMap::new(), Vec::new());
    let mut choice = |inherited: &[Node], (node, remainder): (Node, u32)| {
        let mut parents = [inherited, compelled.list(node as usize)].concat();
        parents.sort_unstable();
        let entry = indices.entry(Family { node, parents });
        let family = entry.or_insert_with_key(|family| {
            families.push(family.clone());
            families.len() - 1
        });
        let (family, subproblems) = (Some(*family), vec![remainder]);
        Choice {
            family,
            subproblems,
        }
    };
    for (index, subproblem) in explored.into_iter().enumerate().rev() {
        let choices = match subproblem {
            _ if !is_used[index] => Vec::new(),
            Decomposition::Product(subproblems) => vec![Choice {
                family: None,
                subproblems,
            }],
            Decomposition::Alternatives(inherited, sources) => {
                let choices = sources.into_iter().map(|source| choice(&inherited, source));
                choices.collect()
            }
        };
        for &subproblem in choices.iter().flat_map(|choice| &choice.subproblems) {
            is_used[subproblem as usize] = true;
        }
        control.tick(64 * choices.len())?;
        subproblems.push(choices);
    }
    subproblems.reverse();
    Ok((families, subproblems))
}
