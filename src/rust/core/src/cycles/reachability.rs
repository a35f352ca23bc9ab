//! Counts the ordered pairs that a path connects, which a cut can reduce.

use crate::graph::closure::Condensation;
use crate::graph::{Graph, Node};
use crate::lanes::{Lanes, LANES};
use crate::{memory, Control, Error, Result};

/// The pairs of one of `sources` and another node that a path leads to.
pub fn count_reachable_pairs(graph: &Graph, sources: &[Node], control: &Control) -> Result<u64> {
    let Condensation { dag, positions } = Condensation::new(graph)?;
    let blocks: Vec<&[Node]> = sources.chunks(LANES).collect();
    let counts = control.map(
        blocks.len(),
        dag.work() + graph.size(),
        |reached: &mut Vec<Lanes>, block, _| {
            memory::refill(reached, dag.size(), Lanes::NONE)?;
            for (lane, &source) in blocks[block].iter().enumerate() {
                reached[*positions
                    .get(source as usize)
                    .ok_or(Error::BadOption("sources"))?]
                .insert(lane);
            }
            dag.propagate_to_descendants(reached);
            Ok(positions
                .iter()
                .map(|&position| reached[position].count())
                .sum::<u64>())
        },
    )?;
    Ok(counts.into_iter().sum::<u64>() - sources.len() as u64)
}
