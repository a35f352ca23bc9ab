//! The polarity of pairs whose paths disagree: for each length the mean sign
//! of the paths, then the mean over lengths.
//!
//! Sources that pass the same nodes are counted side by side, and the others
//! alone. Every way of counting gives the same result, to the last bit.

mod accumulator;
mod counts;
mod group;
mod lengths;
mod schedule;

pub use counts::Count;
pub use group::{compute_polarities, merge_polarities, GroupPolarities, LengthCounts};

use super::routes::Step;
use super::Traced;
use crate::lane_values::LaneValues;
use crate::lanes::{Group, GROUP_LANES};
use crate::{memory, Control, Error, Result};
use lengths::Counter;
use schedule::{Schedule, Sweep};

/// A thread's buffers, which serve any graph.
#[derive(Default)]
pub struct Polarity {
    schedule: Schedule,
    sixteen_lanes: Counter<f32, 16, 64>,
    eight_lanes: Counter<f64, 8, 32>,
    one_lane: Counter<f64, 1, 16>,
    /// The consecutive overflows of `sixteen_lanes`, and the calls for which it is skipped.
    overflow_count: u32,
    skip_count: u32,
}

impl Polarity {
    /// Writes the polarities of the lanes that each of a group's `steps` requests.
    pub fn compute_means(
        &mut self,
        traced: &Traced,
        group: usize,
        steps: &[Step],
        means: &mut Vec<LaneValues>,
        control: &Control,
    ) -> Result<()> {
        memory::grow_to(means, steps.len())?;
        let (dag, origins) = (traced.dag(), traced.paths().get_origins(group));
        let sweep = &Sweep {
            dag,
            origins,
            steps,
        };
        if compute_mean_lane_count(steps, Group::MAX) > 2.5
            && self.try_sixteen_lanes(sweep, means, control)?
        {
            return Ok(());
        }
        let active = steps.iter().fold(0, |active, step| active | step.requested);
        let schedule = &mut self.schedule;
        for first in (0..GROUP_LANES).step_by(8) {
            if compute_mean_lane_count(steps, 0xff << first) > 5.5
                && self
                    .eight_lanes
                    .count_paths(sweep, first, schedule, means, control)?
            {
                continue;
            }
            for bit in (first..first + 8).filter(|bit| active >> bit & 1 == 1) {
                if !self
                    .one_lane
                    .count_paths(sweep, bit, schedule, means, control)?
                {
                    return Err(Error::TooManyPaths(dag.node(origins[bit] as usize)));
                }
            }
        }
        Ok(())
    }

    /// `f32` counts take half the memory, but each overflow wastes a sweep, so back off.
    fn try_sixteen_lanes(
        &mut self,
        sweep: &Sweep,
        means: &mut [LaneValues],
        control: &Control,
    ) -> Result<bool> {
        if self.skip_count > 0 {
            self.skip_count -= 1;
            return Ok(false);
        }
        let fits = self
            .sixteen_lanes
            .count_paths(sweep, 0, &mut self.schedule, means, control)?;
        self.overflow_count = if fits { 0 } else { self.overflow_count + 1 };
        self.skip_count = self.overflow_count.saturating_sub(1);
        Ok(fits)
    }
}

/// How many of `lanes` pass a node, on average over the nodes that any passes.
fn compute_mean_lane_count(steps: &[Step], lanes: Group) -> f64 {
    let (mut visit_count, mut node_count) = (0, 0);
    for step in steps {
        visit_count += u64::from((step.live & lanes).count_ones());
        node_count += u32::from(step.live & lanes != 0);
    }
    visit_count as f64 / f64::from(node_count.max(1))
}
