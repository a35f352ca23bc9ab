//! The tallies of relabellings, without building their graphs.
//!
//! Consecutive draws with one seed form a *chain*. They share a permutation, so a
//! node that has the same parents in several of them shares its work. The steps of a
//! curve differ in few nodes.

mod batch;
mod charged_pairs;
mod context;
mod leaves;
mod polarities;
mod regulators;
mod selection;
mod stored_signs;
mod subgraph;

use self::batch::SourceBatch;
use self::context::{Context, Mapping, Row, MAX_CHAINS_PER_TASK};
use self::leaves::LeafSources;
use self::polarities::StoredPolarities;
use self::regulators::RegulatorSources;
use super::draws::{Draws, Relabelling};
use super::Series;
use crate::adjustment::Walks;
use crate::graph::adjacency::Adjacency;
use crate::graph::dag::Dag;
use crate::graph::parent_sets::ParentSets;
use crate::graph::Node;
use crate::score::{CountFlags, Tally};
use crate::{Control, Error, Result, Scope};

#[derive(Default)]
struct Scratch {
    relabelling: Relabelling,
    mappings: Vec<Mapping>,
    walks: Walks,
    leaves: leaves::Scratch,
    regulators: regulators::Scratch,
    polarities: polarities::Scratch,
}

/// The tally of each of `draws`, which are the relabellings of `series`. `None` if
/// the effects that `count_flags` needs cannot be stored, or are not worth storing.
pub(super) fn count_tallies(
    truth: &Dag,
    (series, draws): (&Series, &Draws),
    scope: &Scope,
    count_flags: CountFlags,
    control: &Control,
) -> Result<Option<Vec<Tally>>> {
    let estimates = control.map(
        series.estimates.len(),
        4 * series.work(),
        |(): &mut (), index, _| Dag::from_directed(&series.estimates[index]),
    )?;
    let list_parents = |dag: &Dag| {
        let lists = (0..dag.size() as Node).map(|node| dag.parent_nodes(node));
        Adjacency::from_lists(dag.edge_count(), lists)
    };
    let parents = Vec::from_iter(estimates.iter().map(list_parents));
    let parent_sets = ParentSets::new(&parents, truth.size(), control)?;
    drop(parents);
    let context = &Context {
        truth,
        parent_sets,
        batches: SourceBatch::list_all(truth, scope),
        estimates,
        scope,
        count_flags,
        draws,
    };
    let stores_polarities = series.samples.is_none() && polarities::is_worth_storing(context);
    if count_flags.polarity && !stores_polarities
        || count_flags.signs && !context.is_worth_storing_signs(&[])
    {
        return Ok(None);
    }
    let polarities = match count_flags
        .polarity
        .then(|| StoredPolarities::new(context, control))
    {
        // A draw needs only the polarities of its charged pairs, which may be countable.
        Some(Err(Error::TooManyPaths(_))) => return Ok(None),
        polarities => polarities.transpose()?,
    };
    let regulators = RegulatorSources::new(context, series, control)?;
    let leaves = LeafSources::new(context, control)?;
    let boundaries = context.list_task_boundaries();

    let run_task = |scratch: &mut Scratch, task: usize, control: &Control| {
        let (range, mappings) = (
            boundaries[task]..boundaries[task + 1],
            &mut scratch.mappings,
        );
        mappings.resize_with(MAX_CHAINS_PER_TASK, Mapping::default);
        let chains = range.clone().filter(|&draw| context.is_chain_start(draw));
        for (chain, mapping) in chains.zip(mappings.iter_mut()) {
            context.map_chain(chain, &mut scratch.relabelling, mapping);
        }
        let (mut rows, mut chain_count) = (Vec::with_capacity(range.len()), 0);
        for draw in range {
            chain_count += usize::from(context.is_chain_start(draw));
            rows.push(Row {
                estimate: draws.estimate_indices[draw],
                mapping: &mappings[chain_count - 1],
            });
        }
        let (mut tallies, walks) = (vec![Tally::default(); rows.len()], &mut scratch.walks);
        leaves.add_errors(&rows, &mut tallies, (walks, &mut scratch.leaves), control)?;
        regulators.add_errors(
            &rows,
            &mut tallies,
            (walks, &mut scratch.regulators),
            control,
        )?;
        if let Some(polarities) = &polarities {
            for (row, tally) in rows.iter().zip(&mut tallies) {
                tally.polarity_gap =
                    polarities.sum_gaps(row, (walks, &mut scratch.polarities), control)?;
            }
        }
        Ok(tallies)
    };
    let work = 4 * draws.seeds.len().div_ceil(boundaries.len()) * (truth.work() + series.work());
    Ok(Some(
        control.map(boundaries.len() - 1, work, run_task)?.concat(),
    ))
}
