//! Counts each lane's SID errors without storing them, for treatments that are leaves.
//!
//! An effect on a leaf is wrong when a walk leaves one of its parents downward. So
//! targets with the same parents are counted together. In a dense graph nearly all
//! effects of a random network are wrong, and a few parents suffice to show it.

use super::Walks;
use crate::graph::adjacency::Adjacency;
use crate::graph::dag::Dag;
use crate::lane_counts::{LaneCounts, CHUNK_LEN};
use crate::lanes::{iterate_set_bits, union_masks, union_masks_until, Lanes, LANES};
use crate::{Control, Result, Scope};

/// The members of a set that are read before testing whether the rest are needed.
const SLAB_WIDTH: usize = 3;

/// The next members of each set in a chunk. A short set repeats its last member.
type Slab = [[u32; SLAB_WIDTH]; CHUNK_LEN];

/// Sets of similar length, which are evaluated together so that no set needs a branch.
struct SetChunk {
    /// Each set stands for `2^exponent` targets.
    exponent: usize,
    set_count: usize,
    slabs: Vec<Slab>,
}

impl SetChunk {
    fn new(exponent: usize, sets: &[&[u32]]) -> Self {
        let max_len = sets.iter().map(|set| set.len()).max().unwrap_or(0);
        let build_slab = |first: usize| {
            std::array::from_fn(|index| {
                let set = sets[index.min(sets.len() - 1)];
                std::array::from_fn(|offset| set[(first + offset).min(set.len() - 1)])
            })
        };
        Self {
            exponent,
            set_count: sets.len(),
            slabs: (0..max_len).step_by(SLAB_WIDTH).map(build_slab).collect(),
        }
    }

    /// Sets each of `correct` to the `active` lanes that leave no member of its set
    /// downward. Returns false, early, if there are none.
    #[inline(always)]
    fn find_correct(&self, downward: &[Lanes], active: Lanes, correct: &mut [Lanes]) -> bool {
        for (index, slab) in self.slabs.iter().enumerate() {
            let mut any_correct = Lanes::NONE;
            for (correct, members) in correct.iter_mut().zip(slab) {
                let before = if index == 0 { &active } else { &*correct };
                *correct = *before & !union_masks(downward, members);
                any_correct |= *correct;
            }
            if !any_correct.any() {
                return false;
            }
        }
        true
    }
}

/// For each scored target, the positions whose downward walks make its effect wrong:
/// a leaf's parents, or the target itself.
pub struct TargetSets {
    chunks: Vec<SetChunk>,
    /// The targets that have a set. An isolated node has none.
    target_count: u32,
    /// By position.
    is_target: Vec<bool>,
}

impl TargetSets {
    pub fn new(truth: &Dag, scope: &Scope) -> Self {
        let positions = 0..truth.size();
        let is_target: Vec<_> = positions
            .clone()
            .map(|at| scope.is_target(truth.node(at)))
            .collect();
        let mut child_counts = vec![0u32; truth.first_leaf()];
        for &parent in positions.clone().flat_map(|at| truth.parents(at)) {
            child_counts[parent as usize] += 1;
        }
        let list_members = |position: usize| {
            let mut members = match position < truth.first_leaf() {
                true => vec![position as u32],
                false => truth.parents(position).to_vec(),
            };
            // Hubs come last: they are the most often adjusted for, and then pass no walk.
            members.sort_unstable_by_key(|&member| (child_counts[member as usize], member));
            members.into_iter()
        };
        let members = Adjacency::from_lists(truth.work(), positions.clone().map(list_members));
        let mut lists: Vec<&[u32]> = positions
            .filter(|&at| is_target[at])
            .map(|at| members.list(at))
            .collect();
        lists.retain(|list| !list.is_empty());
        lists.sort_unstable_by_key(|list| (list.len().div_ceil(SLAB_WIDTH), *list));

        let mut sets_by_exponent = vec![Vec::new(); u32::BITS as usize];
        for copies in lists.chunk_by(|a, b| a == b) {
            for exponent in iterate_set_bits(copies.len() as u64) {
                sets_by_exponent[exponent].push(copies[0]);
            }
        }
        let mut chunks = Vec::new();
        for (exponent, sets) in sets_by_exponent.iter().enumerate() {
            chunks.extend((sets.chunks(CHUNK_LEN)).map(|sets| SetChunk::new(exponent, sets)));
        }
        Self {
            chunks,
            target_count: lists.len() as u32,
            is_target,
        }
    }
}

/// A thread's buffers.
#[derive(Default)]
pub struct ErrorCounter {
    correct: LaneCounts,
}

impl ErrorCounter {
    /// The number of `targets` that each lane gets wrong. Takes the place of
    /// `Walks::run`, and every treatment must be a leaf.
    pub fn count_errors(
        &mut self,
        walks: &mut Walks,
        truth: &Dag,
        targets: &TargetSets,
        control: &Control,
    ) -> Result<[u32; LANES]> {
        walks.propagate(truth, control)?;
        self.correct.clear();
        let (downward, active) = (&walks.downward[..], walks.active);
        let correct = control.run_vectorised(
            #[inline(always)]
            || {
                let mut masks = [Lanes::NONE; CHUNK_LEN];
                for chunk in &targets.chunks {
                    if chunk.find_correct(downward, active, &mut masks) {
                        masks[chunk.set_count..].fill(Lanes::NONE);
                        self.correct.add_chunk(chunk.exponent, &masks);
                    }
                }
                // Adjusting for a target claims no effect on it, which is true of a leaf.
                for leaves in walks.adjusted_leaves.chunks(CHUNK_LEN) {
                    masks.fill(Lanes::NONE);
                    for (mask, &leaf) in masks.iter_mut().zip(leaves) {
                        if targets.is_target[leaf as usize] {
                            let adjusted = walks.adjusted[leaf as usize] & active;
                            let parents = truth.parents(leaf as usize);
                            *mask = adjusted & union_masks_until(downward, parents, adjusted);
                        }
                    }
                    self.correct.add_chunk(0, &masks);
                }
                self.correct.to_array()
            },
        );
        let mut errors = [0; LANES];
        // An active lane's walks leave a parent of its treatment, which is no target.
        for &(lane, leaf) in walks
            .treated_leaves
            .iter()
            .filter(|&&(lane, _)| active.contains(lane))
        {
            errors[lane] =
                targets.target_count - correct[lane] - u32::from(targets.is_target[leaf]);
        }
        Ok(errors)
    }
}
