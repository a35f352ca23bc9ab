//! Sorts a ranking lazily, in growing batches, and pairs the arcs that tie with
//! their reverse.

use super::Candidates;
use crate::graph::{check_graph_memory, Node};
use crate::hashing::{combine_hashes, NodeHashes};
use crate::{Control, Result};
use foldhash::{HashMap, HashMapExt};

/// Scores within this relative difference tie, as for R's `isSymmetric()`.
const SYMMETRY_TOLERANCE: f64 = 100.0 * f64::EPSILON;
const BATCH_GROWTH_FACTOR: usize = 3;
/// The number of sampled keys that lie above the cutoff of a batch.
const SAMPLE_DEPTH: usize = 100;

/// The score's order in the high half and the edge's hash in the low half.
/// Smaller is better.
type SortKey = u128;
/// A candidate's index, and that of the reverse arc if the two tie.
pub type RankedEdge = (u32, Option<u32>);

pub struct Batches<'a, C> {
    candidates: &'a C,
    hashes: &'a NodeHashes,
    /// The approximate number of candidates up to the end of the next batch.
    depth: usize,
    /// The lowest key of the next batch, or `None` after the last one.
    start: Option<SortKey>,
}

impl<'a, C: Candidates> Batches<'a, C> {
    pub fn new(candidates: &'a C, hashes: &'a NodeHashes, depth: usize) -> Self {
        Self {
            candidates,
            hashes,
            depth,
            start: Some(0),
        }
    }

    /// The next edges in rank order. Of two tied arcs only the first is listed.
    pub fn take_batch(&mut self, control: &Control) -> Result<Option<Vec<RankedEdge>>> {
        let Some(start) = self.start else {
            return Ok(None);
        };
        let end = self.estimate_cutoff().max(start);
        let scores = self.candidates.scores();
        check_graph_memory(0, self.depth.min(scores.len()))?;
        let mut batch = Vec::new();
        for (index, &score) in scores.iter().enumerate() {
            if encode_score(score) <= (end >> 64) as u64 {
                let key = self.compute_key(index);
                batch.extend((start..=end).contains(&key).then_some((key, index as u32)));
            }
        }
        control.tick(scores.len())?;
        batch.sort_unstable();
        control.tick(16 * batch.len())?;
        self.start = end.checked_add(1);
        self.depth = self.depth.saturating_mul(BATCH_GROWTH_FACTOR);

        let edges = batch.iter().map(|&(_, index)| (index, None)).collect();
        let mut edges = self.pair_reverse_arcs(edges, control)?;
        edges.retain(|&(index, reverse)| {
            reverse.map_or(true, |reverse| {
                self.compute_key(index as usize) < self.compute_key(reverse as usize)
            })
        });
        Ok(Some(edges))
    }

    /// The key at about rank `depth`, from a systematic sample. It affects only
    /// the size of a batch, never the result.
    fn estimate_cutoff(&self) -> SortKey {
        let indices = (0..self.candidates.scores().len()).step_by(self.depth / SAMPLE_DEPTH);
        let mut sample: Vec<SortKey> = indices.map(|index| self.compute_key(index)).collect();
        if sample.len() <= SAMPLE_DEPTH {
            return SortKey::MAX;
        }
        *sample.select_nth_unstable(SAMPLE_DEPTH).1
    }

    /// Both arcs of a pair share their hash but for its last bit, so an undirected
    /// edge ranks alike however it is listed.
    fn compute_key(&self, index: usize) -> SortKey {
        let (from, to) = self.candidates.get_ends(index);
        let (from, to) = (self.hashes.get(from), self.hashes.get(to));
        let hash = combine_hashes(from.min(to), from.max(to)) << 1 | u64::from(from > to);
        SortKey::from(encode_score(self.candidates.scores()[index])) << 64 | SortKey::from(hash)
    }

    /// Fills in the reverse arcs of sorted `edges`, which may lie in another batch.
    fn pair_reverse_arcs(
        &self,
        mut edges: Vec<RankedEdge>,
        control: &Control,
    ) -> Result<Vec<RankedEdge>> {
        let (candidates, scores) = (self.candidates, self.candidates.scores());
        let (Some(first), Some(last)) = (edges.first(), edges.last()) else {
            return Ok(edges);
        };
        let (highest, lowest) = (scores[first.0 as usize], scores[last.0 as usize]);
        let mut positions: HashMap<(Node, Node), u32> = HashMap::with_capacity(edges.len());
        for (position, &(index, _)) in (0..).zip(&edges) {
            if candidates.is_directed(index as usize) {
                positions.insert(candidates.get_ends(index as usize), position);
            }
        }
        for (index, &score) in scores.iter().enumerate() {
            if is_tied(score, score.clamp(lowest, highest)) && candidates.is_directed(index) {
                control.tick(8)?;
                let (from, to) = candidates.get_ends(index);
                let edge = positions
                    .get(&(to, from))
                    .map(|&position| &mut edges[position as usize]);
                if let Some(edge) = edge.filter(|edge| is_tied(score, scores[edge.0 as usize])) {
                    edge.1 = Some(index as u32);
                }
            }
        }
        Ok(edges)
    }
}

fn is_tied(a: f64, b: f64) -> bool {
    a == b || (a - b).abs() < SYMMETRY_TOLERANCE * a.abs().min(b.abs())
}

/// An integer that decreases as `score` increases. Both zeros get the same one.
fn encode_score(score: f64) -> u64 {
    let bits = (score + 0.0).to_bits();
    bits ^ !((bits as i64 >> 63) as u64) >> 1
}
