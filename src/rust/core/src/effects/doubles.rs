//! Total effects in doubles, for a group of sources at once.
//!
//! A sign is certain when its sum is large relative to the sizes of its terms. One
//! bound on those sizes serves all lanes, and nearly always shows that. If it
//! does not, each lane's own is found, so no lane's result depends on the others.

use super::rounding::{compute_tolerance, EXACT, LARGEST, SMALLEST};
use super::routes::Step;
use super::terms::{Inputs, Slot, SweepParameters};
use super::Paths;
use crate::graph::dag::Dag;
use crate::lane_values::{select_lanes, LaneValues};
use crate::{memory, Control, Result};

#[derive(Default)]
pub struct Doubles {
    /// By position.
    slots: Vec<Slot>,
    rows: Vec<LaneValues>,
}

impl Doubles {
    /// Resolves the requested signs in `paths`, and returns whether any remains uncertain.
    pub fn sum(
        &mut self,
        dag: &Dag,
        paths: &mut Paths,
        steps: &[Step],
        group: usize,
        control: &Control,
    ) -> Result<bool> {
        memory::resize(&mut self.slots, dag.size())?;
        let uncertain = control.run_vectorised(
            #[inline(always)]
            || self.sweep(dag, paths, steps, group, control),
        );
        for step in steps {
            self.slots[step.position as usize] = Slot::default();
        }
        uncertain
    }

    #[inline(always)]
    fn sweep(
        &mut self,
        dag: &Dag,
        paths: &mut Paths,
        steps: &[Step],
        group: usize,
        control: &Control,
    ) -> Result<bool> {
        let (annotated, origins) = (dag.annotated(), paths.get_origins(group));
        let integer_lanes =
            select_lanes(|bit| annotated.fractional.get(origins[bit] as usize) == Some(&false));
        let tolerance = compute_tolerance(dag);
        let parameters = SweepParameters {
            origins,
            integer_lanes,
            tolerance,
            precision: dag.precision(),
        };
        let limit = if integer_lanes == 0 { LARGEST } else { EXACT };

        let (mut next, mut uncertain) = (1, 0);
        for step in steps {
            let position = step.position as usize;
            let parent_arcs = annotated.parent_arcs.list(position);
            control.tick(parent_arcs.len())?;
            memory::grow_to(&mut self.rows, next + 2)?;
            let (earlier, later) = self.rows.split_at_mut(next);
            let inputs = Inputs {
                parent_arcs,
                slots: &self.slots,
                rows: earlier,
            };
            let bound = inputs.add_effects(step.live, &mut later[0]);
            let mut signs = later[0].filter_signs(tolerance * bound + SMALLEST);
            let (mut uncertain_lanes, mut rows) = (0, 1);
            if !(step.live == signs[0] | signs[1] && bound < limit) {
                let (effects, sizes) = later.split_at_mut(1);
                uncertain_lanes = control.run_vectorised(
                    #[inline(always)]
                    || {
                        inputs.refine_error_bounds(
                            step,
                            &parameters,
                            &mut effects[0],
                            &mut sizes[0],
                            control,
                        )
                    },
                );
                (signs, rows) = (later[0].find_signs(0.0), 2);
            }
            uncertain |= step.requested & uncertain_lanes;
            paths.set_signs(position, group, step.requested & !uncertain_lanes, signs);
            if annotated.has_child[position] {
                self.slots[position] = Slot {
                    effects: next as u32,
                    sizes: (next + rows - 1) as u32,
                    bound: later[rows - 1].sum_magnitudes(),
                };
                next += rows;
            }
        }
        Ok(uncertain != 0)
    }
}
