//! One `f64` for each lane of a group.

use crate::lanes::{Group, GROUP_LANES};
use std::hint::black_box;

/// Each lane's bit.
const LANE_BITS: [u64; GROUP_LANES] = {
    let (mut bits, mut bit) = ([0; GROUP_LANES], 0);
    while bit < GROUP_LANES {
        bits[bit] = 1 << bit;
        bit += 1;
    }
    bits
};

/// The loops over these have a fixed length, so that they are vectorised.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(64))]
pub struct LaneValues(pub [f64; GROUP_LANES]);

impl LaneValues {
    /// 1 in every lane.
    pub const ONES: Self = Self([1.0; GROUP_LANES]);

    /// Adds `factor` times `other`.
    #[inline(always)]
    pub fn add(&mut self, factor: f64, other: &Self) {
        for bit in 0..GROUP_LANES {
            self.0[bit] += factor * other.0[bit];
        }
    }

    #[inline(always)]
    pub fn abs(&self) -> Self {
        let mut magnitudes = *self;
        for magnitude in &mut magnitudes.0 {
            *magnitude = magnitude.abs();
        }
        magnitudes
    }

    /// A copy with 0 in all lanes but `lanes`.
    #[inline(always)]
    pub fn keep_lanes(&self, lanes: Group) -> Self {
        let (mut kept, bits) = (*self, black_box(&LANE_BITS));
        for (value, bit) in kept.0.iter_mut().zip(bits) {
            let mask = u64::from(bit & u64::from(lanes) != 0).wrapping_neg();
            *value = f64::from_bits(value.to_bits() & mask);
        }
        kept
    }

    /// The lanes whose value satisfies `predicate`.
    #[inline(always)]
    pub fn find_lanes(&self, predicate: impl Fn(f64) -> bool) -> Group {
        select_lanes(|bit| predicate(self.0[bit]))
    }

    /// The lanes above `margin`, and those below its negative.
    #[inline(always)]
    pub fn find_signs(&self, margin: f64) -> [Group; 2] {
        let (above, below) = (Self([margin; GROUP_LANES]), Self([-margin; GROUP_LANES]));
        [self.exceeds(&above), below.exceeds(self)]
    }

    /// A faster `find_signs`, which may omit lanes up to a sixteenth above `margin`.
    /// It compares only the top 16 bits, so a NaN lane needs an infinite or NaN `margin`.
    #[inline(always)]
    #[cfg(target_arch = "x86_64")]
    pub fn filter_signs(&self, margin: f64) -> [Group; 2] {
        use std::arch::x86_64::*;
        let threshold = if margin < f64::MAX {
            (margin.to_bits() >> 48) as i16
        } else {
            i16::MAX
        };
        // SAFETY: every x86-64 CPU has SSE2.
        unsafe {
            let mut fours = [_mm_setzero_si128(); 4];
            for (index, four) in fours.iter_mut().enumerate() {
                let values = &self.0[4 * index..];
                let low = _mm_castpd_ps(_mm_set_pd(values[1], values[0]));
                let high = _mm_castpd_ps(_mm_set_pd(values[3], values[2]));
                *four = _mm_srai_epi32(
                    _mm_castps_si128(_mm_shuffle_ps(low, high, 0b11_01_11_01)),
                    16,
                );
            }
            let eights = [
                _mm_packs_epi32(fours[0], fours[1]),
                _mm_packs_epi32(fours[2], fours[3]),
            ];
            let (mut signs, threshold) = ([0; 2], _mm_set1_epi16(threshold));
            for (lanes, sign_bit) in signs.iter_mut().zip([0, i16::MIN]) {
                let low = _mm_cmpgt_epi16(
                    _mm_xor_si128(eights[0], _mm_set1_epi16(sign_bit)),
                    threshold,
                );
                let high = _mm_cmpgt_epi16(
                    _mm_xor_si128(eights[1], _mm_set1_epi16(sign_bit)),
                    threshold,
                );
                *lanes = _mm_movemask_epi8(_mm_packs_epi16(low, high)) as Group;
            }
            signs
        }
    }

    /// As `find_signs`.
    #[inline(always)]
    #[cfg(not(target_arch = "x86_64"))]
    pub fn filter_signs(&self, margin: f64) -> [Group; 2] {
        self.find_signs(margin)
    }

    /// The lanes whose value is larger than `other`'s. The hottest loops call
    /// this, and without intrinsics the compiler may emit a branch per lane.
    #[inline(always)]
    #[cfg(target_arch = "x86_64")]
    fn exceeds(&self, other: &Self) -> Group {
        use std::arch::x86_64::*;
        // SAFETY: every x86-64 CPU has SSE2.
        unsafe {
            let mut fours = [_mm_setzero_si128(); 4];
            for (index, four) in fours.iter_mut().enumerate() {
                let (a, b) = (&self.0[4 * index..], &other.0[4 * index..]);
                let low = _mm_cmpgt_pd(_mm_set_pd(a[1], a[0]), _mm_set_pd(b[1], b[0]));
                let high = _mm_cmpgt_pd(_mm_set_pd(a[3], a[2]), _mm_set_pd(b[3], b[2]));
                *four = _mm_packs_epi32(_mm_castpd_si128(low), _mm_castpd_si128(high));
            }
            let [a, b, c, d] = fours;
            _mm_movemask_epi8(_mm_packs_epi16(
                _mm_packs_epi32(a, b),
                _mm_packs_epi32(c, d),
            )) as Group
        }
    }

    /// The lanes whose value is larger than `other`'s.
    #[inline(always)]
    #[cfg(not(target_arch = "x86_64"))]
    fn exceeds(&self, other: &Self) -> Group {
        select_lanes(|bit| self.0[bit] > other.0[bit])
    }

    /// An upper bound on every lane's magnitude; NaN if any lane is NaN.
    #[inline(always)]
    pub fn sum_magnitudes(&self) -> f64 {
        let (magnitudes, mut sums) = (self.abs().0, [0.0; 4]);
        for (index, sum) in sums.iter_mut().enumerate() {
            *sum = (magnitudes[index] + magnitudes[index + 4])
                + (magnitudes[index + 8] + magnitudes[index + 12]);
        }
        // Hidden, or the compiler arranges the loop above to suit this sum.
        let [a, b, c, d] = black_box(sums);
        (a + b) + (c + d)
    }
}

/// The lanes of a group that satisfy `predicate`.
#[inline(always)]
pub fn select_lanes(predicate: impl Fn(usize) -> bool) -> Group {
    // Without `black_box` the compiler replaces the vector code with scalar shifts.
    let bits = black_box(&LANE_BITS);
    let mut lanes = 0;
    for (bit, value) in bits.iter().enumerate() {
        lanes |= value & u64::from(predicate(bit)).wrapping_neg();
    }
    lanes as Group
}
