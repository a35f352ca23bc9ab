//! How the score would change if one edge of the estimate did.
//!
//! An edit gives one or two nodes other parents, and changes the effects of the
//! nodes upstream of it on those downstream. The new effects follow from the old
//! ones, without a sweep. Where rounding leaves a sign uncertain, or path counts
//! exceed the integers of a double, the affected sources are rescored.

mod columns;
mod convolution;
mod count_bounds;
mod cycles;
mod edit;
mod effect;
mod group;
mod lists;
mod path_counts;
mod polarity;
mod rescore;
mod rewired;
mod source_group;
mod upstream;

use super::totals::{compute_node_tallies, Role};
use super::{CountFlags, Job, Tally};
use crate::{Control, Result};
use columns::Columns;
use count_bounds::{select_count_types, CountType};
use edit::Change;
pub use edit::{Edit, Kind};
use lists::DownstreamLists;
use polarity::compute_gap_changes;
use rescore::PartialResult;

/// The maximum number of effects in memory: 512 MB of them.
const MAX_STORED_PAIRS: usize = 1 << 24;

/// For each edit, the tally after it minus that before; `None` if the edit would
/// close a cycle.
pub fn compute_changes(job: &Job, edits: &[Edit], control: &Control) -> Result<Vec<Option<Tally>>> {
    let changes = edits.iter().map(|&edit| Change::new(job, edit));
    let mut changes = changes.collect::<Result<Vec<_>>>()?;
    let is_acyclic = cycles::test_acyclicity(job.estimate, &changes, control)?;
    let mut kept = is_acyclic.iter();
    changes.retain(|_| kept.next() == Some(&true));

    let count_types = match job.count_flags.polarity {
        true => select_count_types(job.estimate, &changes, control)?,
        false => vec![CountType::Single; changes.len()],
    };
    let mut tallies = vec![Tally::default(); changes.len()];
    for count_type in [CountType::Single, CountType::Double, CountType::Overflow] {
        let indices = (0..changes.len()).filter(|&index| count_types[index] == count_type);
        let selected = Vec::from_iter(indices.clone().map(|index| changes[index]));
        let results = match count_type {
            _ if selected.is_empty() => continue,
            CountType::Overflow => rescore::rescore_edits(job, &selected, control)?,
            _ => update_tallies(job, &selected, count_type, MAX_STORED_PAIRS, control)?,
        };
        indices
            .zip(results)
            .for_each(|(index, tally)| tallies[index] = tally);
    }
    let mut tallies = tallies.into_iter();
    let take_if_acyclic = |is_acyclic: bool| is_acyclic.then(|| tallies.next()).flatten();
    Ok(is_acyclic.into_iter().map(take_if_acyclic).collect())
}

fn update_tallies(
    job: &Job,
    changes: &[Change],
    count_type: CountType,
    max_pairs: usize,
    control: &Control,
) -> Result<Vec<Tally>> {
    let count_flags = CountFlags {
        polarity: false,
        ..job.count_flags
    };
    let sign_job = &Job {
        count_flags,
        ..*job
    };
    let before = &compute_node_tallies(sign_job, Role::Source, control)?;
    let mut tallies = DownstreamLists::map_in_batches::<Columns, _>(
        sign_job,
        changes,
        max_pairs,
        control,
        |changes, lists| {
            let mut partial = rewired::score_edits(sign_job, changes, lists, before, control)?;
            if count_flags.signs {
                partial.extend(upstream::score_edits(sign_job, changes, lists, control)?);
            }
            PartialResult::merge_and_rescore(partial, sign_job, changes, before, control)
        },
    )?;
    if job.count_flags.polarity {
        let gaps = match count_type {
            CountType::Single => compute_gap_changes::<f32>(job, changes, max_pairs, control)?,
            _ => compute_gap_changes::<f64>(job, changes, max_pairs, control)?,
        };
        tallies
            .iter_mut()
            .zip(gaps)
            .for_each(|(tally, gap)| tally.polarity_gap = gap);
    }
    Ok(tallies)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graph::{dag::Dag, Edge, Graph};
    use crate::Scope;

    /// A graph that passes `MAX_STORED_PAIRS` itself would be too large for a test.
    #[test]
    fn edits_that_need_too_many_effects_are_batched() {
        let build_ladder_dag = |period: u32| {
            let ends = (2..30).flat_map(|to| [(to - 1, to), (to - 2, to)]);
            let arcs = ends.map(|(from, to)| Edge {
                from,
                to,
                weight: if (from + 2 * to) % period == 0 {
                    -1.0
                } else {
                    2.0
                },
            });
            Dag::new(&Graph::new(30, arcs.collect(), Vec::new()).unwrap()).unwrap()
        };
        let (truth, estimate, scope) = (
            &build_ladder_dag(4),
            &build_ladder_dag(5),
            &Scope::new(30, None, None).unwrap(),
        );
        let count_flags = CountFlags {
            signs: true,
            polarity: true,
            ..CountFlags::default()
        };
        let (job, control) = (
            &Job::new(truth, estimate, scope, count_flags),
            &Control::new(1, true, &|| false),
        );
        let changes: Vec<_> = estimate
            .arcs()
            .map(|arc| Change {
                arc,
                kind: Kind::Drop,
            })
            .collect();
        let get_batch_size = |batch: &[Change], _: &DownstreamLists<_>| Ok(vec![batch.len()]);
        let batch_sizes = DownstreamLists::map_in_batches::<Columns, _>(
            job,
            &changes,
            20,
            control,
            get_batch_size,
        );
        assert!(batch_sizes.unwrap().len() > 1);
        assert_eq!(
            update_tallies(job, &changes, CountType::Double, 20, control),
            rescore::rescore_edits(job, &changes, control)
        );
    }
}
