//! Which edits would close a cycle.

use super::edit::{Change, Kind};
use crate::graph::dag::Dag;
use crate::lanes::{Lanes, LANES};
use crate::{memory, Control, Result};

/// A new arc closes a cycle if a path leads back from its target to its source,
/// other than the arc that it replaces. Each edit has one lane.
pub fn test_acyclicity(dag: &Dag, changes: &[Change], control: &Control) -> Result<Vec<bool>> {
    let makes_arc = |&index: &usize| matches!(changes[index].kind, Kind::Add | Kind::Reverse);
    let checked: Vec<usize> = (0..changes.len()).filter(makes_arc).collect();
    let (mut is_acyclic, mut reached) = (vec![true; changes.len()], Vec::new());
    for block in checked.chunks(LANES) {
        let new_arcs = block.iter().map(|&index| match changes[index] {
            Change {
                kind: Kind::Add,
                arc,
            } => arc,
            Change { arc, .. } => arc.reversed(),
        });
        memory::refill(&mut reached, dag.size(), Lanes::NONE)?;
        for (lane, arc) in new_arcs.clone().enumerate() {
            reached[dag.position(arc.to)].insert(lane);
        }
        control.run_vectorised(
            #[inline(always)]
            || dag.propagate_to_descendants(&mut reached),
        );
        for (lane, (arc, &index)) in new_arcs.zip(block).enumerate() {
            let mut parents = changes[index].list_parents(dag, arc.from);
            is_acyclic[index] = !parents.any(|parent| reached[dag.position(parent)].contains(lane));
        }
        control.tick(dag.work())?;
    }
    Ok(is_acyclic)
}
