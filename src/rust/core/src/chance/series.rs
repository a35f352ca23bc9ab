//! Builds the graph of each row, so that any kernel can score it.

use super::draws::{Draws, Null, Relabelling};
use super::random_dag::RandomDagSampler;
use crate::fit::{fit_graph, Samples, SharedFits};
use crate::graph::dag::Dag;
use crate::graph::{Edge, Graph};
use crate::random::shuffle;
use crate::{Control, Error, Result};
use fastrand::Rng;
use std::borrow::Cow;

/// The graphs to score, one for each row of a result.
#[derive(Clone, Copy)]
pub struct Series<'a> {
    /// Graphs on the same nodes, such as the completions of one estimate.
    pub estimates: &'a [Graph],
    /// If given, each row's weights are fitted to these by least squares.
    /// `Null::ShuffleSigns` fits each estimate once, and shuffles those signs.
    pub samples: Option<&'a Samples>,
    /// One row for each draw, or if `None` for each of `estimates`.
    pub draws: Option<&'a Draws<'a>>,
}

impl<'a> Series<'a> {
    /// The same graphs, fitted only if `needs_weights`.
    pub(super) fn fit_if(self, needs_weights: bool) -> Self {
        let samples = self.samples.filter(|_| needs_weights);
        Self { samples, ..self }
    }

    /// The draws, validated, if they are relabellings.
    pub(super) fn get_relabellings(&self, size: usize) -> Result<Option<&'a Draws<'a>>> {
        let draws = self.draws.filter(|draws| draws.is_relabelling());
        if let Some(draws) = draws {
            draws.validate(size, self.estimates.len(), self.estimates)?;
        }
        Ok(draws)
    }

    /// The estimate at `index`, fitted if there are `samples`.
    pub fn fit_estimate(&self, index: usize, control: &Control) -> Result<Cow<'a, Graph>> {
        let estimate = &self.estimates[index];
        Ok(match self.samples {
            Some(samples) => Cow::Owned(fit_graph(estimate, samples, control)?),
            None => Cow::Borrowed(estimate),
        })
    }

    /// The rough cost of one pass over an estimate, for `Control`.
    pub(super) fn work(&self) -> usize {
        let get_work = |graph: &Graph| graph.size() + graph.arcs().len() + graph.undirected().len();
        self.estimates.iter().map(get_work).max().unwrap_or(0)
    }

    /// Applies `score`, which takes about `work` edge visits, to the graph of each
    /// row. Each thread has one scratch value.
    pub fn map<Scratch: Default, T: Send>(
        &self,
        work: usize,
        control: &Control,
        score: impl Fn(&mut Scratch, &Graph, &Control) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        let work = work + self.work() * self.samples.map_or(1, Samples::count);
        let Some(draws) = self.draws else {
            let fits =
                (self.samples).map(|samples| SharedFits::new(self.estimates, samples, control));
            let fits = fits.transpose()?;
            return control.map(
                self.estimates.len(),
                work,
                |scratch, index, control| match &fits {
                    Some(fits) => score(scratch, &fits.build_graph(index)?, control),
                    None => score(scratch, &self.estimates[index], control),
                },
            );
        };
        let size = self.estimates.first().map_or(0, Graph::size);
        let group_indices = draws.validate(size, self.estimates.len(), self.estimates)?;
        let fits_once = draws.null == Null::ShuffleSigns;
        let samplers = control.map(self.estimates.len(), work, |(): &mut (), index, control| {
            let estimate = self.fit_if(fits_once).fit_estimate(index, control)?;
            GraphSampler::new(estimate, draws, &group_indices)
        })?;
        control.map(draws.seeds.len(), work, |scratch, draw, control| {
            let mut graph = samplers[draws.estimate_indices[draw]].sample(draws, draw);
            if let Some(samples) = self.fit_if(!fits_once).samples {
                graph = fit_graph(&graph, samples, control)?;
            }
            score(scratch, &graph, control)
        })
    }
}

/// Draws the random networks of one estimate.
struct GraphSampler<'a> {
    template: Cow<'a, Graph>,
    random_dags: Option<RandomDagSampler>,
}

impl<'a> GraphSampler<'a> {
    fn new(estimate: Cow<'a, Graph>, draws: &Draws, group_indices: &[Option<u32>]) -> Result<Self> {
        if draws.is_relabelling() {
            return Ok(Self {
                template: estimate,
                random_dags: None,
            });
        }
        let (mut arcs, mut undirected) = (estimate.arcs().to_vec(), estimate.undirected().to_vec());
        let mut order = None;
        if draws.null == Null::RandomDag {
            order = match Dag::new(&estimate) {
                Err(Error::Cycle(_)) => None,
                dag => Some(dag?),
            };
            // Every edge of a random DAG is directed.
            let is_backward =
                |edge: &Edge, dag: &Dag| dag.position(edge.from) > dag.position(edge.to);
            arcs.extend(undirected.drain(..).map(|edge| match &order {
                Some(dag) if is_backward(&edge, dag) => edge.reversed(),
                _ => edge,
            }));
        }
        // Weights are assigned in this order, so the input's order has no effect.
        arcs.sort_unstable_by_key(|arc| (arc.to, arc.from));
        let random_dags = (draws.null == Null::RandomDag)
            .then(|| {
                RandomDagSampler::new(&arcs, order.as_ref(), group_indices, draws.groups.len())
            })
            .transpose()?;
        let template = Graph::new_unchecked(estimate.size(), arcs, undirected);
        Ok(Self {
            template: Cow::Owned(template.with_precision(estimate.precision())),
            random_dags,
        })
    }

    fn sample(&self, draws: &Draws, draw: usize) -> Graph {
        let (template, mut relabelling) = (&self.template, Relabelling::default());
        let mut rng = relabelling.sample(draws, draw, template.size());
        let (mut arcs, mut undirected) = (template.arcs().to_vec(), template.undirected().to_vec());
        if let Some(random_dags) = &self.random_dags {
            let get_node = |group: usize, rank: usize| relabelling.label(draws.groups[group][rank]);
            random_dags.sample(&mut arcs, get_node, &mut rng);
        } else if draws.null == Null::ShuffleSigns {
            shuffle_signs(&mut arcs, &mut rng);
        } else {
            for edge in arcs.iter_mut().chain(&mut undirected) {
                (edge.from, edge.to) = (relabelling.label(edge.from), relabelling.label(edge.to));
            }
        }
        Graph::new_unchecked(template.size(), arcs, undirected).with_precision(template.precision())
    }
}

fn shuffle_signs(arcs: &mut [Edge], rng: &mut Rng) {
    let has_sign = |arc: &Edge| arc.weight.abs() > 0.0;
    let signed = arcs.iter().filter(|arc| has_sign(arc));
    let mut signs: Vec<f64> = signed.map(|arc| arc.weight).collect();
    shuffle(&mut signs, rng);
    for (arc, sign) in arcs.iter_mut().filter(|arc| has_sign(arc)).zip(signs) {
        arc.weight = arc.weight.copysign(sign);
    }
}
