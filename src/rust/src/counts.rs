//! One entry point for each kernel on graphs. Each returns double columns, with a row
//! for each of `pair$estimates` if `draws` is `NULL`, and otherwise for each draw.

use crate::classes::parse_strategy;
use crate::convert::build_double_vector;
use crate::execution::run_with_control;
use crate::failure::attach_argument_name;
use crate::lists::{get_field, named_list};
use crate::pair::{build_tally_columns, read_scope};
use crate::series::*;
use extendr_api::prelude::*;
use ssid_core::aid::Class;
use ssid_core::chance::{self, EdgeRequest};
use ssid_core::classes::Form;
use ssid_core::graph::dag::Dag;
use ssid_core::score::{build_dags, totals, CountFlags, Job};

fn build_column<T>(rows: &[T], get_value: impl Fn(&T) -> f64) -> Robj {
    build_double_vector(rows.len(), rows.iter().map(get_value))
}

#[extendr]
fn rs_count_tallies(pair: Robj, request: Robj, draws: Robj, execution_options: Robj) -> Robj {
    run_with_control(&execution_options, |control| {
        let count_flags = CountFlags {
            signs: is_requested(&request, &["sign_errors", "signs_judged"])?,
            polarity: is_requested(&request, &["polarity_gap"])?,
            all_pairs: get_field(&request, "sign_pairs")?.as_str() == Some("all"),
        };
        let truth = read_true_graph(&pair)?;
        let (size, scope) = (truth.size(), &read_scope(&pair, truth.size())?);
        let rows = with_series(
            (&pair, &draws),
            size,
            count_flags.is_signed(),
            control,
            |series| {
                if series.draws.is_some() || series.estimates.len() != 1 {
                    let truth = Dag::from_directed(&truth).map_err(attach_argument_name("true"))?;
                    let rows = chance::count_tallies(&truth, series, scope, count_flags, control);
                    return rows.map_err(attach_argument_name("estimate"));
                }
                // With one row, the threads divide the layouts and the blocks instead.
                let estimate = series
                    .fit_estimate(0, control)
                    .map_err(attach_argument_name("estimate"))?;
                let [truth, estimate] = build_dags([&truth, &estimate], count_flags, control)?;
                let (truth, estimate) = (
                    &truth.map_err(attach_argument_name("true"))?,
                    &estimate.map_err(attach_argument_name("estimate"))?,
                );
                Ok(vec![totals::compute_total(
                    &Job::new(truth, estimate, scope, count_flags),
                    control,
                )?])
            },
        )?;
        Ok(build_tally_columns(&rows))
    })
}

#[extendr]
fn rs_count_shd(pair: Robj, request: Robj, draws: Robj, execution_options: Robj) -> Robj {
    run_with_control(&execution_options, |control| {
        let cpdag = read_cpdag_flag(&request)?;
        let form = if cpdag { Form::Cpdag } else { Form::Acyclic };
        let truth = form
            .apply_to(read_true_graph(&pair)?, control)
            .map_err(attach_argument_name("true"))?;
        let scope = read_scope(&pair, truth.size())?;
        let rows = with_series((&pair, &draws), truth.size(), false, control, |series| {
            chance::count_shd(&truth, series, &scope, cpdag, control)
                .map_err(attach_argument_name("estimate"))
        })?;
        Ok(named_list!(
            shd = build_column(&rows, |&count| count as f64)
        ))
    })
}

#[extendr]
fn rs_count_aid(pair: Robj, request: Robj, draws: Robj, execution_options: Robj) -> Robj {
    run_with_control(&execution_options, |control| {
        let strategy = parse_strategy(
            get_field(&request, "aid_type")?
                .as_str()
                .unwrap_or_default(),
        )?;
        let truth = read_true_graph(&pair)?;
        let class = Class::new(&truth, control).map_err(attach_argument_name("true"))?;
        let scope = read_scope(&pair, truth.size())?;
        let rows = with_series((&pair, &draws), truth.size(), false, control, |series| {
            chance::count_aid(&class, series, &scope, strategy, control)
                .map_err(attach_argument_name("estimate"))
        })?;
        Ok(named_list!(
            aid = build_column(&rows, |&count| count as f64)
        ))
    })
}

#[extendr]
fn rs_count_edges(pair: Robj, request: Robj, draws: Robj, execution_options: Robj) -> Robj {
    run_with_control(&execution_options, |control| {
        let arrowheads = ["arrowhead_tp", "arrowhead_fp", "arrowhead_fn"];
        let request = EdgeRequest {
            signs: is_requested(&request, &["signed_tp"])?,
            cpdag: is_requested(&request, &arrowheads)? && read_cpdag_flag(&request)?,
        };
        let truth = read_true_graph(&pair)?;
        let scope = read_scope(&pair, truth.size())?;
        let rows = with_series(
            (&pair, &draws),
            truth.size(),
            request.signs,
            control,
            |series| {
                chance::count_edges(&truth, series, &scope, request, control)
                    .map_err(attach_argument_name("estimate"))
            },
        )?;
        Ok(List::from_pairs([
            ("tp", build_column(&rows, |row| row.arcs.true_positives)),
            ("fp", build_column(&rows, |row| row.arcs.false_positives)),
            ("fn", build_column(&rows, |row| row.arcs.false_negatives)),
            ("tn", build_column(&rows, |row| row.true_negatives)),
            (
                "signed_tp",
                build_column(&rows, |row| row.signed_true_positives),
            ),
            (
                "skeleton_tp",
                build_column(&rows, |row| row.skeleton.true_positives),
            ),
            (
                "skeleton_fp",
                build_column(&rows, |row| row.skeleton.false_positives),
            ),
            (
                "skeleton_fn",
                build_column(&rows, |row| row.skeleton.false_negatives),
            ),
            (
                arrowheads[0],
                build_column(&rows, |row| row.arrowheads.true_positives),
            ),
            (
                arrowheads[1],
                build_column(&rows, |row| row.arrowheads.false_positives),
            ),
            (
                arrowheads[2],
                build_column(&rows, |row| row.arrowheads.false_negatives),
            ),
        ]))
    })
}

// The estimates' weights are the scores of a ranking.
#[extendr]
fn rs_count_ranking(pair: Robj, request: Robj, draws: Robj, execution_options: Robj) -> Robj {
    // All three columns come from one pass.
    let _ = request;
    run_with_control(&execution_options, |control| {
        let truth = read_true_graph(&pair)?;
        let scope = read_scope(&pair, truth.size())?;
        let rows = with_series((&pair, &draws), truth.size(), false, control, |series| {
            chance::count_ranking(&truth, series, &scope, control)
                .map_err(attach_argument_name("estimate"))
        })?;
        Ok(named_list!(
            average_precision = build_column(&rows, |row| row.average_precision),
            top_precision = build_column(&rows, |row| row.early_precision),
            roc_area = build_column(&rows, |row| row.roc_area)
        ))
    })
}

extendr_module! {
    mod counts;
    fn rs_count_tallies;
    fn rs_count_shd;
    fn rs_count_aid;
    fn rs_count_edges;
    fn rs_count_ranking;
}
