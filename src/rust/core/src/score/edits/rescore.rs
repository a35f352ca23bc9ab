//! The fallback for an edit: apply it, and rescore the affected sources.

use super::edit::Change;
use crate::graph::dag::Dag;
use crate::graph::Node;
use crate::score::plan::estimate_block_work;
use crate::score::totals::{compute_node_tallies, Role, Scorer};
use crate::score::{Job, Tally};
use crate::{Control, Result};

/// One thread's results for all edits.
#[derive(Default)]
pub struct PartialResult {
    /// By edit, the change for the sources that were scored.
    pub tallies: Vec<Tally>,
    /// Edits, each with a source that is uncertain.
    pub uncertain_sources: Vec<(usize, Node)>,
}

impl PartialResult {
    /// Adds up all `partial_results`, and rescores the uncertain sources.
    pub fn merge_and_rescore(
        partial_results: Vec<Self>,
        job: &Job,
        changes: &[Change],
        before: &[Tally],
        control: &Control,
    ) -> Result<Vec<Tally>> {
        let (mut tallies, mut uncertain_sources) =
            (vec![Tally::default(); changes.len()], Vec::new());
        for partial_result in partial_results {
            tallies
                .iter_mut()
                .zip(partial_result.tallies)
                .for_each(|(sum, tally)| *sum += tally);
            uncertain_sources.extend(partial_result.uncertain_sources);
        }
        uncertain_sources.sort_unstable();
        let by_edit: Vec<_> = uncertain_sources.chunk_by(|a, b| a.0 == b.0).collect();
        let rescored = control.map(
            by_edit.len(),
            estimate_block_work(job),
            |scorer: &mut Scorer, index, control| {
                let (uncertain_sources, edit) = (by_edit[index], by_edit[index][0].0);
                let is_uncertain = |node| uncertain_sources.binary_search(&(edit, node)).is_ok();
                Ok((
                    edit,
                    rescore_sources(scorer, job, &changes[edit], is_uncertain, before, control)?,
                ))
            },
        )?;
        rescored
            .into_iter()
            .for_each(|(edit, tally)| tallies[edit] += tally);
        Ok(tallies)
    }
}

/// Scores, for each edit, all the sources that it can affect.
pub fn rescore_edits(job: &Job, changes: &[Change], control: &Control) -> Result<Vec<Tally>> {
    let before = &compute_node_tallies(job, Role::Source, control)?;
    control.map(
        changes.len(),
        estimate_block_work(job),
        |scorer: &mut Scorer, index, control| {
            let change = &changes[index];
            let upstream = mark_ancestors(job.estimate, change.get_last_upstream_node());
            let is_affected = |node| {
                upstream[job.estimate.position(node)]
                    || change.list_rewired_nodes().any(|rewired| rewired == node)
            };
            rescore_sources(scorer, job, change, is_affected, before, control)
        },
    )
}

fn rescore_sources(
    scorer: &mut Scorer,
    job: &Job,
    change: &Change,
    is_source: impl Fn(Node) -> bool,
    before: &[Tally],
    control: &Control,
) -> Result<Tally> {
    let scope = &job.scope.filter_sources(is_source);
    if scope.sources().is_empty() {
        return Ok(Tally::default());
    }
    let estimate = &change.apply(job.estimate)?;
    let after = scorer.compute_total(
        &Job {
            estimate,
            scope,
            ..*job
        },
        control,
    )?;
    Ok(after.minus(
        scope
            .sources()
            .iter()
            .map(|&node| before[node as usize])
            .sum(),
    ))
}

/// By position, the node and its ancestors.
fn mark_ancestors(dag: &Dag, node: Node) -> Vec<bool> {
    let mut group_lists = vec![false; dag.size()];
    group_lists[dag.position(node)] = true;
    for position in (0..=dag.position(node)).rev() {
        if group_lists[position] {
            dag.parents(position)
                .iter()
                .for_each(|&parent| group_lists[parent as usize] = true);
        }
    }
    group_lists
}
