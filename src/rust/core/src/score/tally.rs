//! The counts from which every score is made.

use crate::lane_values::{select_lanes, LaneValues};
use crate::lanes::{iterate_set_bits, Group, GROUP_LANES};
use std::ops::{AddAssign, SubAssign};

/// A sum of polarity gaps in fixed point, so that it is the same in any order.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct GapSum(i128);

/// The gaps of one group's lanes, in the fixed point of `GapSum`.
#[derive(Clone, Copy, Default)]
pub(crate) struct GroupGaps([u64; GROUP_LANES]);

impl GroupGaps {
    /// Two polarities this close differ only by rounding.
    const ZERO_TOLERANCE: f64 = 1e-14;
    /// The last bit of a double from 4 to 8 is worth one `GapSum::UNIT`th.
    const OFFSET: f64 = 4.0;

    /// The sizes of differences between polarities. NaN, for an unknown one, is 0.
    #[inline(always)]
    pub fn new(differences: &LaneValues) -> Self {
        let mut gaps = [0; GROUP_LANES];
        for (gap, size) in gaps.iter_mut().zip(differences.abs().0) {
            let size = if size >= Self::ZERO_TOLERANCE {
                size
            } else {
                0.0
            };
            *gap = (size + Self::OFFSET).to_bits() - Self::OFFSET.to_bits();
        }
        Self(gaps)
    }

    #[inline(always)]
    pub fn sum(&self) -> GapSum {
        GapSum(self.0.iter().sum::<u64>().into())
    }

    /// The sum over `lanes` of these gaps minus those `before`.
    #[inline(always)]
    pub fn sum_changes(&self, before: &Self, lanes: Group) -> GapSum {
        let masks = LaneValues([f64::from_bits(u64::MAX); GROUP_LANES]).keep_lanes(lanes);
        let mut sum = 0u64;
        for bit in 0..GROUP_LANES {
            sum =
                sum.wrapping_add(self.0[bit].wrapping_sub(before.0[bit]) & masks.0[bit].to_bits());
        }
        GapSum((sum as i64).into())
    }

    /// The lanes that have a gap, counted within the group, with their gaps.
    pub fn iter(&self) -> impl Iterator<Item = (usize, GapSum)> + '_ {
        let lanes = iterate_set_bits(select_lanes(|bit| self.0[bit] > 0));
        lanes.map(|bit| (bit, GapSum(self.0[bit].into())))
    }
}

impl GapSum {
    const UNIT: i64 = 1 << 50;

    /// A gap that is an integer.
    #[inline(always)]
    pub fn whole(gap: u64) -> Self {
        Self(i128::from(gap) * i128::from(Self::UNIT))
    }

    /// The sum as a double.
    pub fn value(self) -> f64 {
        self.0 as f64 / Self::UNIT as f64
    }
}

impl AddAssign for GapSum {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl SubAssign for GapSum {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        self.0 -= other.0;
    }
}

/// Signed, as it also holds the difference between two tallies.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    /// Pairs that SID calls wrong.
    pub sid: i64,
    /// Charged pairs whose true sign the estimate lacks.
    pub sign_errors: i64,
    /// Charged pairs whose true effect has a sign: those that could be errors.
    pub signs_judged: i64,
    /// Summed over the charged pairs.
    pub polarity_gap: GapSum,
}

impl Tally {
    /// The difference from `other`, count by count.
    pub fn minus(self, other: Self) -> Self {
        Self {
            sid: self.sid - other.sid,
            sign_errors: self.sign_errors - other.sign_errors,
            signs_judged: self.signs_judged - other.signs_judged,
            polarity_gap: GapSum(self.polarity_gap.0 - other.polarity_gap.0),
        }
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.sid += other.sid;
        self.sign_errors += other.sign_errors;
        self.signs_judged += other.signs_judged;
        self.polarity_gap += other.polarity_gap;
    }
}

impl std::iter::Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |mut sum, tally| {
            sum += tally;
            sum
        })
    }
}
