//! The entry point that turns a screen's changes into signs.

use crate::convert::{as_doubles, as_integers, as_logicals, build_integer_vector, to_zero_based};
use crate::execution::run_with_control;
use crate::lists::{get_field, named_list};
use extendr_api::prelude::*;
use ssid_core::agreement::{Measurement, Threshold, Votes};
use ssid_core::{Control, Error, Result};

/// Adds the records of `batch`, whose other fields are recycled along `change`.
fn add_batch(votes: &mut Votes, batch: &Robj, row_count: usize, control: &Control) -> Result<()> {
    let names = ["change", "from", "to", "significant", "is_knockout"];
    let [change, from, to, significant, is_knockout] = names.map(|name| get_field(batch, name));
    let (change, from, to, significant, is_knockout) =
        (change?, from?, to?, significant?, is_knockout?);
    let pairs = (as_integers(&from)?.iter().cycle()).zip(as_integers(&to)?.iter().cycle());
    let flags =
        (as_logicals(&significant)?.iter().cycle()).zip(as_logicals(&is_knockout)?.iter().cycle());
    let records = as_doubles(&change)?.iter().zip(pairs).zip(flags);
    let measurements =
        records.map(
            |((&change, (&from, &to)), (significant, is_knockout))| Measurement {
                index: to_zero_based(from) as usize + to_zero_based(to) as usize * row_count,
                change,
                is_significant: (!significant.is_na()).then(|| significant.is_true()),
                is_knockout: is_knockout.is_true(),
            },
        );
    votes.add_measurements(measurements, control)
}

// Fills `signs`, a matrix that R has just allocated, from a list of `batches`.
#[extendr]
fn rs_count_votes(
    batches: List,
    threshold: f64,
    is_ratio: bool,
    unlisted: Rint,
    mut signs: Robj,
    execution_options: Robj,
) -> Robj {
    run_with_control(&execution_options, |control| {
        let row_count = signs.nrows();
        let cells = (signs.as_integer_slice_mut()).ok_or(Error::BadOption("signs"))?;
        let min_change = threshold;
        let mut votes = Votes::new(
            cells,
            Threshold {
                min_change,
                is_ratio,
            },
        );
        for batch in batches.values() {
            add_batch(&mut votes, &batch, row_count, control)?;
        }
        let unresolved = votes.write_signs(unlisted.0, i32::na())?;
        let tied = unresolved.tied.iter().map(|&index| index as i32 + 1);
        Ok(named_list!(
            tied = build_integer_vector(tied.len(), tied),
            unlisted_count = unresolved.unlisted_count as f64
        ))
    })
}

extendr_module! {
    mod votes;
    fn rs_count_votes;
}
