//! Reads the `pair`, `request` and `draws` that every `rs_count_*` entry point takes.

use crate::convert::{self, as_integers, to_zero_based};
use crate::failure::{attach_argument_name, BindingResult};
use crate::fit::read_samples;
use crate::lists::get_field;
use crate::pair::read_nodes;
use extendr_api::prelude::*;
use ssid_core::chance::{Draws, Null, Series};
use ssid_core::graph::Graph;
use ssid_core::{Control, Error, Result};

/// The elements of the list that is the field `name` of `list`.
pub fn read_list(list: &Robj, name: &'static str) -> Result<Vec<Robj>> {
    let elements = get_field(list, name)?
        .as_list()
        .ok_or(Error::BadOption(name))?;
    Ok(elements.values().collect())
}

pub fn read_true_graph(pair: &Robj) -> BindingResult<Graph> {
    convert::read_graph(&get_field(pair, "true")?).map_err(attach_argument_name("true"))
}

/// Calls `count` with `draws` as the core's type, or with `None` if it is `NULL`.
pub fn with_draws<T>(
    draws: &Robj,
    count: impl FnOnce(Option<&Draws>) -> BindingResult<T>,
) -> BindingResult<T> {
    if draws.is_null() {
        return count(None);
    }
    let null = match get_field(draws, "null")?.as_str() {
        Some("relabel") => Null::Relabel,
        Some("listed_relabel") => Null::ListedRelabel,
        Some("random_dag") => Null::RandomDag,
        Some("shuffle_signs") => Null::ShuffleSigns,
        _ => return Err(Error::BadOption("null").into()),
    };
    let groups: Result<Vec<_>> = read_list(draws, "groups")?.iter().map(read_nodes).collect();
    let join_halves =
        |halves: &[i32]| u64::from(halves[0] as u32) << 32 | u64::from(halves[1] as u32);
    let halves = get_field(draws, "seeds")?;
    let seeds: Vec<u64> = as_integers(&halves)?
        .chunks_exact(2)
        .map(join_halves)
        .collect();
    let indices = get_field(draws, "estimate_index")?;
    let indices = as_integers(&indices).map_err(|_| Error::BadOption("estimate_index"))?;
    let indices: Vec<usize> = indices
        .iter()
        .map(|&index| to_zero_based(index) as usize)
        .collect();
    count(Some(&Draws {
        null,
        groups: &groups.map_err(|_| Error::BadOption("groups"))?,
        seeds: &seeds,
        estimate_indices: &indices,
    }))
}

/// Calls `count` with the rows that `pair` and `draws` specify on `size` nodes.
/// `pair$samples` is read only if `needs_weights`.
pub fn with_series<T>(
    (pair, draws): (&Robj, &Robj),
    size: usize,
    needs_weights: bool,
    control: &Control,
    count: impl FnOnce(&Series) -> BindingResult<T>,
) -> BindingResult<T> {
    let read_estimate = |estimate| match convert::read_graph(estimate)? {
        graph if graph.size() == size => Ok(graph),
        graph => Err(Error::SizeMismatch(size, graph.size())),
    };
    let estimates = read_list(pair, "estimates")?;
    let estimates: Result<Vec<_>> = estimates.iter().map(read_estimate).collect();
    let estimates = &estimates.map_err(attach_argument_name("estimate"))?;
    let data = get_field(pair, "samples")?;
    let samples = (needs_weights && !data.is_null()).then(|| read_samples(&data, size, control));
    let samples = samples.transpose()?;
    with_draws(draws, |draws| {
        count(&Series {
            estimates,
            samples: samples.as_ref(),
            draws,
        })
    })
}

/// Whether `request$counts` has any of `names`.
pub fn is_requested(request: &Robj, names: &[&str]) -> Result<bool> {
    let counts = get_field(request, "counts")?;
    let mut counts = counts.as_str_iter().ok_or(Error::BadOption("counts"))?;
    Ok(counts.any(|name| names.contains(&name)))
}

pub fn read_cpdag_flag(request: &Robj) -> Result<bool> {
    let flag = get_field(request, "cpdag")?.as_bool();
    flag.ok_or(Error::BadOption("cpdag"))
}
