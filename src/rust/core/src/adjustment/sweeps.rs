//! Propagates the walks of a block to a fixed point, among the nodes that can pass
//! them on: those with children, and the adjusted leaves.

use super::Walks;
use crate::graph::adjacency::Adjacency;
use crate::graph::dag::Dag;
use crate::lanes::{union_masks_until, Lanes, LANES};
use crate::{Control, Result};

/// Below one open collider in this many nodes, a round visits only what changed.
const SPARSE_ROUND_RATIO: usize = 16;
/// The second round also needs this few. From more, it reaches most of a large graph.
const MAX_SPARSE_START_COUNT: usize = LANES;

/// The masks that a round reads and writes, by position. `upward` has the treatments
/// from the start, so no walk enters one.
struct RoundMasks<'a> {
    adjusted: &'a [Lanes],
    upward: &'a mut [Lanes],
    downward: &'a mut [Lanes],
    open_colliders: &'a mut Vec<u32>,
    /// The lanes that have opened a collider. Only they need another round.
    unfinished: Lanes,
}

impl Walks {
    pub(super) fn propagate(&mut self, truth: &Dag, control: &Control) -> Result<()> {
        self.list_adjusted_leaves();
        self.upward_queue.reset(truth.size());
        self.downward_queue.reset(truth.size());
        control.run_vectorised(
            #[inline(always)]
            || self.start_walks(truth),
        );
        let node_count = self.first_leaf + self.adjusted_leaves.len();
        let (mut lanes, mut leaf_children, mut is_sparse) = (self.active, None, false);
        let mut has_repeated = false;
        loop {
            if is_sparse && leaf_children.is_none() {
                leaf_children = Some(self.list_leaf_children(truth));
            }
            lanes = control.run_vectorised(
                #[inline(always)]
                || match &leaf_children {
                    Some(leaves) if is_sparse => self.run_sparse_round(truth, leaves, lanes),
                    _ => self.run_full_round(truth, lanes),
                },
            );
            if self.open_colliders.is_empty() {
                return Ok(());
            }
            control.tick(truth.work())?;
            let collider_count = self.open_colliders.len();
            is_sparse = collider_count * SPARSE_ROUND_RATIO < node_count
                && (has_repeated || collider_count <= MAX_SPARSE_START_COUNT);
            has_repeated = true;
        }
    }

    #[inline(always)]
    fn start_walks(&mut self, truth: &Dag) {
        // So far only the treatments with children are active.
        self.has_causal_walks = self.active.any();
        self.open_colliders.clear();
        let mut active = self.active;
        for position in 0..self.first_leaf {
            let from_leaves = self.downward[position] & !self.adjusted[position];
            self.upward[position] = from_leaves | self.follow_causal_walks(truth, position);
            self.downward[position] = from_leaves;
            active |= from_leaves;
        }
        self.active = active;
        for index in 0..self.adjusted_leaves.len() {
            let leaf = self.adjusted_leaves[index] as usize;
            self.upward[leaf] = self.follow_causal_walks(truth, leaf);
            self.downward[leaf] = Lanes::NONE;
            if (self.upward[leaf] & self.adjusted[leaf]).any() {
                self.open_colliders.push(leaf as u32);
            }
        }
    }

    /// Returns the walks that start or turn upward at `position`.
    #[inline(always)]
    fn follow_causal_walks(&mut self, truth: &Dag, position: usize) -> Lanes {
        if !self.has_causal_walks {
            return Lanes::NONE;
        }
        let (mut open, mut blocked) = (Lanes::NONE, Lanes::NONE);
        for &parent in truth.parents(position) {
            let [parent_open, parent_blocked] = &self.causal[parent as usize];
            open |= *parent_open;
            blocked |= *parent_blocked;
        }
        let (treated, adjusted) = (self.treated[position], self.adjusted[position]);
        self.causal[position] = [open & !adjusted | treated, blocked | open & adjusted];
        open & adjusted | treated
    }

    /// Extends the walks of `lanes`, and returns the unfinished lanes.
    #[inline(always)]
    fn run_full_round(&mut self, truth: &Dag, lanes: Lanes) -> Lanes {
        let size = self.adjusted.len();
        let mut masks = RoundMasks {
            adjusted: &self.adjusted,
            upward: &mut self.upward[..size],
            downward: &mut self.downward[..size],
            open_colliders: &mut self.open_colliders,
            unfinished: Lanes::NONE,
        };
        while let Some(position) = masks.open_colliders.pop() {
            if position as usize >= self.first_leaf {
                let upward = masks.upward[position as usize];
                for &parent in truth.parents(position as usize) {
                    masks.accept_from_children(parent as usize, upward);
                }
            }
        }
        let children = truth.inner_children();
        for position in (0..self.first_leaf).rev() {
            let children = children.list(position);
            if !children.is_empty() {
                let pending = lanes & !(masks.adjusted[position] | masks.upward[position]);
                let arriving = union_masks_until(masks.upward, children, pending);
                masks.accept_from_children(position, arriving);
            }
        }
        for position in 0..self.first_leaf {
            masks.propagate_from_parents(position, truth.parents(position), lanes);
        }
        for &leaf in &self.adjusted_leaves {
            masks.propagate_from_parents(leaf as usize, truth.parents(leaf as usize), lanes);
        }
        masks.unfinished
    }

    /// As `run_full_round`. Keeps a long chain of colliders, which takes one round
    /// each, from costing a full sweep each.
    #[inline(always)]
    fn run_sparse_round(&mut self, truth: &Dag, leaves: &Adjacency<u32>, lanes: Lanes) -> Lanes {
        self.upward_queue.extend(&self.open_colliders);
        self.open_colliders.clear();
        let mut masks = RoundMasks {
            adjusted: &self.adjusted,
            upward: &mut self.upward,
            downward: &mut self.downward,
            open_colliders: &mut self.open_colliders,
            unfinished: Lanes::NONE,
        };
        let children = truth.inner_children();
        while let Some(position) = self.upward_queue.pop_last() {
            let upward = masks.upward[position];
            for &parent in truth.parents(position) {
                let was_downward = masks.downward[parent as usize];
                let new = masks.accept_from_children(parent as usize, upward);
                if new.any() {
                    self.upward_queue.extend(&[parent]);
                    if (new & !was_downward).any() {
                        self.downward_queue.extend(children.list(parent as usize));
                        self.downward_queue.extend(leaves.list(parent as usize));
                    }
                }
            }
        }
        while let Some(position) = self.downward_queue.pop_first() {
            let new = masks.propagate_from_parents(position, truth.parents(position), lanes);
            if new.any() && position < self.first_leaf {
                self.downward_queue.extend(children.list(position));
                self.downward_queue.extend(leaves.list(position));
            }
        }
        masks.unfinished
    }

    /// For each position that has children, the adjusted leaves among them.
    fn list_leaf_children(&self, truth: &Dag) -> Adjacency<u32> {
        let arcs = self.adjusted_leaves.iter().flat_map(|&leaf| {
            let parents = truth.parents(leaf as usize).iter();
            parents.map(move |&parent| (parent, leaf))
        });
        Adjacency::group_by_node(self.first_leaf, arcs)
    }
}

impl RoundMasks<'_> {
    /// Passes on the walks `arriving` from the children, and returns the new ones.
    #[inline(always)]
    fn accept_from_children(&mut self, position: usize, arriving: Lanes) -> Lanes {
        let new = arriving & !(self.adjusted[position] | self.upward[position]);
        self.upward[position] |= new;
        self.downward[position] |= new;
        new
    }

    /// Passes on the walks of `lanes` from `parents`, and returns the new downward ones.
    #[inline(always)]
    fn propagate_from_parents(&mut self, position: usize, parents: &[u32], lanes: Lanes) -> Lanes {
        if parents.is_empty() {
            return Lanes::NONE;
        }
        let pending = lanes & !(self.downward[position] | self.upward[position]);
        let arriving = union_masks_until(self.downward, parents, pending) & pending;
        let turning = arriving & self.adjusted[position];
        self.upward[position] |= turning;
        self.downward[position] |= arriving ^ turning;
        self.unfinished |= turning;
        if turning.any() {
            self.open_colliders.push(position as u32);
        }
        arriving ^ turning
    }
}
