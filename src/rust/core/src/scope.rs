//! The ordered pairs of nodes that are scored.

use crate::graph::Node;
use crate::lanes::Lanes;
use crate::{Error, Result};

/// The pairs from some sources to some targets, except those of a node with itself.
#[derive(Debug, Clone)]
pub struct Scope {
    sources: Vec<Node>,
    is_source: Vec<bool>,
    is_target: Vec<bool>,
}

impl Scope {
    /// `None` stands for every node.
    pub fn new(size: usize, sources: Option<&[Node]>, targets: Option<&[Node]>) -> Result<Self> {
        let build_flags = |nodes: Option<&[Node]>, name| {
            let mut flags = vec![nodes.is_none(); size];
            for &node in nodes.unwrap_or_default() {
                *flags.get_mut(node as usize).ok_or(Error::BadOption(name))? = true;
            }
            Ok(flags)
        };
        Ok(Self::from_flags(
            build_flags(sources, "sources")?,
            build_flags(targets, "targets")?,
        ))
    }

    fn from_flags(is_source: Vec<bool>, is_target: Vec<bool>) -> Self {
        let nodes = 0..is_source.len() as Node;
        Self {
            sources: nodes.filter(|&node| is_source[node as usize]).collect(),
            is_source,
            is_target,
        }
    }

    /// The same targets, for those sources that pass `keep`.
    pub fn filter_sources(&self, keep: impl Fn(Node) -> bool) -> Self {
        let kept = (0..)
            .zip(&self.is_source)
            .map(|(node, &is_source)| is_source && keep(node));
        Self::from_flags(kept.collect(), self.is_target.clone())
    }

    /// The number of nodes, in scope or not.
    pub fn size(&self) -> usize {
        self.is_source.len()
    }

    /// The sources, ascending.
    pub fn sources(&self) -> &[Node] {
        &self.sources
    }

    /// Whether effects on this node are scored.
    #[inline(always)]
    pub fn is_target(&self, node: Node) -> bool {
        self.is_target[node as usize]
    }

    /// Whether this node's effects are scored.
    pub fn is_source(&self, node: Node) -> bool {
        self.is_source[node as usize]
    }

    /// Whether the effect of `source` on another node `target` is scored.
    pub fn contains(&self, source: Node, target: Node) -> bool {
        self.is_source(source) && self.is_target(target)
    }

    /// The number of ordered pairs.
    pub fn pair_count(&self) -> u64 {
        let targets = self.is_target.iter().filter(|&&is_target| is_target);
        self.sources.len() as u64 * targets.count() as u64 - self.count_source_targets()
    }

    /// The number of pairs that are scored in either order.
    pub fn unordered_pair_count(&self) -> u64 {
        let overlap = self.count_source_targets();
        self.pair_count() - overlap * overlap.saturating_sub(1) / 2
    }

    /// The number of nodes that are sources and targets.
    fn count_source_targets(&self) -> u64 {
        let overlap = self.sources.iter().filter(|&&node| self.is_target(node));
        overlap.count() as u64
    }

    /// `lanes` if the node is a target, else none.
    #[inline(always)]
    pub(crate) fn mask_if_target(&self, node: Node, lanes: Lanes) -> Lanes {
        if self.is_target(node) {
            lanes
        } else {
            Lanes::NONE
        }
    }
}
