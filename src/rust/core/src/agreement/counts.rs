//! The counts of a comparison of two sources of effects.

use crate::effects::SignLanes;
use crate::lanes::Lanes;
use std::iter::Sum;

/// Counts over the scored pairs: those whose true effect is known.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Counts {
    /// The scored pairs.
    pub pairs: u64,
    /// Those whose true effect is 1 or -1.
    pub effects: u64,
    /// Those whose predicted effect is 1 or -1.
    pub predicted: u64,
    /// Those where both effects are 1, or both -1.
    pub right: u64,
    /// Those where one effect is 1 and the other -1.
    pub opposite: u64,
    /// Those whose true effect is 1.
    pub effects_up: u64,
    /// Those whose predicted effect is 1.
    pub predicted_up: u64,
    /// Those where both effects are 1.
    pub right_up: u64,
    /// Those where the true effect is -1 and the predicted one 1.
    pub opposite_up: u64,
}

const FIELD_COUNT: usize = 9;

impl Counts {
    /// For each field in turn, the `scored` lanes that count towards it.
    #[inline(always)]
    pub(crate) fn classify_lanes(
        scored: Lanes,
        truth: &SignLanes,
        estimate: &SignLanes,
    ) -> [Lanes; FIELD_COUNT] {
        let right = truth.find_agreeing_lanes(estimate);
        [
            scored,
            truth.signed(),
            estimate.signed(),
            right,
            truth.signed() & estimate.signed() & !right,
            truth.positive,
            estimate.positive,
            truth.positive & estimate.positive,
            truth.negative & estimate.positive,
        ]
    }

    #[inline(always)]
    pub(crate) fn fields_mut(&mut self) -> [&mut u64; FIELD_COUNT] {
        [
            &mut self.pairs,
            &mut self.effects,
            &mut self.predicted,
            &mut self.right,
            &mut self.opposite,
            &mut self.effects_up,
            &mut self.predicted_up,
            &mut self.right_up,
            &mut self.opposite_up,
        ]
    }

    /// Counts the effects on one node, which are empty outside `scored`.
    #[inline(always)]
    pub(crate) fn add(&mut self, scored: Lanes, truth: &SignLanes, estimate: &SignLanes) {
        let lanes = Self::classify_lanes(scored, truth, estimate);
        for (field, lanes) in self.fields_mut().into_iter().zip(lanes) {
            *field += lanes.count();
        }
    }
}

impl Sum for Counts {
    fn sum<I: Iterator<Item = Self>>(rows: I) -> Self {
        let mut total = Self::default();
        for mut row in rows {
            for (total, count) in total.fields_mut().into_iter().zip(row.fields_mut()) {
                *total += *count;
            }
        }
        total
    }
}
