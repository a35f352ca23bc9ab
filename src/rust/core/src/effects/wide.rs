//! Arithmetic for the total effects that doubles cannot resolve.

use crate::graph::Precision;
use num_bigint::BigInt;
use num_traits::{FromPrimitive, Signed, Zero};

/// A total effect, as a sum over parents of their effect times a weight.
pub trait Total: Clone + Default {
    fn one() -> Self;
    fn set_sum<'a>(
        &mut self,
        terms: impl Iterator<Item = (&'a Self, f64)> + Clone,
        precision: Precision,
    ) where
        Self: 'a;
    fn sign(&self) -> i8;
    /// What it holds on the heap.
    fn get_heap_bytes(&self) -> usize;
}

/// For integer weights: exact, however many paths there are.
impl Total for BigInt {
    fn one() -> Self {
        1.into()
    }

    fn set_sum<'a>(&mut self, terms: impl Iterator<Item = (&'a Self, f64)> + Clone, _: Precision) {
        self.set_zero();
        for (effect, weight) in terms {
            if weight == 1.0 {
                *self += effect;
            } else if weight == -1.0 {
                *self -= effect;
            } else if let Some(factor) = Self::from_f64(weight) {
                *self += factor * effect;
            }
        }
    }

    fn sign(&self) -> i8 {
        i8::from(self.is_positive()) - i8::from(self.is_negative())
    }

    fn get_heap_bytes(&self) -> usize {
        self.bits() as usize / 8
    }
}

/// For real weights: a double's precision, with an exponent that cannot
/// overflow or underflow.
#[derive(Debug, Clone, Copy, Default)]
pub struct Wide {
    fraction: f64,
    exponent: i64,
}

impl Wide {
    pub fn new(value: f64) -> Self {
        Self::new_scaled(value, 0)
    }

    fn new_scaled(value: f64, exponent: i64) -> Self {
        let (fraction, value_exponent) = libm::frexp(value);
        let exponent = exponent + i64::from(value_exponent);
        Self { fraction, exponent }
    }

    /// The value times 2^-`shift`, if that is in a double's range.
    fn to_shifted_f64(self, shift: i64) -> f64 {
        libm::scalbn(
            self.fraction,
            (self.exponent - shift).clamp(-4096, 4096) as i32,
        )
    }

    pub fn to_f64(self) -> f64 {
        self.to_shifted_f64(0)
    }

    pub fn sum(terms: impl Iterator<Item = (Self, f64)> + Clone, precision: Precision) -> Self {
        let products = terms.filter_map(|(effect, weight)| {
            let weight = Self::new(weight);
            let fraction = effect.fraction * weight.fraction;
            let exponent = effect.exponent + weight.exponent;
            (fraction != 0.0).then_some(Self { fraction, exponent })
        });
        let max_exponent = products
            .clone()
            .map(|product| product.exponent)
            .max()
            .unwrap_or(0);
        // Compensated, so that the number of terms adds no error of its own.
        let (mut sum, mut compensation, mut size) = (0.0, 0.0, 0.0);
        for term in products.map(|product| product.to_shifted_f64(max_exponent)) {
            let rounded: f64 = sum + term;
            let term_kept = rounded - sum;
            compensation += (sum - (rounded - term_kept)) + (term - term_kept);
            (sum, size) = (rounded, size + term.abs());
        }
        match sum + compensation {
            sum if sum.abs() <= precision.cancellation_tolerance() * size => Self::default(),
            sum => Self::new_scaled(sum, max_exponent),
        }
    }
}

impl Total for Wide {
    fn one() -> Self {
        Self::new(1.0)
    }

    fn set_sum<'a>(
        &mut self,
        terms: impl Iterator<Item = (&'a Self, f64)> + Clone,
        precision: Precision,
    ) {
        *self = Self::sum(terms.map(|(&effect, weight)| (effect, weight)), precision);
    }

    fn sign(&self) -> i8 {
        i8::from(self.fraction > 0.0) - i8::from(self.fraction < 0.0)
    }

    fn get_heap_bytes(&self) -> usize {
        0
    }
}
