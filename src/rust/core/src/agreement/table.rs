//! Writes a source's effects to a matrix.

use super::block::{build_request_masks, compute_block_size, Block};
use super::EffectSource;
use crate::graph::Node;
use crate::lanes::Lanes;
use crate::{Control, Error, Result, Scope};
use std::sync::Mutex;

/// Fills `table`, column by column, with the effect of each `perturbed` node
/// (a row) on each `measured` one, through `encode_sign`. A node's effect on
/// itself is 0.
pub fn write_signs<T: Send>(
    source: &EffectSource,
    perturbed: &[Node],
    measured: &[Node],
    table: &mut [T],
    encode_sign: impl Fn(Option<i8>) -> T + Sync,
    control: &Control,
) -> Result<()> {
    let scope = Scope::new(source.size(), Some(perturbed), Some(measured))?;
    let row_count = perturbed.len();
    if scope.sources().len() != row_count {
        return Err(Error::BadOption("perturbed"));
    }
    if row_count.checked_mul(measured.len()) != Some(table.len()) {
        return Err(Error::BadOption("table"));
    }
    let block_size = compute_block_size(row_count, source.work(), control);
    let table = Mutex::new(table);
    control.map(
        row_count.div_ceil(block_size),
        source.work(),
        |(requested, block): &mut (Vec<Lanes>, Block), index, control| {
            let rows = index * block_size..row_count.min((index + 1) * block_size);
            let perturbed = &perturbed[rows.clone()];
            build_request_masks(requested, source.size(), perturbed, &scope)?;
            let signs = block.compute_signs(source, perturbed, requested, control)?;
            let mut table = table.lock().map_err(|_| Error::Interrupted)?;
            for (column, &node) in table.chunks_mut(row_count).zip(measured) {
                for (lane, slot) in column[rows.clone()].iter_mut().enumerate() {
                    *slot = encode_sign(signs[node as usize].sign(lane));
                }
                control.tick(rows.len())?;
            }
            Ok(())
        },
    )?;
    Ok(())
}
