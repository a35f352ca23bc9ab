//! One column of a table, stored so that each distinct cell is parsed once.

use crate::{memory, Result};
use foldhash::fast::RandomState;
use indexmap::IndexSet;

/// A column with more distinct decimal numbers than this is stored as `Numbers`.
const MAX_DISTINCT_NUMBERS: usize = 256;

/// The cells of a column.
pub enum Column {
    /// Each cell is an index into the distinct `values`.
    Dictionary {
        /// The distinct cells, in order of appearance.
        values: Interner,
        /// One index for each row.
        cells: Vec<u32>,
        /// Whether the column has been found not to hold decimal numbers.
        is_text: bool,
    },
    /// Many different decimal numbers, with NaN for `NA`.
    Numbers(Vec<f64>),
}

/// Distinct strings in order of appearance.
#[derive(Default)]
pub struct Interner {
    values: IndexSet<Box<str>, RandomState>,
    /// Strings of up to 8 bytes, as integers: their lookup follows no pointer.
    short_indices: std::collections::HashMap<u64, u32, RandomState>,
}

impl Interner {
    /// The strings, in order of appearance.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        self.values.iter().map(|value| &**value)
    }

    #[inline]
    fn get_or_insert(&mut self, cell: &str) -> usize {
        let mut intern = || match self.values.get_index_of(cell) {
            Some(index) => index,
            None => self.values.insert_full(cell.into()).0,
        };
        if cell.len() > 8 {
            return intern();
        }
        // Decoded text has no zero byte, so the key determines the string.
        let key = cell.bytes().fold(0, |key, byte| key << 8 | u64::from(byte));
        *self
            .short_indices
            .entry(key)
            .or_insert_with(|| intern() as u32) as usize
    }
}

fn parse_number(cell: &str) -> Option<f64> {
    cell.parse().ok().or((cell == "NA").then_some(f64::NAN))
}

impl Column {
    pub(super) fn new(is_text: bool) -> Self {
        Self::Dictionary {
            values: Interner::default(),
            cells: Vec::new(),
            is_text,
        }
    }

    /// Returns false if the column is `Numbers` and `cell` is not a number.
    #[inline]
    pub(super) fn push(&mut self, cell: &str) -> Result<bool> {
        match self {
            Self::Numbers(numbers) => {
                memory::reserve(numbers, 1)?;
                Ok(parse_number(cell)
                    .map(|value| numbers.push(value))
                    .is_some())
            }
            Self::Dictionary {
                values,
                cells,
                is_text,
            } => {
                let index = values.get_or_insert(cell);
                memory::reserve(cells, 1)?;
                cells.push(index as u32);
                if index == MAX_DISTINCT_NUMBERS && !*is_text {
                    *is_text = true;
                    let decimal = values.iter().any(|value| value.contains(['.', '-']));
                    let values: Option<Vec<_>> = values.iter().map(parse_number).collect();
                    if let Some(values) = values.filter(|_| decimal) {
                        *self = Self::Numbers(
                            cells.iter().map(|&index| values[index as usize]).collect(),
                        );
                    }
                }
                Ok(true)
            }
        }
    }
}
