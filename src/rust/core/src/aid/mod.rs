//! The adjustment identification distances (Henckel, Würtzen and Weichwald
//! 2024): the SID kernel, with other adjustment sets and with CPDAGs.

mod claims;
mod optimal;

use self::claims::Claims;
pub use self::claims::Class;
use self::optimal::{OptimalSets, PAIR_BATCH_SIZE};
use crate::adjustment::Walks;
use crate::graph::dag::Dag;
use crate::graph::Node;
use crate::lanes::{Lanes, LANES};
use crate::Scope;
use crate::{memory, Control, Result};

/// What the estimate is taken to adjust for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Strategy {
    /// The treatment's parents. For two DAGs, the distance is then SID.
    Parent,
    /// The treatment's ancestors.
    Ancestor,
    /// The optimal adjustment set of each pair.
    Optimal,
}

/// The number of scored pairs whose effect `estimate` identifies wrongly.
pub fn compute_distance(
    truth: &Class,
    estimate: &Class,
    strategy: Strategy,
    scope: &Scope,
    control: &Control,
) -> Result<u64> {
    // True parents are always valid, and most genes have no effect to get wrong.
    let are_dags = truth.partly_directed.is_none() && estimate.partly_directed.is_none();
    let has_true_parents = |node| {
        truth
            .arcs
            .parent_nodes(node)
            .eq(estimate.arcs.parent_nodes(node))
    };
    let may_have_errors = |&node: &Node| match strategy {
        Strategy::Parent => !(are_dags && has_true_parents(node)),
        _ => truth.may_have_effects(node) || estimate.may_have_effects(node),
    };
    let treatments: Vec<Node> = scope
        .sources()
        .iter()
        .copied()
        .filter(may_have_errors)
        .collect();
    // Optimal sets take many sweeps, so they are split into smaller blocks for the threads.
    let sweep_count = match strategy {
        Strategy::Optimal => truth.arcs.size().div_ceil(16),
        _ => 4,
    };
    let work = truth.member().work().saturating_mul(sweep_count);
    let compute_block_size = match control.choose_thread_count(work) {
        threads if threads > 1 && strategy == Strategy::Optimal => treatments.len() / (4 * threads),
        _ => LANES,
    };
    let blocks: Vec<&[Node]> = treatments
        .chunks(compute_block_size.clamp(LANES / 16, LANES))
        .collect();
    let error_count = control.map(
        blocks.len(),
        work,
        |scratch: &mut Scratch, block, control| {
            let job = Job {
                truth,
                estimate,
                scope,
                control,
            };
            control.run_vectorised(
                #[inline(always)]
                || scratch.count_errors(&job, strategy, blocks[block]),
            )
        },
    )?;
    Ok(error_count.iter().sum())
}

struct Job<'a> {
    truth: &'a Class,
    estimate: &'a Class,
    scope: &'a Scope,
    control: &'a Control<'a>,
}

#[derive(Default)]
struct Scratch {
    walks: Walks,
    in_truth: Claims,
    claimed: Claims,
    /// By position in the estimate.
    ancestors: Vec<Lanes>,
    optimal: OptimalSets,
}

impl Scratch {
    #[inline(always)]
    fn count_errors(&mut self, job: &Job, strategy: Strategy, treatments: &[Node]) -> Result<u64> {
        let (truth, estimate) = (job.truth.member(), &job.estimate.arcs);
        self.in_truth.compute_claims(job.truth, treatments)?;
        self.claimed.compute_claims(job.estimate, treatments)?;
        self.walks.start(truth, treatments.iter().copied())?;
        match strategy {
            Strategy::Parent => self.adjust_for_parents(truth, estimate, treatments),
            Strategy::Ancestor => self.adjust_for_ancestors(truth, estimate, treatments)?,
            Strategy::Optimal => {}
        }
        if strategy != Strategy::Optimal {
            self.walks.run(truth, job.control)?;
        }

        let (lanes, mut error_count) = (Lanes::first(treatments.len()), 0);
        for node in 0..truth.size() {
            let position = truth.position(node as Node);
            let scored = job
                .scope
                .mask_if_target(node as Node, lanes & !self.walks.treated(position));
            let (claimed, ambiguous) = (self.claimed.possible[node], self.claimed.ambiguous[node]);
            let missed = self.in_truth.possible[node] & !claimed;
            let mismatched = claimed & (ambiguous ^ self.in_truth.ambiguous[node]);
            let to_verify = scored & claimed & !ambiguous & !mismatched;
            error_count += (scored & (missed | mismatched)).count();
            if strategy == Strategy::Optimal {
                self.claimed.possible[node] = to_verify;
            } else {
                error_count += (to_verify & self.walks.wrong(position)).count();
            }
        }
        if strategy == Strategy::Optimal {
            error_count += self.count_invalid_optimal_sets(job, treatments)?;
        }
        Ok(error_count)
    }

    /// As in SID, this claims a possible effect on every node but the parents.
    fn adjust_for_parents(&mut self, truth: &Dag, estimate: &Dag, treatments: &[Node]) {
        self.claimed.possible.fill(!Lanes::NONE);
        for (lane, &treatment) in treatments.iter().enumerate() {
            self.walks
                .adjust_for(truth, lane, estimate.parent_nodes(treatment));
            for parent in estimate.parent_nodes(treatment) {
                self.claimed.possible[parent as usize].remove(lane);
            }
        }
    }

    #[inline(always)]
    fn adjust_for_ancestors(
        &mut self,
        truth: &Dag,
        estimate: &Dag,
        treatments: &[Node],
    ) -> Result<()> {
        memory::refill(&mut self.ancestors, estimate.size(), Lanes::NONE)?;
        for (lane, &treatment) in treatments.iter().enumerate() {
            for &parent in estimate.parents(estimate.position(treatment)) {
                self.ancestors[parent as usize].insert(lane);
            }
        }
        estimate.propagate_to_ancestors(&mut self.ancestors);
        for (position, adjusted) in self.walks.adjusted_mut().iter_mut().enumerate() {
            *adjusted = self.ancestors[estimate.position(truth.node(position))];
        }
        Ok(())
    }

    /// Checks the pairs left in `claimed.possible`, a few outcomes at a time.
    fn count_invalid_optimal_sets(&mut self, job: &Job, treatments: &[Node]) -> Result<u64> {
        let graphs @ [_, estimate] = [job.truth.member(), &job.estimate.arcs];
        let (mut pairs, mut invalid) = (Vec::new(), 0);
        for position in 0..estimate.size() {
            let outcome = estimate.node(position);
            let lanes = self.claimed.possible[outcome as usize].iter();
            pairs.extend(lanes.map(|lane| (treatments[lane], outcome)));
            if pairs.len() >= PAIR_BATCH_SIZE {
                let batch_start = pairs.len() - PAIR_BATCH_SIZE;
                invalid +=
                    self.optimal
                        .count_invalid(graphs, &pairs[batch_start..], job.control)?;
                pairs.truncate(batch_start);
            }
        }
        Ok(invalid + self.optimal.count_invalid(graphs, &pairs, job.control)?)
    }
}
