//! Polarities after an edit: the paths that it adds or removes are a convolution,
//! over lengths, of the paths into the edited arc with the paths out of it.

use super::path_counts::{GroupCounts, PairCounts};
use crate::effects::{compute_polarities, Count};
use crate::lane_values::LaneValues;
use crate::Control;

/// The polarities of `before` plus each factor convolved with its end's counts.
#[inline(always)]
pub fn update_polarities<T: Count, const TERMS: usize>(
    before: &GroupCounts<T>,
    terms: [(&GroupCounts<T>, &PairCounts<T>); TERMS],
    control: &Control,
) -> LaneValues {
    let (mut total, mut start, mut end) = (before.total, usize::MAX, 0);
    if !before.by_length.is_empty() {
        (start, end) = (before.min_length, before.lengths().end);
    }
    for (factor, counts) in terms {
        total.add(counts.total, &factor.total);
        if !factor.by_length.is_empty() && !counts.by_length.is_empty() {
            start = start.min(factor.min_length + counts.min_length);
            end = end.max(factor.lengths().end + counts.min_length + counts.by_length.len() - 1);
        }
    }
    compute_polarities(
        &total,
        start..end,
        #[inline(always)]
        |length| {
            let index = length.wrapping_sub(before.min_length);
            let mut sum = before.by_length.get(index).copied().unwrap_or_default();
            for (factor, counts) in terms {
                let Some(offset) = length.checked_sub(factor.min_length + counts.min_length) else {
                    continue;
                };
                let first = (offset + 1).saturating_sub(factor.by_length.len());
                for index in first..counts.by_length.len().min(offset + 1) {
                    sum.add_scaled(counts.by_length[index], &factor.by_length[offset - index]);
                }
            }
            sum
        },
        control,
    )
}
