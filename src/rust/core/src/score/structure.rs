//! The SID errors of one block, and the pairs that are left to charge for signs.

use super::plan::Sources;
use super::sink::{Finding, Sink};
use super::Job;
use crate::adjustment::Walks;
use crate::graph::Node;
use crate::lanes::Lanes;
use crate::{memory, Control, Result};

/// A thread's buffers.
#[derive(Default)]
pub struct Structure {
    walks: Walks,
    charged: Vec<Lanes>,
}

impl Structure {
    /// Returns the pairs whose sign is scored, by position in the true graph.
    /// Each lane adjusts for its `parents`.
    pub fn find_sid_errors<Parents: Iterator<Item = Node>>(
        &mut self,
        job: &Job,
        sources: &Sources,
        parents: impl Fn(usize) -> Parents,
        sink: &mut impl Sink,
        control: &Control,
    ) -> Result<&[Lanes]> {
        let truth = job.truth;
        if sources.needs_walks {
            self.walks.start(truth, sources.nodes.iter().copied())?;
            for lane in 0..sources.nodes.len() {
                self.walks.adjust_for(truth, lane, parents(lane));
            }
            self.walks.run(truth, control)?;
        }
        memory::resize(
            &mut self.charged,
            if sources.needs_paths { truth.size() } else { 0 },
        )?;
        let lanes = Lanes::first(sources.nodes.len());
        control.run_vectorised(
            #[inline(always)]
            || {
                for target in 0..truth.size() {
                    let scored = job.scope.mask_if_target(truth.node(target), lanes);
                    let wrong = if sources.needs_walks {
                        self.walks.wrong(target) & scored
                    } else {
                        Lanes::NONE
                    };
                    sink.count(Finding::SidError, target, wrong);
                    if let Some(charged) = self.charged.get_mut(target) {
                        *charged = if job.count_flags.all_pairs {
                            scored
                        } else {
                            scored & !wrong
                        };
                    }
                }
            },
        );
        for (lane, &source) in sources.nodes.iter().enumerate() {
            if let Some(charged) = self.charged.get_mut(truth.position(source)) {
                charged.remove(lane);
            }
        }
        Ok(&self.charged)
    }
}
