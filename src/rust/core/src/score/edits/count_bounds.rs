//! Upper bounds on path counts, which decide the arithmetic that an edit needs.

use super::edit::Change;
use super::path_counts::MAX_PATH_LENGTH;
use crate::effects::rounding::EXACT;
use crate::effects::Count;
use crate::graph::dag::Dag;
use crate::lane_values::LaneValues;
use crate::lanes::GROUP_LANES;
use crate::{memory, Control, Result};

/// The narrowest type in which every partial sum of an update is exact.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CountType {
    Single,
    Double,
    /// Neither: the edit must be rescored.
    Overflow,
}

/// One type for each of `changes`.
pub fn select_count_types(
    dag: &Dag,
    changes: &[Change],
    control: &Control,
) -> Result<Vec<CountType>> {
    let mut depths = vec![0; dag.size()];
    for position in 0..dag.size() {
        let inherited = dag
            .parents(position)
            .iter()
            .map(|&parent| depths[parent as usize] + 1);
        depths[position] = inherited.max().unwrap_or(0);
    }
    if depths.iter().any(|&depth| depth > MAX_PATH_LENGTH) {
        return Ok(vec![CountType::Overflow; changes.len()]);
    }
    let [incoming, outgoing] = compute_max_counts(dag, control)?;
    let max_count = incoming.iter().copied().fold(0.0, f64::max);
    let select_type = |change: &Change| {
        let [from, to] = [change.arc.from, change.arc.to].map(|node| dag.position(node));
        let moved_count = match change.get_last_upstream_node() == change.arc.from {
            true => incoming[from] * outgoing[to],
            false => incoming[to] * outgoing[from],
        };
        match max_count + 2.0 * moved_count {
            bound if bound < f64::from(<f32 as Count>::LIMIT) => CountType::Single,
            bound if bound < EXACT => CountType::Double,
            _ => CountType::Overflow,
        }
    };
    Ok(changes.iter().map(select_type).collect())
}

/// By position, the most paths from any one node to it, and from it to any one node.
fn compute_max_counts(dag: &Dag, control: &Control) -> Result<[Vec<f64>; 2]> {
    let (mut incoming, mut outgoing) = (vec![1.0; dag.size()], vec![1.0; dag.size()]);
    let sources = Vec::from_iter(
        (0..dag.size()).filter(|&position| !dag.children().list(position).is_empty()),
    );
    let mut counts = Vec::new();
    for group in sources.chunks(GROUP_LANES) {
        memory::refill(&mut counts, dag.size(), LaneValues::default())?;
        for (bit, &source) in group.iter().enumerate() {
            counts[source].0[bit] = 1.0;
        }
        for position in group[0]..dag.size() {
            let mut sum = counts[position];
            for &parent in dag.parents(position) {
                sum.add(1.0, &counts[parent as usize]);
            }
            for (&source, count) in group.iter().zip(sum.0) {
                incoming[position] = count.max(incoming[position]);
                outgoing[source] = count.max(outgoing[source]);
            }
            counts[position] = sum;
        }
        control.tick(4 * dag.work())?;
    }
    Ok([incoming, outgoing])
}
