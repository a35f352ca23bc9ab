//! The cost of each family: a node with one candidate set of parents.

use super::cover::Cover;
use super::search::{Family, Search};
use crate::adjustment::Walks;
use crate::fit::{regress, Correlations, Samples};
use crate::graph::dag::Dag;
use crate::graph::{Node, Precision};
use crate::lanes::LANES;
use crate::score::totals::{compute_node_tallies, Role};
use crate::score::{Job, Tally};
use crate::{Control, Error, Result, Scope};

/// Each member that is scored takes a pass over both graphs; this limits the edges visited.
const SIGNED_WORK_LIMIT: usize = 2_000_000_000;

/// Calls `report_error(family, target)` for each effect that a family gets wrong.
pub fn for_each_error(
    truth: &Dag,
    families: &[Family],
    scope: &Scope,
    control: &Control,
    mut report_error: impl FnMut(usize, Node),
) -> Result<()> {
    let scored: Vec<usize> = (0..families.len())
        .filter(|&index| scope.is_source(families[index].node))
        .collect();
    let mut walks = Walks::default();
    for block in scored.chunks(LANES) {
        walks.start(truth, block.iter().map(|&index| families[index].node))?;
        for (lane, &index) in block.iter().enumerate() {
            walks.adjust_for(truth, lane, families[index].parents.iter().copied());
        }
        walks.run(truth, control)?;
        for target in (0..truth.size() as Node).filter(|&node| scope.is_target(node)) {
            walks
                .wrong(truth.position(target))
                .iter()
                .for_each(|lane| report_error(block[lane], target));
            control.tick(LANES)?;
        }
    }
    Ok(())
}

/// The weights of each family's parents.
pub fn fit_families(
    search: &Search,
    size: usize,
    samples: &Samples,
    control: &Control,
) -> Result<Vec<Vec<f64>>> {
    if samples.size() != size {
        return Err(Error::BadOption("data"));
    }
    let families = &search.families;
    let known = Correlations::new(samples, families.iter().map(|family| &family.parents[..]))?;
    let fit = |(): &mut (), index: usize, control: &Control| {
        let Family { node, parents } = &families[index];
        samples.check_sample_count(*node, parents.len())?;
        let weights = regress(&known, *node, parents, &[parents.len()], control)?.remove(0);
        match weights.iter().position(|weight| !weight.is_finite()) {
            None => Ok(weights),
            Some(index) if weights[index].is_infinite() => {
                Err(Error::NotFinite(parents[index], *node))
            }
            Some(_) => Err(Error::RankDeficient(*node)),
        }
    };
    control.map(families.len(), samples.count(), fit)
}

/// Each family's weights, and its cost. Fitted members share one covariance, so a
/// node's total effects depend only on its parents, and any member with a family
/// gives that family's cost.
pub fn compute_signed_costs(
    job: &Job,
    search: &Search,
    samples: &Samples,
    control: &Control,
) -> Result<(Vec<Vec<f64>>, Vec<Tally>)> {
    let (size, cover) = (job.truth.size(), Cover::new(search));
    let work_per_member =
        job.truth.work() + search.list_arcs(&search.build_member(|_| 0), &[]).len();
    if cover.get_max_member_count().saturating_mul(work_per_member) > SIGNED_WORK_LIMIT {
        return Err(Error::ClassTooLarge(search.costliest_component.clone()));
    }
    let weights = fit_families(search, size, samples, control)?;
    let mut costs = vec![Tally::default(); weights.len()];
    let get_node = |family: usize| search.families[family].node as usize;
    cover.for_each(|member, unseen| {
        let estimate =
            &Dag::from_arcs(size, &search.list_arcs(member, &weights), Precision::Fitted)?;
        let mut is_unseen = vec![false; size];
        for &family in unseen {
            is_unseen[get_node(family)] = true;
        }
        let scope = &job.scope.filter_sources(|node| is_unseen[node as usize]);
        let job = Job {
            estimate,
            scope,
            ..*job
        };
        let tallies = compute_node_tallies(&job, Role::Source, control)?;
        for &family in unseen {
            costs[family] = tallies[get_node(family)];
        }
        control.tick(estimate.work())
    })?;
    Ok((weights, costs))
}
