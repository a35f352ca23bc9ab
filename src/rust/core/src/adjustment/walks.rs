//! The SID kernel. Each lane is a treatment with an adjustment set.
//!
//! The set is invalid for an outcome when it blocks a causal walk to it, or
//! leaves a non-causal walk open. A walk may repeat nodes but never returns to
//! the treatment, and turns upwards at an adjusted node that it enters from a
//! parent. That also catches adjusting for a descendant of a mediator (Henckel,
//! Würtzen and Weichwald 2024).
//!
//! Most genes regulate nothing. Such a *leaf* passes no walk on unless it is
//! treated or adjusted for, so the other leaves are visited once, at the end.

use super::queue::Queue;
use crate::graph::dag::Dag;
use crate::graph::Node;
use crate::lanes::{iterate_set_bits, union_masks_until, Lanes};
use crate::{memory, Control, Result};

/// All vectors of `Lanes` are indexed by position in the true graph.
#[derive(Default)]
pub struct Walks {
    pub(super) treated: Vec<Lanes>,
    pub(super) adjusted: Vec<Lanes>,
    /// Causal walks that leave the node: open ones, and blocked ones.
    pub(super) causal: Vec<[Lanes; 2]>,
    /// Whether any treatment has children. If not, `causal` is not computed.
    pub(super) has_causal_walks: bool,
    /// Open non-causal walks that leave for the node's parents.
    pub(super) upward: Vec<Lanes>,
    /// Open non-causal walks that leave for the node's children. Before the sweeps,
    /// the walks that arrive from treated leaves. After `run`, the SID errors.
    pub(super) downward: Vec<Lanes>,
    /// The lanes that have any walk.
    pub(super) active: Lanes,
    /// The leaves are the positions from here on.
    pub(super) first_leaf: usize,
    /// The lane and the position of each treatment that is a leaf.
    pub(super) treated_leaves: Vec<(usize, usize)>,
    /// How many of those are also in `treated`. The sweeps need none of them there.
    marked_leaf_count: usize,
    pub(super) adjusted_leaves: Vec<u32>,
    /// By position, 1 if `adjusted` may have changed since `adjusted_leaves` was listed.
    written_flags: Vec<u8>,
    /// The adjusted nodes whose `upward` walks have yet to reach their parents.
    pub(super) open_colliders: Vec<u32>,
    pub(super) upward_queue: Queue,
    pub(super) downward_queue: Queue,
}

impl Walks {
    /// Starts a block with these treatments and empty adjustment sets. If the block
    /// before it adjusted for anything, it must have been run.
    pub fn start(&mut self, truth: &Dag, treatments: impl Iterator<Item = Node>) -> Result<()> {
        self.adjusted[..self.first_leaf].fill(Lanes::NONE);
        self.treated[..self.first_leaf].fill(Lanes::NONE);
        for &(_, leaf) in &self.treated_leaves[..std::mem::take(&mut self.marked_leaf_count)] {
            self.treated[leaf] = Lanes::NONE;
        }
        self.treated_leaves.clear();
        for leaf in self.adjusted_leaves.drain(..) {
            self.adjusted[leaf as usize] = Lanes::NONE;
        }
        for masks in [
            &mut self.treated,
            &mut self.adjusted,
            &mut self.upward,
            &mut self.downward,
        ] {
            memory::resize(masks, truth.size())?;
        }
        memory::resize(&mut self.written_flags, truth.size())?;
        memory::resize(&mut self.causal, truth.size())?;
        (self.first_leaf, self.active) = (truth.first_leaf(), Lanes::NONE);
        self.downward[..self.first_leaf].fill(Lanes::NONE);
        for (lane, treatment) in treatments.enumerate() {
            self.treat(truth, lane, truth.position(treatment));
        }
        for &(lane, leaf) in &self.treated_leaves {
            self.treated[leaf].insert(lane);
        }
        self.marked_leaf_count = self.treated_leaves.len();
        Ok(())
    }

    /// Makes the node at `position` the treatment of `lane`, which has none.
    #[inline(always)]
    pub fn treat(&mut self, truth: &Dag, lane: usize, position: usize) {
        if position < self.first_leaf {
            self.treated[position].insert(lane);
            return self.active.insert(lane);
        }
        self.treated_leaves.push((lane, position));
        let downward = &mut self.downward[..];
        for &parent in truth.parents(position) {
            downward[parent as usize].insert(lane);
        }
    }

    pub fn adjust_for(&mut self, truth: &Dag, lane: usize, nodes: impl Iterator<Item = Node>) {
        self.adjust_for_positions(lane, nodes.map(|node| truth.position(node)));
    }

    #[inline(always)]
    pub fn adjust_for_positions(&mut self, lane: usize, positions: impl Iterator<Item = usize>) {
        let adjusted = &mut self.adjusted[..];
        let flags = &mut self.written_flags[..adjusted.len()];
        for position in positions {
            adjusted[position].insert(lane);
            flags[position] = 1;
        }
    }

    pub(super) fn list_adjusted_leaves(&mut self) {
        const CHUNK_LEN: usize = 64;
        let chunks = self.written_flags[self.first_leaf..].chunks_mut(CHUNK_LEN);
        for (first, flags) in (self.first_leaf..).step_by(CHUNK_LEN).zip(chunks) {
            if flags.iter().fold(0, |all, flag| all | flag) != 0 {
                let bits = flags
                    .iter()
                    .rev()
                    .fold(0, |bits, &flag| bits << 1 | u64::from(flag));
                let leaves = iterate_set_bits(bits).map(|bit| (first + bit) as u32);
                (self.adjusted_leaves)
                    .extend(leaves.filter(|&leaf| self.adjusted[leaf as usize].any()));
                flags.fill(0);
            }
        }
    }

    pub fn adjusted_mut(&mut self) -> &mut [Lanes] {
        self.written_flags.fill(1);
        &mut self.adjusted
    }

    /// The lanes to which `start` gave this treatment.
    #[inline(always)]
    pub fn treated(&self, position: usize) -> Lanes {
        self.treated[position]
    }

    /// After `run`, the lanes that get the effect on this node wrong. Adjusting for
    /// the node itself claims that there is no effect.
    #[inline(always)]
    pub fn wrong(&self, position: usize) -> Lanes {
        self.downward[position]
    }

    /// `wrong` for each position.
    #[inline(always)]
    pub fn get_wrong_masks(&self) -> &[Lanes] {
        &self.downward
    }

    pub fn run(&mut self, truth: &Dag, control: &Control) -> Result<()> {
        self.propagate(truth, control)?;
        control.run_vectorised(
            #[inline(always)]
            || self.collect_errors(truth),
        );
        Ok(())
    }

    #[inline(always)]
    fn collect_errors(&mut self, truth: &Dag) {
        let (errors, active) = (&mut self.downward[..], self.active);
        let get_blocked = |position: usize| match self.has_causal_walks {
            true => self.causal[position][1],
            false => Lanes::NONE,
        };
        for (position, errors) in errors[..self.first_leaf].iter_mut().enumerate() {
            *errors |= get_blocked(position);
        }
        for leaf in self.first_leaf..truth.size() {
            errors[leaf] = union_masks_until(errors, truth.parents(leaf), active);
        }
        for &(lane, leaf) in &self.treated_leaves {
            errors[leaf].remove(lane);
        }
        for &leaf in &self.adjusted_leaves {
            let leaf = leaf as usize;
            errors[leaf] = errors[leaf] & !self.adjusted[leaf] | get_blocked(leaf);
        }
    }
}
