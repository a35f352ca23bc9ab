//! One bit for each of the treatments that a sweep follows at once.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not};

/// The words that hold a node's bits.
pub const WORDS: usize = 8;
/// Treatments in a block: a node's bits fill one cache line.
pub const LANES: usize = WORDS * 64;

/// A bit mask of the lanes whose values are summed in one vector.
pub type Group = u16;
pub const GROUP_LANES: usize = Group::BITS as usize;
const GROUPS_PER_WORD: usize = 64 / GROUP_LANES;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[repr(align(64))]
pub struct Lanes(pub [u64; WORDS]);

impl Lanes {
    pub const NONE: Self = Self([0; WORDS]);

    /// Lanes `0..count`.
    pub fn first(count: usize) -> Self {
        Self(std::array::from_fn(|word| {
            let bits = count.saturating_sub(word * 64) as u32;
            !u64::MAX.checked_shl(bits).unwrap_or(0)
        }))
    }

    /// `lanes` as the first group.
    #[inline(always)]
    pub fn from_group(lanes: Group) -> Self {
        let mut words = [0; WORDS];
        words[0] = lanes.into();
        Self(words)
    }

    #[inline(always)]
    pub fn contains(&self, lane: usize) -> bool {
        self.0[lane / 64] >> (lane % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn insert(&mut self, lane: usize) {
        self.0[lane / 64] |= 1 << (lane % 64);
    }

    #[inline(always)]
    pub fn remove(&mut self, lane: usize) {
        self.0[lane / 64] &= !(1 << (lane % 64));
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) != 0
    }

    #[inline(always)]
    pub fn count(self) -> u64 {
        self.0.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    /// Adds the number of lanes in each word to `counts`.
    #[inline(always)]
    pub fn add_word_counts(self, counts: &mut [u64; WORDS]) {
        for (count, word) in counts.iter_mut().zip(self.0) {
            *count += u64::from(word.count_ones());
        }
    }

    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..WORDS)
            .flat_map(move |word| iterate_set_bits(self.0[word]).map(move |bit| word * 64 + bit))
    }

    #[inline(always)]
    pub fn group(&self, group: usize) -> Group {
        let (word, shift) = get_word_and_bit_offset(group);
        (self.0[word] >> shift) as Group
    }

    #[inline(always)]
    pub fn remove_group(&mut self, group: usize, bits: Group) {
        let (word, shift) = get_word_and_bit_offset(group);
        self.0[word] &= !(u64::from(bits) << shift);
    }

    /// The groups that have a lane set.
    pub fn groups(self) -> impl Iterator<Item = usize> {
        (0..LANES / GROUP_LANES).filter(move |&group| self.group(group) != 0)
    }

    #[inline(always)]
    fn zip(mut self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        for word in 0..WORDS {
            self.0[word] = combine(self.0[word], other.0[word]);
        }
        self
    }
}

/// The word that holds a group, and the group's first bit in it.
#[inline(always)]
pub fn get_word_and_bit_offset(group: usize) -> (usize, usize) {
    (
        group / GROUPS_PER_WORD,
        group % GROUPS_PER_WORD * GROUP_LANES,
    )
}

/// The positions of the set bits, lowest first.
#[inline(always)]
pub fn iterate_set_bits(bits: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut bits = bits.into();
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// The lanes set at any of `nodes`.
#[inline(always)]
pub fn union_masks(masks: &[Lanes], nodes: &[u32]) -> Lanes {
    let mut union = Lanes::NONE;
    for &node in nodes {
        union |= masks[node as usize];
    }
    union
}

/// As `union_masks`, but may stop reading `nodes` once the union has all of `required`.
#[inline(always)]
pub fn union_masks_until(masks: &[Lanes], mut nodes: &[u32], required: Lanes) -> Lanes {
    let mut union = Lanes::NONE;
    while let Some((chunk, rest)) = nodes.split_first_chunk::<8>() {
        if !(required & !union).any() {
            return union;
        }
        union |= union_masks(masks, chunk);
        nodes = rest;
    }
    union | union_masks(masks, nodes)
}

impl AsMut<[u64]> for Lanes {
    #[inline(always)]
    fn as_mut(&mut self) -> &mut [u64] {
        &mut self.0
    }
}

impl BitOr for Lanes {
    type Output = Self;
    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, u64::bitor)
    }
}

impl BitAnd for Lanes {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, u64::bitand)
    }
}

impl BitXor for Lanes {
    type Output = Self;
    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        self.zip(other, u64::bitxor)
    }
}

impl Not for Lanes {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self([u64::MAX; WORDS])
    }
}

impl BitOrAssign for Lanes {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAndAssign for Lanes {
    #[inline(always)]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}
