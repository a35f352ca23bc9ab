//! Signs that are computed once for all relabellings, which only permute them.

use super::sign_rows::{SignRows, PAIRS_PER_LINE, TARGETS_PER_LINE};
use super::transpose::{transpose, TILE};
use crate::agreement::block::{build_request_masks, Block};
use crate::agreement::EffectSource;
use crate::effects::SignLanes;
use crate::graph::Node;
use crate::lanes::{Lanes, LANES};
use crate::{memory, Control, Result, Scope};

/// Storing all the effects of a graph costs about as much as scoring this many draws.
pub const MIN_DRAWS_PER_GRAPH: usize = 3;
/// The most signs to store, which take 512 to 768 MB.
const MAX_PAIR_COUNT: usize = 1 << 31;

/// Whether to store, for `draw_count` draws, the signs of graphs on `size` nodes
/// that have these numbers of sources with effects.
pub fn is_worth_storing(row_counts: &[usize], size: usize, draw_count: usize) -> bool {
    let row_count: usize = row_counts
        .iter()
        .map(|count| count.next_multiple_of(TILE))
        .sum();
    draw_count >= MIN_DRAWS_PER_GRAPH * row_counts.len()
        && row_count.saturating_mul(size) <= MAX_PAIR_COUNT
}

/// The nodes that may have an effect in `source`.
pub fn list_acting_nodes(source: &EffectSource) -> Vec<Node> {
    (0..source.size() as Node)
        .filter(|&node| source.has_effects(node))
        .collect()
}

/// Applies `convert` to the index of each block of `perturbed`, and its signs by node.
pub fn map_signs<T: Send>(
    source: &EffectSource,
    perturbed: &[Node],
    scope: &Scope,
    control: &Control,
    convert: impl Fn(usize, &[SignLanes]) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let blocks: Vec<&[Node]> = perturbed.chunks(LANES).collect();
    let map_block =
        |(requested, block): &mut (Vec<Lanes>, Block), index: usize, control: &Control| {
            build_request_masks(requested, source.size(), blocks[index], scope)?;
            convert(
                index,
                block.compute_signs(source, blocks[index], requested, control)?,
            )
        };
    control.map(blocks.len(), source.work(), map_block)
}

/// The estimate's effects as rows of bits, so that any sources can share a block.
pub struct EstimatedSigns {
    /// By node, the index of its row. Row 0 has no effects.
    rows: Vec<u32>,
    /// The rows, concatenated. See `PAIRS_PER_LINE`.
    lines: Vec<Lanes>,
}

impl EstimatedSigns {
    pub fn new(estimate: &EffectSource, control: &Control) -> Result<Self> {
        let (size, sources) = (estimate.size(), list_acting_nodes(estimate));
        let (mut rows, row_len) = (vec![0; size], size.div_ceil(TARGETS_PER_LINE));
        for (row, &node) in (1..).zip(&sources) {
            rows[node as usize] = row;
        }
        let convert_block = |block: usize, signs: &[SignLanes]| {
            let row_count = LANES.min(sources.len() - block * LANES);
            let mut lines = memory::allocate_filled(row_count * row_len, Lanes::NONE)?;
            for (line, targets) in signs.chunks(TARGETS_PER_LINE).enumerate() {
                for pair in 0..PAIRS_PER_LINE {
                    let mut tile = [[Lanes::NONE; 2]; TILE];
                    let targets = targets.iter().skip(pair).step_by(PAIRS_PER_LINE);
                    for (masks, signs) in tile.iter_mut().zip(targets) {
                        *masks = [signs.positive, signs.negative];
                    }
                    transpose(tile.as_flattened_mut());
                    for (lane, row) in lines.chunks_exact_mut(row_len).enumerate() {
                        let words = tile[lane % TILE].map(|mask| mask.0[lane / TILE]);
                        row[line].0[2 * pair..][..2].copy_from_slice(&words);
                    }
                }
            }
            Ok(lines)
        };
        let scope = Scope::new(size, None, None)?;
        let blocks = map_signs(estimate, &sources, &scope, control, convert_block)?;
        let mut lines = vec![Lanes::NONE; row_len];
        memory::reserve(&mut lines, sources.len() * row_len)?;
        lines.extend(blocks.into_iter().flatten());
        Ok(Self { rows, lines })
    }

    pub fn has_effects(&self, node: Node) -> bool {
        self.rows[node as usize] != 0
    }

    /// The rows of up to 64 `sources`, then rows without effects.
    #[inline(always)]
    pub fn select_rows(&self, sources: impl Iterator<Item = Node>) -> SignRows<'_> {
        let row_len = self.rows.len().div_ceil(TARGETS_PER_LINE);
        let mut rows = [&self.lines[..row_len]; TILE];
        for (row, source) in rows.iter_mut().zip(sources) {
            *row = &self.lines[self.rows[source as usize] as usize * row_len..][..row_len];
        }
        SignRows(rows)
    }
}
