//! The lowest and highest scores over the DAGs that an estimate represents.

use super::families::{compute_signed_costs, for_each_error};
use super::members::{Bound, Cost};
use super::search::Search;
use crate::fit::Samples;
use crate::graph::dag::Dag;
use crate::graph::{Edge, Graph, Precision};
use crate::hashing::NodeHashes;
use crate::score::totals::Scorer;
use crate::score::{CountFlags, Job, Tally};
use crate::{Control, Result, Scope};

/// A score to bound, as what one of each count in a [`Tally`] adds to it.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Objective {
    /// The cost of a pair that SID calls wrong.
    pub sid: f64,
    /// The cost of a wrong sign. Unless it is 0, the bounds need samples.
    pub sign_errors: f64,
    /// The cost of a polarity gap of 1. Unless it is 0, the bounds need samples
    /// and a list of the members.
    pub polarity_gap: f64,
}

impl Objective {
    /// The score of a tally.
    pub fn value(&self, tally: &Tally) -> f64 {
        self.sid * tally.sid as f64
            + self.sign_errors * tally.sign_errors as f64
            + self.polarity_gap * tally.polarity_gap.value()
    }
}

/// A class of DAGs, and the scores to bound over it.
pub struct Request<'a> {
    /// The reference.
    pub truth: &'a Dag,
    /// A partially directed graph, whose consistent extensions are the members.
    pub estimate: &'a Graph,
    /// Take every DAG that is Markov equivalent, whatever arcs are given.
    pub whole_class: bool,
    /// The pairs to score.
    pub scope: &'a Scope,
    /// The scores to bound.
    pub objectives: &'a [Objective],
    /// Charge for the signs of pairs that SID calls wrong, too.
    pub all_pairs: bool,
    /// The maximum number of members to list for an objective that weighs polarity.
    pub max_members: u64,
    /// Decides between members that reach the same bound.
    pub hashes: &'a NodeHashes,
}

/// A member that reaches a bound.
pub struct Extreme {
    /// Its counts. Those of signs need samples, and the polarity gap is 0 unless
    /// the objective weighs it.
    pub tally: Tally,
    /// Its arcs, with the fitted weights if there are samples.
    pub arcs: Vec<Edge>,
}

/// What [`compute_bounds`] found.
pub struct Bounds {
    /// The number of members, which is exact up to 2^53.
    pub members: f64,
    /// The lowest and highest member for each objective, or `None` if it needs
    /// samples that were not given, or more members than may be listed.
    pub extremes: Vec<Option<[Extreme; 2]>>,
}

/// Bounds each objective over the class, every member being fitted to `samples`.
pub fn compute_bounds(
    request: &Request,
    samples: Option<&Samples>,
    control: &Control,
) -> Result<Bounds> {
    let Request {
        truth,
        scope,
        hashes,
        ..
    } = *request;
    hashes.check_node_count(request.estimate.size())?;
    let search = Search::from_graph(request.estimate, request.whole_class, control)?;
    let counts = search.compute_counts();
    let members = search.count_members(&counts);
    let new_job = |polarity| {
        let count_flags = CountFlags {
            signs: true,
            polarity,
            all_pairs: request.all_pairs,
        };
        // The estimate is a placeholder, replaced by each member.
        Job::new(truth, truth, scope, count_flags)
    };
    let (mut weights, mut costs) = (Vec::new(), vec![Tally::default(); search.families.len()]);
    if let Some(samples) = samples {
        (weights, costs) = compute_signed_costs(&new_job(false), &search, samples, control)?;
    } else {
        let count_error = |family: usize, _| costs[family].sid += 1;
        for_each_error(truth, &search.families, scope, control, count_error)?;
    }

    // Polarity depends on the paths, not just the parents: it needs every member.
    let needs_list = |objective: &Objective| objective.polarity_gap != 0.0;
    let can_list = samples.is_some() && members <= request.max_members as f64;
    let list_member_arcs =
        |rank: usize| search.list_arcs(&search.unrank_member(&counts, rank as u64), &weights);
    let mut listed = Vec::new();
    if can_list && request.objectives.iter().any(needs_list) {
        let new_job = new_job(true);
        let score_member = |scorer: &mut Scorer, rank, control: &Control| {
            let arcs = list_member_arcs(rank);
            let estimate = &Dag::from_arcs(truth.size(), &arcs, Precision::Fitted)?;
            Ok((
                scorer.compute_total(
                    &Job {
                        estimate,
                        ..new_job
                    },
                    control,
                )?,
                hashes.hash_arcs(&arcs),
            ))
        };
        listed = control.map(members as usize, 32 * truth.work(), score_member)?;
    }

    let hash_family = |family| hashes.hash_arcs(&search.list_arcs(&[family], &[]));
    let family_hashes: Vec<u64> = (0..costs.len()).map(hash_family).collect();
    let find_extreme = |objective: &Objective, bound: Bound| {
        let new_cost = |tally, hash| Cost {
            score: objective.value(tally),
            hash,
        };
        if needs_list(objective) {
            let (rank, _) =
                bound.select_best(listed.iter().map(|(tally, hash)| new_cost(tally, *hash)));
            let (tally, arcs) = (listed[rank].0, list_member_arcs(rank));
            return Extreme { tally, arcs };
        }
        let member = search.find_extreme_member(bound, |family| {
            new_cost(&costs[family], family_hashes[family])
        });
        Extreme {
            tally: member.iter().map(|&family| costs[family]).sum(),
            arcs: search.list_arcs(&member, &weights),
        }
    };
    let extremes = request.objectives.iter().map(|objective| {
        let has_signs = samples.is_some() || objective.sign_errors == 0.0;
        (has_signs && (can_list || !needs_list(objective)))
            .then(|| Bound::BOTH.map(|bound| find_extreme(objective, bound)))
    });
    let extremes = extremes.collect();
    Ok(Bounds { members, extremes })
}
