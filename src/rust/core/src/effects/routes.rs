//! The nodes that lie between a block's sources and the targets requested.

use super::Paths;
use crate::graph::dag::Dag;
use crate::lanes::{get_word_and_bit_offset, Group, Lanes, WORDS};
use crate::{memory, Result};

#[derive(Clone, Copy, Default)]
pub struct Step {
    pub position: u32,
    /// The group's lanes that pass through this node, and those that request it.
    pub live: Group,
    pub requested: Group,
}

#[derive(Default)]
pub struct Routes {
    /// The positions that any lane passes, last first.
    positions: Vec<u32>,
    /// Their `live` and `requested`, word by word, so that a group reads only its own.
    masks: [Vec<[u64; 2]>; WORDS],
    live: Vec<Lanes>,
    steps: Vec<Step>,
}

impl Routes {
    /// Follows annotated paths back from the targets that `requested` gives for
    /// each position. Returns the lanes that request any target.
    #[inline(always)]
    pub fn trace(
        &mut self,
        dag: &Dag,
        paths: &Paths,
        requested: impl Fn(usize) -> Lanes,
    ) -> Result<Lanes> {
        memory::refill(&mut self.live, dag.size(), Lanes::NONE)?;
        self.positions.clear();
        for masks in &mut self.masks {
            memory::grow_to(masks, dag.size())?;
        }
        let (parent_arcs, mut active) = (&dag.annotated().parent_arcs, Lanes::NONE);
        for position in (0..dag.size()).rev() {
            let requested = requested(position);
            let live = self.live[position] & paths.annotated(position) | requested;
            if live.any() {
                active |= requested;
                for (word, masks) in self.masks.iter_mut().enumerate() {
                    masks[self.positions.len()] = [live.0[word], requested.0[word]];
                }
                self.positions.push(position as u32);
                for parent_arc in parent_arcs.list(position) {
                    self.live[parent_arc.parent as usize] |= live;
                }
            }
        }
        Ok(active)
    }

    /// The nodes that one group of lanes passes, in topological order.
    #[inline(always)]
    pub fn list_steps(&mut self, group: usize) -> &[Step] {
        self.steps.resize(self.positions.len(), Step::default());
        let mut len = 0;
        let (word, shift) = get_word_and_bit_offset(group);
        let steps = &mut self.steps[..];
        for (&position, masks) in self.positions.iter().zip(&self.masks[word]).rev() {
            let [live, requested] = masks.map(|mask| (mask >> shift) as Group);
            // Written either way, and kept if live: a branch would be mispredicted.
            steps[len] = Step {
                position,
                live,
                requested,
            };
            len += usize::from(live != 0);
        }
        &self.steps[..len]
    }
}
