//! The SID errors of the sources that have no children in the truth. They have no
//! true effect, so a count for each is all that a draw needs.

use super::context::{Context, Row};
use crate::adjustment::{ErrorCounter, TargetSets, Walks};
use crate::graph::parent_sets::{SetId, EMPTY_SET};
use crate::lanes::LANES;
use crate::score::Tally;
use crate::{memory, Control, Result};
use std::ops::Range;

pub struct LeafSources<'a> {
    context: &'a Context<'a>,
    targets: TargetSets,
    /// The true positions of the scored leaves that have a parent. Others cannot err.
    sources: Vec<usize>,
    /// By source, the errors of an empty adjustment set.
    unadjusted_errors: Vec<u32>,
}

/// A source with one of its parent sets, which takes a lane.
#[derive(Clone, Copy)]
struct Query {
    /// An index into `LeafSources::sources`.
    source: u32,
    set: SetId,
    /// A row of its chain.
    row: u32,
}

#[derive(Default)]
pub struct Scratch {
    counter: ErrorCounter,
    queries: Vec<Query>,
    /// The index of a query, with consecutive rows that have its parent set.
    runs: Vec<(u32, Range<u32>)>,
    /// By query, its errors minus those of an empty adjustment set.
    changes: Vec<i32>,
}

impl<'a> LeafSources<'a> {
    pub fn new(context: &'a Context, control: &Control) -> Result<Self> {
        let (truth, scope) = (context.truth, context.scope);
        let targets = TargetSets::new(truth, scope);
        let sources: Vec<usize> = (truth.first_leaf()..truth.size())
            .filter(|&at| !truth.parents(at).is_empty() && scope.is_source(truth.node(at)))
            .collect();
        let blocks: Vec<&[usize]> = sources.chunks(LANES).collect();
        let count_block =
            |(walks, counter): &mut (Walks, ErrorCounter), block: usize, control: &Control| {
                walks.start(truth, blocks[block].iter().map(|&at| truth.node(at)))?;
                counter.count_errors(walks, truth, &targets, control)
            };
        let counts = control.map(blocks.len(), truth.work(), count_block)?;
        Ok(Self {
            context,
            targets,
            unadjusted_errors: counts.as_flattened()[..sources.len()].to_vec(),
            sources,
        })
    }

    pub fn add_errors(
        &self,
        rows: &[Row],
        tallies: &mut [Tally],
        (walks, scratch): (&mut Walks, &mut Scratch),
        control: &Control,
    ) -> Result<()> {
        let truth = self.context.truth;
        self.list_queries(rows, scratch)?;
        memory::resize(&mut scratch.changes, scratch.queries.len())?;
        let blocks = scratch.queries.chunks(LANES);
        for (block, changes) in blocks.zip(scratch.changes.chunks_mut(LANES)) {
            walks.start(truth, std::iter::empty())?;
            for (lane, query) in block.iter().enumerate() {
                walks.treat(truth, lane, self.sources[query.source as usize]);
                let mapping = rows[query.row as usize].mapping;
                self.context.adjust_for(walks, lane, mapping, query.set);
            }
            let counts = (scratch.counter).count_errors(walks, truth, &self.targets, control)?;
            for ((change, query), count) in changes.iter_mut().zip(block).zip(counts) {
                *change = count as i32 - self.unadjusted_errors[query.source as usize] as i32;
            }
            control.tick(truth.work())?;
        }
        let mut differences = vec![0; rows.len() + 1];
        for (query, run) in &scratch.runs {
            let change = i64::from(scratch.changes[*query as usize]);
            differences[run.start as usize] += change;
            differences[run.end as usize] -= change;
        }
        let mut total: i64 = self.unadjusted_errors.iter().copied().map(i64::from).sum();
        for (tally, difference) in tallies.iter_mut().zip(differences) {
            total += difference;
            tally.sid += total;
        }
        Ok(())
    }

    /// Lists each source once for each nonempty parent set that it has in a chain.
    fn list_queries(&self, rows: &[Row], scratch: &mut Scratch) -> Result<()> {
        let Scratch { queries, runs, .. } = scratch;
        queries.clear();
        runs.clear();
        let mut first_row = 0;
        for chain in rows.chunk_by(|a, b| a.mapping.chain == b.mapping.chain) {
            let origins = &chain[0].mapping.origins;
            for (source, &position) in (0..).zip(&self.sources) {
                let ids = self.context.parent_sets.get_ids(origins[position]);
                let (first_query, mut row) = (queries.len(), first_row);
                memory::reserve(queries, chain.len())?;
                memory::reserve(runs, chain.len())?;
                for run in chain.chunk_by(|a, b| ids[a.estimate] == ids[b.estimate]) {
                    let (set, end) = (ids[run[0].estimate], row + run.len() as u32);
                    if set != EMPTY_SET {
                        let known = (first_query..queries.len()).find(|&at| queries[at].set == set);
                        runs.push((known.unwrap_or(queries.len()) as u32, row..end));
                        if known.is_none() {
                            queries.push(Query { source, set, row });
                        }
                    }
                    row = end;
                }
            }
            first_row += chain.len() as u32;
        }
        Ok(())
    }
}
