//! Path counts by length, in chunks that fill the vector registers.

use std::ops::{Add, AddAssign, Div, Mul};

/// A number that counts paths.
pub trait Count:
    Copy
    + Default
    + PartialOrd
    + Add<Output = Self>
    + AddAssign
    + Mul<Output = Self>
    + Div<Output = Self>
    + Send
    + Sync
    + From<f32>
    + Into<f64>
{
    /// What one path counts as.
    const ONE: Self;
    /// Counts are valid below this.
    const LIMIT: Self;
    /// The two counts in a unit that keeps products of four in range. Units
    /// differ by powers of two, which change no rounding.
    fn to_scaled_fraction(signs: Self, paths: Self) -> [f64; 2];
}

/// Exact below its limit, and so gives the very same polarities as `f64`.
impl Count for f32 {
    const ONE: Self = 1.0;
    const LIMIT: Self = (1 << Self::MANTISSA_DIGITS) as Self;

    #[inline(always)]
    fn to_scaled_fraction(signs: Self, paths: Self) -> [f64; 2] {
        [signs.into(), paths.into()]
    }
}

/// One path counts as 2^-1000. Only ratios matter, and this way a double holds
/// counts up to 1e609.
impl Count for f64 {
    const ONE: Self = Self::MIN_POSITIVE * (1 << 22) as Self;
    const LIMIT: Self = Self::MAX / 2.0;

    #[inline(always)]
    fn to_scaled_fraction(signs: Self, paths: Self) -> [f64; 2] {
        let exponent = |number: Self| number.to_bits() & Self::INFINITY.to_bits();
        let unit = Self::from_bits(exponent(Self::MAX).wrapping_sub(exponent(paths)));
        [signs * unit, paths * unit]
    }
}

/// For a few lengths, each source's number of paths and the sum of their signs.
///
/// The cells are four rows. A column is four lengths in a row from one source,
/// and a source with several columns has them side by side.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Chunk<T, const CELLS: usize> {
    pub paths: [T; CELLS],
    pub signs: [T; CELLS],
}

impl<T: Count, const CELLS: usize> Default for Chunk<T, CELLS> {
    #[inline(always)]
    fn default() -> Self {
        let zeros = [T::default(); CELLS];
        Self {
            paths: zeros,
            signs: zeros,
        }
    }
}

impl<T: Count, const CELLS: usize> Chunk<T, CELLS> {
    /// Adds `other`, its paths times `factors[0]` and its signs times `factors[1]`.
    #[inline(always)]
    pub fn add_scaled(&mut self, factors: [T; 2], other: &Self) {
        for cell in 0..CELLS {
            self.paths[cell] += factors[0] * other.paths[cell];
        }
        for cell in 0..CELLS {
            self.signs[cell] += factors[1] * other.signs[cell];
        }
    }

    /// Whether every count is below `Count::LIMIT`.
    #[inline(always)]
    pub fn is_within_limit(&self) -> bool {
        let mut fits = true;
        for cell in 0..CELLS / 4 {
            let quarter = |index: usize| self.paths[index * CELLS / 4 + cell];
            fits &= (quarter(0) + quarter(1)) + (quarter(2) + quarter(3)) < T::LIMIT;
        }
        fits
    }
}
