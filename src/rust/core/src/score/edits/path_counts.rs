//! The estimate's path counts by length, from one group of sources to every node.
//!
//! Counts are integers, so an edit updates them exactly while they fit a float.

use super::edit::PathSum;
use super::lists::GroupColumns;
use crate::effects::{Count, LengthCounts};
use crate::graph::dag::Dag;
use crate::graph::Node;
use crate::lane_values::LaneValues;
use crate::lanes::Group;
use crate::{memory, Control, Result};
use std::ops::Range;

/// The longest path that is counted, which bounds the memory per node.
pub const MAX_PATH_LENGTH: usize = 64;

/// For each lane, the paths to one node.
#[derive(Clone, Default)]
pub struct GroupCounts<T: Count> {
    /// All paths, including those with an unknown sign.
    pub total: LaneValues,
    pub min_length: usize,
    /// From `min_length` on, in multiples of `Count::ONE`.
    pub by_length: Vec<LengthCounts<T>>,
}

/// One lane of a `GroupCounts`, in integers.
#[derive(Clone, Default)]
pub struct PairCounts<T> {
    pub total: f64,
    pub min_length: usize,
    pub by_length: Vec<[T; 2]>,
}

impl<T: Count> GroupCounts<T> {
    #[inline(always)]
    pub fn lengths(&self) -> Range<usize> {
        self.min_length..self.min_length + self.by_length.len()
    }

    /// Pads with zeros so that `lengths` are included.
    #[inline(always)]
    fn include_lengths(&mut self, lengths: Range<usize>) {
        if self.by_length.is_empty() {
            self.min_length = lengths.start;
        }
        let shift = self.min_length.saturating_sub(lengths.start);
        let end = self.lengths().end.max(lengths.end);
        self.min_length -= shift;
        self.by_length
            .resize(end - self.min_length, Default::default());
        self.by_length.rotate_right(shift);
    }
}

impl<T: Count> PathSum for GroupCounts<T> {
    #[inline(always)]
    fn add_extended(&mut self, multiplicity: f64, weight: f64, paths: &Self) {
        self.total.add(multiplicity, &paths.total);
        if weight.is_nan() || paths.by_length.is_empty() {
            return;
        }
        let sign = f32::from(i8::from(weight > 0.0) - i8::from(weight < 0.0));
        let factors = [multiplicity as f32, multiplicity as f32 * sign].map(T::from);
        self.include_lengths(paths.min_length + 1..paths.lengths().end + 1);
        let sums = &mut self.by_length[paths.min_length + 1 - self.min_length..];
        for (sum, counts) in sums.iter_mut().zip(&paths.by_length) {
            sum.add_scaled(factors, counts);
        }
    }
}

/// Vectors are indexed by position in the estimate.
#[derive(Default)]
pub struct CountColumns<T: Count> {
    reached: Vec<Group>,
    pub counts: Vec<GroupCounts<T>>,
}

impl<T: Count> GroupColumns for CountColumns<T> {
    type Pair = PairCounts<T>;

    fn new_empty_path() -> PairCounts<T> {
        PairCounts {
            total: 1.0,
            min_length: 0,
            by_length: vec![[T::from(1.0); 2]],
        }
    }

    fn fill(&mut self, dag: &Dag, sources: &[Node], control: &Control) -> Result<()> {
        memory::check_available_memory(
            dag.size() * MAX_PATH_LENGTH * size_of::<LengthCounts<T>>(),
        )?;
        memory::refill(&mut self.reached, dag.size(), 0)?;
        memory::resize(&mut self.counts, dag.size())?;
        for counts in &mut self.counts {
            counts.total = LaneValues::default();
            counts.by_length.clear();
        }
        for (bit, &source) in sources.iter().enumerate() {
            self.reached[dag.position(source)] = 1 << bit;
            let counts = &mut self.counts[dag.position(source)];
            let mut empty_path = LengthCounts::default();
            (empty_path.paths[bit], empty_path.signs[bit]) = (T::ONE, T::ONE);
            counts.total.0[bit] = 1.0;
            counts.min_length = 0;
            counts.by_length.push(empty_path);
        }
        control.run_vectorised(
            #[inline(always)]
            || {
                for position in 0..dag.size() {
                    let (earlier, later) = self.counts.split_at_mut(position);
                    for (&parent, &weight) in
                        dag.parents(position).iter().zip(dag.weights(position))
                    {
                        if self.reached[parent as usize] != 0 {
                            self.reached[position] |= self.reached[parent as usize];
                            later[0].add_extended(1.0, weight, &earlier[parent as usize]);
                        }
                    }
                }
            },
        );
        control.tick(16 * dag.work())
    }

    #[inline(always)]
    fn reached(&self) -> &[Group] {
        &self.reached
    }

    fn get_pair(&self, position: usize, bit: usize) -> PairCounts<T> {
        let counts = &self.counts[position];
        let has_paths = |counts: &LengthCounts<T>| counts.paths[bit] > T::default();
        let start = counts.by_length.iter().position(has_paths).unwrap_or(0);
        let end = counts
            .by_length
            .iter()
            .rposition(has_paths)
            .map_or(0, |last| last + 1);
        let get_lane =
            |counts: &LengthCounts<T>| [counts.paths[bit] / T::ONE, counts.signs[bit] / T::ONE];
        PairCounts {
            total: counts.total.0[bit],
            min_length: counts.min_length + start,
            by_length: counts.by_length[start..end].iter().map(get_lane).collect(),
        }
    }
}
