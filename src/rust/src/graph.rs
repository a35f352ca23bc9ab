//! Entry points that build and validate one graph.

use crate::convert::{self, as_integers, build_edge_columns, build_integer_vector, read_count};
use crate::failure::convert_result_to_robj;
use crate::lists::{get_field, named_list};
use extendr_api::prelude::*;
use ssid_core::graph::merge::{merge_edges, Merged, RowDropReason};
use ssid_core::graph::{matrix, Edge};
use ssid_core::{Error, Result};

fn convert_integer_weight(value: i32) -> f64 {
    if value.is_na() {
        f64::NAN
    } else {
        value.into()
    }
}

fn read_dense_matrix(size: [usize; 2], cells: &Robj, limit: usize) -> Result<Vec<Edge>> {
    if let Some(cells) = cells.as_real_slice() {
        matrix::read_dense_edges(
            size,
            cells,
            limit,
            |cell| cell != 0.0,
            convert::convert_weight,
        )
    } else if let Some(cells) = cells.as_logical_slice() {
        matrix::read_dense_edges(size, cells, limit, |cell| !cell.is_false(), |_| 1.0)
    } else {
        matrix::read_dense_edges(
            size,
            as_integers(cells)?,
            limit,
            |cell| cell != 0,
            convert_integer_weight,
        )
    }
}

fn read_sparse_matrix(size: [usize; 2], slots: &Robj) -> Result<Vec<Edge>> {
    let starts = get_field(slots, "p")?;
    let starts = as_integers(&starts)?;
    let rows = get_field(slots, "i")?;
    let rows = as_integers(&rows)?;
    let cells = get_field(slots, "x")?;
    let cells = convert::as_doubles(&cells)?;
    if cells.len() != rows.len() {
        return Err(Error::Damaged);
    }
    matrix::read_sparse_edges(size, starts, rows, |entry| {
        convert::convert_weight(cells[entry])
    })
}

fn convert_merged(merged: Merged) -> Robj {
    let (graph, dropped) = (&merged.graph, &merged.dropped_rows);
    let get_code = |reason| match reason {
        RowDropReason::SelfLoop => 1,
        RowDropReason::Repeat => 2,
        RowDropReason::OppositeSigns => 3,
        RowDropReason::DifferentWeights => 4,
    };
    named_list!(
        edges = build_edge_columns(graph.arcs(), graph.undirected()),
        source_rows = convert::build_index_vector(merged.source_rows.iter().map(|&row| row as u32)),
        dropped_rows = convert::build_index_vector(dropped.iter().map(|&(row, _)| row as u32)),
        reasons = build_integer_vector(
            dropped.len(),
            dropped.iter().map(|&(_, reason)| get_code(reason))
        )
    )
}

// The entries of a base matrix, or of the slots p, i and x of a sparse one.
#[extendr]
fn rs_read_matrix_entries(dim: Robj, cells: Robj, limit: Robj) -> Robj {
    convert_result_to_robj(|| {
        let &[row_count @ (0..), column_count @ (0..)] = as_integers(&dim)? else {
            return Err(Error::Damaged.into());
        };
        let size = [row_count as usize, column_count as usize];
        let edges = if cells.is_list() {
            read_sparse_matrix(size, &cells)?
        } else {
            read_dense_matrix(size, &cells, convert::read_count_option(&limit, "limit")?)?
        };
        if let Some(edge) = edges.iter().find(|edge| edge.weight.is_infinite()) {
            return Err(Error::NotFinite(edge.from, edge.to).into());
        }
        let ones = matrix::count_if_all_ones(&edges).map(|count| count as i32);
        Ok(named_list!(
            edges = build_edge_columns(&edges, &[]),
            ones = ones
        ))
    })
}

// NULL if the rows are a graph's edges unchanged. `priorities` may be empty.
#[extendr]
fn rs_merge_edges(size: Robj, rows: Robj, priorities: Robj, join_reciprocal: bool) -> Robj {
    convert_result_to_robj(|| {
        let edges = convert::read_edges(&rows)?;
        let directed = get_field(&rows, "directed")?;
        let directed = convert::as_logicals(&directed)?;
        if directed.len() != edges.len() {
            return Err(Error::Damaged.into());
        }
        let is_directed = |row: usize| !directed[row].is_false();
        let priorities = convert::as_doubles(&priorities)?;
        let get_priority = |row: usize| priorities.get(row).copied().unwrap_or_default();
        let merged = merge_edges(
            read_count(&size)?,
            edges,
            is_directed,
            get_priority,
            join_reciprocal,
        )?;
        Ok(if merged.is_unchanged {
            Robj::default()
        } else {
            convert_merged(merged)
        })
    })
}

#[extendr]
fn rs_check_graph(graph: Robj) -> Robj {
    convert_result_to_robj(|| Ok(convert::read_graph(&graph).map(drop)?))
}

#[extendr]
fn rs_sample_edges(from: Robj, to: Robj, step: i32) -> Robj {
    convert_result_to_robj(|| {
        let ends = as_integers(&from)?.iter().zip(as_integers(&to)?);
        let edges = ends.map(|(&from, &to)| (from as u32, to as u32));
        let indices = ssid_core::graph::sample::sample_edges(edges, step.unsigned_abs());
        Ok(convert::build_index_vector(indices.into_iter()))
    })
}

// For each name, the first that equals it ignoring case; NULL if no two do.
#[extendr]
fn rs_find_case_collisions(names: Strings) -> Robj {
    convert_result_to_robj(|| {
        let names: Vec<&[u8]> = names.iter().map(|name| name.as_bytes()).collect();
        let first_indices = ssid_core::text::find_case_collisions(&names)?;
        Ok(first_indices.map_or_else(Robj::default, |first_indices| {
            convert::build_index_vector(first_indices.into_iter().map(|first| first as u32))
        }))
    })
}

extendr_module! {
    mod graph;
    fn rs_find_case_collisions;
    fn rs_read_matrix_entries;
    fn rs_merge_edges;
    fn rs_check_graph;
    fn rs_sample_edges;
}
