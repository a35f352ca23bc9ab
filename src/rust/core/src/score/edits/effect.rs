//! A total effect that can be updated, with a bound on its rounding error.

use super::edit::PathSum;
use crate::effects::rounding::{EXACT, SMALLEST};
use crate::graph::annotated::is_integer;
use crate::score::Job;
use std::ops::{Add, Mul};

/// A sum over paths whose weights are known and not 0.
#[derive(Clone, Copy, Default)]
pub struct Effect {
    pub value: f64,
    /// The sum of the sizes of all that went into it, which bounds its rounding.
    /// It is at least `SMALLEST` if anything did, to cover underflow.
    pub size: f64,
    /// The number of paths added minus the number removed.
    pub paths: f64,
}

impl Effect {
    pub const NONE: Self = Self {
        value: 0.0,
        size: 0.0,
        paths: 0.0,
    };
    /// A node's effect on itself.
    pub const IDENTITY: Self = Self {
        value: 1.0,
        size: 1.0,
        paths: 1.0,
    };

    /// The effect of a single arc.
    #[inline(always)]
    pub fn of_weight(value: f64) -> Self {
        Self {
            value,
            size: value.abs(),
            paths: 1.0,
        }
    }
}

impl Add for Effect {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self {
            value: self.value + other.value,
            size: self.size + other.size,
            paths: self.paths + other.paths,
        }
    }
}

/// Concatenates two sets of paths.
impl Mul for Effect {
    type Output = Self;
    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        let floor = if (self.size > 0.0) & (other.size > 0.0) {
            SMALLEST
        } else {
            0.0
        };
        Self {
            value: self.value * other.value,
            size: self.size * other.size + floor,
            paths: self.paths * other.paths,
        }
    }
}

impl PathSum for Effect {
    #[inline(always)]
    fn add_extended(&mut self, multiplicity: f64, weight: f64, paths: &Self) {
        let arc = Self {
            value: multiplicity * weight,
            size: weight.abs(),
            paths: multiplicity,
        };
        *self = *self + arc * *paths;
    }
}

/// Decides whether an updated effect has the sign that rescoring would give.
pub struct SignErrorBound {
    /// The maximum difference between the two, relative to the size.
    pub tolerance: f64,
    /// All the estimate's weights are integers.
    is_integer: bool,
}

impl SignErrorBound {
    pub fn new(job: &Job) -> Self {
        let (dag, cancelled) = (
            job.estimate,
            job.estimate.precision().cancellation_tolerance(),
        );
        let mut errors = vec![0.0; dag.size()];
        for position in 0..dag.size() {
            let parent_arcs = dag.annotated().parent_arcs.list(position);
            let inherited = parent_arcs
                .iter()
                .map(|parent_arc| errors[parent_arc.parent as usize]);
            errors[position] = inherited.fold(0.0, f64::max)
                + (parent_arcs.len() + 8) as f64 * f64::EPSILON
                + cancelled;
        }
        Self {
            // An edit joins two paths at most, and both ways of summing round.
            tolerance: 4.0 * errors.into_iter().fold(0.0, f64::max),
            is_integer: !dag.annotated().fractional.contains(&true),
        }
    }

    /// The sign of `before` plus `factors` times `ends`, after an edit of an arc
    /// with this `weight`; `None` if it is uncertain.
    #[inline(always)]
    pub fn resolve_sign(
        &self,
        before: Effect,
        factors: [Effect; 2],
        ends: [Effect; 2],
        weight: f64,
    ) -> Option<i8> {
        let after = before + factors[0] * ends[0] + factors[1] * ends[1];
        if after.paths == 0.0 && before.paths < EXACT / 4.0 {
            return Some(0);
        }
        let is_certain = after.value.abs() > self.tolerance * after.size
            || self.is_integer && is_integer(weight) && after.size < EXACT;
        is_certain.then_some(i8::from(after.value > 0.0) - i8::from(after.value < 0.0))
    }
}
