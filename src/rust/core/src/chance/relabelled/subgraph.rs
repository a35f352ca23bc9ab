//! The signs of a draw that are not stored, as when its weights are refitted.
//!
//! Only the arcs on a path between a charged pair can change the tally. So only their
//! children are fitted, and the signs are those of that subgraph.

use super::batch::SourceBatch;
use super::charged_pairs::{ChargedPairs, TrueSigns};
use super::context::{Context, Row};
use super::selection::Selection;
use crate::adjustment::Walks;
use crate::effects::{Paths, Sums, Traced};
use crate::fit::{Correlations, FitKey, RegressionCache, Samples};
use crate::graph::adjacency::Adjacency;
use crate::graph::dag::Dag;
use crate::graph::{Node, Precision};
use crate::lanes::{Lanes, LANES};
use crate::score::Tally;
use crate::{Control, Result};

pub struct SubgraphSigns<'a> {
    context: &'a Context<'a>,
    /// By batch.
    true_signs: Vec<TrueSigns>,
    /// `None` if the estimates keep their own weights.
    correlations: Option<Correlations<'a>>,
}

#[derive(Default)]
pub struct Scratch {
    selection: Selection,
    regressions: RegressionCache,
    paths: Paths,
    sums: Sums,
}

impl<'a> SubgraphSigns<'a> {
    pub fn new(
        context: &'a Context,
        samples: Option<&'a Samples>,
        control: &Control,
    ) -> Result<Self> {
        let (sets, draws) = (context.parent_sets.iter(), context.draws);
        let repeat_count = draws.seeds.len().div_ceil(context.estimates.len());
        let correlations = samples
            .map(|samples| Correlations::for_families(samples, sets, draws.groups, repeat_count));
        Ok(Self {
            context,
            true_signs: context.map_true_signs(control, |batch, signs| {
                TrueSigns::new(context.truth, batch, signs)
            })?,
            correlations: correlations.transpose()?,
        })
    }

    /// The `signs_judged` and `sign_errors` of `row`, which has one copy of a batch in `walks`.
    pub fn judge(
        &self,
        row: &Row,
        (batch, copy): (&SourceBatch, usize),
        walks: &Walks,
        scratch: &mut Scratch,
        control: &Control,
    ) -> Result<Tally> {
        let estimate = &self.context.estimates[row.estimate];
        let locate = |position: usize| estimate.position(row.mapping.origins[position]);
        let sources = batch
            .list_lanes(copy)
            .map(|(lane, source)| (lane, locate(source)));
        let charged = ChargedPairs {
            truth: &self.true_signs[batch.index],
            walks,
            lanes: batch.get_lanes(copy),
            waivable: self.context.get_waivable_lanes(),
        };
        let Scratch {
            selection,
            regressions,
            paths,
            sums,
        } = scratch;
        let signs_judged = control.run_vectorised(
            #[inline(always)]
            || {
                selection.trace_sources(estimate, sources.clone())?;
                let count = charged.for_each_target(
                    #[inline(always)]
                    |target, lanes| selection.request(|| locate(target), lanes),
                );
                selection.select_nodes(estimate);
                Ok(count)
            },
        )?;
        let subgraph = control.run_vectorised(
            #[inline(always)]
            || self.build_subgraph(row, selection, regressions, control),
        )?;

        let mut nodes = Vec::with_capacity(LANES);
        for (lane, source) in sources {
            nodes.resize(lane, 0);
            nodes.push(selection.indices[source]);
        }
        let selected = &selection.selected;
        let get_needed = |node: Node| {
            selected
                .get(selected.len() - node as usize)
                .map_or(Lanes::NONE, |entry| entry.1)
        };
        let signs = Traced::new(&subgraph, &nodes, paths, control)?
            .into_signs(get_needed, sums, control)?;
        let agreeing_count = control.run_vectorised(
            #[inline(always)]
            || {
                let mut count = 0;
                for (node, &(position, _)) in (1..).zip(selected.iter().rev()) {
                    let target = row.mapping.positions[estimate.node(position) as usize];
                    count += charged
                        .find_agreeing_lanes(target as usize, &signs.at(node))
                        .count();
                }
                count
            },
        );
        Ok(Tally {
            signs_judged,
            sign_errors: signs_judged - agreeing_count as i64,
            ..Tally::default()
        })
    }

    /// The `selected` nodes with their arcs. Node 0 is isolated, and stands for
    /// the sources that are not selected.
    #[inline(always)]
    fn build_subgraph(
        &self,
        row: &Row,
        selection: &mut Selection,
        regressions: &mut RegressionCache,
        control: &Control,
    ) -> Result<Dag> {
        let (truth, estimate) = (self.context.truth, &self.context.estimates[row.estimate]);
        let get_label = |position: usize| {
            truth.node(row.mapping.positions[estimate.node(position) as usize] as usize)
        };
        let labels: Vec<Node> = (0..estimate.first_leaf()).map(get_label).collect();
        let get_in_degree = |entry: &(usize, Lanes)| estimate.parents(entry.0).len();
        let capacity = selection.selected.iter().map(get_in_degree).sum();
        let (mut parents, mut weights) = (vec![0; capacity], vec![0.0; capacity]);
        let (mut ends, mut len) = (Vec::with_capacity(selection.selected.len() + 2), 0);
        ends.extend([0, 0]);
        for (index, &(position, lanes)) in (1..).zip(selection.selected.iter().rev()) {
            selection.indices[position] = index;
            if lanes.any() {
                let all_parents = estimate.parents(position);
                let all_weights = match &self.correlations {
                    None => estimate.weights(position),
                    Some(correlations) => {
                        let sets = self.context.parent_sets.get_ids(estimate.node(position));
                        let key = FitKey {
                            sequence: row.mapping.chain,
                            parent_set: sets[row.estimate],
                        };
                        let regressors = all_parents.iter().map(|&at| labels[at as usize]);
                        regressions.fit(
                            correlations,
                            (get_label(position), key),
                            regressors,
                            control,
                        )?
                    }
                };
                for (&parent, &weight) in all_parents.iter().zip(all_weights) {
                    // Written either way, and kept if reached: a branch would be mispredicted.
                    (parents[len], weights[len]) = (selection.indices[parent as usize], weight);
                    len += usize::from((selection.reached[parent as usize] & lanes).any());
                }
            }
            ends.push(len as u32);
        }
        parents.truncate(len);
        weights.truncate(len);
        let precision = self
            .correlations
            .as_ref()
            .map_or(estimate.precision(), |_| Precision::Fitted);
        Ok(Dag::from_ordered(
            Adjacency::from_offsets(ends, parents),
            weights,
            precision,
        ))
    }
}
