//! R vectors to and from the core's types. R counts from 1, the core from 0.

use crate::lists::{get_field, named_list};
use extendr_api::prelude::*;
use extendr_api::AsTypedSlice;
use ssid_core::graph::{Edge, Graph, Node, Precision};
use ssid_core::{memory, Error, Result};

pub fn as_integers(vector: &Robj) -> Result<&[i32]> {
    vector.as_integer_slice().ok_or(Error::Damaged)
}

pub fn as_doubles(vector: &Robj) -> Result<&[f64]> {
    vector.as_real_slice().ok_or(Error::Damaged)
}

pub fn as_logicals(vector: &Robj) -> Result<&[Rbool]> {
    vector.as_logical_slice().ok_or(Error::Damaged)
}

pub fn read_count(value: &Robj) -> Result<usize> {
    match as_integers(value)? {
        &[count] => usize::try_from(count).map_err(|_| Error::Damaged),
        _ => Err(Error::Damaged),
    }
}

/// As `read_count`, but an invalid value is reported as the option `name`.
pub fn read_count_option(value: &Robj, name: &'static str) -> Result<usize> {
    read_count(value).map_err(|_| Error::BadOption(name))
}

/// An invalid index, including `NA`, maps to a value that is out of range for any graph.
pub fn to_zero_based(index: i32) -> Node {
    index.wrapping_sub(1) as Node
}

pub fn build_index_vector(nodes: impl ExactSizeIterator<Item = Node>) -> Robj {
    build_integer_vector(nodes.len(), nodes.map(|node| node as i32 + 1))
}

pub fn build_integer_vector(len: usize, values: impl Iterator<Item = i32>) -> Robj {
    fill_vector(Integers::new(len).into(), values)
}

pub fn build_double_vector(len: usize, values: impl Iterator<Item = f64>) -> Robj {
    let convert_nan_to_na = |value: f64| if value.is_nan() { f64::na() } else { value };
    fill_vector(Doubles::new(len).into(), values.map(convert_nan_to_na))
}

pub fn build_logical_vector(len: usize, values: impl Iterator<Item = bool>) -> Robj {
    fill_vector(Logicals::new(len).into(), values.map(Rbool::from))
}

fn fill_vector<T>(mut vector: Robj, values: impl Iterator<Item = T>) -> Robj
where
    for<'a> Robj: AsTypedSlice<'a, T>,
{
    if let Some(slots) = vector.as_typed_slice_mut() {
        values
            .enumerate()
            .for_each(|(index, value)| slots[index] = value);
    }
    vector
}

/// `NA` is an unknown sign. Any other NaN becomes infinite, so that validation rejects it.
pub fn convert_weight(value: f64) -> f64 {
    if value.is_nan() && !value.is_na() {
        f64::INFINITY
    } else {
        value
    }
}

/// The `from`, `to` and `weight` of a list, validated only for their lengths.
pub fn read_edges(list: &Robj) -> Result<Vec<Edge>> {
    let from = get_field(list, "from")?;
    let from = as_integers(&from)?;
    let to = get_field(list, "to")?;
    let to = as_integers(&to)?;
    let weights = get_field(list, "weight")?;
    let weights = as_doubles(&weights)?;
    if from.len() != to.len() || from.len() != weights.len() {
        return Err(Error::Damaged);
    }
    let mut edges = Vec::new();
    memory::reserve(&mut edges, from.len())?;
    edges.extend(
        from.iter()
            .zip(to)
            .zip(weights)
            .map(|((&from, &to), &value)| Edge {
                from: to_zero_based(from),
                to: to_zero_based(to),
                weight: convert_weight(value),
            }),
    );
    Ok(edges)
}

/// Reads a `signed_graph`, which the user may have edited.
pub fn read_graph(list: &Robj) -> Result<Graph> {
    let mut arcs = read_edges(list)?;
    let directed = get_field(list, "directed")?;
    let directed = as_logicals(&directed)?;
    if directed.len() != arcs.len() {
        return Err(Error::Damaged);
    }
    let mut undirected = Vec::new();
    if !directed.iter().fold(true, |all, flag| all & flag.is_true()) {
        if directed.iter().any(|flag| flag.is_na()) {
            return Err(Error::Damaged);
        }
        memory::reserve(&mut undirected, arcs.len())?;
        let mut flags = directed.iter();
        arcs.retain(|&edge| {
            let is_arc = flags.next().is_some_and(|flag| flag.is_true());
            undirected.extend((!is_arc).then_some(edge));
            is_arc
        });
    }
    let precision = match get_field(list, "fitted")?.as_bool() {
        Some(true) => Precision::Fitted,
        _ => Precision::Given,
    };
    Ok(
        Graph::new(read_count(&get_field(list, "size")?)?, arcs, undirected)?
            .with_precision(precision),
    )
}

/// The columns of a `signed_graph`: arcs first, then undirected edges.
pub fn build_edge_columns(arcs: &[Edge], undirected: &[Edge]) -> Robj {
    let len = arcs.len() + undirected.len();
    let iterate_edges = || arcs.iter().chain(undirected);
    named_list!(
        from = build_integer_vector(len, iterate_edges().map(|edge| edge.from as i32 + 1)),
        to = build_integer_vector(len, iterate_edges().map(|edge| edge.to as i32 + 1)),
        weight = build_double_vector(len, iterate_edges().map(|edge| edge.weight)),
        directed = build_logical_vector(len, (0..len).map(|index| index < arcs.len()))
    )
}
