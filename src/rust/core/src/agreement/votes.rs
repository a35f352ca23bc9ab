//! Thresholds measured changes, and takes the vote of each pair's experiments.

use crate::{memory, Control, Error, Result};

/// One experiment's result for one pair of nodes.
#[derive(Debug, Clone, Copy)]
pub struct Measurement {
    /// The index of the pair's cell.
    pub index: usize,
    /// NaN if the pair was not tested.
    pub change: f64,
    /// `None` if the pair was not tested.
    pub is_significant: Option<bool>,
    /// The perturbed node was lowered, so the effect is opposite to `change`.
    pub is_knockout: bool,
}

/// The changes that count as effects.
#[derive(Debug, Clone, Copy)]
pub struct Threshold {
    /// The smallest absolute change that is an effect.
    pub min_change: f64,
    /// The changes are ratios, and `min_change` applies to their log2.
    pub is_ratio: bool,
}

/// The pairs that have no result of their own.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Unresolved {
    /// The indices of the cells with equally many votes for each sign, at least one.
    pub tied: Vec<usize>,
    /// The number of cells without a measurement.
    pub unlisted_count: usize,
}

// During the count a cell is `VOTE` times the sum of its votes plus its highest state.
const UNLISTED: i32 = 0;
const UNTESTED: i32 = 1;
const UNCHANGED: i32 = 2;
const VOTED: i32 = 3;
const VOTE: i32 = 4;

/// Counts votes in the caller's table of signs, so a screen needs no second table.
pub struct Votes<'a> {
    cells: &'a mut [i32],
    threshold: Threshold,
}

impl<'a> Votes<'a> {
    /// `cells` has one element for each pair, and is overwritten.
    pub fn new(cells: &'a mut [i32], threshold: Threshold) -> Self {
        cells.fill(UNLISTED);
        Self { cells, threshold }
    }

    /// A significant change that meets the threshold votes with its sign; others abstain.
    pub fn add_measurements(
        &mut self,
        measurements: impl Iterator<Item = Measurement>,
        control: &Control,
    ) -> Result<()> {
        let threshold = self.threshold;
        for measurement in measurements {
            let cell = (self.cells.get_mut(measurement.index)).ok_or(Error::Damaged)?;
            let change = match threshold.is_ratio {
                true => measurement.change.log2(),
                false => measurement.change,
            };
            let meets_threshold = change != 0.0 && change.abs() >= threshold.min_change;
            let (state, vote) = match measurement.is_significant.filter(|_| !change.is_nan()) {
                None => (UNTESTED, 0),
                Some(true) if meets_threshold && (change < 0.0) == measurement.is_knockout => {
                    (VOTED, VOTE)
                }
                Some(true) if meets_threshold => (VOTED, -VOTE),
                Some(_) => (UNCHANGED, 0),
            };
            *cell = (*cell & !VOTED).saturating_add(vote) | state.max(*cell & VOTED);
            control.tick(1)?;
        }
        Ok(())
    }

    /// Leaves 1, -1 or 0 in each cell; `missing` if it is tied or untested, and
    /// `unlisted` if it has no measurement.
    pub fn write_signs(self, unlisted: i32, missing: i32) -> Result<Unresolved> {
        let mut unresolved = Unresolved::default();
        for (index, cell) in self.cells.iter_mut().enumerate() {
            *cell = match *cell {
                UNLISTED => {
                    unresolved.unlisted_count += 1;
                    unlisted
                }
                UNTESTED => missing,
                UNCHANGED => 0,
                VOTED => {
                    memory::reserve(&mut unresolved.tied, 1)?;
                    unresolved.tied.push(index);
                    missing
                }
                total => total.signum(),
            };
        }
        Ok(unresolved)
    }
}
