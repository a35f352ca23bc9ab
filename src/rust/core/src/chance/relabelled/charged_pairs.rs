//! The pairs of one draw and batch that are charged for their sign.

use super::batch::SourceBatch;
use crate::adjustment::Walks;
use crate::effects::SignLanes;
use crate::graph::dag::Dag;
use crate::lanes::{Lanes, WORDS};
use crate::{memory, Result};

/// The true effects of a batch of sources, in each copy of it. By true position.
pub struct TrueSigns {
    /// The lanes whose effect is 1 or -1.
    signed: Vec<Lanes>,
    positive: Vec<Lanes>,
}

impl TrueSigns {
    /// `signs` has the effects of the first copy, by node.
    pub fn new(truth: &Dag, batch: &SourceBatch, signs: &[SignLanes]) -> Result<Self> {
        let tabulate = |get_lanes: fn(&SignLanes) -> Lanes| {
            let mut masks = Vec::new();
            memory::reserve(&mut masks, truth.size())?;
            let lanes = (0..truth.size()).map(|at| get_lanes(&signs[truth.node(at) as usize]));
            masks.extend(lanes.map(|lanes| batch.repeat_in_copies(lanes)));
            Ok(masks)
        };
        Ok(Self {
            signed: tabulate(SignLanes::signed)?,
            positive: tabulate(|signs| signs.positive)?,
        })
    }
}

pub struct ChargedPairs<'a> {
    pub truth: &'a TrueSigns,
    pub walks: &'a Walks,
    /// The lanes of the draw.
    pub lanes: Lanes,
    /// The lanes whose sign is not charged after a SID error.
    pub waivable: Lanes,
}

impl ChargedPairs<'_> {
    /// Calls `visit` with the true position of each target and its charged lanes.
    /// Returns the number of charged pairs.
    #[inline(always)]
    pub fn for_each_target(&self, mut visit: impl FnMut(usize, Lanes)) -> i64 {
        let mut counts = [0; WORDS];
        for target in 0..self.truth.signed.len() {
            let lanes = self.get_lanes(target);
            lanes.add_word_counts(&mut counts);
            visit(target, lanes);
        }
        counts.iter().sum::<u64>() as i64
    }

    #[inline(always)]
    fn get_lanes(&self, target: usize) -> Lanes {
        self.truth.signed[target] & self.lanes & !(self.walks.wrong(target) & self.waivable)
    }

    /// The charged lanes whose `estimated` effect on `target` has the true sign.
    #[inline(always)]
    pub fn find_agreeing_lanes(&self, target: usize, estimated: &SignLanes) -> Lanes {
        let is_positive = self.truth.positive[target];
        self.get_lanes(target)
            & (is_positive & estimated.positive | !is_positive & estimated.negative)
    }
}
