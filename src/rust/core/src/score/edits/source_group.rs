//! The polarity gaps of one group of sources, and their change under an edit.

use super::convolution::update_polarities;
use super::edit::Change;
use super::lists::{DownstreamLists, GroupColumns};
use super::path_counts::{CountColumns, PairCounts};
use crate::effects::{Count, GroupPolarities};
use crate::graph::Node;
use crate::lane_values::LaneValues;
use crate::lanes::{Group, GROUP_LANES};
use crate::score::plan::Sources;
use crate::score::structure::Structure;
use crate::score::tally::GroupGaps;
use crate::score::{GapSum, Job, Tally};
use crate::{memory, Control, Result};

/// The state before any edit. Vectors are indexed by position in the estimate.
#[derive(Default)]
pub struct SourceGroup<T: Count> {
    structure: Structure,
    columns: CountColumns<T>,
    truth: GroupPolarities,
    /// The lanes whose pair with each target is charged, and their union.
    pub charged: Vec<Group>,
    pub any_charged: Group,
    /// Of all pairs, charged or not.
    gaps: Vec<GroupGaps>,
    /// For each lane, the targets that have a gap.
    gaps_by_lane: [Vec<(u32, GapSum)>; GROUP_LANES],
}

impl<T: Count> SourceGroup<T> {
    pub fn load(&mut self, job: &Job, sources: &[Node], control: &Control) -> Result<()> {
        let Job {
            truth, estimate, ..
        } = *job;
        self.columns.fill(estimate, sources, control)?;
        self.truth.fill(truth, sources, |_| Group::MAX, control)?;
        let get_parents = |lane: usize| estimate.parent_nodes(sources[lane]);
        let lanes = Sources::new_signed(sources.to_vec());
        let charged = self.structure.find_sid_errors(
            job,
            &lanes,
            get_parents,
            &mut Tally::default(),
            control,
        )?;
        memory::resize(&mut self.charged, estimate.size())?;
        memory::refill(&mut self.gaps, estimate.size(), GroupGaps::default())?;
        self.gaps_by_lane.iter_mut().for_each(Vec::clear);
        self.any_charged = 0;
        for position in 0..estimate.size() {
            let target = truth.position(estimate.node(position));
            self.charged[position] = charged[target].group(0);
            self.any_charged |= self.charged[position];
            let estimated = control.run_vectorised(
                #[inline(always)]
                || update_polarities(&self.columns.counts[position], [], control),
            );
            self.gaps[position] = compute_gaps(self.truth.get(target), &estimated);
            for (bit, gap) in self.gaps[position].iter() {
                self.gaps_by_lane[bit].push((position as u32, gap));
            }
        }
        Ok(())
    }

    /// The change in one lane's gap if its polarities stay and its charged pairs
    /// become those of `get_charged`.
    pub fn sum_recharged(&self, bit: usize, get_charged: impl Fn(usize) -> Group) -> GapSum {
        let mut sum = GapSum::default();
        for &(position, gap) in &self.gaps_by_lane[bit] {
            let is_charged = |lanes: Group| lanes >> bit & 1 == 1;
            let before = is_charged(self.charged[position as usize]);
            match (before, is_charged(get_charged(position as usize))) {
                (false, true) => sum += gap,
                (true, false) => sum -= gap,
                _ => {}
            }
        }
        sum
    }

    /// The change in the gaps of the pairs in `get_charged`, all of which are in
    /// `lanes`, from the polarities that `change` alters.
    #[inline(always)]
    pub fn sum_updates(
        &self,
        job: &Job,
        change: &Change,
        lists: &DownstreamLists<PairCounts<T>>,
        lanes: Group,
        get_charged: impl Fn(usize) -> Group,
        control: &Control,
    ) -> Result<GapSum> {
        let Job {
            truth, estimate, ..
        } = *job;
        let lanes =
            lanes & self.columns.reached()[estimate.position(change.get_last_upstream_node())];
        let mut sum = GapSum::default();
        if lanes == 0 {
            return Ok(sum);
        }
        control.run_vectorised(
            #[inline(always)]
            || {
                let counts = &self.columns.counts;
                let factors = change.compute_factors(
                    [change.arc.from, change.arc.to].map(|node| &counts[estimate.position(node)]),
                );
                let reversed_lanes = lanes & factors[0].total.find_lanes(|count| count > 0.0);
                lists.for_each_downstream(
                    change,
                    #[inline(always)]
                    |position, ends| {
                        // A target that `to` does not reach only gains paths by a reversed arc.
                        let is_below_arc = ends[1].total > 0.0;
                        let charged = get_charged(position)
                            & if is_below_arc { lanes } else { reversed_lanes };
                        if charged == 0 {
                            return;
                        }
                        let (before, terms) = (
                            &counts[position],
                            [(&factors[0], ends[0]), (&factors[1], ends[1])],
                        );
                        let estimated = match (ends[0].total > 0.0, is_below_arc) {
                            (true, true) => update_polarities(before, terms, control),
                            _ => update_polarities(
                                before,
                                [terms[usize::from(is_below_arc)]],
                                control,
                            ),
                        };
                        let target = truth.position(estimate.node(position));
                        let gaps = compute_gaps(self.truth.get(target), &estimated);
                        sum += gaps.sum_changes(&self.gaps[position], charged);
                    },
                );
            },
        );
        control.tick(32 * (1 + lists.get_targets(change.get_last_upstream_node()).len()))?;
        Ok(sum)
    }
}

#[inline(always)]
fn compute_gaps(truth: &LaneValues, estimate: &LaneValues) -> GroupGaps {
    let mut differences = *truth;
    differences.add(-1.0, estimate);
    GroupGaps::new(&differences)
}
