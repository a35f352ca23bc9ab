//! The sum at one node, for a group of sources, and the sizes of its terms.

use super::rounding::{sum_compensated, EXACT, LARGEST, SMALLEST};
use super::routes::Step;
use crate::graph::annotated::ParentArc;
use crate::graph::Precision;
use crate::lane_values::{select_lanes, LaneValues};
use crate::lanes::{iterate_set_bits, Group, GROUP_LANES};
use crate::Control;

/// Where a node's numbers are; row 0 is all zeros.
#[derive(Clone, Copy, Default)]
pub struct Slot {
    /// An effect is NaN once it is real and has left the range of doubles.
    pub effects: u32,
    /// The same row, unless an integer is no longer exact. Its size is then
    /// the sum of all the sizes whose rounding it has inherited.
    pub sizes: u32,
    /// At least each of the sizes.
    pub bound: f64,
}

/// The constants of one sweep.
pub struct SweepParameters {
    pub origins: [u32; GROUP_LANES],
    /// The lanes that reach only integer weights.
    pub integer_lanes: Group,
    pub tolerance: f64,
    pub precision: Precision,
}

/// The arcs into one node, and the values at their parents.
pub struct Inputs<'a> {
    pub parent_arcs: &'a [ParentArc],
    pub slots: &'a [Slot],
    pub rows: &'a [LaneValues],
}

impl Inputs<'_> {
    /// Sums the `live` lanes, and returns a bound on the sizes of their terms.
    #[inline(always)]
    pub fn add_effects(&self, live: Group, effects: &mut LaneValues) -> f64 {
        let (mut sum, mut bound) = (LaneValues::default(), 0.0);
        // Copied, or the loop reads them from memory for each arc.
        let Self {
            parent_arcs,
            slots,
            rows,
        } = *self;
        for parent_arc in parent_arcs {
            let slot = slots[parent_arc.parent as usize];
            sum.add(parent_arc.weight, &rows[slot.effects as usize]);
            bound += parent_arc.weight.abs() * slot.bound;
        }
        *effects = sum.keep_lanes(live);
        bound
    }

    #[inline(always)]
    fn add_sizes(&self, sizes: &mut LaneValues) {
        let mut sum = LaneValues::default();
        for parent_arc in self.parent_arcs {
            let row = self.slots[parent_arc.parent as usize].sizes;
            sum.add(parent_arc.weight.abs(), &self.rows[row as usize].abs());
        }
        *sizes = sum;
    }

    /// Tests each lane against its own error bound, and returns the uncertain lanes.
    #[inline(always)]
    pub fn refine_error_bounds(
        &self,
        step: &Step,
        parameters: &SweepParameters,
        effects: &mut LaneValues,
        sizes: &mut LaneValues,
        control: &Control,
    ) -> Group {
        control.run_vectorised(
            #[inline(always)]
            || self.add_sizes(sizes),
        );
        for bit in iterate_set_bits(select_lanes(|bit| parameters.origins[bit] == step.position)) {
            (effects.0[bit], sizes.0[bit]) = (1.0, 1.0);
        }
        let exact = parameters.integer_lanes & sizes.find_lanes(|size| size < EXACT);
        let certain =
            select_lanes(|bit| effects.0[bit].abs() > parameters.tolerance * sizes.0[bit])
                & sizes.find_lanes(|size| (size > SMALLEST) & (size < LARGEST));
        let mut uncertain_lanes = step.live & !certain & !exact;
        for bit in iterate_set_bits(uncertain_lanes & !parameters.integer_lanes) {
            if !sizes.0[bit].is_nan() {
                let terms = self.parent_arcs.iter().map(|parent_arc| {
                    let row = self.slots[parent_arc.parent as usize].effects;
                    (self.rows[row as usize].0[bit], parent_arc.weight)
                });
                effects.0[bit] = sum_compensated(terms, parameters.precision);
                uncertain_lanes &= !(Group::from(!effects.0[bit].is_nan()) << bit);
            }
        }
        let inexact = step.live & parameters.integer_lanes & !exact;
        *sizes = sizes.keep_lanes(inexact);
        sizes.add(1.0, &effects.keep_lanes(!inexact));
        uncertain_lanes
    }
}
