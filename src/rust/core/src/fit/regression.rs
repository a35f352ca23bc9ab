//! One node's regression, which takes its parents one at a time.
//!
//! Each parent adds a direction that is orthogonal to those before it. That gives
//! the fit on every prefix of the parents for the cost of the last, and can be
//! interrupted. The directions come from the correlations where those are
//! precise enough, and otherwise from the columns themselves.

use super::correlations::Correlations;
use super::factorisation::{Chunk, Factorisation, ROUNDING_ERROR, WIDTH};
use super::samples::dot;
use crate::graph::Node;
use crate::{memory, Control, Error, Result};

/// A column is collinear with others when they leave less than 1e-7 of its
/// length unexplained, as in R's `lm()`. This is the inverse of that, squared.
const COLLINEAR_INFLATION: f64 = 1e14;
/// Correlations square the rounding error that collinearity causes. They are used
/// up to this variance inflation, and for weights above this size.
const MAX_CORRELATED_INFLATION: f64 = 1e3;
const MIN_CORRELATED_WEIGHT: f64 = 1e-8;

/// Scratch space for `Regression::update`.
#[derive(Default)]
pub(super) struct Buffers {
    /// For each new parent, its correlations with the parents before it, padded.
    rows: Vec<Chunk>,
    /// For each new parent, its correlation with the child.
    child_correlations: Vec<f64>,
    direction: Vec<Chunk>,
}

/// The fit of one child, to which parents can be added.
#[derive(Default)]
pub(super) struct Regression {
    pub parents: Vec<Node>,
    /// After `update`, in the data's units. NaN for a parent that is collinear with others.
    pub weights: Vec<f64>,
    factorisation: Factorisation,
    /// The directions as columns, once the correlations have proved too imprecise.
    basis: Option<Vec<Vec<f64>>>,
}

impl Regression {
    pub fn clear(&mut self) {
        self.parents.clear();
        self.weights.clear();
        self.factorisation.clear();
        self.basis = None;
    }

    /// Whether it holds more than a few kilobytes for each parent.
    pub fn is_large(&self) -> bool {
        self.basis.is_some() || self.parents.len() > 256
    }

    /// Fits `child` on `parents`, of which those before the last update are not redone.
    #[inline(always)]
    pub fn update(
        &mut self,
        correlations: &Correlations,
        child: Node,
        buffers: &mut Buffers,
        control: &Control,
    ) -> Result<()> {
        let (samples, count) = (correlations.samples, self.parents.len());
        self.weights.clear();
        if samples.is_constant(child) {
            self.weights.resize(count, 0.0);
            return Ok(());
        }
        let bytes = 8 * count * (count + samples.count());
        if bytes > 1 << 20 {
            memory::check_available_memory(bytes)?;
        }
        if self.basis.is_none() {
            self.add_correlations(correlations, child, buffers, control)?;
        }
        let is_precise = |(weight, inflation): (f64, f64)| {
            inflation <= MAX_CORRELATED_INFLATION && weight.abs() > MIN_CORRELATED_WEIGHT
        };
        if self.basis.is_some() || !self.factorisation.list_estimates().all(is_precise) {
            self.add_columns(correlations, child, control)?;
        }
        for ((weight, inflation), &parent) in self.factorisation.list_estimates().zip(&self.parents)
        {
            let weight = if inflation > COLLINEAR_INFLATION {
                f64::NAN
            } else if weight * weight <= ROUNDING_ERROR * ROUNDING_ERROR * inflation {
                0.0
            } else {
                samples.unscale_weight(weight, parent, child)
            };
            if weight.is_infinite() {
                return Err(Error::NotFinite(parent, child));
            }
            self.weights.push(weight);
        }
        Ok(())
    }

    /// Adds the parents from their correlations. Those are all read first, so that
    /// their cache misses overlap.
    #[inline(always)]
    fn add_correlations(
        &mut self,
        correlations: &Correlations,
        child: Node,
        buffers: &mut Buffers,
        control: &Control,
    ) -> Result<()> {
        let (samples, parents) = (correlations.samples, &self.parents[..]);
        let (indices, get_row_len) = (self.factorisation.len..parents.len(), |index| {
            index / WIDTH + 1
        });
        memory::refill(
            &mut buffers.rows,
            indices.clone().map(get_row_len).sum(),
            [0.0; WIDTH],
        )?;
        memory::grow_to(&mut buffers.child_correlations, indices.len())?;
        correlations.read_row(
            child,
            &parents[indices.clone()],
            &mut buffers.child_correlations,
        );
        let mut start = 0;
        for index in indices.clone() {
            control.tick((index + 1) * samples.count() / 4)?;
            let row = buffers.rows[start..].as_flattened_mut();
            correlations.read_row(parents[index], &parents[..index], row);
            start += get_row_len(index);
        }
        start = 0;
        for (index, &child_correlation) in indices.zip(&buffers.child_correlations) {
            control.tick(index * index / 16)?;
            let row = &mut buffers.rows[start..][..get_row_len(index)];
            start += row.len();
            let (squares, products) = self.factorisation.project(row);
            let variance = f64::from(!samples.is_constant(parents[index])) - squares;
            let residual = (variance.max(0.0).sqrt(), child_correlation - products);
            (self.factorisation).add_parent(row, residual, &mut buffers.direction);
        }
        Ok(())
    }

    /// Adds the parents by Gram-Schmidt orthogonalisation of their columns.
    #[inline(never)]
    fn add_columns(
        &mut self,
        correlations: &Correlations,
        child: Node,
        control: &Control,
    ) -> Result<()> {
        let (samples, factorisation) = (correlations.samples, &mut self.factorisation);
        let basis = self.basis.get_or_insert_with(|| {
            factorisation.clear();
            Vec::new()
        });
        for &parent in &self.parents[factorisation.len..] {
            control.tick((basis.len() + 1) * samples.count())?;
            let mut projections = vec![[0.0; WIDTH]; basis.len() / WIDTH + 1];
            let mut residual = samples.column(parent).to_vec();
            // The second pass removes the rounding error of the first.
            for _ in 0..2 {
                for (column, total) in basis.iter().zip(projections.as_flattened_mut()) {
                    let projection = dot(column, &residual);
                    for (value, term) in residual.iter_mut().zip(column) {
                        *value -= projection * term;
                    }
                    *total += projection;
                }
            }
            let norm = dot(&residual, &residual).sqrt();
            let product = dot(&residual, samples.column(child));
            factorisation.add_parent(&projections, (norm, product), &mut Vec::new());
            let scale = if norm > ROUNDING_ERROR {
                1.0 / norm
            } else {
                0.0
            };
            basis.push(residual.iter().map(|value| value * scale).collect());
        }
        Ok(())
    }
}

/// For each of `counts`, which ascend, the weights of that many first `parents`.
/// A parent that is collinear with others gets NaN.
pub(crate) fn regress(
    correlations: &Correlations,
    child: Node,
    parents: &[Node],
    counts: &[usize],
    control: &Control,
) -> Result<Vec<Vec<f64>>> {
    let (mut regression, mut buffers) = (Regression::default(), Buffers::default());
    let fit_prefix = |&count: &usize| {
        regression
            .parents
            .extend(&parents[regression.parents.len()..count]);
        control.run_vectorised(
            #[inline(always)]
            || regression.update(correlations, child, &mut buffers, control),
        )?;
        Ok(regression.weights.clone())
    };
    counts.iter().map(fit_prefix).collect()
}
