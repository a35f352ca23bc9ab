//! The polarity gaps of one block.

use super::sink::{Finding, Sink};
use super::tally::GroupGaps;
use super::Job;
use crate::effects::{merge_polarities, Paths, Polarity, Routes, Traced};
use crate::lane_values::LaneValues;
use crate::lanes::{Group, Lanes, GROUP_LANES};
use crate::{memory, Control, Result};

/// Vectors are indexed by position in the true graph.
#[derive(Default)]
pub struct Gaps {
    true_routes: Routes,
    estimated_routes: Routes,
    polarity: Polarity,
    /// The pairs to be summed in the true graph, and in the estimate.
    requested: Vec<[Lanes; 2]>,
    /// The index of each target among a group's steps, in each graph.
    step_indices: Vec<[u32; 2]>,
    /// For the steps in the true graph, and in the estimate.
    polarities: [Vec<LaneValues>; 2],
}

impl Gaps {
    #[inline(always)]
    pub fn report_gaps(
        &mut self,
        job: &Job,
        traced: &[Traced; 2],
        charged: &[Lanes],
        sink: &mut impl Sink,
        control: &Control,
    ) -> Result<()> {
        let Job {
            truth, estimate, ..
        } = *job;
        let [true_paths, estimated] = [traced[0].paths(), traced[1].paths()];
        let get_estimate_position = |target| estimate.position(truth.node(target));
        let get_true_position = |position| truth.position(estimate.node(position));
        memory::resize(&mut self.requested, truth.size())?;
        memory::resize(&mut self.step_indices, truth.size())?;

        for (target, &charged) in charged.iter().enumerate() {
            let position = get_estimate_position(target);
            let counted = charged & !true_paths.unknown(target) & !estimated.unknown(position);
            let requested = [
                counted & true_paths.mixed(target),
                counted & estimated.mixed(position),
            ];
            self.requested[target] = requested;
            // Both polarities are -1, 0 or 1, so each differing bit is 1 of gap.
            let whole = counted & !requested[0] & !requested[1];
            sink.count(
                Finding::UnitGap,
                target,
                whole & (true_paths.positive(target) ^ estimated.positive(position)),
            );
            sink.count(
                Finding::UnitGap,
                target,
                whole & (true_paths.negative(target) ^ estimated.negative(position)),
            );
        }

        let (requested, [true_means, estimated_means]) = (&self.requested, &mut self.polarities);
        let active = self
            .true_routes
            .trace(truth, true_paths, |target| requested[target][0])?
            | self
                .estimated_routes
                .trace(estimate, estimated, |position| {
                    requested[get_true_position(position)][1]
                })?;
        for group in active.groups() {
            let true_steps = self.true_routes.list_steps(group);
            let estimated_steps = self.estimated_routes.list_steps(group);
            match job.true_polarities {
                Some(table) => table.read_means(true_paths, group, true_steps, true_means)?,
                None => self
                    .polarity
                    .compute_means(&traced[0], group, true_steps, true_means, control)?,
            }
            self.polarity.compute_means(
                &traced[1],
                group,
                estimated_steps,
                estimated_means,
                control,
            )?;
            for (index, step) in (0..).zip(true_steps) {
                self.step_indices[step.position as usize][0] = index;
            }
            for (index, step) in (0..).zip(estimated_steps) {
                self.step_indices[get_true_position(step.position as usize)][1] = index;
            }
            let mut report_target = |target: usize| {
                let (step_indices, requested) = (self.step_indices[target], &requested[target]);
                let sides = [
                    PolarityInputs::new(
                        true_paths,
                        target,
                        group,
                        &requested[0],
                        true_means.get(step_indices[0] as usize),
                    ),
                    PolarityInputs::new(
                        estimated,
                        get_estimate_position(target),
                        group,
                        &requested[1],
                        estimated_means.get(step_indices[1] as usize),
                    ),
                ];
                control.run_vectorised(
                    #[inline(always)]
                    || {
                        let mut differences = sides[0].get_polarities();
                        differences.add(-1.0, &sides[1].get_polarities());
                        let gaps = GroupGaps::new(
                            &differences.keep_lanes(sides[0].summed | sides[1].summed),
                        );
                        sink.add_gaps(target, group * GROUP_LANES, &gaps);
                    },
                );
            };
            let true_targets = true_steps
                .iter()
                .filter(|step| step.requested != 0)
                .map(|step| step.position as usize);
            let other_targets = estimated_steps
                .iter()
                .filter(|step| step.requested != 0)
                .map(|step| get_true_position(step.position as usize));
            true_targets.for_each(&mut report_target);
            other_targets
                .filter(|&target| requested[target][0].group(group) == 0)
                .for_each(report_target);
        }
        Ok(())
    }
}

/// One graph's polarities, from a group's sources to one target.
struct PolarityInputs<'a> {
    /// The lanes that are in `sums`. The others are 1, -1 or 0.
    summed: Group,
    sums: &'a LaneValues,
    signs: [Group; 2],
}

impl<'a> PolarityInputs<'a> {
    #[inline(always)]
    fn new(
        paths: &Paths,
        position: usize,
        group: usize,
        summed: &Lanes,
        sums: Option<&'a LaneValues>,
    ) -> Self {
        let summed = summed.group(group);
        Self {
            summed,
            sums: sums.unwrap_or(&LaneValues::ONES),
            signs: paths.get_group_signs(position, group),
        }
    }

    #[inline(always)]
    fn get_polarities(&self) -> LaneValues {
        merge_polarities(self.sums, self.summed, self.signs)
    }
}
