//! Selects the nodes of an estimate that lie on a path between a charged pair.

use crate::graph::dag::Dag;
use crate::lanes::{union_masks, Lanes};
use crate::{memory, Result};

/// Vectors are indexed by position in the estimate.
#[derive(Default)]
pub struct Selection {
    /// For the nodes with children, the lanes whose source is an ancestor or the node.
    pub reached: Vec<Lanes>,
    /// The lanes that need their effect on the node. Empty between calls.
    needed: Vec<Lanes>,
    /// The lanes whose source has children.
    acting: Lanes,
    /// The node's index in the subgraph, or 0. While that is selected, whether the
    /// node has `needed` lanes.
    pub indices: Vec<u32>,
    /// The position and the needed lanes of the subgraph's nodes, in reverse order.
    pub selected: Vec<(usize, Lanes)>,
}

impl Selection {
    /// Starts a selection with `sources`, each a lane and a position.
    #[inline(always)]
    pub fn trace_sources(
        &mut self,
        estimate: &Dag,
        sources: impl Iterator<Item = (usize, usize)>,
    ) -> Result<()> {
        memory::refill(&mut self.reached, estimate.first_leaf(), Lanes::NONE)?;
        memory::refill(&mut self.indices, estimate.size(), 0)?;
        memory::resize(&mut self.needed, estimate.size())?;
        let (reached, mut acting) = (&mut self.reached[..], Lanes::NONE);
        for (lane, source) in sources {
            if let Some(lanes) = reached.get_mut(source) {
                lanes.insert(lane);
            }
        }
        for position in 0..reached.len() {
            let inherited = union_masks(reached, estimate.parents(position));
            reached[position] |= inherited;
            acting |= reached[position];
        }
        self.acting = acting;
        Ok(())
    }

    /// Requests the effects of `lanes` on one node.
    #[inline(always)]
    pub fn request(&mut self, get_position: impl Fn() -> usize, lanes: Lanes) {
        if (lanes & self.acting).any() {
            let position = get_position();
            (self.needed[position], self.indices[position]) = (lanes, 1);
        }
    }

    /// Lists in `selected` the nodes on a path from a lane's source to a node that
    /// requests the lane.
    #[inline(always)]
    pub fn select_nodes(&mut self, estimate: &Dag) {
        let (reached, needed) = (&self.reached[..], &mut self.needed[..]);
        self.selected.clear();
        for position in (0..estimate.size()).rev() {
            if self.indices[position] == 0 {
                continue;
            }
            self.indices[position] = 0;
            let (lanes, parents) = (
                std::mem::take(&mut needed[position]),
                estimate.parents(position),
            );
            let arriving = lanes & union_masks(reached, parents);
            if arriving.any() {
                for &parent in parents {
                    let lanes = arriving & reached[parent as usize];
                    needed[parent as usize] |= lanes;
                    self.indices[parent as usize] |= u32::from(lanes.any());
                }
            }
            // A source is selected even if no path arrives at it.
            if (lanes & reached.get(position).copied().unwrap_or(arriving)).any() {
                self.selected.push((position, arriving));
            }
        }
    }
}
