//! SID as Peters's package reports it: a matrix of errors, and bounds.

use super::essential::compute_essential_graph;
use super::explorer::WORK_LIMIT;
use super::extension::find_extension;
use super::families::for_each_error;
use super::members::{Bound, Cost};
use super::search::{find_components, Family, Search};
use super::skeleton::{NeighbourKind, Skeleton};
use super::undirected_truth;
use crate::graph::dag::Dag;
use crate::graph::{Graph, Node};
use crate::Scope;
use crate::{hamming, memory, Control, Error, Result};

/// What the bounds range over.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Range {
    /// The estimate is a DAG or a CPDAG: its members.
    Exact,
    /// It is neither, but each undirected component can be directed alone.
    Components,
    /// Every choice of parents at each node, whether or not they are consistent.
    Local,
}

/// What [`compute_report`] counted.
pub struct Report {
    /// The choices of parents that the counts range over.
    pub range: Range,
    /// The effects that any choice gets wrong.
    pub any: u64,
    /// The fewest that one choice gets wrong.
    pub lower: u64,
    /// The most that one choice gets wrong.
    pub upper: u64,
}

/// Marks with a 1 each effect that any choice gets wrong. `cells` is a square
/// matrix of zeros in column-major order, with a row for each source.
pub fn compute_report(
    truth: &Graph,
    estimate: &Graph,
    cells: &mut [f64],
    control: &Control,
) -> Result<Report> {
    if cells.len() != truth.size().pow(2) {
        return Err(Error::BadOption("cells"));
    }
    let (dag, mut any) = (Dag::new(truth)?, 0);
    let scope = Scope::new(truth.size(), None, None)?;
    let mut count_errors = |families: &[Family]| {
        let mut errors = vec![0u64; families.len()];
        let mark_error = |family: usize, target: Node| {
            errors[family] += 1;
            let cell = &mut cells[target as usize * dag.size() + families[family].node as usize];
            any += u64::from(std::mem::replace(cell, 1.0) == 0.0);
        };
        match truth.undirected() {
            [] => for_each_error(&dag, families, &scope, control, mark_error)?,
            _ => undirected_truth::for_each_error(truth, families, control, mark_error)?,
        }
        Ok(errors)
    };

    let range = classify_range(estimate, control)?;
    let [lower, upper] = if range == Range::Local || estimate.undirected().is_empty() {
        let families = list_local_families(estimate)?;
        let errors = count_errors(&families)?;
        let mut bounds = vec![[u64::MAX, 0]; truth.size()];
        for (family, errors) in families.iter().zip(errors) {
            let [lower, upper] = &mut bounds[family.node as usize];
            (*lower, *upper) = (errors.min(*lower), errors.max(*upper));
        }
        [0, 1].map(|side| bounds.iter().map(|bounds| bounds[side]).sum())
    } else {
        let search = Search::new(
            estimate.size(),
            estimate.arcs(),
            &[],
            estimate.undirected(),
            control,
        )?;
        let errors = count_errors(&search.families)?;
        Bound::BOTH.map(|bound| {
            let member = search.find_extreme_member(bound, |family| Cost {
                score: errors[family] as f64,
                hash: 0,
            });
            member.iter().map(|&family| errors[family]).sum()
        })
    };
    Ok(Report {
        range,
        any,
        lower,
        upper,
    })
}

fn classify_range(estimate: &Graph, control: &Control) -> Result<Range> {
    let is_satisfied = |result: Result<()>| match result {
        Ok(()) => Ok(true),
        Err(Error::Cycle(_) | Error::NoExtension(_) | Error::NotCpdag(..)) => Ok(false),
        Err(error) => Err(error),
    };
    if estimate.undirected().is_empty() {
        return Dag::new(estimate).map(|_| Range::Exact);
    }
    let is_cpdag =
        |member: Dag| hamming::check_equals_cpdag(estimate, &compute_essential_graph(&member));
    if is_satisfied(find_extension(estimate, control).and_then(is_cpdag))? {
        return Ok(Range::Exact);
    }
    let mut component_indices = vec![0; estimate.size()];
    for (index, nodes) in find_components(estimate.size(), estimate.undirected().iter())
        .iter()
        .enumerate()
    {
        nodes
            .iter()
            .for_each(|&node| component_indices[node as usize] = index);
    }
    let has_inner_arc = estimate
        .arcs()
        .iter()
        .any(|arc| component_indices[arc.from as usize] == component_indices[arc.to as usize]);
    // An undirected graph has an extension exactly when it is chordal.
    let undirected =
        Graph::new_unchecked(estimate.size(), Vec::new(), estimate.undirected().to_vec());
    let is_chordal = is_satisfied(find_extension(&undirected, control).map(drop))?;
    Ok(if is_chordal && !has_inner_arc {
        Range::Components
    } else {
        Range::Local
    })
}

fn list_local_families(estimate: &Graph) -> Result<Vec<Family>> {
    let skeleton = Skeleton::new(estimate.size(), estimate.arcs(), estimate.undirected())?;
    let list_undirected =
        |node: Node| Vec::from_iter(skeleton.filter_neighbours(node, NeighbourKind::Undirected));
    let count_subsets = |undirected: &[Node]| {
        1usize
            .checked_shl(undirected.len() as u32)
            .unwrap_or(usize::MAX)
    };
    let mut work = 0usize;
    for node in 0..estimate.size() as Node {
        let extra_subset_count = count_subsets(&list_undirected(node)) - 1;
        work = work.saturating_add(
            extra_subset_count.saturating_mul(16 + skeleton.get_neighbours(node).len()),
        );
        if work > WORK_LIMIT {
            return Err(Error::ClassTooLarge(
                [vec![node], list_undirected(node)].concat(),
            ));
        }
    }
    memory::check_available_memory(8 * work)?;
    let mut families = Vec::new();
    for node in 0..estimate.size() as Node {
        let undirected = list_undirected(node);
        families.extend((0..count_subsets(&undirected)).map(|subset| {
            let chosen =
                crate::lanes::iterate_set_bits(subset as u64).map(|index| undirected[index]);
            let parents = skeleton
                .filter_neighbours(node, NeighbourKind::Parent)
                .chain(chosen)
                .collect();
            Family { node, parents }
        }));
    }
    Ok(families)
}
