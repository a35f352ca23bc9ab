//! Random orders that are the same on every platform.

use fastrand::Rng;

/// `Rng::shuffle` draws `usize`s, which would tie results to the word size.
pub fn shuffle<T>(items: &mut [T], rng: &mut Rng) {
    for last in 1..items.len() {
        items.swap(last, rng.u32(..=last as u32) as usize);
    }
}

/// The logarithm of the sum of the weights whose logarithms are given.
pub fn sum_log_weights(log_weights: impl Iterator<Item = f64> + Clone) -> f64 {
    let max = log_weights.clone().fold(f64::NEG_INFINITY, f64::max);
    max + libm::log(log_weights.map(|log| libm::exp(log - max)).sum())
}

/// An index of `log_weights`, drawn in proportion to its weight.
pub fn sample_log_weighted(log_weights: impl Iterator<Item = f64> + Clone, rng: &mut Rng) -> usize {
    if log_weights.clone().nth(1).is_none() {
        return 0;
    }
    let log_total = sum_log_weights(log_weights.clone());
    let mut remaining = (rng.u64(..) >> 11) as f64 / (1u64 << 53) as f64;
    let mut selected = 0;
    for (index, log_weight) in log_weights.enumerate() {
        selected = index;
        remaining -= libm::exp(log_weight - log_total);
        if remaining < 0.0 {
            break;
        }
    }
    selected
}
