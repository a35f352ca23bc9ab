//! Compares two graphs' effects for one block of sources, and reports to a `Sink`.

use super::gaps::Gaps;
use super::plan::Sources;
use super::sink::{Finding, Sink};
use super::structure::Structure;
use super::Job;
use crate::effects::{Paths, SignLanes, Signs, Sums, Traced};
use crate::graph::Node;
use crate::lanes::Lanes;
use crate::{Control, Result};

/// A thread's buffers.
#[derive(Default)]
pub struct Block {
    structure: Structure,
    paths: [Paths; 2],
    sums: Sums,
    gaps: Gaps,
}

/// The signs in the true graph and in the estimate, as far as they were needed.
pub struct Effects<'a> {
    signs: [Signs<'a>; 2],
    sums: &'a mut Sums,
}

impl Effects<'_> {
    /// Resolves both graphs' signs for further pairs.
    pub fn resolve_signs(
        &mut self,
        get_requested: impl Fn(Node) -> Lanes,
        control: &Control,
    ) -> Result<()> {
        let mut both = self.signs.iter_mut();
        both.try_for_each(|signs| signs.resolve_signs(&get_requested, self.sums, control))
    }

    /// The true effects on `node`, and the estimated ones.
    #[inline(always)]
    pub fn at(&self, node: Node) -> [SignLanes; 2] {
        [self.signs[0].at(node), self.signs[1].at(node)]
    }
}

impl Block {
    /// Computes the counts that `job` requests. Returns the signs, if it scored them.
    pub fn score_sources<'a>(
        &'a mut self,
        job: &Job<'a>,
        sources: &Sources,
        sink: &mut impl Sink,
        control: &Control,
    ) -> Result<Option<Effects<'a>>> {
        let parents = |lane: usize| job.estimate.parent_nodes(sources.nodes[lane]);
        let charged = self
            .structure
            .find_sid_errors(job, sources, parents, sink, control)?;
        if !sources.needs_paths {
            return Ok(None);
        }
        let [true_paths, estimated_paths] = &mut self.paths;
        let traced = [
            Traced::new(job.truth, &sources.nodes, true_paths, control)?,
            Traced::new(job.estimate, &sources.nodes, estimated_paths, control)?,
        ];
        if job.count_flags.polarity {
            control.run_vectorised(
                #[inline(always)]
                || self.gaps.report_gaps(job, &traced, charged, sink, control),
            )?;
        }
        let signs = || report_sign_errors(job, traced, charged, &mut self.sums, sink, control);
        job.count_flags.signs.then(signs).transpose()
    }
}

fn report_sign_errors<'a>(
    job: &Job,
    [truth, estimate]: [Traced<'a>; 2],
    charged: &[Lanes],
    sums: &'a mut Sums,
    sink: &mut impl Sink,
    control: &Control,
) -> Result<Effects<'a>> {
    let charged = |node| charged[job.truth.position(node)];
    let truth = truth.into_signs(charged, sums, control)?;
    let scored = |node| charged(node) & truth.at(node).signed();
    let estimate = estimate.into_signs(scored, sums, control)?;
    control.run_vectorised(
        #[inline(always)]
        || {
            for target in 0..job.truth.size() {
                let node = job.truth.node(target);
                let true_signs = truth.at(node);
                let scored = charged(node) & true_signs.signed();
                let agreeing_lanes = true_signs.find_agreeing_lanes(&estimate.at(node));
                sink.count(Finding::SignJudged, target, scored);
                sink.count(Finding::SignError, target, scored & !agreeing_lanes);
            }
        },
    );
    let signs = [truth, estimate];
    Ok(Effects { signs, sums })
}
