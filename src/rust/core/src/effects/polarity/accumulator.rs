//! The state that a node carries from one round of lengths to the next.

use super::counts::{Chunk, Count};

/// What a node keeps from one chunk to the next, for each source.
#[derive(Clone, Copy)]
pub struct LengthAccumulator<T, const WIDTH: usize> {
    /// The sum of the mean signs, and the number of lengths that have paths.
    means: [f64; WIDTH],
    lengths: [T; WIDTH],
    /// The counts of the last length, which its children see in their next chunk.
    paths: [T; WIDTH],
    signs: [T; WIDTH],
}

impl<T: Count, const WIDTH: usize> Default for LengthAccumulator<T, WIDTH> {
    #[inline(always)]
    fn default() -> Self {
        let zeros = [T::default(); WIDTH];
        Self {
            means: [0.0; WIDTH],
            lengths: zeros,
            paths: zeros,
            signs: zeros,
        }
    }
}

impl<T: Count, const WIDTH: usize> LengthAccumulator<T, WIDTH> {
    /// Makes this node the source of one lane.
    pub fn start(&mut self, lane: usize) {
        (self.paths[lane], self.signs[lane]) = (T::ONE, T::ONE);
    }

    /// Writes the counts as the children see them, one edge longer.
    #[inline(always)]
    pub fn shift_to_children<const CELLS: usize>(
        &mut self,
        chunk: &Chunk<T, CELLS>,
        shifted: &mut Chunk<T, CELLS>,
    ) {
        shift(&mut self.paths, &chunk.paths, &mut shifted.paths);
        shift(&mut self.signs, &chunk.signs, &mut shifted.signs);
    }

    /// Takes in a chunk's lengths. A column's four fractions are brought to
    /// one denominator, as division is slow.
    #[inline(always)]
    pub fn add_means<const CELLS: usize>(&mut self, chunk: &Chunk<T, CELLS>) {
        let (mut sums, mut counts) = ([0.0; CELLS], [T::default(); CELLS]);
        for column in 0..CELLS / 4 {
            let (mut fractions, mut has_paths) = ([[0.0; 2]; 4], [T::default(); 4]);
            for row in 0..4 {
                let cell = row * CELLS / 4 + column;
                let paths = chunk.paths[cell];
                fractions[row] = T::to_scaled_fraction(
                    chunk.signs[cell],
                    if paths > T::ONE { paths } else { T::ONE },
                );
                has_paths[row] = T::from(if paths > T::default() { 1.0 } else { 0.0 });
            }
            let [signs, paths] = add(
                add(fractions[0], fractions[1]),
                add(fractions[2], fractions[3]),
            );
            sums[column] = signs / paths;
            counts[column] = (has_paths[0] + has_paths[1]) + (has_paths[2] + has_paths[3]);
        }
        let (mut means, mut lengths) = (self.means, self.lengths);
        for (column, (&sum, &count)) in sums[..CELLS / 4]
            .iter()
            .zip(&counts[..CELLS / 4])
            .enumerate()
        {
            means[column % WIDTH] += sum;
            lengths[column % WIDTH] += count;
        }
        (self.means, self.lengths) = (means, lengths);
    }

    /// Each source's mean over lengths.
    #[inline(always)]
    pub fn write_polarities(&self, polarities: &mut [f64]) {
        for (lane, polarity) in polarities[..WIDTH].iter_mut().enumerate() {
            *polarity = self.means[lane] / self.lengths[lane].into();
        }
    }
}

#[inline(always)]
fn add([a, b]: [f64; 2], [c, d]: [f64; 2]) -> [f64; 2] {
    [a * d + c * b, b * d]
}

/// Moves each count to the next length's cell.
#[inline(always)]
fn shift<T: Copy, const WIDTH: usize, const CELLS: usize>(
    carried: &mut [T; WIDTH],
    from: &[T; CELLS],
    to: &mut [T; CELLS],
) {
    to[..WIDTH].copy_from_slice(carried);
    to[WIDTH..CELLS / 4].copy_from_slice(&from[3 * CELLS / 4..CELLS - WIDTH]);
    to[CELLS / 4..].copy_from_slice(&from[..3 * CELLS / 4]);
    carried.copy_from_slice(&from[CELLS - WIDTH..]);
}
