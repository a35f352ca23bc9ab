//! The parents of each node in several graphs. Equal sets are stored once, so that
//! the graphs can share the work that depends on them.

use super::adjacency::Adjacency;
use super::Node;
use crate::{memory, Control, Result};
use std::collections::HashMap;

/// Identifies one distinct parent set of one node.
pub type SetId = u32;
/// The empty set, which all nodes share.
pub const EMPTY_SET: SetId = 0;

pub struct ParentSets {
    graph_count: usize,
    /// For each node, its set in each graph.
    ids: Vec<SetId>,
    /// By id. The sets of one node are consecutive.
    members: Adjacency,
    /// By id, the node that has the set.
    children: Vec<Node>,
}

impl ParentSets {
    /// Each of `graphs` lists the parents of `size` nodes, ascending.
    pub fn new(graphs: &[Adjacency], size: usize, control: &Control) -> Result<Self> {
        let mut ids = Vec::new();
        memory::reserve(&mut ids, size.saturating_mul(graphs.len()))?;
        let (mut offsets, mut members, mut children) = (vec![0, 0], Vec::new(), vec![0]);
        let mut known = HashMap::new();
        for child in 0..size {
            known.clear();
            let mut latest = (&[][..], EMPTY_SET);
            for graph in graphs {
                let parents = graph.list(child);
                if parents.is_empty() {
                    latest = (parents, EMPTY_SET);
                } else if parents != latest.0 {
                    latest = (
                        parents,
                        *known.entry(parents).or_insert(children.len() as SetId),
                    );
                    if latest.1 as usize == children.len() {
                        memory::reserve(&mut members, parents.len())?;
                        members.extend(parents);
                        offsets.push(members.len() as u32);
                        children.push(child as Node);
                    }
                }
                ids.push(latest.1);
            }
            control.tick(16 * graphs.len())?;
        }
        Ok(Self {
            graph_count: graphs.len(),
            ids,
            members: Adjacency::from_offsets(offsets, members),
            children,
        })
    }

    /// By graph, the set of `node`.
    #[inline(always)]
    pub fn get_ids(&self, node: Node) -> &[SetId] {
        &self.ids[node as usize * self.graph_count..][..self.graph_count]
    }

    #[inline(always)]
    pub fn get_members(&self, id: SetId) -> &[Node] {
        self.members.list(id as usize)
    }

    /// By id, the child and the members. The child of the empty set is arbitrary.
    pub fn iter(&self) -> impl Iterator<Item = (Node, &[Node])> + Clone {
        (0..self.children.len()).map(|id| (self.children[id], self.members.list(id)))
    }
}
