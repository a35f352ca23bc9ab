//! Entry points that score one DAG against another.

use crate::convert::{
    build_double_vector, build_index_vector, build_logical_vector, read_count_option,
};
use crate::execution::run_with_control;
use crate::lists::{get_field, named_list};
use crate::pair::{build_tally_columns, read_nodes, with_job};
use extendr_api::prelude::*;
use ssid_core::score::edits::{self, Edit, Kind};
use ssid_core::score::pairs::{self, Pair};
use ssid_core::score::totals::{self, Role};
use ssid_core::score::Tally;
use ssid_core::Error;

#[extendr]
fn rs_score_nodes(pair: Robj, count_flags: Robj, as_target: bool, execution_options: Robj) -> Robj {
    run_with_control(&execution_options, |control| {
        let role = if as_target {
            Role::Target
        } else {
            Role::Source
        };
        let tallies = with_job(&pair, &count_flags, control, |job| {
            totals::compute_node_tallies(job, role, control)
        })?;
        Ok(build_tally_columns(&tallies))
    })
}

#[extendr]
fn rs_list_pairs(
    pair: Robj,
    count_flags: Robj,
    every_pair: bool,
    limit: Robj,
    execution_options: Robj,
) -> Robj {
    run_with_control(&execution_options, |control| {
        let limit = read_count_option(&limit, "max_rows")?;
        let pairs = with_job(&pair, &count_flags, control, |job| {
            pairs::list_pairs(job, every_pair, limit, control)
        })?;
        let collect_flags =
            |flag: fn(&Pair) -> bool| build_logical_vector(pairs.len(), pairs.iter().map(flag));
        let collect_signs = |sign: fn(&Pair) -> Option<i8>| {
            let signs = pairs
                .iter()
                .map(|pair| sign(pair).map_or(i32::na(), i32::from));
            crate::convert::build_integer_vector(pairs.len(), signs)
        };
        Ok(named_list!(
            from = build_index_vector(pairs.iter().map(|pair| pair.from)),
            to = build_index_vector(pairs.iter().map(|pair| pair.to)),
            sid_error = collect_flags(|pair| pair.sid_error),
            sign_error = collect_flags(|pair| pair.sign_error),
            polarity_gap =
                build_double_vector(pairs.len(), pairs.iter().map(|pair| pair.polarity_gap)),
            true_sign = collect_signs(|pair| pair.true_sign),
            estimate_sign = collect_signs(|pair| pair.estimated_sign)
        ))
    })
}

// `edits` has the columns from, to and edit.
#[extendr]
fn rs_score_edits(pair: Robj, count_flags: Robj, edits: Robj, execution_options: Robj) -> Robj {
    run_with_control(&execution_options, |control| {
        let ends = read_nodes(&get_field(&edits, "from")?)?
            .into_iter()
            .zip(read_nodes(&get_field(&edits, "to")?)?);
        let kinds = get_field(&edits, "edit")?;
        let kinds = kinds.as_str_iter().ok_or(Error::BadOption("edits"))?;
        let parse_edit = |((from, to), kind)| {
            let kind = match kind {
                "drop" => Kind::Drop,
                "flip" => Kind::Flip,
                "reverse" => Kind::Reverse,
                "add" => Kind::Add,
                _ => return Err(Error::BadOption("edits")),
            };
            Ok(Edit { from, to, kind })
        };
        let edits = ends
            .zip(kinds)
            .map(parse_edit)
            .collect::<ssid_core::Result<Vec<_>>>()?;
        let changes = with_job(&pair, &count_flags, control, |job| {
            edits::compute_changes(job, &edits, control)
        })?;
        let tallies: Vec<Tally> = changes
            .iter()
            .map(|change| change.unwrap_or_default())
            .collect();
        let is_acyclic = build_logical_vector(changes.len(), changes.iter().map(Option::is_some));
        Ok(named_list!(
            tally = build_tally_columns(&tallies),
            is_acyclic = is_acyclic
        ))
    })
}

extendr_module! {
    mod score;
    fn rs_score_nodes;
    fn rs_list_pairs;
    fn rs_score_edits;
}
