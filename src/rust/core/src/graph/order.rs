//! Sorts arcs and nodes for a `Dag`, or finds a cycle that prevents it.

use super::adjacency::Adjacency;
use super::{Edge, Node};
use crate::{Error, Result};
use std::collections::VecDeque;

/// For each node, the indices of its incoming arcs, sorted by their source.
pub fn group_incoming_arcs(size: usize, arcs: &[Edge]) -> Result<Adjacency<u32>> {
    let get_arc = |index: u32| &arcs[index as usize];
    let is_sorted = |incoming: &Adjacency<u32>| {
        let pairs = incoming
            .items()
            .windows(2)
            .map(|pair| (get_arc(pair[0]), get_arc(pair[1])));
        pairs.fold(true, |sorted, (a, b)| {
            sorted & ((a.to != b.to) | (a.from < b.from))
        })
    };
    let indices = 0..arcs.len() as u32;
    let incoming = Adjacency::group_by_node(
        size,
        indices.clone().map(|index| (get_arc(index).to, index)),
    );
    if is_sorted(&incoming) {
        return Ok(incoming);
    }
    let outgoing =
        Adjacency::group_by_node(size, indices.map(|index| (get_arc(index).from, index)));
    let by_source = outgoing
        .items()
        .iter()
        .map(|&index| (get_arc(index).to, index));
    let lengths = (0..size).map(|node| incoming.range(node).len() as u32);
    let incoming = Adjacency::with_lengths(lengths, by_source);
    // Still out of order only if an arc is listed twice.
    is_sorted(&incoming)
        .then_some(incoming)
        .ok_or(Error::Damaged)
}

/// Kahn's algorithm from the sinks, so that the many genes that regulate nothing come last.
pub fn sort_topologically(
    size: usize,
    arcs: &[Edge],
    incoming: &Adjacency<u32>,
) -> Result<Vec<Node>> {
    let parents = incoming.map(|&index| arcs[index as usize].from);
    let mut remaining_children = vec![0u32; size];
    for &parent in parents.items() {
        remaining_children[parent as usize] += 1;
    }
    let mut order: Vec<Node> = (0..size as Node)
        .filter(|&node| remaining_children[node as usize] == 0)
        .collect();
    let (mut processed_count, mut queued_count) = (0, order.len());
    // One extra element lets every parent be written without a branch.
    order.resize(size + 1, 0);
    let mut layer_end = 0;
    while processed_count < queued_count {
        // Sorting each layer by in-degree lets the branch predictor learn
        // the length of the loops over parents.
        if processed_count == layer_end {
            layer_end = queued_count;
            order[processed_count..queued_count]
                .sort_by_key(|&node| parents.range(node as usize).len());
        }
        for &parent in parents.list(order[processed_count] as usize) {
            remaining_children[parent as usize] -= 1;
            order[queued_count] = parent;
            queued_count += usize::from(remaining_children[parent as usize] == 0);
        }
        processed_count += 1;
    }
    if queued_count < size {
        return Err(Error::Cycle(find_short_cycle(
            arcs,
            &parents,
            &remaining_children,
        )));
    }
    order.truncate(size);
    order.reverse();
    Ok(order)
}

/// A shortest cycle through some node, among those that the topological sort did not reach.
fn find_short_cycle(arcs: &[Edge], parents: &Adjacency, remaining_children: &[u32]) -> Vec<Node> {
    let is_remaining = |node: Node| remaining_children[node as usize] > 0;
    let mut next = vec![0; remaining_children.len()];
    let mut start = 0;
    for arc in arcs.iter().filter(|arc| is_remaining(arc.to)) {
        next[arc.from as usize] = arc.to;
        start = arc.to;
    }
    // Every remaining node has a remaining child, so a long enough walk ends on a cycle.
    for _ in 0..next.len() {
        start = next[start as usize];
    }

    let mut is_visited = vec![false; next.len()];
    let mut queue = VecDeque::from([start]);
    while let Some(node) = queue.pop_front().filter(|_| !is_visited[start as usize]) {
        for &parent in parents.list(node as usize) {
            if !std::mem::replace(&mut is_visited[parent as usize], true) {
                next[parent as usize] = node;
                queue.push_back(parent);
            }
        }
    }
    let get_successor = |&node: &Node| Some(next[node as usize]).filter(|&next| next != start);
    let mut cycle: Vec<Node> = std::iter::successors(Some(start), get_successor).collect();
    let min_index = (0..cycle.len()).min_by_key(|&index| cycle[index]);
    cycle.rotate_left(min_index.unwrap_or(0));
    cycle
}
