//! SID and its signed forms, for each row of a series.

use super::{relabelled, Series};
use crate::effects::PolarityTable;
use crate::graph::dag::Dag;
use crate::graph::Graph;
use crate::score::totals::{compute_total, Scorer};
use crate::score::true_polarities::{
    is_worth_tabulating, tabulate_charged_pairs, tabulate_scored_pairs,
};
use crate::score::{CountFlags, Job, Tally};
use crate::{Control, Error, Result, Scope};

/// Up to this many rows are scored in turn, with the threads dividing each one's blocks.
const MAX_SEQUENTIAL_ROW_COUNT: usize = 16;

/// The tally of each row, which must be a DAG, against `truth`.
///
/// Relabellings are fastest when those with one seed are consecutive, and the
/// estimates in such a run share most parent sets.
pub fn count_tallies(
    truth: &Dag,
    series: &Series,
    scope: &Scope,
    count_flags: CountFlags,
    control: &Control,
) -> Result<Vec<Tally>> {
    let series = &series.fit_if(count_flags.is_signed());
    if let Some(draws) = series.get_relabellings(truth.size())? {
        if let Some(tallies) =
            relabelled::count_tallies(truth, (series, draws), scope, count_flags, control)?
        {
            return Ok(tallies);
        }
        // The polarities of one estimate at a time may fit in memory.
        if series.estimates.len() > 1 && series.samples.is_none() {
            return draws.map_by_estimate(|index, draws| {
                let series = Series {
                    estimates: &series.estimates[index..=index],
                    samples: None,
                    draws: Some(draws),
                };
                count_tallies(truth, &series, scope, count_flags, control)
            });
        }
    }
    score_each_graph(truth, series, scope, count_flags, control)
}

/// Builds the graph of each row, and scores it as a plain estimate.
fn score_each_graph(
    truth: &Dag,
    series: &Series,
    scope: &Scope,
    count_flags: CountFlags,
    control: &Control,
) -> Result<Vec<Tally>> {
    let row_count = (series.draws).map_or(series.estimates.len(), |draws| draws.seeds.len());
    let shares_polarities = count_flags.polarity && is_worth_tabulating(truth, row_count);
    if row_count > MAX_SEQUENTIAL_ROW_COUNT {
        let table = tabulate_if(shares_polarities, || {
            tabulate_scored_pairs(truth, scope, control)
        })?;
        let score = |scorer: &mut Scorer, graph: &Graph, control: &Control| {
            let estimate = &Dag::from_directed(graph)?;
            let job = Job::new(truth, estimate, scope, count_flags);
            scorer.compute_total(&job.with_true_polarities(table.as_ref()), control)
        };
        return series.map(16 * truth.work(), control, score);
    }
    let build_dag = |(): &mut (), graph: &Graph, _: &Control| Dag::from_directed(graph);
    let estimates = series.map(0, control, build_dag)?;
    let new_job = |estimate| Job::new(truth, estimate, scope, count_flags);
    let jobs = Vec::from_iter(estimates.iter().map(new_job));
    let table = tabulate_if(shares_polarities, || tabulate_charged_pairs(&jobs, control))?;
    let score = |job: &Job| compute_total(&job.with_true_polarities(table.as_ref()), control);
    jobs.iter().map(score).collect()
}

/// `None` also if there are too many paths, as the pairs of one row may have fewer.
fn tabulate_if(
    is_needed: bool,
    tabulate: impl FnOnce() -> Result<PolarityTable>,
) -> Result<Option<PolarityTable>> {
    match is_needed.then(tabulate) {
        Some(Err(Error::TooManyPaths(_))) => Ok(None),
        table => table.transpose(),
    }
}
