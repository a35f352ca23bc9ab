//! The best edges of a ranking, optionally without those that close a cycle.

mod batches;

use self::batches::Batches;
use crate::graph::incremental::IncrementalDag;
use crate::graph::{check_graph_memory, Node};
use crate::hashing::NodeHashes;
use crate::{Control, Error, Result};

/// Candidate edges without self-loops or repeats, read in place: there can be millions.
pub trait Candidates {
    /// One score per candidate; larger is better.
    fn scores(&self) -> &[f64];
    /// The candidate's `from` and `to`.
    fn get_ends(&self, index: usize) -> (Node, Node);
    /// Whether the candidate is an arc.
    fn is_directed(&self, index: usize) -> bool;
}

/// An edge of the result of [`select_top_edges`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TopEdge {
    /// Its index among the candidates.
    pub index: u32,
    /// The reverse arc, if that ties with it: the two are one undirected edge.
    pub reverse_index: Option<u32>,
    /// The number of better candidates that were skipped to avoid a cycle.
    pub skipped_count: u32,
}

/// The best `max_count` edges, best first, with ties broken by `hashes`. With
/// `acyclic`, an arc that closes a cycle with the arcs before it is skipped.
pub fn select_top_edges(
    candidates: &impl Candidates,
    hashes: &NodeHashes,
    max_count: usize,
    acyclic: bool,
    control: &Control,
) -> Result<Vec<TopEdge>> {
    let (size, scores) = (hashes.node_count(), candidates.scores());
    let max_count = max_count.min(scores.len());
    check_graph_memory(size, max_count)?;
    let mut is_source = vec![false; size];
    for (index, score) in scores.iter().enumerate() {
        let (from, to) = candidates.get_ends(index);
        if from.max(to) as usize >= size || from == to {
            return Err(Error::Damaged);
        }
        if score.is_nan() {
            return Err(Error::BadOption("score"));
        }
        is_source[from as usize] = true;
    }
    // Usually few candidates are skipped. A symmetric ranking takes a second batch.
    let mut batches = Batches::new(candidates, hashes, max_count + max_count / 4 + 1000);
    let mut dag = IncrementalDag::new(size);
    let (mut selected, mut skipped_count) = (Vec::with_capacity(max_count), 0);
    while selected.len() < max_count {
        let Some(batch) = batches.take_batch(control)? else {
            break;
        };
        for (index, reverse_index) in batch {
            control.tick(8)?;
            let (from, to) = candidates.get_ends(index as usize);
            let is_arc = reverse_index.is_none() && candidates.is_directed(index as usize);
            // Most genes regulate nothing, and so lie on no cycle.
            if acyclic && is_arc && is_source[to as usize] && !dag.try_add_arc(from, to, control)? {
                skipped_count += 1;
                continue;
            }
            selected.push(TopEdge {
                index,
                reverse_index,
                skipped_count,
            });
            if selected.len() == max_count {
                break;
            }
        }
    }
    Ok(selected)
}
