//! Merges duplicate and conflicting rows into one edge per pair, and drops self-loops.

use super::{check_graph_memory, Edge, Graph, Node};
use crate::Result;

/// Why a row is not an edge of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RowDropReason {
    /// The row joins a node to itself.
    SelfLoop,
    /// Another row has the same edge.
    Repeat,
    /// One of several rows that give a pair opposite signs.
    OppositeSigns,
    /// One of several rows that give a pair different weights of one sign.
    DifferentWeights,
}

/// A graph, and how it relates to the input rows.
pub struct Merged {
    /// Edges are sorted by target, then source.
    pub graph: Graph,
    /// For each arc and then each undirected edge, its row of highest priority.
    pub source_rows: Vec<usize>,
    /// The rows that did not become edges of their own, and why.
    pub dropped_rows: Vec<(usize, RowDropReason)>,
    /// The rows were already the graph's edges, in order.
    pub is_unchanged: bool,
}

/// Edges, each with the input row that represents it.
#[derive(Default)]
struct TrackedEdges {
    edges: Vec<Edge>,
    rows: Vec<usize>,
}

impl TrackedEdges {
    fn push(&mut self, edge: Edge, row: usize) {
        self.edges.push(edge);
        self.rows.push(row);
    }
}

/// With `join_reciprocal`, A -> B and B -> A become one undirected edge. An arc
/// replaces an undirected row between the same nodes. `get_priority` selects
/// the row that represents an edge; NaN is the lowest priority.
pub fn merge_edges(
    size: usize,
    rows: Vec<Edge>,
    is_directed: impl Fn(usize) -> bool,
    get_priority: impl Fn(usize) -> f64,
    join_reciprocal: bool,
) -> Result<Merged> {
    check_graph_memory(size, rows.len())?;
    let mut is_sorted = true;
    let mut previous = 0;
    for (row, edge) in rows.iter().enumerate() {
        edge.validate(size)?;
        is_sorted &= get_key(edge) > previous && edge.from != edge.to && is_directed(row);
        previous = get_key(edge);
    }
    let select_row = |a: usize, b: usize| match get_priority(a) {
        priority if priority.is_nan() || get_priority(b) > priority => b,
        _ => a,
    };
    let mut dropped_rows = Vec::new();
    let [mut arcs, mut undirected] = if is_sorted {
        let (rows, edges) = ((0..rows.len()).collect(), rows);
        [TrackedEdges { edges, rows }, TrackedEdges::default()]
    } else {
        merge_rows(size, rows, is_directed, select_row, &mut dropped_rows)
    };
    if join_reciprocal {
        join_reciprocal_arcs(size, &mut arcs, &mut undirected, select_row);
    }
    arcs.rows.append(&mut undirected.rows);
    Ok(Merged {
        is_unchanged: is_sorted && undirected.edges.is_empty(),
        graph: Graph {
            precision: Default::default(),
            size,
            arcs: arcs.edges,
            undirected: undirected.edges,
        },
        source_rows: arcs.rows,
        dropped_rows,
    })
}

fn get_key(edge: &Edge) -> u64 {
    u64::from(edge.to) << Node::BITS | u64::from(edge.from)
}

/// Returns the arcs and the undirected edges.
fn merge_rows(
    size: usize,
    mut rows: Vec<Edge>,
    is_directed: impl Fn(usize) -> bool,
    select_row: impl Fn(usize, usize) -> usize,
    dropped_rows: &mut Vec<(usize, RowDropReason)>,
) -> [TrackedEdges; 2] {
    let (mut arcs, mut undirected) = (TrackedEdges::default(), TrackedEdges::default());
    let (mut entries, offsets) = group_by_target(size, &rows, is_directed);
    // `entries` is a full copy of `rows`, so the arcs reuse its allocation.
    rows.clear();
    arcs.edges = rows;
    arcs.rows.reserve(entries.len());
    for_each_pair(size, &mut entries, &offsets, |to, directed, repeats| {
        let indices = repeats.iter().map(|entry| entry.row as usize);
        let (weight, reason) = merge_weights(repeats.iter().map(|entry| entry.weight));
        let edge = Edge {
            from: repeats[0].from,
            to,
            weight,
        };
        let is_arc = |edge| (arcs.edges.binary_search_by_key(&get_key(&edge), get_key)).is_ok();
        if edge.from == edge.to {
            dropped_rows.extend(indices.map(|row| (row, RowDropReason::SelfLoop)));
        } else if !directed && (is_arc(edge) || is_arc(edge.reversed())) {
            dropped_rows.extend(indices.map(|row| (row, RowDropReason::Repeat)));
        } else if let ([entry], true) = (repeats, directed) {
            arcs.push(edge, entry.row as usize);
        } else {
            let kept_count = usize::from(reason == RowDropReason::Repeat);
            dropped_rows.extend(indices.clone().skip(kept_count).map(|row| (row, reason)));
            let row = indices.reduce(&select_row).unwrap_or_default();
            (if directed { &mut arcs } else { &mut undirected }).push(edge, row);
        }
    });
    dropped_rows.sort_unstable_by_key(|&(row, _)| row);
    [arcs, undirected]
}

#[derive(Clone, Copy, Default)]
struct Entry {
    from: Node,
    row: u32,
    weight: f64,
}

/// A counting sort into one bucket per target for arcs, then one per target for
/// undirected rows. Returns the entries and the end of each bucket.
fn group_by_target(
    size: usize,
    rows: &[Edge],
    is_directed: impl Fn(usize) -> bool,
) -> (Vec<Entry>, Vec<usize>) {
    let get_source_and_bucket = |row: usize| match rows[row] {
        Edge { from, to, .. } if is_directed(row) => (from, to as usize),
        Edge { from, to, .. } => (from.min(to), size + from.max(to) as usize),
    };
    let mut offsets = vec![0; 2 * size + 1];
    (0..rows.len()).for_each(|row| offsets[get_source_and_bucket(row).1 + 1] += 1);
    (1..offsets.len()).for_each(|index| offsets[index] += offsets[index - 1]);
    let mut entries = vec![Entry::default(); rows.len()];
    for (row, &Edge { weight, .. }) in rows.iter().enumerate() {
        let (from, bucket) = get_source_and_bucket(row);
        let row = row as u32;
        entries[offsets[bucket]] = Entry { from, row, weight };
        offsets[bucket] += 1;
    }
    (entries, offsets)
}

/// Calls `visit` with each pair's target, whether it is directed, and its entries.
fn for_each_pair(
    size: usize,
    entries: &mut [Entry],
    offsets: &[usize],
    mut visit: impl FnMut(Node, bool, &[Entry]),
) {
    let mut start = 0;
    for (bucket, &end) in offsets[..2 * size].iter().enumerate() {
        let run = &mut entries[std::mem::replace(&mut start, end)..end];
        run.sort_unstable_by_key(|entry| u64::from(entry.from) << 32 | u64::from(entry.row));
        let to = (bucket % size) as Node;
        for repeats in run.chunk_by(|a, b| a.from == b.from) {
            visit(to, bucket < size, repeats);
        }
    }
}

/// The common weight of one pair's rows, else their common sign, else NaN.
fn merge_weights(weights: impl Iterator<Item = f64>) -> (f64, RowDropReason) {
    let mut known = weights.filter(|weight| !weight.is_nan());
    let first = known.next().unwrap_or(f64::NAN);
    let mut merged = (first, RowDropReason::Repeat);
    for weight in known.filter(|&weight| weight != first) {
        if weight.partial_cmp(&0.0) != first.partial_cmp(&0.0) {
            return (f64::NAN, RowDropReason::OppositeSigns);
        }
        merged = (first.signum(), RowDropReason::DifferentWeights);
    }
    merged
}

fn join_reciprocal_arcs(
    size: usize,
    arcs: &mut TrackedEdges,
    undirected: &mut TrackedEdges,
    select_row: impl Fn(usize, usize) -> usize,
) {
    let TrackedEdges { edges, rows } = arcs;
    // Reversed arcs are looked up in the order in which each target's arcs are
    // sorted, so one cursor per target finds them all in linear time.
    let mut cursors = vec![edges.len(); size];
    for (index, arc) in edges.iter().enumerate().rev() {
        cursors[arc.to as usize] = index;
    }
    let mut joined: Vec<_> = (undirected.edges.drain(..).zip(undirected.rows.drain(..))).collect();
    let mut is_joined = vec![false; edges.len()];
    for (index, arc) in (edges.iter().enumerate()).filter(|(_, arc)| arc.from < arc.to) {
        let reverse_key = get_key(&arc.reversed());
        let cursor = &mut cursors[arc.from as usize];
        while (edges.get(*cursor)).is_some_and(|other| get_key(other) < reverse_key) {
            *cursor += 1;
        }
        if let Some(other) = (edges.get(*cursor)).filter(|other| get_key(other) == reverse_key) {
            (is_joined[index], is_joined[*cursor]) = (true, true);
            let edge = if other.weight == arc.weight {
                *arc
            } else {
                Edge::unsigned(arc.from, arc.to)
            };
            joined.push((edge, select_row(rows[index], rows[*cursor])));
        }
    }
    let (mut edge_flags, mut row_flags) = (is_joined.iter(), is_joined.iter());
    edges.retain(|_| edge_flags.next() == Some(&false));
    rows.retain(|_| row_flags.next() == Some(&false));
    joined.sort_unstable_by_key(|(edge, _)| get_key(edge));
    (undirected.edges, undirected.rows) = joined.into_iter().unzip();
}
