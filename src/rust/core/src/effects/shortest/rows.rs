//! The effects of a group of sources on each regulator, and sums over them.

use super::search_graph::{Parent, SearchGraph};
use crate::effects::rounding::{sum_compensated, EXACT, LARGEST, SMALLEST};
use crate::lane_values::select_lanes;
use crate::lanes::{iterate_set_bits, Group, GROUP_LANES};
use crate::{memory, Control, Result};
use std::hint::black_box;

/// Integers below this are exact in an `f32`.
const EXACT_SINGLE: f64 = (1u32 << f32::MANTISSA_DIGITS) as f64;
const UNREACHED: PerLane<u32> = [u32::MAX; GROUP_LANES];

/// A value for each lane of a group.
pub type PerLane<T> = [T; GROUP_LANES];

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row {
    distances: PerLane<u32>,
    /// The effects as `f32`, which adds faster and usually suffices for weights of 1 and -1.
    singles: PerLane<f32>,
}

#[derive(Default)]
pub struct Rows {
    rows: Vec<Row>,
    /// NaN where `f64` is too imprecise.
    effects: Vec<PerLane<f64>>,
    /// The lanes that reach only integer weights.
    pub integer_lanes: Group,
    /// The largest absolute effect, or infinity once any is NaN.
    max_magnitude: f64,
}

impl Rows {
    pub fn clear(&mut self, count: usize) -> Result<()> {
        let unreached = Row {
            distances: UNREACHED,
            singles: [0.0; GROUP_LANES],
        };
        (self.integer_lanes, self.max_magnitude) = (0, 0.0);
        memory::refill(&mut self.rows, count, unreached)?;
        memory::refill(&mut self.effects, count, [0.0; GROUP_LANES])
    }

    #[inline(always)]
    pub fn set(&mut self, row: usize, bit: usize, distance: u32, effect: f64) {
        self.rows[row].distances[bit] = distance;
        self.rows[row].singles[bit] = effect as f32;
        self.effects[row][bit] = effect;
        let magnitude = if effect.is_nan() {
            f64::INFINITY
        } else {
            effect.abs()
        };
        self.max_magnitude = if magnitude > self.max_magnitude {
            magnitude
        } else {
            self.max_magnitude
        };
    }

    #[inline(always)]
    pub fn effects(&self, row: usize) -> PerLane<f64> {
        self.effects[row]
    }

    /// For the `requested` lanes, the sum over a node's parents that lie at
    /// `distance`, or else over its nearest. Each kind of sum is a kernel of
    /// its own, as the compiler vectorises only small ones.
    #[inline(always)]
    pub fn sum_parents(
        &self,
        search_graph: &SearchGraph,
        node: usize,
        distance: Option<u32>,
        requested: Group,
        control: &Control,
    ) -> Result<PerLane<f64>> {
        let parents = search_graph.parents.list(node);
        control.tick(parents.len())?;
        let distances = &match distance {
            Some(distance) => [distance; GROUP_LANES],
            None => control.run_vectorised(
                #[inline(always)]
                || self.find_min_distances(parents),
            ),
        };
        let fits_singles =
            self.max_magnitude * (1.0 + search_graph.abs_weight_sums[node]) < EXACT_SINGLE;
        if requested & !self.integer_lanes != 0 || !fits_singles {
            return Ok(control.run_vectorised(
                #[inline(always)]
                || self.sum_doubles(search_graph, parents, distances, requested),
            ));
        }
        let sums = control.run_vectorised(
            #[inline(always)]
            || self.sum_singles(parents, distances),
        );
        let mut effects = [0.0; GROUP_LANES];
        for bit in 0..GROUP_LANES {
            effects[bit] = sums[bit].into();
        }
        Ok(effects)
    }

    #[inline(always)]
    fn find_min_distances(&self, parents: &[Parent]) -> PerLane<u32> {
        let mut nearest = UNREACHED;
        for parent in parents {
            let distances = &self.rows[parent.row as usize].distances;
            for bit in 0..GROUP_LANES {
                nearest[bit] = nearest[bit].min(distances[bit]);
            }
        }
        nearest
    }

    #[inline(always)]
    fn sum_singles(&self, parents: &[Parent], distances: &PerLane<u32>) -> PerLane<f32> {
        let mut sums = [0.0; GROUP_LANES];
        for parent in parents {
            let (row, weight) = (&self.rows[parent.row as usize], parent.weight as f32);
            for bit in 0..GROUP_LANES {
                let mask = u32::from(row.distances[bit] == distances[bit]).wrapping_neg();
                sums[bit] += weight * f32::from_bits(row.singles[bit].to_bits() & mask);
            }
        }
        sums
    }

    #[inline(always)]
    fn sum_doubles(
        &self,
        search_graph: &SearchGraph,
        parents: &[Parent],
        distances: &PerLane<u32>,
        requested: Group,
    ) -> PerLane<f64> {
        let compute_effect = |parent: &Parent, bit: usize| {
            let row = parent.row as usize;
            let mask = u64::from(self.rows[row].distances[bit] == distances[bit]).wrapping_neg();
            f64::from_bits(self.effects[row][bit].to_bits() & mask)
        };
        let (mut effects, mut magnitudes) = ([0.0; GROUP_LANES], [0.0; GROUP_LANES]);
        for parent in parents {
            for bit in 0..GROUP_LANES {
                let term = parent.weight * compute_effect(parent, bit);
                effects[bit] += term;
                magnitudes[bit] += term.abs();
            }
        }
        // Without `black_box` the scalar code below prevents vectorising the sums.
        let (mut effects, magnitudes) = black_box((effects, magnitudes));

        for bit in iterate_set_bits(
            requested & self.integer_lanes & !select_lanes(|bit| magnitudes[bit] < EXACT),
        ) {
            effects[bit] = f64::NAN;
        }
        if requested & !self.integer_lanes != 0 {
            let tolerance = (parents.len() + 8) as f64 * f64::EPSILON
                + search_graph.precision.cancellation_tolerance();
            let certain = select_lanes(|bit| {
                (effects[bit].abs() > tolerance * magnitudes[bit])
                    & (magnitudes[bit] > SMALLEST)
                    & (magnitudes[bit] < LARGEST)
            });
            for bit in iterate_set_bits(requested & !self.integer_lanes & !certain) {
                let terms = parents
                    .iter()
                    .map(|parent_arc| (compute_effect(parent_arc, bit), parent_arc.weight));
                effects[bit] = sum_compensated(terms, search_graph.precision);
            }
        }
        effects
    }

    /// Those of `parents` through which a lane's shortest paths come.
    pub fn filter_nearest_parents<'a>(
        &'a self,
        parents: &'a [Parent],
        bit: usize,
    ) -> impl Iterator<Item = &'a Parent> + Clone {
        let distance = move |parent: &Parent| self.rows[parent.row as usize].distances[bit];
        let nearest = parents.iter().map(distance).min();
        let candidates = parents.iter();
        candidates.filter(move |parent| Some(distance(parent)) == nearest)
    }
}
