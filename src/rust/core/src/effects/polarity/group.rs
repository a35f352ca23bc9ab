//! The polarities of every lane of a group: from a graph, or from given path counts.

use super::accumulator::LengthAccumulator;
use super::counts::{Chunk, Count};
use super::Polarity;
use crate::effects::{Paths, Routes, Traced};
use crate::graph::dag::Dag;
use crate::graph::Node;
use crate::lane_values::LaneValues;
use crate::lanes::{iterate_set_bits, Group, Lanes, GROUP_LANES};
use crate::{memory, Control, Result};
use std::ops::Range;

/// The lengths in one chunk.
const CHUNK_LENGTHS: usize = 4;

/// For one length, each lane's number of annotated paths and the sum of their signs.
pub type LengthCounts<T> = Chunk<T, GROUP_LANES>;

/// Takes `means` in the `mixed` lanes, whose paths disagree. The others are 1 if
/// they are among the positive `signs`, -1 if among the negative ones, and else 0.
#[inline(always)]
pub fn merge_polarities(means: &LaneValues, mixed: Group, signs: [Group; 2]) -> LaneValues {
    let mut polarities = means.keep_lanes(mixed);
    polarities.add(1.0, &LaneValues::ONES.keep_lanes(signs[0] & !mixed));
    polarities.add(-1.0, &LaneValues::ONES.keep_lanes(signs[1] & !mixed));
    polarities
}

/// Gives the same bits as `Polarity` does for the same counts, which must be exact,
/// and NaN for an unknown polarity. `get_counts` must be 0 outside `lengths`.
/// `total` is the number of all paths, annotated or not.
#[inline(always)]
pub fn compute_polarities<T: Count>(
    total: &LaneValues,
    lengths: Range<usize>,
    get_counts: impl Fn(usize) -> LengthCounts<T>,
    control: &Control,
) -> LaneValues {
    let mut accumulators = LengthAccumulator::<T, GROUP_LANES>::default();
    let mut sums = LengthCounts::<T>::default();
    // Chunks start at length 1, as in a sweep.
    let mut length = lengths.start.saturating_sub(1) / CHUNK_LENGTHS * CHUNK_LENGTHS + 1;
    while length < lengths.end {
        let mut chunk = Chunk::<T, { CHUNK_LENGTHS * GROUP_LANES }>::default();
        for row in 0..CHUNK_LENGTHS {
            let counts = get_counts(length + row);
            sums.add_scaled([T::from(1.0); 2], &counts);
            chunk.paths[row * GROUP_LANES..][..GROUP_LANES].copy_from_slice(&counts.paths);
            chunk.signs[row * GROUP_LANES..][..GROUP_LANES].copy_from_slice(&counts.signs);
        }
        control.run_vectorised(
            #[inline(always)]
            || accumulators.add_means(&chunk),
        );
        length += CHUNK_LENGTHS;
    }
    let mut polarities = LaneValues::default();
    accumulators.write_polarities(&mut polarities.0);
    for bit in 0..GROUP_LANES {
        let (paths, signs): (f64, f64) = (sums.paths[bit].into(), sums.signs[bit].into());
        // Paths that agree give exactly 1 or -1. Without any, the mean is 0 / 0.
        let is_unanimous = (signs.abs() == paths) & (paths > 0.0);
        let polarity = if is_unanimous {
            1f64.copysign(signs)
        } else {
            polarities.0[bit]
        };
        polarities.0[bit] = if total.0[bit] == 0.0 { 0.0 } else { polarity };
    }
    polarities
}

/// One DAG's polarities from a group of sources to every node; NaN if unknown.
#[derive(Default)]
pub struct GroupPolarities {
    paths: Paths,
    routes: Routes,
    polarity: Polarity,
    means: Vec<LaneValues>,
    by_position: Vec<LaneValues>,
}

impl GroupPolarities {
    /// Only the lanes in `get_requested(position)` are valid afterwards.
    pub fn fill(
        &mut self,
        dag: &Dag,
        sources: &[Node],
        get_requested: impl Fn(usize) -> Group,
        control: &Control,
    ) -> Result<()> {
        let traced = Traced::new(dag, sources, &mut self.paths, control)?;
        let paths = traced.paths();
        self.routes.trace(dag, paths, |position| {
            paths.mixed(position) & Lanes::from_group(get_requested(position))
        })?;
        let steps = self.routes.list_steps(0);
        self.polarity
            .compute_means(&traced, 0, steps, &mut self.means, control)?;
        memory::resize(&mut self.by_position, dag.size())?;
        let mut means = steps.iter().zip(&self.means).peekable();
        for (position, polarities) in self.by_position.iter_mut().enumerate() {
            let means = means.next_if(|(step, _)| step.position as usize == position);
            let means = means.map_or(&LaneValues::ONES, |(_, means)| means);
            *polarities = merge_polarities(
                means,
                paths.mixed(position).group(0),
                paths.get_group_signs(position, 0),
            );
            iterate_set_bits(paths.unknown(position).group(0))
                .for_each(|bit| polarities.0[bit] = f64::NAN);
        }
        Ok(())
    }

    #[inline(always)]
    pub fn get(&self, position: usize) -> &LaneValues {
        &self.by_position[position]
    }
}
