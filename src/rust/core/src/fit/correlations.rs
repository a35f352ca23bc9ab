//! Correlations between columns, cached for the nodes that are parents most often.

use super::samples::{dot, Samples};
use crate::graph::{Graph, Node};
use crate::{memory, Error, Result};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The most correlations to cache, which take 128 MB.
const MAX_CACHE_LEN: usize = 1 << 24;

pub(crate) struct Correlations<'a> {
    pub samples: &'a Samples,
    /// By node, its row in `cache`, or else the number of rows.
    rows: Vec<u32>,
    /// A lower triangle of bit patterns, shared by the threads. NaN until computed.
    cache: Vec<AtomicU64>,
}

impl<'a> Correlations<'a> {
    /// For one fit on each of `parent_sets`.
    pub fn new<'b>(
        samples: &'a Samples,
        parent_sets: impl Iterator<Item = &'b [Node]>,
    ) -> Result<Self> {
        let lookups = count_lookups(samples.size(), parent_sets);
        Self::with_priorities(samples, &lookups, lookups.iter().sum())
    }

    /// For one fit of `graph`, which must have the nodes of `samples`.
    pub fn for_graph(samples: &'a Samples, graph: &Graph) -> Result<Self> {
        if graph.size() != samples.size() {
            return Err(Error::BadOption("data"));
        }
        let (mut in_degrees, mut lookups) = (vec![0; graph.size()], vec![0; graph.size()]);
        for arc in graph.arcs() {
            in_degrees[arc.to as usize] += 1;
        }
        for arc in graph.arcs() {
            lookups[arc.from as usize] += in_degrees[arc.to as usize];
        }
        Self::with_priorities(samples, &lookups, lookups.iter().sum())
    }

    /// For `repeat_count` fits of each child on its parents in `families`, with the
    /// nodes permuted within `groups`. Fails if a child has too many parents.
    pub fn for_families<'b>(
        samples: &'a Samples,
        families: impl Iterator<Item = (Node, &'b [Node])> + Clone,
        groups: &[Vec<Node>],
        repeat_count: usize,
    ) -> Result<Self> {
        for (child, parents) in families.clone() {
            samples.check_sample_count(child, parents.len())?;
        }
        let mut lookups = count_lookups(samples.size(), families.map(|family| family.1));
        let lookup_count = lookups.iter().sum::<usize>().saturating_mul(repeat_count);
        for group in groups {
            let total: usize = group.iter().map(|&node| lookups[node as usize]).sum();
            // Children get rows too, as a draw repeats the pairs of earlier ones.
            group
                .iter()
                .for_each(|&node| lookups[node as usize] = 1 + total / group.len());
        }
        Self::with_priorities(samples, &lookups, lookup_count)
    }

    fn with_priorities(
        samples: &'a Samples,
        priorities: &[usize],
        lookup_count: usize,
    ) -> Result<Self> {
        let mut nodes: Vec<usize> = (0..priorities.len())
            .filter(|&node| priorities[node] > 0)
            .collect();
        nodes.sort_unstable_by_key(|&node| std::cmp::Reverse(priorities[node]));
        // The cache must not outgrow the work that it saves.
        nodes.truncate((2.0 * MAX_CACHE_LEN.min(lookup_count) as f64).sqrt() as usize);
        let mut rows = vec![nodes.len() as u32; samples.size()];
        for (row, &node) in (0..).zip(&nodes) {
            rows[node] = row;
        }
        let (mut cache, len) = (Vec::new(), get_row_start(nodes.len()));
        memory::reserve(&mut cache, len)?;
        cache.resize_with(len, || f64::NAN.to_bits().into());
        Ok(Self {
            samples,
            rows,
            cache,
        })
    }

    /// Writes the correlation of `node` with each of `others` to `values`.
    #[inline(always)]
    pub fn read_row(&self, node: Node, others: &[Node], values: &mut [f64]) {
        let (rows, cache) = (&self.rows[..], &self.cache[..]);
        let row = rows[node as usize] as usize;
        for (value, &other) in values.iter_mut().zip(others) {
            let other_row = rows[other as usize] as usize;
            // A node without a row leads past the end of the cache.
            let cell = cache.get(get_row_start(row.max(other_row)) + row.min(other_row));
            *value = cell.map_or(f64::NAN, |cell| f64::from_bits(cell.load(Relaxed)));
            if value.is_nan() {
                *value = dot(self.samples.column(node), self.samples.column(other));
                cell.inspect(|cell| cell.store(value.to_bits(), Relaxed));
            }
        }
    }
}

/// By node, the correlations with other parents that fits on `parent_sets` read.
fn count_lookups<'b>(size: usize, parent_sets: impl Iterator<Item = &'b [Node]>) -> Vec<usize> {
    let mut lookups = vec![0; size];
    for parents in parent_sets {
        parents
            .iter()
            .for_each(|&parent| lookups[parent as usize] += parents.len());
    }
    lookups
}

#[inline(always)]
fn get_row_start(row: usize) -> usize {
    row * (row + 1) / 2
}
