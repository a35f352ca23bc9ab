//! Counts and uniformly samples the orientations of a chordal graph that have no
//! cycle or v-structure, by Clique-Picking (Wienöbst, Bannach and Liśkiewicz 2021).
//!
//! An orientation starts with a permutation of one maximal clique, which leaves
//! independent subproblems. Moving that clique along an edge of the clique tree
//! changes their product by a factor that depends only on the edge, so a
//! subproblem costs one traversal of its cliques. Counts are held as logarithms.

use super::clique_tree::{CliqueForest, NodeSet, TreeEdge};
use super::prefixes::{Chain, ForbiddenPrefixes};
use crate::graph::Node;
use crate::random::{sample_log_weighted, sum_log_weights};
use crate::{Control, Result};
use fastrand::Rng;
use std::cmp::Reverse;
use std::collections::HashMap;

/// The cliques reachable from `entry` over separators that properly contain
/// `separator`, without the nodes of `separator`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Subproblem<'a> {
    entry: usize,
    separator: &'a NodeSet,
}

/// A clique that a subproblem's orientation may start with.
#[derive(Clone, Copy)]
struct Start {
    clique: usize,
    /// The clique from which the traversal reached it.
    predecessor: usize,
    /// The log count of the subproblems that it leaves, minus that of the entry.
    log_ratio: f64,
    chain: Chain,
}

pub struct CliquePicker<'a> {
    forest: &'a CliqueForest,
    prefixes: ForbiddenPrefixes<'a>,
    /// For each clique, the change in `Start::log_ratio` from its parent to it.
    log_steps: Vec<f64>,
    /// The log count of all orientations is the sum of these, one per clique.
    pub log_factors: Vec<f64>,
    /// The starts of the last subproblem traversed, and their log weights.
    starts: Vec<Start>,
    log_weights: Vec<f64>,
}

impl<'a> CliquePicker<'a> {
    pub fn new(forest: &'a CliqueForest, control: &Control) -> Result<Self> {
        let clique_count = forest.cliques.len();
        let mut picker = Self {
            forest,
            prefixes: ForbiddenPrefixes::new(forest),
            log_steps: vec![0.0; clique_count],
            log_factors: vec![0.0; clique_count],
            starts: Vec::new(),
            log_weights: Vec::new(),
        };
        // A subproblem only reads the steps of edges with larger separators.
        let mut order: Vec<usize> = (0..clique_count).collect();
        order.sort_by_key(|&clique| Reverse(forest.separators[clique].nodes.len()));
        let mut cache = HashMap::new();
        for clique in order {
            let separator = &forest.separators[clique];
            let mut compute_log_total = |entry| -> Result<f64> {
                let subproblem = Subproblem { entry, separator };
                if let Some(&log_total) = cache.get(&subproblem) {
                    return Ok(log_total);
                }
                picker.list_starts(subproblem, control)?;
                let log_total = sum_log_weights(picker.log_weights.iter().copied());
                cache.insert(subproblem, log_total);
                Ok(log_total)
            };
            let at_child = compute_log_total(clique)?;
            let at_parent = compute_log_total(forest.parents[clique].unwrap_or(clique))?;
            picker.log_factors[clique] = at_child;
            picker.log_steps[clique] = at_parent - at_child;
        }
        Ok(picker)
    }

    /// Fills `starts` and `log_weights`.
    fn list_starts(&mut self, subproblem: Subproblem<'a>, control: &Control) -> Result<()> {
        let Subproblem { entry, separator } = subproblem;
        self.prefixes.reset(separator);
        self.log_weights.clear();
        self.starts.clear();
        self.starts.push(Start {
            clique: entry,
            predecessor: entry,
            log_ratio: 0.0,
            chain: None,
        });
        while let Some(&start) = self.starts.get(self.log_weights.len()) {
            let clique = &self.forest.cliques[start.clique];
            control.tick(16 * clique.len())?;
            let log_count = self.prefixes.count_log_permutations(clique, start.chain);
            self.log_weights.push(start.log_ratio + log_count);
            let edges = self.forest.find_edges_containing(start.clique, separator);
            for &TreeEdge {
                neighbour, child, ..
            } in edges
            {
                if neighbour != start.predecessor {
                    let sign = if neighbour == child { 1.0 } else { -1.0 };
                    let prefix = &self.forest.separators[child];
                    self.starts.push(Start {
                        clique: neighbour,
                        predecessor: start.clique,
                        log_ratio: start.log_ratio + sign * self.log_steps[child],
                        chain: self.prefixes.extend_chain(start.chain, prefix),
                    });
                }
            }
        }
        Ok(())
    }

    /// A topological order of a uniformly random orientation of the component
    /// whose first clique is `root`.
    pub fn sample_order(
        &mut self,
        root: usize,
        rng: &mut Rng,
        control: &Control,
    ) -> Result<Vec<Node>> {
        let mut order = Vec::new();
        let mut stack = vec![Subproblem {
            entry: root,
            separator: &self.forest.separators[root],
        }];
        while let Some(subproblem) = stack.pop() {
            self.list_starts(subproblem, control)?;
            let start = self.starts[sample_log_weighted(self.log_weights.iter().copied(), rng)];
            let clique = &self.forest.cliques[start.clique];
            order.extend(self.prefixes.sample_permutation(clique, start.chain, rng));
            let remaining = split_subproblem(self.forest, subproblem.separator, start.clique);
            stack.extend(remaining.into_iter().rev());
        }
        Ok(order)
    }
}

/// What remains of the subproblem with `separator` once it starts with the clique
/// `first`: smaller subproblems, each after those that hold its separator.
fn split_subproblem<'a>(
    forest: &'a CliqueForest,
    separator: &'a NodeSet,
    first: usize,
) -> Vec<Subproblem<'a>> {
    let mut subproblems = Vec::new();
    // A clique, its predecessor, and the separator of the subproblem that holds it.
    let mut stack = vec![(first, first, None::<&NodeSet>)];
    while let Some((clique, predecessor, enclosing)) = stack.pop() {
        let edges = forest.find_edges_containing(clique, separator);
        for edge in edges.filter(|edge| edge.neighbour != predecessor) {
            let (entry, separator) = (edge.neighbour, &forest.separators[edge.child]);
            let enclosing = enclosing.filter(|enclosing| {
                enclosing.nodes.len() < separator.nodes.len() && enclosing.is_subset(separator)
            });
            if enclosing.is_none() {
                subproblems.push(Subproblem { entry, separator });
            }
            stack.push((entry, clique, enclosing.or(Some(separator))));
        }
    }
    subproblems
}
