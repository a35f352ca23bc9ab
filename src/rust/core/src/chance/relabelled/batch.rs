//! The lanes that a batch of sources takes in a block.

use crate::graph::dag::Dag;
use crate::lanes::{Lanes, LANES, WORDS};
use crate::Scope;
use std::ops::Range;

/// Up to one block of sources. A block holds as many copies as fit, one for each draw.
pub struct SourceBatch {
    /// Among all batches.
    pub index: usize,
    /// True positions.
    pub sources: Vec<usize>,
    /// The words of one copy.
    word_count: usize,
}

impl SourceBatch {
    /// The scored sources that have children.
    pub fn list_all(truth: &Dag, scope: &Scope) -> Vec<Self> {
        let mut sources: Vec<usize> = (0..truth.first_leaf()).collect();
        sources.retain(|&position| scope.is_source(truth.node(position)));
        // Sources with few parents have most of the SID-correct pairs.
        sources.sort_by_key(|&position| truth.parents(position).len());
        let new_batch = |(index, sources): (usize, &[usize])| Self {
            index,
            sources: sources.to_vec(),
            word_count: sources.len().div_ceil(64),
        };
        sources.chunks(LANES).enumerate().map(new_batch).collect()
    }

    pub fn get_copy_count(&self) -> usize {
        WORDS / self.word_count
    }

    pub fn get_words(&self, copy: usize) -> Range<usize> {
        copy * self.word_count..(copy + 1) * self.word_count
    }

    /// The lane of each source in `copy`, with its true position.
    pub fn list_lanes(&self, copy: usize) -> impl Iterator<Item = (usize, usize)> + Clone + '_ {
        (64 * self.get_words(copy).start..).zip(self.sources.iter().copied())
    }

    /// The lanes in the words of `copy`.
    pub fn get_lanes(&self, copy: usize) -> Lanes {
        let words = self.get_words(copy);
        Lanes::first(64 * words.end) & !Lanes::first(64 * words.start)
    }

    /// Repeats the first copy's `lanes` in the others.
    pub fn repeat_in_copies(&self, lanes: Lanes) -> Lanes {
        Lanes(std::array::from_fn(|word| lanes.0[word % self.word_count]))
    }
}
