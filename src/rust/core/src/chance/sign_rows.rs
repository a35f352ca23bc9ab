//! Reads the stored rows of 64 sources as columns, with a bit for each source.

use super::transpose::{transpose, TILE};
use crate::graph::Node;
use crate::lanes::{iterate_set_bits, Lanes, WORDS};

/// A `Lanes` of a row has this many pairs of words, one word for each sign. Consecutive
/// targets take the pairs in turn, so that their columns are consecutive.
pub const PAIRS_PER_LINE: usize = WORDS / 2;
pub const TARGETS_PER_LINE: usize = TILE * PAIRS_PER_LINE;

/// Rows of `EstimatedSigns`.
pub struct SignRows<'a>(pub [&'a [Lanes]; TILE]);

impl SignRows<'_> {
    /// The positive and the negative effects on `target`, of the sources in `mask`.
    #[inline(always)]
    pub fn look_up(&self, target: Node, mask: u64) -> [u64; 2] {
        let (target, mut column) = (target as usize, [0; 2]);
        for bit in iterate_set_bits(mask) {
            let words = get_pair(&self.0[bit][target / TARGETS_PER_LINE], target);
            for (mask, word) in column.iter_mut().zip(words) {
                *mask |= (word >> (target / PAIRS_PER_LINE % TILE) & 1) << bit;
            }
        }
        column
    }
}

/// All the columns of some `SignRows`.
#[derive(Default)]
pub struct SignColumns(Vec<Lanes>);

impl SignColumns {
    #[inline(always)]
    pub fn fill(&mut self, rows: &SignRows) {
        self.0.resize(rows.0[0].len() * TILE, Lanes::NONE);
        // Row by row, which the hardware prefetches.
        for (index, row) in rows.0.iter().enumerate() {
            for (tile, line) in self.0.chunks_exact_mut(TILE).zip(*row) {
                tile[index] = *line;
            }
        }
        for tile in self.0.chunks_exact_mut(TILE) {
            transpose(tile);
        }
    }

    /// The positive and the negative effects on `target`.
    #[inline(always)]
    pub fn get(&self, target: Node) -> [u64; 2] {
        get_pair(&self.0[target as usize / PAIRS_PER_LINE], target as usize)
    }
}

#[inline(always)]
fn get_pair(line: &Lanes, target: usize) -> [u64; 2] {
    let word = 2 * (target % PAIRS_PER_LINE);
    [line.0[word], line.0[word + 1]]
}
