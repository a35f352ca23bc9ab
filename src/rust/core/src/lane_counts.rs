//! A counter for each lane, bit-sliced so that one addition serves all of them.

use crate::lanes::{Lanes, LANES};

/// The masks that `LaneCounts::add_chunk` takes.
pub const CHUNK_LEN: usize = 16;

/// Each lane's count in binary, least significant digit first.
#[derive(Default)]
pub struct LaneCounts {
    digits: Vec<Lanes>,
}

impl LaneCounts {
    pub fn clear(&mut self) {
        self.digits.clear();
    }

    /// Adds `2^exponent` to each lane of `carry`.
    #[inline(always)]
    pub fn add(&mut self, exponent: usize, mut carry: Lanes) {
        self.reserve_digits(exponent);
        for digit in &mut self.digits[exponent..] {
            (*digit, carry) = (*digit ^ carry, *digit & carry);
        }
        if carry.any() {
            self.digits.push(carry);
        }
    }

    /// As `add` for each of `masks`. Carry-save adders propagate one carry for all.
    #[inline(always)]
    pub fn add_chunk(&mut self, exponent: usize, masks: &[Lanes; CHUNK_LEN]) {
        self.reserve_digits(exponent + 4);
        let digits = &mut self.digits[exponent..][..4];
        let twos: [Lanes; 8] = add_pairs(&mut digits[0], masks);
        let fours: [Lanes; 4] = add_pairs(&mut digits[1], &twos);
        let eights: [Lanes; 2] = add_pairs(&mut digits[2], &fours);
        let [sixteens] = add_pairs(&mut digits[3], &eights);
        self.add(exponent + 4, sixteens);
    }

    #[inline(always)]
    fn reserve_digits(&mut self, count: usize) {
        if self.digits.len() < count {
            self.digits.resize(count, Lanes::NONE);
        }
    }

    /// The count of each lane.
    #[inline(always)]
    pub fn to_array(&self) -> [u32; LANES] {
        let mut counts = [0; LANES];
        for digit in self.digits.iter().rev() {
            for (index, counts) in counts.chunks_exact_mut(32).enumerate() {
                let bits = (digit.0[index / 2] >> (index % 2 * 32)) as u32;
                for (bit, count) in counts.iter_mut().enumerate() {
                    *count = 2 * *count + (bits >> bit & 1);
                }
            }
        }
        counts
    }
}

/// Adds `2 * COUNT` masks to `digit`, and returns the carry of each pair.
#[inline(always)]
fn add_pairs<const COUNT: usize>(digit: &mut Lanes, masks: &[Lanes]) -> [Lanes; COUNT] {
    let (mut sum, mut carries) = (*digit, [Lanes::NONE; COUNT]);
    for index in 0..COUNT {
        let (first, second) = (masks[2 * index], masks[2 * index + 1]);
        let odd = first ^ second;
        carries[index] = first & second | odd & sum;
        sum = sum ^ odd;
    }
    *digit = sum;
    carries
}
