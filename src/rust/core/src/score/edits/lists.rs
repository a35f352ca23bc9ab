//! The effects of the edited arcs' ends, on the targets that they reach.

use super::edit::{Change, Kind};
use crate::graph::dag::Dag;
use crate::graph::Node;
use crate::lanes::{iterate_set_bits, Group, GROUP_LANES};
use crate::score::Job;
use crate::{memory, Control, Result};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Sums over the paths from one group of sources, by position in the estimate.
pub trait GroupColumns: Default {
    /// The sum for one source and target.
    type Pair: Clone + Default + Send + Sync;
    /// The sum from a node to itself.
    fn new_empty_path() -> Self::Pair;
    /// Sums the paths from `sources`, one for each lane.
    fn fill(&mut self, dag: &Dag, sources: &[Node], control: &Control) -> Result<()>;
    /// The lanes that have a path to each position.
    fn reached(&self) -> &[Group];
    fn get_pair(&self, position: usize, bit: usize) -> Self::Pair;
}

/// Targets by their position in the estimate, ascending.
type List<T> = Vec<(u32, T)>;

/// By node; empty for those that no edit needs.
pub struct DownstreamLists<T>(Vec<List<T>>);

impl<T: Clone + Default + Send + Sync> DownstreamLists<T> {
    /// Calls `compute` with `changes` and their lists, and concatenates the results.
    /// `changes` is split until the lists of each batch hold at most `max_pairs`.
    pub fn map_in_batches<Columns: GroupColumns<Pair = T>, Output>(
        job: &Job,
        changes: &[Change],
        max_pairs: usize,
        control: &Control,
        compute: impl Fn(&[Change], &Self) -> Result<Vec<Output>>,
    ) -> Result<Vec<Output>> {
        let (mut outputs, mut stack) = (
            Vec::new(),
            Vec::from_iter(changes.chunks(changes.len().max(1))),
        );
        while let Some(batch) = stack.pop() {
            let needed = if job.count_flags.is_signed() {
                batch
            } else {
                &[]
            };
            match Self::build_lists::<Columns>(job, needed, max_pairs, control)? {
                Some(lists) => outputs.extend(compute(batch, &lists)?),
                None => stack.extend(batch.chunks(batch.len().div_ceil(2)).rev()),
            }
        }
        Ok(outputs)
    }

    /// `None` if the edits need more than `max_pairs` effects, and can be split.
    fn build_lists<Columns: GroupColumns<Pair = T>>(
        job: &Job,
        changes: &[Change],
        max_pairs: usize,
        control: &Control,
    ) -> Result<Option<Self>> {
        let dag = job.estimate;
        let mut is_needed = vec![false; dag.size()];
        for change in changes {
            is_needed[change.arc.to as usize] = true;
            is_needed[change.arc.from as usize] |= change.kind == Kind::Reverse;
        }
        let needed = (0..dag.size())
            .map(|position| dag.node(position))
            .filter(|&node| is_needed[node as usize]);
        let (inner, leaves): (Vec<Node>, Vec<Node>) =
            needed.partition(|&node| !dag.children().list(dag.position(node)).is_empty());

        let (groups, pair_count) = (
            inner.chunks(GROUP_LANES).collect::<Vec<_>>(),
            AtomicUsize::new(0),
        );
        let is_full = || pair_count.load(Relaxed) > max_pairs && changes.len() > 1;
        let group_lists = control.map(
            groups.len(),
            4 * dag.work(),
            |columns: &mut Columns, index, control| {
                let sources = if is_full() { &[] } else { groups[index] };
                columns.fill(dag, sources, control)?;
                let lists = list_by_source(job, columns, sources.len())?;
                pair_count.fetch_add(lists.iter().map(Vec::len).sum(), Relaxed);
                Ok(lists)
            },
        )?;
        if is_full() {
            return Ok(None);
        }
        let mut lists = vec![List::new(); dag.size()];
        for (node, list) in inner.iter().zip(group_lists.into_iter().flatten()) {
            lists[*node as usize] = list;
        }
        for leaf in leaves.into_iter().filter(|&leaf| job.scope.is_target(leaf)) {
            lists[leaf as usize].push((dag.position(leaf) as u32, Columns::new_empty_path()));
        }
        Ok(Some(Self(lists)))
    }

    /// The targets that `node` reaches, with its effects on them.
    pub fn get_targets(&self, node: Node) -> &[(u32, T)] {
        &self.0[node as usize]
    }

    /// Calls `visit` for each target whose effects `change` can alter, with the effects
    /// on it of the arc's ends, `[from, to]`. Only a reversal needs the first.
    #[inline(always)]
    pub fn for_each_downstream(&self, change: &Change, mut visit: impl FnMut(usize, [&T; 2])) {
        let (to_list, no_paths) = (self.get_targets(change.arc.to), T::default());
        if change.kind != Kind::Reverse {
            for (target, effect) in to_list {
                visit(*target as usize, [&no_paths, effect]);
            }
            return;
        }
        let mut next = 0;
        for (target, effect) in self.get_targets(change.arc.from) {
            let shared = to_list.get(next).filter(|entry| entry.0 == *target);
            next += usize::from(shared.is_some());
            visit(
                *target as usize,
                [effect, shared.map_or(&no_paths, |entry| &entry.1)],
            );
        }
    }
}

fn list_by_source<C: GroupColumns>(
    job: &Job,
    columns: &C,
    sources: usize,
) -> Result<Vec<List<C::Pair>>> {
    let targets = || {
        let reached = columns.reached().iter().copied().enumerate();
        reached.filter(|&(position, lanes)| {
            lanes != 0 && job.scope.is_target(job.estimate.node(position))
        })
    };
    let (mut lengths, mut lists) = ([0; GROUP_LANES], vec![List::new(); sources]);
    targets().for_each(|(_, lanes)| iterate_set_bits(lanes).for_each(|bit| lengths[bit] += 1));
    for (list, length) in lists.iter_mut().zip(lengths) {
        memory::reserve(list, length)?;
    }
    for (position, lanes) in targets() {
        iterate_set_bits(lanes)
            .for_each(|bit| lists[bit].push((position as u32, columns.get_pair(position, bit))));
    }
    Ok(lists)
}
