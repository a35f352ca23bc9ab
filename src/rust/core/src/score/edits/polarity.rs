//! The change in the polarity gap for each edit, one group of sources at a time.

use super::edit::Change;
use super::lists::DownstreamLists;
use super::path_counts::{CountColumns, PairCounts};
use super::source_group::SourceGroup;
use crate::effects::Count;
use crate::graph::Node;
use crate::lanes::{Group, GROUP_LANES, LANES};
use crate::score::plan::{estimate_block_work, Sources};
use crate::score::structure::Structure;
use crate::score::{GapSum, Job, Tally};
use crate::{memory, Control, Result};

/// The approximate size of one pair's path counts, relative to one effect.
const COUNTS_SIZE_RATIO: usize = 8;

/// For each of `changes`, the polarity gap after it minus that before.
pub fn compute_gap_changes<T: Count>(
    job: &Job,
    changes: &[Change],
    max_pairs: usize,
    control: &Control,
) -> Result<Vec<GapSum>> {
    let compute = |changes: &[Change], lists: &_| sum_over_groups(job, changes, lists, control);
    DownstreamLists::map_in_batches::<CountColumns<T>, _>(
        job,
        changes,
        max_pairs / COUNTS_SIZE_RATIO,
        control,
        compute,
    )
}

fn sum_over_groups<T: Count>(
    job: &Job,
    changes: &[Change],
    lists: &DownstreamLists<PairCounts<T>>,
    control: &Control,
) -> Result<Vec<GapSum>> {
    let Job {
        truth, estimate, ..
    } = *job;
    // Sources that are adjacent in this order have similar descendants and charged pairs.
    let mut sources = job.scope.sources().to_vec();
    sources.sort_by_cached_key(|&node| {
        (
            truth.parent_nodes(node).eq(estimate.parent_nodes(node)),
            estimate.position(node),
        )
    });
    let groups: Vec<&[Node]> = sources.chunks(GROUP_LANES).collect();
    let add_group = |(group, sums): &mut (SourceGroup<T>, Vec<GapSum>),
                     index: usize,
                     control: &Control| {
        memory::resize(sums, changes.len())?;
        let sources = groups[index];
        group.load(job, sources, control)?;
        let find_bit = |node| sources.iter().position(|&source| source == node);
        let mut rewiring = Vec::new();
        for (edit, change) in changes.iter().enumerate() {
            if change
                .list_rewired_nodes()
                .any(|node| sources.contains(&node))
            {
                rewiring.push(edit);
            } else {
                let get_charged = |position: usize| group.charged[position];
                sums[edit] += group.sum_updates(
                    job,
                    change,
                    lists,
                    group.any_charged,
                    get_charged,
                    control,
                )?;
            }
        }
        // An edit rewires at most two nodes, each of which takes a lane.
        let mut structure = Structure::default();
        for edits in rewiring.chunks(LANES / 2) {
            let list_bits = |edit: usize| changes[edit].list_rewired_nodes().filter_map(find_bit);
            let lanes = Vec::from_iter(
                edits
                    .iter()
                    .flat_map(|&edit| list_bits(edit).map(move |bit| (edit, bit))),
            );
            let nodes = Sources::new_signed(lanes.iter().map(|lane| sources[lane.1]).collect());
            let get_parents =
                |lane: usize| changes[lanes[lane].0].list_parents(estimate, nodes.nodes[lane]);
            let charged = structure.find_sid_errors(
                job,
                &nodes,
                get_parents,
                &mut Tally::default(),
                control,
            )?;
            let mut first_lane = 0;
            for own_lanes in lanes.chunk_by(|a, b| a.0 == b.0) {
                let get_charged = |position: usize| {
                    let charged = &charged[truth.position(estimate.node(position))];
                    (first_lane..).zip(own_lanes).fold(
                        group.charged[position],
                        |mask, (lane, &(_, bit))| {
                            mask & !(1 << bit) | Group::from(charged.contains(lane)) << bit
                        },
                    )
                };
                let edit = own_lanes[0].0;
                for &(_, bit) in own_lanes {
                    sums[edit] += group.sum_recharged(bit, get_charged);
                }
                sums[edit] += group.sum_updates(
                    job,
                    &changes[edit],
                    lists,
                    Group::MAX,
                    get_charged,
                    control,
                )?;
                first_lane += own_lanes.len();
            }
        }
        Ok(())
    };
    let mut totals = vec![GapSum::default(); changes.len()];
    for sums in control.fold(
        groups.len(),
        estimate_block_work(job) + changes.len(),
        add_group,
        |state| state.1,
    )? {
        totals
            .iter_mut()
            .zip(sums)
            .for_each(|(total, sum)| *total += sum);
    }
    Ok(totals)
}
