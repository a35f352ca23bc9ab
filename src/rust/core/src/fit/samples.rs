//! The data that weights are fitted to.

use crate::graph::Node;
use crate::{memory, Control, Error, Result};
use nalgebra::DMatrix;

/// Data with a column for each node, centred and scaled to unit length.
pub struct Samples {
    /// A constant column is zero.
    columns: DMatrix<f64>,
    /// Each column's length before scaling, as two factors so that it cannot overflow.
    scales: Vec<[f64; 2]>,
}

impl Samples {
    /// `values` holds one column of `count` finite numbers for each of `size` nodes.
    pub fn new(count: usize, size: usize, values: &[f64], control: &Control) -> Result<Self> {
        if count.checked_mul(size) != Some(values.len()) {
            return Err(Error::BadOption("data"));
        }
        memory::check_available_memory(2 * size_of_val(values))?;
        let mut columns = DMatrix::zeros(count, size);
        let mut scales = vec![[0.0; 2]; size];
        for (node, mut column) in columns.column_iter_mut().enumerate() {
            control.tick(count)?;
            let values = &values[node * count..][..count];
            if !values.iter().all(|x| x.is_finite()) {
                return Err(Error::BadOption("data"));
            }
            let sizes = values.iter().map(|x| x.abs());
            let largest = sizes.fold(f64::MIN_POSITIVE, f64::max);
            column.copy_from_slice(values);
            column /= largest;
            column.add_scalar_mut(-column.mean());
            // Again, to remove the rounding error of the first mean.
            column.add_scalar_mut(-column.mean());
            let length = column.norm();
            if length > 4.0 * f64::EPSILON * (count as f64).sqrt() {
                column /= length;
                scales[node] = [largest, length];
            } else {
                column.fill(0.0);
            }
        }
        Ok(Self { columns, scales })
    }

    pub(crate) fn count(&self) -> usize {
        self.columns.nrows()
    }

    pub(crate) fn size(&self) -> usize {
        self.columns.ncols()
    }

    /// Fails unless a fit on this many `parents` has a residual degree of freedom.
    pub(crate) fn check_sample_count(&self, child: Node, parents: usize) -> Result<()> {
        if parents > 0 && self.count() < parents + 2 {
            return Err(Error::TooFewSamples(child, parents));
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn column(&self, node: Node) -> &[f64] {
        &self.columns.as_slice()[node as usize * self.count()..][..self.count()]
    }

    pub(super) fn is_constant(&self, node: Node) -> bool {
        self.scales[node as usize][1] == 0.0
    }

    /// A weight between columns of unit length, in the data's own units.
    #[inline(always)]
    pub(super) fn unscale_weight(&self, weight: f64, parent: Node, child: Node) -> f64 {
        let [from, to] = [parent, child].map(|node| self.scales[node as usize]);
        weight * (to[1] / from[1]) * (to[0] / from[0])
    }
}

/// The product of two columns. The partial sums become vector code, and their fixed
/// order makes the result the same on every CPU.
#[inline(always)]
pub(super) fn dot(a: &[f64], b: &[f64]) -> f64 {
    const WIDTH: usize = 16;
    let (a, b, mut sums) = (a.chunks_exact(WIDTH), b.chunks_exact(WIDTH), [0.0; WIDTH]);
    let remainder = a.remainder().iter().zip(b.remainder());
    for (a, b) in a.zip(b) {
        for index in 0..WIDTH {
            sums[index] += a[index] * b[index];
        }
    }
    // Hidden, or the compiler arranges the loop above to suit this sum.
    std::hint::black_box(sums).iter().sum::<f64>() + remainder.map(|(a, b)| a * b).sum::<f64>()
}
