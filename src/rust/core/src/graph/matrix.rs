//! The edges in an adjacency matrix: every entry that is not 0, row to column.

use super::{Edge, Node};
use crate::{memory, Error, Result};

/// `cells` is in column-major order.
pub fn read_dense_edges<T: Copy>(
    [row_count, column_count]: [usize; 2],
    cells: &[T],
    max_edge_count: usize,
    is_edge: impl Fn(T) -> bool,
    get_weight: impl Fn(T) -> f64,
) -> Result<Vec<Edge>> {
    if row_count.checked_mul(column_count) != Some(cells.len()) {
        return Err(Error::Damaged);
    }
    let mut edges = Vec::new();
    for (to, column) in (0..).zip(cells.chunks(row_count.max(1))) {
        memory::reserve(&mut edges, row_count)?;
        // Nearly all cells are 0, and a mask finds the others without a branch for each.
        for (first_row, cells) in (0..).step_by(32).zip(column.chunks(32)) {
            let flags = cells.iter().rev().map(|&cell| u32::from(is_edge(cell)));
            let mut edge_mask = flags.fold(0, |mask, flag| mask << 1 | flag);
            while edge_mask != 0 {
                let offset = edge_mask.trailing_zeros();
                let (from, weight) = (first_row + offset, get_weight(cells[offset as usize]));
                edges.push(Edge { from, to, weight });
                edge_mask &= edge_mask - 1;
            }
        }
        if edges.len() > max_edge_count {
            return Err(Error::TooManyRows);
        }
    }
    Ok(edges)
}

/// Reads compressed sparse columns; `get_weight` gives the stored entries.
pub fn read_sparse_edges(
    [row_count, column_count]: [usize; 2],
    column_starts: &[i32],
    rows: &[i32],
    get_weight: impl Fn(usize) -> f64,
) -> Result<Vec<Edge>> {
    let spans_all_rows = column_starts.len() == column_count + 1
        && column_starts[0] == 0
        && usize::try_from(column_starts[column_count]) == Ok(rows.len());
    if !spans_all_rows {
        return Err(Error::Damaged);
    }
    let mut edges = Vec::new();
    memory::reserve(&mut edges, rows.len())?;
    for (to, bounds) in (0..).zip(column_starts.windows(2)) {
        let span = bounds[0] as usize..bounds[1] as usize;
        let column = rows.get(span.clone()).ok_or(Error::Damaged)?;
        let mut previous = -1;
        for (entry, &row) in span.zip(column) {
            if row <= previous || row as usize >= row_count {
                return Err(Error::Damaged);
            }
            previous = row;
            let (from, weight) = (row as Node, get_weight(entry));
            if weight != 0.0 {
                edges.push(Edge { from, to, weight });
            }
        }
    }
    Ok(edges)
}

/// The number of edges other than self-loops, if every one has weight 1.
pub fn count_if_all_ones(edges: &[Edge]) -> Option<usize> {
    let mut non_loops = edges.iter().filter(|edge| edge.from != edge.to);
    non_loops.try_fold(0, |count, edge| (edge.weight == 1.0).then_some(count + 1))
}
