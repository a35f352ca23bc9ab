//! Permutations of a clique that start with none of a chain of nested sets.
//!
//! An orientation that starts with a separator on the path to a clique is counted
//! at an earlier clique, so Clique-Picking forbids those prefixes.

use super::clique_tree::{CliqueForest, NodeSet};
use crate::graph::Node;
use crate::random::shuffle;
use fastrand::Rng;
use std::iter::successors;

/// The index of a chain's largest prefix, or `None` for the empty chain.
pub type Chain = Option<usize>;

struct Prefix<'a> {
    set: &'a NodeSet,
    smaller: Chain,
    /// The share of the permutations of `set` that avoid the smaller prefixes.
    allowed_share: f64,
}

/// Linked lists of prefixes, which share their tails.
pub struct ForbiddenPrefixes<'a> {
    prefixes: Vec<Prefix<'a>>,
    /// Sorted nodes that every clique and prefix contains, and no permutation does.
    excluded: &'a [Node],
    log_factorials: Vec<f64>,
}

impl<'a> ForbiddenPrefixes<'a> {
    pub fn new(forest: &CliqueForest) -> Self {
        let max_size = forest.cliques.iter().map(Vec::len).max().unwrap_or(0);
        let log_factorials = (0..=max_size).map(|size| libm::lgamma(size as f64 + 1.0));
        Self {
            prefixes: Vec::new(),
            excluded: &[],
            log_factorials: log_factorials.collect(),
        }
    }

    /// Discards every chain.
    pub fn reset(&mut self, excluded: &'a NodeSet) {
        self.prefixes.clear();
        self.excluded = &excluded.nodes;
    }

    /// The chain of `set` and those prefixes of `chain` that are subsets of it.
    pub fn extend_chain(&mut self, mut chain: Chain, set: &'a NodeSet) -> Chain {
        while let Some(prefix) = chain.map(|index| &self.prefixes[index]) {
            if prefix.set.is_subset(set) {
                if prefix.set.nodes.len() == set.nodes.len() {
                    return chain;
                }
                break;
            }
            chain = prefix.smaller;
        }
        self.prefixes.push(Prefix {
            set,
            smaller: chain,
            allowed_share: self.compute_allowed_share(&set.nodes, chain),
        });
        Some(self.prefixes.len() - 1)
    }

    /// The logarithm of the number of permutations of `clique` that avoid `chain`.
    pub fn count_log_permutations(&self, clique: &[Node], chain: Chain) -> f64 {
        self.log_factorials[clique.len() - self.excluded.len()]
            + libm::log(self.compute_allowed_share(clique, chain))
    }

    /// Samples by rejection: at least half of all permutations avoid any chain.
    pub fn sample_permutation(&self, clique: &[Node], chain: Chain, rng: &mut Rng) -> Vec<Node> {
        let mut permutation = clique.to_vec();
        permutation.retain(|node| self.excluded.binary_search(node).is_err());
        loop {
            shuffle(&mut permutation, rng);
            let is_prefix = |prefix: &Prefix| {
                let nodes = &prefix.set.nodes;
                let head = &permutation[..nodes.len() - self.excluded.len()];
                head.iter().all(|node| nodes.binary_search(node).is_ok())
            };
            if !self.iter_chain(chain).any(is_prefix) {
                return permutation;
            }
        }
    }

    /// Subtracts each forbidden permutation once, at its shortest forbidden prefix.
    fn compute_allowed_share(&self, nodes: &[Node], chain: Chain) -> f64 {
        let size = nodes.len() - self.excluded.len();
        let forbidden_shares = self.iter_chain(chain).map(|prefix| {
            let length = prefix.set.nodes.len() - self.excluded.len();
            let logs = &self.log_factorials;
            prefix.allowed_share * libm::exp(logs[length] + logs[size - length] - logs[size])
        });
        1.0 - forbidden_shares.sum::<f64>()
    }

    fn iter_chain(&self, chain: Chain) -> impl Iterator<Item = &Prefix<'a>> {
        successors(chain, |&index| self.prefixes[index].smaller).map(|index| &self.prefixes[index])
    }
}
