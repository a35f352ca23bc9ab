//! From an order of the nodes to a cut that is minimal.

use super::order::Arc;
use crate::graph::incremental::IncrementalDag;
use crate::graph::Node;
use crate::{Control, Result};
use std::cmp::Reverse;

/// Keeps each arc that closes no cycle, taking them from the highest level
/// down, and within a level those that follow `order` first.
pub fn cut_backward_arcs(
    order: &[Node],
    arcs: &[Arc],
    levels: &[u32],
    control: &Control,
) -> Result<Vec<bool>> {
    let mut positions = vec![0; order.len()];
    for (position, &node) in (0..).zip(order) {
        positions[node as usize] = position;
    }
    let ends = |index: usize| {
        (
            positions[arcs[index].0 as usize],
            positions[arcs[index].1 as usize],
        )
    };
    let mut insertion_order: Vec<usize> = (0..arcs.len()).collect();
    insertion_order.sort_by_cached_key(|&index| {
        let (from, to) = ends(index);
        (Reverse(levels[index]), (from > to).then_some((to, from)))
    });
    let mut kept = IncrementalDag::new(order.len());
    let mut cut = vec![false; arcs.len()];
    for index in insertion_order {
        let (from, to) = ends(index);
        control.tick(1)?;
        cut[index] = !kept.try_add_arc(from, to, control)?;
    }
    Ok(cut)
}
