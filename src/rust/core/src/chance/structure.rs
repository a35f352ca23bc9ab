//! SHD, AID, edge counts and ranking scores, for each row of a series.

use super::Series;
use crate::aid::{compute_distance, Class, Strategy};
use crate::classes::compute_cpdag;
use crate::confusion::{self, EdgeCounts};
use crate::graph::Graph;
use crate::hamming::compare_edges;
use crate::precision::{RankingScores, TrueEdges};
use crate::{Control, Error, Result, Scope};

fn map_rows<T: Send>(
    series: &Series,
    control: &Control,
    score: impl Fn(&Graph, &Control) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let score = |(): &mut (), graph: &Graph, control: &Control| score(graph, control);
    series.map(16 * series.work(), control, score)
}

/// The structural Hamming distance. With `cpdag`, each row is compared as its CPDAG,
/// and `truth` must be in that form.
pub fn count_shd(
    truth: &Graph,
    series: &Series,
    scope: &Scope,
    cpdag: bool,
    control: &Control,
) -> Result<Vec<u64>> {
    // Cycles are an error in either form. `completed` finds them itself.
    if !cpdag && series.draws.is_none() {
        for estimate in series.estimates {
            crate::graph::dag::Dag::new(estimate)?;
        }
    }
    map_rows(&series.fit_if(false), control, |graph, control| {
        let class = cpdag.then(|| compute_cpdag(graph, control)).transpose()?;
        Ok(compare_edges(truth, class.as_ref().unwrap_or(graph), scope).distance)
    })
}

/// One of the adjustment identification distances.
pub fn count_aid(
    truth: &Class,
    series: &Series,
    scope: &Scope,
    strategy: Strategy,
    control: &Control,
) -> Result<Vec<u64>> {
    map_rows(&series.fit_if(false), control, |graph, control| {
        compute_distance(
            truth,
            &Class::new(graph, control)?,
            strategy,
            scope,
            control,
        )
    })
}

/// The optional work of [`count_edges`].
#[derive(Debug, Clone, Copy)]
pub struct EdgeRequest {
    /// Whether `signed_tp` is needed. If not, no row is fitted.
    pub signs: bool,
    /// Whether arrowheads are compared between CPDAGs. A cyclic graph has none,
    /// and is compared as it is.
    pub cpdag: bool,
}

/// The confusion counts of the edges.
pub fn count_edges(
    truth: &Graph,
    series: &Series,
    scope: &Scope,
    request: EdgeRequest,
    control: &Control,
) -> Result<Vec<EdgeCounts>> {
    let find_class = |graph: &Graph, control: &Control| match compute_cpdag(graph, control) {
        Err(Error::Cycle(_)) => Ok(graph.clone()),
        class => class,
    };
    let true_class = request.cpdag.then(|| find_class(truth, control));
    let true_class = true_class.transpose()?;
    map_rows(&series.fit_if(request.signs), control, |graph, control| {
        let mut counts = confusion::count_edges(truth, graph, scope);
        if let Some(true_class) = &true_class {
            let class = find_class(graph, control)?;
            counts.arrowheads = confusion::count_edges(true_class, &class, scope).arrowheads;
        }
        Ok(counts)
    })
}

/// Scores each row as a ranking whose weights are its scores. Nothing is fitted.
pub fn count_ranking(
    truth: &Graph,
    series: &Series,
    scope: &Scope,
    control: &Control,
) -> Result<Vec<RankingScores>> {
    let truth = TrueEdges::new(truth, scope);
    map_rows(&series.fit_if(false), control, |graph, _| {
        Ok(truth.score_ranking(graph))
    })
}
