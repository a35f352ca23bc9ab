//! The entry point that compares effects. Its arguments and rows are as in `counts`.

use crate::effects::{build_count_columns, read_experiment, read_path_rules};
use crate::execution::run_with_control;
use crate::failure::{attach_argument_name, BindingResult};
use crate::lists::get_field;
use crate::pair::read_scope;
use crate::series::*;
use extendr_api::prelude::*;
use ssid_core::agreement::{EffectSource, PathRule};
use ssid_core::chance;
use ssid_core::Result;

/// The true effects under each of `rules`, or one source if they were measured.
fn read_true_effects(pair: &Robj, rules: &[PathRule]) -> BindingResult<Vec<EffectSource>> {
    let object = get_field(pair, "true")?;
    let sources = if object.inherits("signed_effects") {
        read_experiment(&object).map(|effects| vec![EffectSource::from_experiment(effects)])
    } else {
        let graph = read_true_graph(pair)?;
        rules
            .iter()
            .map(|&rule| EffectSource::from_graph(&graph, rule))
            .collect()
    };
    sources.map_err(attach_argument_name("true"))
}

// Each row has a value for each of `pair$max_length`, which varies fastest.
#[extendr]
fn rs_count_agreement(pair: Robj, request: Robj, draws: Robj, execution_options: Robj) -> Robj {
    // All the columns come from one pass.
    let _ = request;
    run_with_control(&execution_options, |control| {
        let rules = read_path_rules(&pair)?;
        let truths = read_true_effects(&pair, &rules)?;
        let references: Vec<_> = truths.iter().cycle().zip(rules).collect();
        let (size, scope) = (truths[0].size(), &read_scope(&pair, truths[0].size())?);
        let estimates = read_list(&pair, "estimates")?;
        if !estimates
            .iter()
            .any(|object| object.inherits("signed_effects"))
        {
            let rows = with_series((&pair, &draws), size, true, control, |series| {
                chance::count_agreement(&references, series, scope, control)
                    .map_err(attach_argument_name("estimate"))
            })?;
            return Ok(build_count_columns(&rows.concat()));
        }
        let read_effects = |object| read_experiment(object).map(EffectSource::from_experiment);
        let estimates: Result<Vec<_>> = estimates.iter().map(read_effects).collect();
        let estimates = estimates.map_err(attach_argument_name("estimate"))?;
        let columns = with_draws(&draws, |draws| {
            let count =
                |truth| chance::count_effect_agreement(truth, &estimates, draws, scope, control);
            Ok(truths.iter().map(count).collect::<Result<Vec<_>>>()?)
        })?;
        let rows = (0..columns[0].len()).flat_map(|row| {
            let by_length = columns.iter().cycle().take(references.len());
            by_length.map(move |column| column[row])
        });
        Ok(build_count_columns(&rows.collect::<Vec<_>>()))
    })
}

extendr_module! {
    mod agreement;
    fn rs_count_agreement;
}
