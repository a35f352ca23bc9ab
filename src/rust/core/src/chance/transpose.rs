//! Transposes squares of bits, to turn rows of sources into columns of targets.

/// The bits in a word: of targets in a row, or of sources in a column.
pub const TILE: usize = 64;

/// `tile` is `TILE` rows of equal length. The words at one offset in each row form a
/// square, and all those squares are transposed together.
#[inline(always)]
pub fn transpose<T: AsMut<[u64]>>(tile: &mut [T]) {
    swap_blocks::<32, T>(tile);
    swap_blocks::<16, T>(tile);
    swap_blocks::<8, T>(tile);
    swap_blocks::<4, T>(tile);
    swap_blocks::<2, T>(tile);
    swap_blocks::<1, T>(tile);
}

/// Swaps the off-diagonal blocks of `WIDTH` rows and columns.
#[inline(always)]
fn swap_blocks<const WIDTH: usize, T: AsMut<[u64]>>(tile: &mut [T]) {
    // Alternating runs of `WIDTH` ones and zeros.
    let mask = u64::MAX / ((1 << WIDTH) + 1);
    let half_len = WIDTH * tile.len() / TILE;
    for halves in tile.chunks_exact_mut(2 * half_len) {
        let (upper, lower) = halves.split_at_mut(half_len);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            for (upper, lower) in upper.as_mut().iter_mut().zip(lower.as_mut()) {
                let difference = (*upper >> WIDTH ^ *lower) & mask;
                *upper ^= difference << WIDTH;
                *lower ^= difference;
            }
        }
    }
}
