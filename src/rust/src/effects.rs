//! Entry points that read, predict and compare effects.

use crate::convert::{self, as_integers, build_double_vector, build_index_vector};
use crate::execution::run_with_control;
use crate::failure::{attach_argument_name, BindingResult};
use crate::lists::{get_field, named_list};
use crate::pair::{read_nodes, read_scope};
use extendr_api::prelude::*;
use ssid_core::agreement::{self, Counts, EffectSource, Experiment, PathRule};
use ssid_core::{Error, Result};

/// Reads a `signed_effects`, which the user may have edited.
pub fn read_experiment(effects: &Robj) -> Result<Experiment> {
    let read_endpoints = |name| read_nodes(&get_field(effects, name)?);
    let (from, signs) = (read_endpoints("from")?, get_field(effects, "signs")?);
    let inert = get_field(effects, "inert")?;
    let inert = convert::as_logicals(&inert)?;
    if inert.len() != from.len() {
        return Err(Error::Damaged);
    }
    let select_rows = |is_inert: bool| -> Vec<_> {
        let rows = from.iter().zip(inert);
        rows.filter_map(|(&node, flag)| (flag.is_true() == is_inert).then_some(node))
            .collect()
    };
    let signs = as_integers(&signs)?.iter();
    Experiment::new(
        convert::read_count(&get_field(effects, "size")?)?,
        &select_rows(false),
        &select_rows(true),
        &read_endpoints("to")?,
        signs.map(|&sign| (!sign.is_na()).then_some(sign)),
    )
}

/// One rule for each of `pair$max_length`. 0 or `NULL` is `pair$paths` without a limit.
pub fn read_path_rules(pair: &Robj) -> Result<Vec<PathRule>> {
    let unlimited = match get_field(pair, "paths")?.as_str() {
        Some("shortest") => PathRule::Shortest(u32::MAX),
        Some("all") => PathRule::All,
        Some(_) => return Err(Error::BadOption("paths")),
        None => PathRule::AllIfAcyclic,
    };
    let lengths = get_field(pair, "max_length")?;
    let lengths: Vec<i32> = match (lengths.as_integer_slice(), lengths.as_real_slice()) {
        (Some(lengths @ [_, ..]), _) => lengths.to_vec(),
        (_, Some(lengths @ [_, ..])) => lengths.iter().map(|&length| length as i32).collect(),
        _ if lengths.is_null() => vec![0],
        _ => return Err(Error::BadOption("max_length")),
    };
    let as_rule = |length| match length {
        0 | i32::MAX => Ok(unlimited),
        1.. => Ok(PathRule::Shortest(length as u32)),
        _ => Err(Error::BadOption("max_length")),
    };
    lengths.into_iter().map(as_rule).collect()
}

/// One side of an aligned pair, with the pair's `paths` and its single `max_length`.
pub fn read_effect_source(pair: &Robj, side: &'static str) -> BindingResult<EffectSource> {
    let [rule] = read_path_rules(pair)?[..] else {
        return Err(Error::BadOption("max_length").into());
    };
    let object = get_field(pair, side)?;
    let source = if object.inherits("signed_effects") {
        read_experiment(&object).map(EffectSource::from_experiment)
    } else {
        convert::read_graph(&object).and_then(|graph| EffectSource::from_graph(&graph, rule))
    };
    source.map_err(attach_argument_name(side))
}

/// As doubles, which hold counts far above 2^31 exactly.
pub fn build_count_columns(counts: &[Counts]) -> Robj {
    let build_column = |get_count: fn(&Counts) -> u64| {
        build_double_vector(counts.len(), counts.iter().map(|row| get_count(row) as f64))
    };
    named_list!(
        pairs = build_column(|counts| counts.pairs),
        effects = build_column(|counts| counts.effects),
        predicted = build_column(|counts| counts.predicted),
        right = build_column(|counts| counts.right),
        opposite = build_column(|counts| counts.opposite),
        effects_up = build_column(|counts| counts.effects_up),
        predicted_up = build_column(|counts| counts.predicted_up),
        right_up = build_column(|counts| counts.right_up),
        opposite_up = build_column(|counts| counts.opposite_up)
    )
}

#[extendr]
fn rs_count_effects(pair: Robj, by_source: bool, execution_options: Robj) -> Robj {
    run_with_control(&execution_options, |control| {
        let (truth, estimate) = (
            read_effect_source(&pair, "true")?,
            read_effect_source(&pair, "estimate")?,
        );
        let scope = read_scope(&pair, truth.size())?;
        let (sources, counts): (Vec<_>, Vec<_>) = if by_source {
            let rows = agreement::count_effects_by_source(&truth, &estimate, &scope, control)?;
            rows.into_iter().unzip()
        } else {
            let total = agreement::count_effects(&truth, &estimate, &scope, control)?;
            (vec![], vec![total])
        };
        Ok(named_list!(
            counts = build_count_columns(&counts),
            sources = build_index_vector(sources.into_iter())
        ))
    })
}

// Fills `table`, which R has just allocated, with the effects in `job$x` of
// `job$sources` on `job$targets`. Returns whether they follow shortest paths.
#[extendr]
fn rs_write_signs(job: Robj, mut table: Robj, execution_options: Robj) -> Robj {
    run_with_control(&execution_options, |control| {
        let source = read_effect_source(&job, "x")?;
        let read_endpoints = |name| read_nodes(&get_field(&job, name)?);
        let missing = i32::na();
        agreement::write_signs(
            &source,
            &read_endpoints("sources")?,
            &read_endpoints("targets")?,
            table
                .as_integer_slice_mut()
                .ok_or(Error::BadOption("table"))?,
            |sign| sign.map_or(missing, i32::from),
            control,
        )?;
        Ok(source.uses_shortest_paths())
    })
}

extendr_module! {
    mod effects;
    fn rs_count_effects;
    fn rs_write_signs;
}
