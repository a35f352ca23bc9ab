//! The signs of total effects whose paths disagree.
//!
//! Doubles resolve nearly all. Uncertain signs are recomputed per source in
//! wider arithmetic.

use super::doubles::Doubles;
use super::routes::Step;
use super::wide::{Total, Wide};
use super::{Paths, Routes};
use crate::graph::dag::Dag;
use crate::lanes::{iterate_set_bits, Lanes, GROUP_LANES};
use crate::{memory, Control, Result};
use num_bigint::BigInt;

/// Buffers for summing paths, which serve any graph.
#[derive(Default)]
pub struct Sums {
    routes: Routes,
    doubles: Doubles,
    integer_lanes: WideSummation<BigInt>,
    real: WideSummation<Wide>,
}

impl Sums {
    /// For the lanes in `get_requested(position)`, leaves in `paths` just the
    /// sign of the total effect.
    pub(super) fn resolve(
        &mut self,
        dag: &Dag,
        paths: &mut Paths,
        get_requested: impl Fn(usize) -> Lanes,
        control: &Control,
    ) -> Result<()> {
        let mut uncertain = false;
        for group in self
            .trace_unresolved(dag, paths, &get_requested, control)?
            .groups()
        {
            uncertain |=
                self.doubles
                    .sum(dag, paths, self.routes.list_steps(group), group, control)?;
        }
        if !uncertain {
            return Ok(());
        }
        let active = self.trace_unresolved(dag, paths, &get_requested, control)?;
        for group in active.groups() {
            let steps = self.routes.list_steps(group);
            for lane in iterate_set_bits(active.group(group)).map(|bit| group * GROUP_LANES + bit) {
                if dag.annotated().fractional[paths.origins[lane] as usize] {
                    self.real.sum(dag, paths, steps, lane, control)?;
                } else {
                    self.integer_lanes.sum(dag, paths, steps, lane, control)?;
                }
            }
        }
        Ok(())
    }

    /// Finds the routes to the pairs requested that still have both signs.
    fn trace_unresolved(
        &mut self,
        dag: &Dag,
        paths: &Paths,
        get_requested: impl Fn(usize) -> Lanes,
        control: &Control,
    ) -> Result<Lanes> {
        control.run_vectorised(
            #[inline(always)]
            || {
                self.routes.trace(
                    dag,
                    paths,
                    #[inline(always)]
                    |position| {
                        paths.positive(position)
                            & paths.negative(position)
                            & get_requested(position)
                    },
                )
            },
        )
    }
}

#[derive(Default)]
struct WideSummation<T> {
    /// By position, the index of its effect; effect 0 is zero.
    slots: Vec<u32>,
    /// Kept between sources, so that big integers keep their storage.
    effects: Vec<T>,
}

impl<T: Total> WideSummation<T> {
    fn sum(
        &mut self,
        dag: &Dag,
        paths: &mut Paths,
        steps: &[Step],
        lane: usize,
        control: &Control,
    ) -> Result<()> {
        let (annotated, group, bit) = (
            dag.annotated(),
            lane / GROUP_LANES,
            1 << (lane % GROUP_LANES),
        );
        memory::resize(&mut self.slots, dag.size())?;
        memory::resize(&mut self.effects, dag.size() + 1)?;
        let steps = || steps.iter().filter(|step| step.live & bit != 0);
        let (mut next, mut bytes, mut reserved_bytes) = (1, 0, 1 << 20);
        for step in steps() {
            let position = step.position as usize;
            let parent_arcs = annotated.parent_arcs.list(position);
            let (earlier, later) = self.effects.split_at_mut(next);
            let effect = &mut later[0];
            if step.position == paths.origins[lane] {
                *effect = T::one();
            } else {
                effect.set_sum(
                    parent_arcs.iter().map(|parent_arc| {
                        (
                            &earlier[self.slots[parent_arc.parent as usize] as usize],
                            parent_arc.weight,
                        )
                    }),
                    dag.precision(),
                );
            }
            control.tick(parent_arcs.len() * (4 + effect.get_heap_bytes() / 8))?;
            if step.requested & bit != 0 {
                let select_bit = |has_sign: bool| if has_sign { bit } else { 0 };
                paths.set_signs(
                    position,
                    group,
                    bit,
                    [select_bit(effect.sign() > 0), select_bit(effect.sign() < 0)],
                );
            }
            if annotated.has_child[position] {
                // Big integers allocate infallibly, so check for twice their size in advance.
                bytes += effect.get_heap_bytes();
                if bytes > reserved_bytes {
                    reserved_bytes = 2 * bytes;
                    memory::check_available_memory(2 * reserved_bytes)?;
                }
                self.slots[position] = next as u32;
                next += 1;
            }
        }
        steps().for_each(|step| self.slots[step.position as usize] = 0);
        Ok(())
    }
}
