//! Direct implementations of the metrics' definitions, sharing no code with the kernels.

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive};
use ssid_core::graph::Graph;
use std::collections::BTreeMap;

pub struct NaiveGraph {
    pub parents: Vec<Vec<(usize, f64)>>,
    /// `reaches[a][b]`: a path of one or more edges leads from a to b.
    pub reaches: Vec<Vec<bool>>,
}

/// For each length, the number of annotated paths and the sum of their signs.
type ByLength = BTreeMap<usize, (BigInt, BigInt)>;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Effect {
    pub sign: Option<i8>,
    pub polarity: Option<f64>,
}

impl NaiveGraph {
    pub fn new(graph: &Graph) -> Self {
        let size = graph.size();
        let mut parents = vec![Vec::new(); size];
        for arc in graph.arcs() {
            parents[arc.to as usize].push((arc.from as usize, arc.weight));
        }
        let mut reaches = vec![vec![false; size]; size];
        let mut pending: Vec<_> = (0..size).map(|target| (target, target)).collect();
        while let Some((node, target)) = pending.pop() {
            for &(parent, _) in &parents[node] {
                if !std::mem::replace(&mut reaches[parent][target], true) {
                    pending.push((parent, target));
                }
            }
        }
        Self { parents, reaches }
    }

    pub fn size(&self) -> usize {
        self.parents.len()
    }

    pub fn has_cycle(&self) -> bool {
        (0..self.size()).any(|node| self.reaches[node][node])
    }

    pub fn list_parents(&self, node: usize) -> Vec<usize> {
        self.parents[node].iter().map(|parent| parent.0).collect()
    }

    pub fn is_ancestor_or_self(&self, a: usize, b: usize) -> bool {
        a == b || self.reaches[a][b]
    }

    /// The adjustment criterion: no descendant of a mediator is adjusted for,
    /// and the set separates the pair in the moral proper back-door graph.
    pub fn is_valid_adjustment(&self, source: usize, target: usize, set: &[usize]) -> bool {
        let nodes = 0..self.size();
        let is_mediator =
            |node: usize| self.reaches[source][node] && self.is_ancestor_or_self(node, target);
        if nodes
            .clone()
            .any(|node| is_mediator(node) && set.iter().any(|&z| self.is_ancestor_or_self(node, z)))
        {
            return false;
        }
        let parents = |node: usize| {
            let all = self.parents[node].iter().map(|parent| parent.0);
            all.filter(move |&parent| parent != source || !is_mediator(node))
        };
        // Each ancestor of the pair or the set joins its whole family.
        let mut groups: Vec<usize> = nodes.collect();
        let find_root = |groups: &[usize], mut node: usize| {
            while groups[node] != node {
                node = groups[node];
            }
            node
        };
        let mut is_visited = vec![false; self.size()];
        let mut pending = [&[source, target], set].concat();
        while let Some(node) = pending.pop() {
            if std::mem::replace(&mut is_visited[node], true) {
                continue;
            }
            pending.extend(parents(node));
            let open: Vec<usize> = parents(node)
                .chain([node])
                .filter(|node| !set.contains(node))
                .collect();
            for pair in open.windows(2) {
                let (a, b) = (find_root(&groups, pair[0]), find_root(&groups, pair[1]));
                groups[a.max(b)] = a.min(b);
            }
        }
        find_root(&groups, source) != find_root(&groups, target)
    }

    pub fn is_sid_error(&self, source: usize, target: usize, parents: &[usize]) -> bool {
        if parents.contains(&target) {
            self.reaches[source][target]
        } else {
            !self.is_valid_adjustment(source, target, parents)
        }
    }

    /// The effects of `source` on each node, in big integers. Weights are integers.
    pub fn compute_effects(&self, source: usize) -> Vec<Effect> {
        let mut descendants: Vec<usize> = (0..self.size())
            .filter(|&node| self.reaches[source][node])
            .collect();
        // A node has more ancestors than any of its parents has.
        descendants.sort_by_cached_key(|&node| self.reaches.iter().filter(|row| row[node]).count());
        let mut totals = vec![BigInt::default(); self.size()];
        let mut lengths = vec![ByLength::new(); self.size()];
        totals[source] = 1.into();
        lengths[source].insert(0, (1.into(), 1.into()));
        let mut effects = vec![
            Effect {
                sign: Some(0),
                polarity: Some(0.0)
            };
            self.size()
        ];
        for node in descendants {
            for &(parent, weight) in self.parents[node]
                .iter()
                .filter(|parent| !parent.1.is_nan())
            {
                let term = &totals[parent] * weight as i64;
                totals[node] += term;
                for (length, (paths, signs)) in lengths[parent].clone() {
                    let entry = lengths[node].entry(length + 1).or_default();
                    entry.0 += paths;
                    entry.1 += signs * (weight as i64).signum();
                }
            }
            let mean = |(paths, signs): &(BigInt, BigInt)| {
                signs.to_f64().unwrap() / paths.to_f64().unwrap()
            };
            let known = !lengths[node].is_empty();
            effects[node] = Effect {
                sign: totals[node].signum().to_i8().filter(|_| known),
                polarity: known.then(|| {
                    lengths[node].values().map(mean).sum::<f64>() / lengths[node].len() as f64
                }),
            };
        }
        effects
    }
}

#[derive(Debug, Clone, Copy)]
pub struct NaivePair {
    pub from: usize,
    pub to: usize,
    pub sid_error: bool,
    pub sign_error: bool,
    pub gap: f64,
    pub signs: [Option<i8>; 2],
}

/// Every pair from `sources`, in order.
pub fn score_pairs_naively(
    truth: &NaiveGraph,
    estimate: &NaiveGraph,
    sources: &[usize],
    all_pairs: bool,
) -> Vec<NaivePair> {
    let mut naive_pairs = Vec::new();
    for &from in sources {
        let (true_effects, estimated_effects) =
            (truth.compute_effects(from), estimate.compute_effects(from));
        for to in (0..truth.size()).filter(|&to| to != from) {
            let sid_error = truth.is_sid_error(from, to, &estimate.list_parents(from));
            let charged = all_pairs || !sid_error;
            let signs = [true_effects[to].sign, estimated_effects[to].sign];
            let gap = true_effects[to]
                .polarity
                .zip(estimated_effects[to].polarity)
                .map_or(0.0, |(a, b)| (a - b).abs());
            naive_pairs.push(NaivePair {
                from,
                to,
                sid_error,
                sign_error: charged && matches!(signs[0], Some(1 | -1)) && signs[0] != signs[1],
                gap: if charged { gap } else { 0.0 },
                signs,
            });
        }
    }
    naive_pairs
}
