//! The polarity of every pair of a DAG, for callers that read each many times.

use super::routes::Step;
use super::{GroupPolarities, Paths};
use crate::graph::dag::Dag;
use crate::graph::Node;
use crate::lane_values::LaneValues;
use crate::lanes::{iterate_set_bits, Group, GROUP_LANES};
use crate::{memory, Control, Result};

/// The most polarities to store, which take 512 MB.
const MAX_PAIR_COUNT: usize = 1 << 26;

/// Polarities by the positions of source and target. An unknown one is NaN, and a
/// node's on itself is 0.
pub struct PolarityTable {
    /// For each block of the sources that have children, their rows concatenated.
    blocks: Vec<Vec<f64>>,
    zeros: Vec<f64>,
}

impl PolarityTable {
    /// Whether the tables of all `dags` may be stored together.
    pub fn is_within_limit<'a>(dags: impl Iterator<Item = &'a Dag>) -> bool {
        let pair_counts = dags.map(|dag| dag.first_leaf().saturating_mul(dag.size()));
        pair_counts.fold(0, usize::saturating_add) <= MAX_PAIR_COUNT
    }

    pub fn new(dag: &Dag, control: &Control) -> Result<Self> {
        Self::for_pairs(dag, |_, _| Group::MAX, control)
    }

    /// Only the sources in `get_requested(group, target)` are valid. A group is
    /// `GROUP_LANES` consecutive positions.
    pub fn for_pairs(
        dag: &Dag,
        get_requested: impl Fn(usize, usize) -> Group + Sync,
        control: &Control,
    ) -> Result<Self> {
        let size = dag.size();
        let sources: Vec<Node> = (0..dag.first_leaf())
            .map(|position| dag.node(position))
            .collect();
        let blocks: Vec<&[Node]> = sources.chunks(GROUP_LANES).collect();
        let tabulate = |polarities: &mut GroupPolarities, block: usize, control: &Control| {
            polarities.fill(
                dag,
                blocks[block],
                |target| get_requested(block, target),
                control,
            )?;
            let mut rows = memory::allocate_filled(blocks[block].len() * size, 0.0)?;
            for (lane, row) in rows.chunks_mut(size).enumerate() {
                for (target, value) in row.iter_mut().enumerate() {
                    *value = polarities.get(target).0[lane];
                }
                row[dag.position(blocks[block][lane])] = 0.0;
            }
            Ok(rows)
        };
        let blocks = control.map(blocks.len(), 16 * dag.work(), tabulate)?;
        Ok(Self {
            blocks,
            zeros: vec![0.0; size],
        })
    }

    /// As `Polarity::compute_means`, from the table.
    pub fn read_means(
        &self,
        paths: &Paths,
        group: usize,
        steps: &[Step],
        means: &mut Vec<LaneValues>,
    ) -> Result<()> {
        memory::grow_to(means, steps.len())?;
        let rows = paths.get_origins(group).map(|at| self.get_row(at as usize));
        for (step, means) in steps.iter().zip(means) {
            for bit in iterate_set_bits(step.requested) {
                means.0[bit] = rows[bit][step.position as usize];
            }
        }
        Ok(())
    }

    /// The polarities of the source at `position`.
    #[inline(always)]
    pub fn get_row(&self, position: usize) -> &[f64] {
        let (size, block) = (self.zeros.len(), self.blocks.get(position / GROUP_LANES));
        let start = position % GROUP_LANES * size;
        block
            .and_then(|rows| rows.get(start..start + size))
            .unwrap_or(&self.zeros)
    }
}
