//! Seeded hashes of node names, which break ties so that neither the alphabetical
//! order of the names nor the order of the nodes decides anything.

use crate::graph::{Edge, Node};
use crate::{Error, Result};

/// One hash per node, a function of its name and the seed on every platform.
#[derive(Debug, Clone)]
pub struct NodeHashes {
    seed: u64,
    hashes: Vec<u64>,
}

impl NodeHashes {
    /// Hashes `names`, which are in node order.
    pub fn new(names: impl Iterator<Item = impl AsRef<[u8]>>, seed: u64) -> Self {
        let hash_name = |name: &[u8]| {
            let bytes = name.iter().map(|&byte| u64::from(byte));
            bytes.fold(combine_hashes(0, seed), combine_hashes)
        };
        let hashes = names.map(|name| hash_name(name.as_ref())).collect();
        Self { seed, hashes }
    }

    /// The seed that the names were hashed with.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The number of nodes.
    pub fn node_count(&self) -> usize {
        self.hashes.len()
    }

    /// Each node's index in the order of ascending hashes.
    pub fn compute_ranks(&self) -> Vec<Node> {
        let mut order: Vec<Node> = (0..self.hashes.len() as Node).collect();
        order.sort_by_key(|&node| self.get(node));
        let mut ranks = vec![0; order.len()];
        for (rank, node) in (0..).zip(order) {
            ranks[node as usize] = rank;
        }
        ranks
    }

    pub(crate) fn check_node_count(&self, expected: usize) -> Result<()> {
        match self.node_count() {
            actual if actual == expected => Ok(()),
            actual => Err(Error::SizeMismatch(expected, actual)),
        }
    }

    pub(crate) fn get(&self, node: Node) -> u64 {
        self.hashes[node as usize]
    }

    /// A hash of a set of arcs that adds up over disjoint sets without overflow.
    pub(crate) fn hash_arcs(&self, arcs: &[Edge]) -> u64 {
        let hash_arc = |arc: &Edge| combine_hashes(self.get(arc.from), self.get(arc.to)) >> 32;
        arcs.iter().map(hash_arc).sum()
    }
}

/// Mixes `value` into `state`, by one step of SplitMix64 on each.
pub(crate) fn combine_hashes(state: u64, value: u64) -> u64 {
    mix_bits(state ^ mix_bits(value))
}

fn mix_bits(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}
