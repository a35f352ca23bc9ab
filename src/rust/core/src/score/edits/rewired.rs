//! The pairs from the nodes that an edit gives other parents. Each such node
//! has a lane of its own for each edit.

use super::edit::{Change, Kind};
use super::effect::{Effect, SignErrorBound};
use super::lists::DownstreamLists;
use super::rescore::PartialResult;
use crate::effects::{Paths, Sums, Traced};
use crate::graph::Node;
use crate::lanes::{Lanes, LANES};
use crate::score::by_lane::ByLane;
use crate::score::plan::{estimate_block_work, Sources};
use crate::score::sink::{Finding, Sink};
use crate::score::structure::Structure;
use crate::score::{Job, Tally};
use crate::{memory, Control, Result};

/// A thread's buffers and findings.
#[derive(Default)]
struct RewiredScorer {
    structure: Structure,
    paths: Paths,
    sums: Sums,
    /// By position in the estimate, the scored lanes whose true effect is
    /// negative, and those whose effect is positive.
    expected: Vec<[Lanes; 2]>,
    partial: PartialResult,
}

pub fn score_edits(
    job: &Job,
    changes: &[Change],
    lists: &DownstreamLists<Effect>,
    before: &[Tally],
    control: &Control,
) -> Result<Vec<PartialResult>> {
    let rewired = changes
        .iter()
        .enumerate()
        .flat_map(|(edit, change)| change.list_rewired_nodes().map(move |node| (edit, node)));
    let mut lanes: Vec<_> = rewired
        .filter(|&(_, node)| job.scope.is_source(node))
        .collect();
    // Lanes with one source pass the same nodes.
    lanes.sort_by_key(|&(_, node)| job.truth.position(node));
    let (blocks, error_bound) = (
        lanes.chunks(LANES).collect::<Vec<_>>(),
        SignErrorBound::new(job),
    );
    let score_block = |scorer: &mut RewiredScorer, index: usize, control: &Control| {
        let tallies = scorer.score_structure(job, changes, blocks[index], control)?;
        memory::resize(&mut scorer.partial.tallies, changes.len())?;
        for (lane, (&(edit, node), mut after)) in blocks[index].iter().zip(tallies).enumerate() {
            let correct = match after.signs_judged {
                0 => Some(0),
                _ => scorer.count_correct_signs(lane, node, &changes[edit], lists, &error_bound),
            };
            if let Some(correct) = correct {
                after.sign_errors = after.signs_judged - correct;
                scorer.partial.tallies[edit] += after.minus(before[node as usize]);
            } else {
                scorer.partial.uncertain_sources.push((edit, node));
            }
            control.tick(lists.get_targets(node).len())?;
        }
        Ok(())
    };
    control.fold(
        blocks.len(),
        estimate_block_work(job),
        score_block,
        |scorer| scorer.partial,
    )
}

impl RewiredScorer {
    /// Each lane's SID errors, and the signs that it leaves to be scored.
    fn score_structure(
        &mut self,
        job: &Job,
        changes: &[Change],
        lanes: &[(usize, Node)],
        control: &Control,
    ) -> Result<Vec<Tally>> {
        let Job {
            truth, estimate, ..
        } = *job;
        let nodes = lanes.iter().map(|lane| lane.1).collect();
        let sources = Sources {
            nodes,
            needs_walks: true,
            needs_paths: job.count_flags.signs,
        };
        let parents = |lane: usize| changes[lanes[lane].0].list_parents(estimate, lanes[lane].1);
        let mut counts = ByLane::default();
        let charged =
            self.structure
                .find_sid_errors(job, &sources, parents, &mut counts, control)?;
        if job.count_flags.signs {
            let charged = |node| charged[truth.position(node)];
            let traced = Traced::new(truth, &sources.nodes, &mut self.paths, control)?;
            let signs = traced.into_signs(charged, &mut self.sums, control)?;
            memory::resize(&mut self.expected, estimate.size())?;
            for (position, expected) in self.expected.iter_mut().enumerate() {
                let node = estimate.node(position);
                let (signs, charged) = (signs.at(node), charged(node));
                *expected = [charged & signs.negative, charged & signs.positive];
                counts.count(
                    Finding::SignJudged,
                    truth.position(node),
                    charged & signs.signed(),
                );
            }
        }
        Ok(counts.list_tallies(lanes.len()))
    }

    /// How many scored signs `node` has right after the edit, unless one is uncertain.
    fn count_correct_signs(
        &self,
        lane: usize,
        node: Node,
        change: &Change,
        lists: &DownstreamLists<Effect>,
        error_bound: &SignErrorBound,
    ) -> Option<i64> {
        let (mut correct, mut is_certain) = (0, true);
        let mut compare_sign = |target: usize, before: &Effect, factors, ends, weight| {
            let [negative, positive] = &self.expected[target];
            let expected = i8::from(positive.contains(lane)) - i8::from(negative.contains(lane));
            if expected != 0 {
                let sign = error_bound.resolve_sign(*before, factors, ends, weight);
                (correct, is_certain) = (
                    correct + i64::from(sign == Some(expected)),
                    is_certain & sign.is_some(),
                );
            }
        };
        let (weight, no_effects) = (change.arc.weight, [Effect::NONE; 2]);
        if change.kind == Kind::Reverse && change.changes_effects() {
            let end = usize::from(node == change.arc.to);
            let on_ends = [
                [Effect::IDENTITY, Effect::of_weight(weight)],
                [Effect::NONE, Effect::IDENTITY],
            ];
            let factors = change.compute_factors(on_ends[end].each_ref());
            lists.for_each_downstream(change, |target, ends| {
                compare_sign(target, ends[end], factors, [*ends[0], *ends[1]], weight)
            });
        } else {
            // A node's effects do not depend on the arcs into it.
            for (target, effect) in lists.get_targets(node) {
                compare_sign(*target as usize, effect, no_effects, no_effects, 1.0);
            }
        }
        is_certain.then_some(correct)
    }
}
