//! A bit set of positions, as a double-ended priority queue for the sweeps.

#[derive(Default)]
pub struct Queue {
    words: Vec<u64>,
    /// Only `words[low..high]` can have bits set.
    low: usize,
    high: usize,
}

impl Queue {
    pub fn reset(&mut self, size: usize) {
        self.words.clear();
        self.words.resize(size.div_ceil(64), 0);
        (self.low, self.high) = (usize::MAX, 0);
    }

    #[inline(always)]
    pub fn extend(&mut self, positions: &[u32]) {
        for &position in positions {
            let word = position as usize / 64;
            self.words[word] |= 1 << (position % 64);
            (self.low, self.high) = (self.low.min(word), self.high.max(word + 1));
        }
    }

    #[inline(always)]
    pub fn pop_first(&mut self) -> Option<usize> {
        while self.low < self.high {
            match self.words[self.low] {
                0 => self.low += 1,
                bits => return Some(self.remove_bit(self.low, bits.trailing_zeros())),
            }
        }
        (self.low, self.high) = (usize::MAX, 0);
        None
    }

    #[inline(always)]
    pub fn pop_last(&mut self) -> Option<usize> {
        while self.low < self.high {
            match self.words[self.high - 1] {
                0 => self.high -= 1,
                bits => return Some(self.remove_bit(self.high - 1, bits.ilog2())),
            }
        }
        (self.low, self.high) = (usize::MAX, 0);
        None
    }

    #[inline(always)]
    fn remove_bit(&mut self, word: usize, bit: u32) -> usize {
        self.words[word] &= !(1 << bit);
        word * 64 + bit as usize
    }
}
