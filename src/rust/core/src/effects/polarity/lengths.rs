//! Counts the paths of each length from a few sources, side by side.
//!
//! Each round takes the next few lengths through all nodes. So a node keeps only
//! one chunk of counts, and those of a whole graph stay in the cache.

use super::accumulator::LengthAccumulator;
use super::counts::{Chunk, Count};
use super::schedule::{Input, Schedule, Sweep};
use crate::lane_values::LaneValues;
use crate::lanes::{iterate_set_bits, Group, GROUP_LANES};
use crate::{memory, Control, Result};

/// The visits in one word of bits.
const BATCH_SIZE: usize = u64::BITS as usize;

/// Buffers for counting from `WIDTH` sources, with `CELLS / WIDTH` lengths a round.
#[derive(Default)]
pub struct Counter<T: Count, const WIDTH: usize, const CELLS: usize> {
    /// By row.
    chunks: Vec<Chunk<T, CELLS>>,
    /// By visit.
    accumulators: Vec<LengthAccumulator<T, WIDTH>>,
    /// One bit for each visit that is active in this round.
    active: Vec<u64>,
    /// Chunks whose means are still to be taken.
    batch: Vec<Chunk<T, CELLS>>,
}

impl<T: Count, const WIDTH: usize, const CELLS: usize> Counter<T, WIDTH, CELLS> {
    /// Writes each step's polarities for the lanes from `first` on, unless a
    /// count does not fit.
    pub fn count_paths(
        &mut self,
        sweep: &Sweep,
        first: usize,
        schedule: &mut Schedule,
        polarities: &mut [LaneValues],
        control: &Control,
    ) -> Result<bool> {
        let lanes = Group::MAX >> (GROUP_LANES - WIDTH) << first;
        schedule.plan_rounds(sweep, lanes, (CELLS / WIDTH) as u32, control)?;
        control.run_vectorised(
            #[inline(always)]
            || {
                self.start(schedule, first)?;
                for round in 0..schedule.rounds {
                    if !self.run_round(schedule, round, control)? {
                        return Ok(false);
                    }
                }
                for (visit, accumulator) in schedule.visits.iter().zip(&self.accumulators) {
                    accumulator
                        .write_polarities(&mut polarities[visit.step as usize].0[first..][..WIDTH]);
                }
                Ok(true)
            },
        )
    }

    #[inline(always)]
    fn start(&mut self, schedule: &Schedule, first: usize) -> Result<()> {
        let visits = schedule.visits.len();
        memory::grow_to(&mut self.chunks, schedule.rows as usize)?;
        // The other chunks are written before they are first read.
        for &visit_index in schedule.visits_by_first_round.iter().skip(1).flatten() {
            self.chunks[schedule.visits[visit_index as usize].row as usize] = Chunk::default();
        }
        memory::refill(&mut self.accumulators, visits, LengthAccumulator::default())?;
        memory::refill(&mut self.active, visits.div_ceil(BATCH_SIZE), 0)?;
        memory::grow_to(&mut self.batch, BATCH_SIZE.min(visits))?;
        for (visit, accumulator) in schedule.visits.iter().zip(&mut self.accumulators) {
            iterate_set_bits(visit.starting).for_each(|bit| accumulator.start(bit - first));
        }
        Ok(())
    }

    /// Counts one round's lengths, and returns whether the counts fit.
    #[inline(always)]
    fn run_round(
        &mut self,
        schedule: &mut Schedule,
        round: u32,
        control: &Control,
    ) -> Result<bool> {
        for &index in &schedule.visits_by_first_round[round as usize] {
            self.active[index as usize / BATCH_SIZE] |= 1 << (index as usize % BATCH_SIZE);
        }
        let (chunks, inputs) = (&mut self.chunks[..], &mut schedule.inputs[..]);
        let (mut fits, batch, mut visit_indices) = (true, &mut self.batch[..], [0; BATCH_SIZE]);
        let batches = schedule
            .visits
            .chunks_mut(BATCH_SIZE)
            .zip(self.accumulators.chunks_mut(BATCH_SIZE));
        for (active, (visits, accumulators)) in self
            .active
            .iter_mut()
            .zip(batches)
            .filter(|batch| *batch.0 != 0)
        {
            let (mut batch_len, mut work) = (0, 0);
            for bit in iterate_set_bits(*active) {
                let (visit, chunk) = (&mut visits[bit], &mut batch[batch_len]);
                let inputs = &mut inputs[visit.inputs[0] as usize..visit.inputs[1] as usize];
                work += 4 * (inputs.len() + 2);
                visit_indices[batch_len] = bit;
                batch_len += usize::from(visit.is_requested & !inputs.is_empty());
                let kept = control.run_vectorised(
                    #[inline(always)]
                    || sum_inputs(inputs, chunks, round, chunk),
                );
                visit.inputs[1] = visit.inputs[0] + kept as u32;
                if visit.row != 0 {
                    accumulators[bit].shift_to_children(chunk, &mut chunks[visit.row as usize]);
                }
                *active &= !(u64::from(visit.last_round == round) << bit);
            }
            // Apart from the loop above, whose branches would stall the divisions.
            for (chunk, &bit) in batch.iter().zip(&visit_indices[..batch_len]) {
                fits &= chunk.is_within_limit();
                control.run_vectorised(
                    #[inline(always)]
                    || accumulators[bit].add_means(chunk),
                );
            }
            control.tick(work)?;
        }
        Ok(fits)
    }
}

/// Sums the inputs' chunks, and moves to the front those that have paths in later rounds.
#[inline(always)]
fn sum_inputs<T: Count, const CELLS: usize>(
    inputs: &mut [Input],
    chunks: &[Chunk<T, CELLS>],
    round: u32,
    sum: &mut Chunk<T, CELLS>,
) -> usize {
    let (mut paths, mut signs, mut kept) = ([T::default(); CELLS], [T::default(); CELLS], 0);
    // The registers hold both sums of a small chunk, or one of a large chunk.
    let is_large = size_of::<Chunk<T, CELLS>>() > 256;
    if is_large {
        for input in &*inputs {
            add(&mut paths, 1.0, &chunks[input.row as usize].paths);
        }
        sum.paths = paths;
    }
    for index in 0..inputs.len() {
        let input = inputs[index];
        let chunk = &chunks[input.row as usize];
        if !is_large {
            add(&mut paths, 1.0, &chunk.paths);
        }
        add(&mut signs, input.sign, &chunk.signs);
        inputs[kept] = input;
        kept += usize::from(input.last_round > round);
    }
    if !is_large {
        sum.paths = paths;
    }
    sum.signs = signs;
    kept
}

#[inline(always)]
fn add<T: Count, const CELLS: usize>(sums: &mut [T; CELLS], factor: f32, counts: &[T; CELLS]) {
    for cell in 0..CELLS {
        sums[cell] += T::from(factor) * counts[cell];
    }
}
