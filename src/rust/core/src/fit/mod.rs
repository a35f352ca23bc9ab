//! Least-squares weights, with an intercept.

mod cache;
mod correlations;
mod factorisation;
mod regression;
mod samples;
mod shared;

pub(crate) use cache::{FitKey, RegressionCache};
pub(crate) use correlations::Correlations;
pub(crate) use regression::regress;
pub use samples::Samples;
pub(crate) use shared::SharedFits;

use crate::graph::adjacency::Adjacency;
use crate::graph::{Edge, Graph, Node, Precision};
use crate::{memory, Control, Error, Result};

/// The fitted weight of each arc, in the order of `graph.arcs()`. It is NaN for
/// a parent that is collinear with others.
pub fn fit(graph: &Graph, samples: &Samples, control: &Control) -> Result<Vec<f64>> {
    fit_steps(graph, &[graph.arcs().len()], samples, control)?.remove(0)
}

/// `graph` with the weights that [`fit`] gives. Undirected edges get unknown signs.
pub fn fit_graph(graph: &Graph, samples: &Samples, control: &Control) -> Result<Graph> {
    replace_weights(graph, fit(graph, samples, control)?)
}

fn replace_weights(graph: &Graph, weights: Vec<f64>) -> Result<Graph> {
    let weighted = graph.arcs().iter().zip(weights);
    let arcs = weighted.map(|(&arc, weight)| Edge { weight, ..arc });
    let undirected = graph.undirected().iter();
    let undirected = undirected.map(|edge| Edge::unsigned(edge.from, edge.to));
    let fitted = Graph::new(graph.size(), arcs.collect(), undirected.collect())?;
    Ok(fitted.with_precision(Precision::Fitted))
}

/// For each of `arc_counts`, which ascend, what [`fit`] gives for that many first arcs.
/// A step refits only the nodes that gained a parent.
pub fn fit_steps(
    graph: &Graph,
    arc_counts: &[usize],
    samples: &Samples,
    control: &Control,
) -> Result<Vec<Result<Vec<f64>>>> {
    let correlations = &Correlations::for_graph(samples, graph)?;
    let is_ascending = arc_counts.windows(2).all(|pair| pair[0] <= pair[1]);
    if !is_ascending || arc_counts.last() > Some(&graph.arcs().len()) {
        return Err(Error::BadOption("k"));
    }
    let checks = check_steps(graph, arc_counts, samples, control)?;
    let arc_counts = &arc_counts[..checks.iter().take_while(|check| check.is_ok()).count()];
    memory::check_available_memory(arc_counts.iter().sum::<usize>().saturating_mul(16))?;

    let incoming = list_incoming_arcs(graph, arc_counts);
    let parents = incoming.map(|entry| entry.parent);
    let work = samples.count() * parents.items().len().div_ceil(graph.size().max(1));
    let fits = control.map(graph.size(), work, |(): &mut (), child, control| {
        let incoming = incoming.list(child);
        let is_step_end = |&count: &usize| {
            incoming.get(count).map(|next| next.step) != Some(incoming[count - 1].step)
        };
        let counts: Vec<usize> = (1..=incoming.len()).filter(is_step_end).collect();
        regress(
            correlations,
            child as Node,
            parents.list(child),
            &counts,
            control,
        )
    })?;

    let refits = fits.iter().enumerate().flat_map(|(child, fits)| {
        let incoming = incoming.list(child);
        let get_step = |fit: &[f64]| incoming[fit.len() - 1].step;
        fits.iter()
            .map(move |fit| (get_step(fit), (incoming, &fit[..])))
    });
    let refits = Adjacency::group_by_node(arc_counts.len(), refits);
    let mut weights = Vec::new();
    let build_step = |(step, check): (usize, Result<()>)| {
        check?;
        weights.resize(arc_counts[step], f64::NAN);
        for &(incoming, fit) in refits.list(step) {
            for (entry, &weight) in incoming.iter().zip(fit) {
                weights[entry.arc as usize] = weight;
            }
        }
        Ok(weights.clone())
    };
    Ok(checks.into_iter().enumerate().map(build_step).collect())
}

/// Whether each step has enough samples for each of its nodes.
fn check_steps(
    graph: &Graph,
    arc_counts: &[usize],
    samples: &Samples,
    control: &Control,
) -> Result<Vec<Result<()>>> {
    let (mut parents, mut previous_count) = (vec![0; graph.size()], 0);
    let check = |&arc_count: &usize| {
        control.tick(graph.size())?;
        for arc in &graph.arcs()[std::mem::replace(&mut previous_count, arc_count)..arc_count] {
            parents[arc.to as usize] += 1;
        }
        let mut nodes = (0..).zip(&parents);
        Ok(nodes.try_for_each(|(child, &count)| samples.check_sample_count(child, count)))
    };
    arc_counts.iter().map(check).collect()
}

/// The step at which a node gains a parent, and the index of their arc.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct IncomingArc {
    step: u32,
    parent: Node,
    arc: u32,
}

/// Each node's parents, sorted so that the order of arcs in a step has no effect.
fn list_incoming_arcs(graph: &Graph, arc_counts: &[usize]) -> Adjacency<IncomingArc> {
    let arcs = &graph.arcs()[..arc_counts.last().copied().unwrap_or(0)];
    let unsorted = (0..).zip(arcs).map(|(arc, edge)| {
        let step = arc_counts.partition_point(|&arc_count| arc_count <= arc as usize) as u32;
        let parent = edge.from;
        (edge.to, IncomingArc { step, parent, arc })
    });
    let unsorted = Adjacency::group_by_node(graph.size(), unsorted);
    let sort_parents = |child: usize| {
        let mut incoming = unsorted.list(child).to_vec();
        incoming.sort_unstable();
        incoming.into_iter()
    };
    Adjacency::from_lists(arcs.len(), (0..graph.size()).map(sort_parents))
}
