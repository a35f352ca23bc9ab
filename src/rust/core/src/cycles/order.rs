//! Improves an order of the nodes, so that fewer arcs run backwards.

use crate::graph::Node;
use crate::{Control, Result};
use fastrand::Rng;

pub type Arc = (Node, Node);

/// Positions start this far apart, which leaves gaps to move nodes into.
const SPACING: u64 = 1 << 31;

pub struct OrderOptimiser {
    /// Each node's neighbours, with the change in the backward arcs' cost when the node
    /// moves from before that neighbour to after it.
    neighbours: Vec<Vec<(Node, i64)>>,
    positions: Vec<u64>,
    breakpoints: Vec<(u64, i64)>,
}

impl OrderOptimiser {
    /// `levels` is parallel to `arcs`.
    pub fn new(size: usize, arcs: &[Arc], levels: &[u32]) -> Self {
        let mut neighbours = vec![Vec::new(); size];
        let max_level = levels
            .iter()
            .max()
            .map_or(1, |&max_level| u64::from(max_level).max(1));
        for (&(from, to), &level) in arcs.iter().zip(levels) {
            // An arc outweighs many of a lower level, as far as an integer allows.
            let cost = 1 << (u64::from(level) * 24 / max_level);
            neighbours[from as usize].push((to, cost));
            neighbours[to as usize].push((from, -cost));
        }
        Self {
            neighbours,
            positions: vec![0; size],
            breakpoints: Vec::new(),
        }
    }

    /// Moves each node in turn to a position of minimum cost. Choosing at random among
    /// tied positions lets the search cross plateaus.
    pub fn sweep(&mut self, order: &mut [Node], rng: &mut Rng, control: &Control) -> Result<()> {
        for (index, &node) in (1..).zip(order.iter()) {
            self.positions[node as usize] = index * SPACING;
        }
        let end = (order.len() as u64 + 1) * SPACING;
        for &node in order.iter() {
            self.move_node(node as usize, end, rng);
            control.tick(self.breakpoints.len())?;
        }
        order.sort_unstable_by_key(|&node| (self.positions[node as usize], node));
        Ok(())
    }

    fn move_node(&mut self, node: usize, end: u64, rng: &mut Rng) {
        let breakpoint = |&(other, change): &(Node, i64)| (self.positions[other as usize], change);
        self.breakpoints.clear();
        self.breakpoints
            .extend(self.neighbours[node].iter().map(breakpoint));
        self.breakpoints
            .sort_unstable_by_key(|breakpoint| breakpoint.0);
        self.breakpoints.push((end, 0));

        let (mut cost, mut min_cost, mut tie_count) = (0, i64::MAX, 0);
        let (mut low, mut chosen) = (0, 0..0);
        for &(high, change) in &self.breakpoints {
            if high > low && cost <= min_cost {
                tie_count = if cost < min_cost { 1 } else { tie_count + 1 };
                min_cost = cost;
                if rng.u32(..tie_count) == 0 {
                    chosen = low + 1..high;
                }
            }
            (low, cost) = (high, cost + change);
        }
        if !chosen.is_empty() {
            self.positions[node] = rng.u64(chosen);
        }
    }
}
