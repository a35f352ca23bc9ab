//! A connected chordal graph, split into biconnected blocks at its cut vertices.
//!
//! Wherever the source of the whole lies, each block is entered at one node, which
//! is then that block's source. So the orientations of a block are found once for
//! each of its nodes, and a tree or a hub costs no more than its edges.

use super::explorer::{Explorer, SubproblemIndex};
use super::rooted::{InducedSubgraph, Subproblem};
use super::skeleton::Skeleton;
use crate::graph::Node;
use crate::Result;
use petgraph::unionfind::UnionFind;

/// Nodes are numbered by their index in the component.
struct BlockTree {
    /// The nodes, breadth first from node 0.
    order: Vec<usize>,
    /// The nodes of each block, ascending.
    blocks: Vec<Vec<usize>>,
    /// For each node, its block on the side of node 0, and its other blocks.
    parent_blocks: Vec<Option<usize>>,
    child_blocks: Vec<Vec<usize>>,
}

impl BlockTree {
    fn new(nodes: &[Node], edges: &Skeleton) -> Self {
        let size = nodes.len();
        let (mut order, mut parents, mut depths) = (vec![0], vec![0; size], vec![None; size]);
        depths[0] = Some(0);
        // A node represents the tree edge that reached it; a set of them is a block.
        let (mut sets, mut visited_count) = (UnionFind::new(size), 0);
        while let Some(&node) = order.get(visited_count) {
            let adjacency = edges.get_neighbours(nodes[node]).iter();
            for other in adjacency.filter_map(|neighbour| nodes.binary_search(&neighbour.0).ok()) {
                if depths[other].is_none() {
                    (parents[other], depths[other]) = (node, depths[node].map(|depth| depth + 1));
                    order.push(other);
                } else if depths[other] >= depths[node] {
                    // This edge closes a cycle, and chords join up the rest of it.
                    sets.union(node, other);
                    if parents[other] != parents[node] {
                        sets.union(other, parents[other]);
                    }
                }
            }
            visited_count += 1;
        }
        let (mut blocks, mut block_indices) = (Vec::new(), vec![None; size]);
        let (mut parent_blocks, mut child_blocks) = (vec![None; size], vec![Vec::new(); size]);
        for &node in &order[1..] {
            let block = *block_indices[sets.find_mut(node)].get_or_insert_with(|| {
                child_blocks[parents[node]].push(blocks.len());
                blocks.push(vec![parents[node]]);
                blocks.len() - 1
            });
            blocks[block].push(node);
            parent_blocks[node] = Some(block);
        }
        blocks.iter_mut().for_each(|block| block.sort_unstable());
        Self {
            order,
            blocks,
            parent_blocks,
            child_blocks,
        }
    }
}

/// The subproblem that holds every orientation of the component with these `nodes`.
pub fn explore_component(explorer: &mut Explorer, nodes: &[Node]) -> Result<SubproblemIndex> {
    let tree = BlockTree::new(nodes, explorer.edges);
    let mut block_subproblems = Vec::with_capacity(tree.blocks.len());
    for block in &tree.blocks {
        let subproblem = Subproblem {
            nodes: block.iter().map(|&node| nodes[node]).collect(),
            inherited: Vec::new(),
        };
        block_subproblems
            .push(explorer.explore_sources(&InducedSubgraph::new(&subproblem, explorer.edges))?);
    }

    // The subproblem of each node's subtree, and that of the rest of the tree for each block.
    let (mut below, mut above) = (vec![None; nodes.len()], vec![None; tree.blocks.len()]);
    let list_entered_subproblems =
        |block: usize, entry: usize, below: &[SubproblemIndex], above: SubproblemIndex| {
            let get_subproblem = |(index, &node): (usize, &usize)| match node {
                _ if node == entry => block_subproblems[block][index],
                _ if tree.parent_blocks[node] == Some(block) => below[node],
                _ => above,
            };
            Vec::from_iter(tree.blocks[block].iter().enumerate().map(get_subproblem))
        };
    let mut child_subproblems = vec![Vec::new(); nodes.len()];
    for &node in tree.order.iter().rev() {
        for &block in &tree.child_blocks[node] {
            child_subproblems[node]
                .push(explorer.add_product(&list_entered_subproblems(block, node, &below, None))?);
        }
        below[node] = explorer.add_product(&child_subproblems[node])?;
    }
    let mut choices = Vec::new();
    for &node in &tree.order {
        let parent_subproblems = tree.parent_blocks[node]
            .map(|block| list_entered_subproblems(block, node, &below, above[block]));
        let mut before = explorer.add_product(&parent_subproblems.unwrap_or_default())?;
        // All of a hub's blocks but one are those before it and those after it.
        let mut after = vec![explorer.add_product(&[])?];
        for (index, &subproblem) in child_subproblems[node].iter().rev().enumerate() {
            after.push(explorer.add_product(&[subproblem, after[index]])?);
        }
        let after = after.into_iter().rev().skip(1);
        for ((&block, &subproblem), after) in tree.child_blocks[node]
            .iter()
            .zip(&child_subproblems[node])
            .zip(after)
        {
            above[block] = explorer.add_product(&[before, after])?;
            before = explorer.add_product(&[before, subproblem])?;
        }
        choices.push((nodes[node], before));
    }
    explorer.add_choice(Vec::new(), choices)
}
