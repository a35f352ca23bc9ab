//! The true polarities that several estimates need, computed once for all of them.

use super::plan::Sources;
use super::structure::Structure;
use super::{Job, Tally};
use crate::effects::PolarityTable;
use crate::graph::dag::Dag;
use crate::graph::Node;
use crate::lane_values::select_lanes;
use crate::lanes::{Group, Lanes, GROUP_LANES, LANES};
use crate::{memory, Control, Result, Scope};

/// A table has a cost for each pair, and saves one for each path. It pays from this
/// many estimates, and this product of their number and the truth's mean in-degree.
const MIN_ESTIMATE_COUNT: usize = 3;
const MIN_ARCS_PER_NODE: usize = 30;

pub fn is_worth_tabulating(truth: &Dag, estimate_count: usize) -> bool {
    estimate_count >= MIN_ESTIMATE_COUNT
        && estimate_count.saturating_mul(truth.edge_count()) >= MIN_ARCS_PER_NODE * truth.size()
        && PolarityTable::is_within_limit([truth].into_iter())
}

/// The true polarities of the sources in `scope`.
pub fn tabulate_scored_pairs(
    truth: &Dag,
    scope: &Scope,
    control: &Control,
) -> Result<PolarityTable> {
    let scored = list_scored_lanes(truth, scope);
    PolarityTable::for_pairs(truth, |group, _| scored[group], control)
}

/// The true polarities of the pairs that any of `jobs` charges. They must share their
/// truth and scope.
pub fn tabulate_charged_pairs(jobs: &[Job], control: &Control) -> Result<PolarityTable> {
    let (truth, scored) = (
        jobs[0].truth,
        list_scored_lanes(jobs[0].truth, jobs[0].scope),
    );
    let sources: Vec<Node> = (0..truth.first_leaf()).map(|at| truth.node(at)).collect();
    let blocks: Vec<&[Node]> = sources.chunks(LANES).collect();
    let find_charged = |structure: &mut Structure, block: usize, control: &Control| {
        let sources = Sources::new_signed(blocks[block].to_vec());
        let mut union = memory::allocate_filled(truth.size(), Lanes::NONE)?;
        for job in jobs {
            let get_parents = |lane: usize| job.estimate.parent_nodes(sources.nodes[lane]);
            let sink = &mut Tally::default();
            let charged = structure.find_sid_errors(job, &sources, get_parents, sink, control)?;
            (union.iter_mut().zip(charged)).for_each(|(union, &lanes)| *union |= lanes);
        }
        Ok(union)
    };
    let charged = control.map(blocks.len(), 4 * jobs.len() * truth.work(), find_charged)?;
    let get_requested = |group: usize, target: usize| {
        let groups_per_block = LANES / GROUP_LANES;
        scored[group] & charged[group / groups_per_block][target].group(group % groups_per_block)
    };
    PolarityTable::for_pairs(truth, get_requested, control)
}

/// For each group of the positions that have children, those that are scored sources.
fn list_scored_lanes(truth: &Dag, scope: &Scope) -> Vec<Group> {
    let is_scored = |at: usize| at < truth.first_leaf() && scope.is_source(truth.node(at));
    let firsts = (0..truth.first_leaf()).step_by(GROUP_LANES);
    firsts
        .map(|first| select_lanes(|bit| is_scored(first + bit)))
        .collect()
}
