//! The agreement of predicted with true effects, for each row of a series.

use super::draws::{Draws, Relabelling};
use super::sign_rows::SignColumns;
use super::stored::{is_worth_storing, list_acting_nodes, map_signs, EstimatedSigns};
use super::transpose::TILE;
use super::Series;
use crate::agreement::block::build_request_masks;
use crate::agreement::{count_effects, Counts, EffectSource, PathRule};
use crate::effects::SignLanes;
use crate::graph::{Graph, Node};
use crate::lanes::{Lanes, LANES};
use crate::{memory, Control, Error, Result, Scope};

/// The true effects, and the paths that an estimate's effects follow against them.
pub type Reference<'a> = (&'a EffectSource, PathRule);

/// For each row of `series`, its counts against each of `references`.
pub fn count_agreement(
    references: &[Reference],
    series: &Series,
    scope: &Scope,
    control: &Control,
) -> Result<Vec<Vec<Counts>>> {
    let rescore = |series: &Series| {
        let true_work: usize = references.iter().map(|(truth, _)| truth.work()).sum();
        let work = true_work + 16 * references.len() * series.work();
        series.map(work, control, |(): &mut (), graph, control| {
            let count_one = |&(truth, rule): &Reference| {
                count_effects(
                    truth,
                    &EffectSource::from_graph(graph, rule)?,
                    scope,
                    control,
                )
            };
            references.iter().map(count_one).collect()
        })
    };
    let relabellings = series.get_relabellings(scope.size())?;
    let Some(draws) = relabellings.filter(|_| series.samples.is_none()) else {
        return rescore(series);
    };
    draws.map_by_estimate(|index, draws| {
        let estimates = &series.estimates[index..=index];
        let mut rows = vec![Vec::new(); draws.seeds.len()];
        for &(truth, rule) in references {
            let predicted = EffectSource::from_graph(&estimates[0], rule)?;
            let row_counts = [truth, &predicted].map(|source| list_acting_nodes(source).len());
            if !is_worth_storing(&row_counts, scope.size(), draws.seeds.len()) {
                return rescore(&Series {
                    estimates,
                    samples: None,
                    draws: Some(draws),
                });
            }
            let column = count_relabelled(truth, &predicted, scope, draws, control)?;
            rows.iter_mut()
                .zip(column)
                .for_each(|(row, counts)| row.push(counts));
        }
        Ok(rows)
    })
}

/// As [`count_agreement`], for estimates that are effects and have no graph. So
/// `draws` must be relabellings.
pub fn count_effect_agreement(
    truth: &EffectSource,
    estimates: &[EffectSource],
    draws: Option<&Draws>,
    scope: &Scope,
    control: &Control,
) -> Result<Vec<Counts>> {
    if let Some(other) = estimates.iter().find(|other| other.size() != truth.size()) {
        return Err(Error::SizeMismatch(truth.size(), other.size()));
    }
    let Some(draws) = draws else {
        let count_one = |estimate| count_effects(truth, estimate, scope, control);
        return estimates.iter().map(count_one).collect();
    };
    if !draws.is_relabelling() {
        return Err(Error::BadOption("null"));
    }
    draws.validate(truth.size(), estimates.len(), &[])?;
    draws.map_by_estimate(|index, draws| {
        count_relabelled(truth, &estimates[index], scope, draws, control)
    })
}

#[derive(Default)]
struct Scratch {
    relabelling: Relabelling,
    /// By node, the lanes that are in scope.
    requested: Vec<Lanes>,
    /// By node of the estimate, its signs for 64 sources, and for a block.
    columns: SignColumns,
    estimated: Vec<[Lanes; 2]>,
}

/// The counts of relabellings, from signs that are computed once.
fn count_relabelled(
    truth: &EffectSource,
    predicted: &EffectSource,
    scope: &Scope,
    draws: &Draws,
    control: &Control,
) -> Result<Vec<Counts>> {
    let size = truth.size();
    let empty =
        EffectSource::from_graph(&Graph::new_unchecked(size, vec![], vec![]), PathRule::All)?;
    let pairs = count_effects(truth, &empty, scope, control)?.pairs;
    let perturbed = scope
        .sources()
        .iter()
        .filter(|&&node| truth.is_perturbed(node));
    let (acting, inert): (Vec<Node>, Vec<Node>) =
        perturbed.partition(|&&node| truth.has_effects(node));
    let true_signs = map_signs(truth, &acting, scope, control, |_, signs| {
        let mut copy = Vec::new();
        memory::reserve(&mut copy, signs.len())?;
        copy.extend(signs);
        Ok(copy)
    })?;
    let signs = EstimatedSigns::new(predicted, control)?;
    let get_inert_signs = |node| SignLanes {
        unknown: if truth.is_measured(node) {
            Lanes::NONE
        } else {
            !Lanes::NONE
        },
        ..SignLanes::default()
    };
    let inert_signs: Vec<SignLanes> = (0..size as Node).map(get_inert_signs).collect();

    let count_draw = |scratch: &mut Scratch, draw: usize, control: &Control| {
        let Scratch {
            relabelling,
            requested,
            columns,
            estimated,
        } = scratch;
        relabelling.sample(draws, draw, size);
        memory::resize(estimated, size)?;
        // A node without true effects counts only if it is predicted to have some.
        let mut inert = inert.clone();
        inert.retain(|&node| signs.has_effects(relabelling.origin(node)));
        let blocks = acting.chunks(LANES).zip(&true_signs);
        let mut counts = Counts::default();
        for (block, true_signs) in
            blocks.chain(inert.chunks(LANES).map(|block| (block, &inert_signs)))
        {
            build_request_masks(requested, size, block, scope)?;
            control.run_vectorised(
                #[inline(always)]
                || {
                    for (word, sources) in block.chunks(TILE).enumerate() {
                        let origins = sources.iter().map(|&node| relabelling.origin(node));
                        columns.fill(&signs.select_rows(origins));
                        for (node, [positive, negative]) in (0..).zip(estimated.iter_mut()) {
                            [positive.0[word], negative.0[word]] = columns.get(node);
                        }
                    }
                    for (node, (true_signs, &requested)) in
                        (0..).zip(true_signs.iter().zip(&*requested))
                    {
                        let scored = requested & !true_signs.unknown;
                        let [positive, negative] = estimated[relabelling.origin(node) as usize];
                        let estimated = SignLanes {
                            positive: positive & scored,
                            negative: negative & scored,
                            unknown: Lanes::NONE,
                        };
                        counts.add(scored, true_signs, &estimated);
                    }
                },
            );
            control.tick(16 * size)?;
        }
        Ok(Counts { pairs, ..counts })
    };
    control.map(draws.seeds.len(), 16 * size, count_draw)
}
