//! Bounds on the rounding error of effects summed in doubles.

use super::wide::{Total, Wide};
use crate::graph::dag::Dag;
use crate::graph::Precision;

/// Integers below this are exact in a double.
pub const EXACT: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
/// Between these, what underflows is far below the rounding error.
pub const SMALLEST: f64 = 1e-280;
pub const LARGEST: f64 = 1e300;

/// The maximum rounding error of an effect, relative to the sum of the sizes. No
/// path meets more roundings than the graph has nodes and edges.
pub fn compute_tolerance(dag: &Dag) -> f64 {
    (dag.work() + 8) as f64 * f64::EPSILON + dag.precision().cancellation_tolerance()
}

/// One real effect that may have cancelled, from its parents' effects and
/// weights; NaN if it is out of range.
#[inline(never)]
pub fn sum_compensated(
    terms: impl Iterator<Item = (f64, f64)> + Clone,
    precision: Precision,
) -> f64 {
    let terms = terms.map(|(effect, weight)| (Wide::new(effect), weight));
    let sum = Wide::sum(terms, precision);
    let in_range = (SMALLEST..LARGEST).contains(&sum.to_f64().abs());
    if in_range || sum.sign() == 0 {
        sum.to_f64()
    } else {
        f64::NAN
    }
}
