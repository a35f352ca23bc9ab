//! The polarity gaps of a draw, from polarities that are computed once.

use super::context::{Context, Row};
use crate::adjustment::Walks;
use crate::chance::stored::MIN_DRAWS_PER_GRAPH;
use crate::chance::transpose::{transpose, TILE};
use crate::effects::PolarityTable;
use crate::lane_values::LaneValues;
use crate::lanes::{iterate_set_bits, Group, GROUP_LANES, LANES};
use crate::score::{GapSum, GroupGaps};
use crate::{memory, Control, Result};
use std::hint::black_box;

/// A source is dense if more than one in this many of its pairs is charged.
const DENSE_ROW_RATIO: usize = 6;

/// Two squares of bits.
type Tile = [[u64; 2]; TILE];

pub struct StoredPolarities<'a> {
    context: &'a Context<'a>,
    truth: PolarityTable,
    estimates: Vec<PolarityTable>,
}

#[derive(Default)]
pub struct Scratch {
    /// For each tile of true positions and each of 128 sources, the charged pairs.
    charged: Vec<Tile>,
    /// By true position, the position of its origin in the estimate.
    positions: Vec<u32>,
}

pub fn is_worth_storing(context: &Context) -> bool {
    PolarityTable::is_within_limit(context.estimates.iter().chain([context.truth]))
        && context.draws.seeds.len() >= MIN_DRAWS_PER_GRAPH * (context.estimates.len() + 1)
}

impl<'a> StoredPolarities<'a> {
    pub fn new(context: &'a Context, control: &Control) -> Result<Self> {
        let tabulate = |dag| PolarityTable::new(dag, control);
        Ok(Self {
            context,
            truth: tabulate(context.truth)?,
            estimates: context
                .estimates
                .iter()
                .map(tabulate)
                .collect::<Result<_>>()?,
        })
    }

    pub fn sum_gaps(
        &self,
        row: &Row,
        (walks, scratch): (&mut Walks, &mut Scratch),
        control: &Control,
    ) -> Result<GapSum> {
        let Context { truth, scope, .. } = *self.context;
        let estimate = &self.context.estimates[row.estimate];
        let origins = row.mapping.origins.iter();
        scratch.positions.clear();
        scratch
            .positions
            .extend(origins.map(|&origin| estimate.position(origin) as u32));
        memory::refill(
            &mut scratch.charged,
            truth.size().div_ceil(TILE),
            [[0; 2]; TILE],
        )?;
        let has_effects = |at: usize| {
            at < truth.first_leaf() || (scratch.positions[at] as usize) < estimate.first_leaf()
        };
        let sources: Vec<usize> = (0..truth.size())
            .filter(|&at| has_effects(at) && scope.is_source(truth.node(at)))
            .collect();
        let mut sum = GapSum::default();
        for block in sources.chunks(LANES) {
            walks.start(truth, std::iter::empty())?;
            for (lane, &position) in block.iter().enumerate() {
                self.context.add_source(walks, lane, row, position);
            }
            walks.run(truth, control)?;
            control.run_vectorised(
                #[inline(always)]
                || {
                    for (index, sources) in block.chunks(2 * TILE).enumerate() {
                        self.transpose_charged(walks, 2 * index, &mut scratch.charged);
                        for (lane, &source) in sources.iter().enumerate() {
                            sum += self.sum_source_gaps(row, (lane, source), scratch);
                        }
                    }
                },
            );
            control.tick(block.len() * truth.size())?;
        }
        Ok(sum)
    }

    /// Fills `charged` for the lanes of the two words from `first_word`.
    #[inline(always)]
    fn transpose_charged(&self, walks: &Walks, first_word: usize, charged: &mut [Tile]) {
        let Context { truth, scope, .. } = *self.context;
        let waivable = self.context.get_waivable_lanes().0[first_word];
        for (index, tile) in charged.iter_mut().enumerate() {
            for (target, bits) in (index * TILE..).zip(tile.iter_mut()) {
                let get_charged =
                    |word: usize| !(walks.get_wrong_masks()[target].0[word] & waivable);
                *bits = match target < truth.size() && scope.is_target(truth.node(target)) {
                    true => [get_charged(first_word), get_charged(first_word + 1)],
                    false => [0; 2],
                };
            }
            transpose(tile);
        }
    }

    /// A node's polarity on itself is 0 in both tables, so that pair adds nothing.
    #[inline(always)]
    fn sum_source_gaps(
        &self,
        row: &Row,
        (lane, source): (usize, usize),
        scratch: &Scratch,
    ) -> GapSum {
        let true_row = self.truth.get_row(source);
        let estimated = self.estimates[row.estimate].get_row(scratch.positions[source] as usize);
        let get_bits = |tile: &Tile| tile[lane % TILE][lane / TILE];
        let pair_count: u32 = scratch
            .charged
            .iter()
            .map(|tile| get_bits(tile).count_ones())
            .sum();
        let is_dense = pair_count as usize * DENSE_ROW_RATIO > true_row.len();
        if is_dense {
            // The row is read in random order below. This loads it into the cache in order.
            black_box(
                estimated
                    .iter()
                    .step_by(8)
                    .fold(0, |all, value| all | value.to_bits()),
            );
        }
        let (mut sum, mut differences, mut len) = (GapSum::default(), LaneValues::default(), 0);
        let tiles = true_row.chunks(TILE).zip(scratch.positions.chunks(TILE));
        for (tile, (true_row, positions)) in scratch.charged.iter().zip(tiles) {
            let bits = get_bits(tile);
            if is_dense && true_row.len() == TILE {
                for first in (0..TILE).step_by(GROUP_LANES) {
                    let (true_row, positions) = (
                        &true_row[first..][..GROUP_LANES],
                        &positions[first..][..GROUP_LANES],
                    );
                    let mut all = LaneValues::default();
                    for bit in 0..GROUP_LANES {
                        // `min` spares a bounds check, which would prevent vector code.
                        all.0[bit] = true_row[bit]
                            - estimated[(positions[bit] as usize).min(estimated.len() - 1)];
                    }
                    sum += GroupGaps::new(&all.keep_lanes((bits >> first) as Group)).sum();
                }
                continue;
            }
            for bit in iterate_set_bits(bits) {
                differences.0[len] = true_row[bit] - estimated[positions[bit] as usize];
                len = (len + 1) % GROUP_LANES;
                if len == 0 {
                    sum += GroupGaps::new(&std::mem::take(&mut differences)).sum();
                }
            }
        }
        sum += GroupGaps::new(&differences).sum();
        sum
    }
}
