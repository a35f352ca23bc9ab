//! Entry points that take partially directed graphs.

use crate::convert::{
    self, build_edge_columns, build_index_vector, build_integer_vector, read_count_option,
};
use crate::execution::run_with_control;
use crate::failure::attach_argument_name;
use crate::fit::read_samples;
use crate::hashing::read_node_hashes;
use crate::lists::{get_field, named_list};
use crate::pair::{build_tally_columns, AlignedPair};
use extendr_api::prelude::*;
use ssid_core::aid::Strategy;
use ssid_core::classes::bounds::{compute_bounds, Extreme, Objective, Request};
use ssid_core::classes::{listing, Form};
use ssid_core::{hamming, Error, Result};

/// The counts of edges, as doubles.
pub fn convert_comparisons(result: &[hamming::Comparison]) -> Robj {
    let build_column = |get_count: fn(&hamming::Comparison) -> u64| {
        convert::build_double_vector(result.len(), result.iter().map(|row| get_count(row) as f64))
    };
    named_list!(
        distance = build_column(|counts| counts.distance),
        reversed = build_column(|counts| counts.reversed),
        shared = build_column(|counts| counts.shared),
        extra = build_column(|counts| counts.extra),
        missing = build_column(|counts| counts.missing)
    )
}

/// The adjustment that R's `type` names.
pub fn parse_strategy(kind: &str) -> ssid_core::Result<Strategy> {
    match kind {
        "parent" => Ok(Strategy::Parent),
        "ancestor" => Ok(Strategy::Ancestor),
        "oset" => Ok(Strategy::Optimal),
        _ => Err(Error::BadOption("type")),
    }
}

#[extendr]
fn rs_compare_edges(pair: Robj, form: &str, execution_options: Robj) -> Robj {
    run_with_control(&execution_options, |control| {
        let AlignedPair {
            truth,
            estimate,
            scope,
        } = AlignedPair::read(&pair)?;
        let form = match form {
            "cpdag" => Form::Cpdag,
            "acyclic" => Form::Acyclic,
            "any" => Form::Any,
            _ => return Err(Error::BadOption("form").into()),
        };
        let counts = hamming::compare_edges(
            &form
                .apply_to(truth, control)
                .map_err(attach_argument_name("true"))?,
            &form
                .apply_to(estimate, control)
                .map_err(attach_argument_name("estimate"))?,
            &scope,
        );
        Ok(convert_comparisons(&[counts]))
    })
}

fn read_objective(weights: Robj) -> Result<Objective> {
    match weights.as_real_slice() {
        Some(&[sid, sign_errors, polarity_gap]) => Ok(Objective {
            sid,
            sign_errors,
            polarity_gap,
        }),
        _ => Err(Error::BadOption("objectives")),
    }
}

// `options` has objectives, whole_class, all_pairs, max_members and seed; `data` may be NULL.
#[extendr]
fn rs_compute_bounds(pair: Robj, options: Robj, data: Robj, execution_options: Robj) -> Robj {
    run_with_control(&execution_options, |control| {
        let graphs = AlignedPair::read(&pair)?;
        let read_flag = |name| {
            get_field(&options, name)?
                .as_bool()
                .ok_or(Error::BadOption(name))
        };
        let objectives = get_field(&options, "objectives")?.as_list();
        let objectives = objectives.ok_or(Error::BadOption("objectives"))?;
        let request = Request {
            truth: &graphs.build_true_dag()?,
            estimate: &graphs.estimate,
            whole_class: read_flag("whole_class")?,
            scope: &graphs.scope,
            objectives: &objectives
                .values()
                .map(read_objective)
                .collect::<Result<Vec<_>>>()?,
            all_pairs: read_flag("all_pairs")?,
            max_members: read_count_option(&get_field(&options, "max_members")?, "max_members")?
                as u64,
            hashes: &read_node_hashes(&pair, &get_field(&options, "seed")?)?,
        };
        let samples = (!data.is_null())
            .then(|| read_samples(&data, graphs.truth.size(), control))
            .transpose()?;
        let result = compute_bounds(&request, samples.as_ref(), control)
            .map_err(attach_argument_name("estimate"))?;
        let convert_member = |Extreme { tally, arcs }| {
            named_list!(
                tally = build_tally_columns(&[tally]),
                arcs = build_edge_columns(&arcs, &[])
            )
        };
        let extremes = result.extremes.into_iter().map(|extremes| match extremes {
            Some([lower, upper]) => {
                named_list!(lower = convert_member(lower), upper = convert_member(upper))
            }
            None => Robj::default(),
        });
        Ok(named_list!(
            members = result.members,
            extremes = List::from_values(extremes)
        ))
    })
}

#[extendr]
fn rs_list_members(graph: Robj, data: Robj, max_members: Robj, execution_options: Robj) -> Robj {
    run_with_control(&execution_options, |control| {
        let graph = convert::read_graph(&graph)?;
        let samples = read_samples(&data, graph.size(), control)?;
        let result = listing::list_members(
            &graph,
            &samples,
            read_count_option(&max_members, "max_members")?,
            control,
        )
        .map_err(attach_argument_name("estimate"))?;
        let lengths = result.families.iter().map(|arcs| arcs.len() as i32);
        Ok(named_list!(
            count = result.count,
            arcs = build_edge_columns(&result.families.concat(), &[]),
            lengths = build_integer_vector(lengths.len(), lengths),
            common = build_index_vector(result.common.into_iter()),
            chosen = build_index_vector(result.chosen.into_iter())
        ))
    })
}

extendr_module! {
    mod classes;
    fn rs_compare_edges;
    fn rs_compute_bounds;
    fn rs_list_members;
}
