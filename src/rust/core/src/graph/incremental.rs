//! A DAG with incremental arc insertion, which rejects arcs that close a cycle.
//!
//! A topological order is maintained on insertion (Pearce and Kelly 2007), so an
//! arc that agrees with it takes constant time and any other a local search.

use super::Node;
use crate::{Control, Result};

const DOWN: usize = 0;
const UP: usize = 1;

pub struct IncrementalDag {
    /// Each node's children and parents.
    neighbours: [Vec<Vec<Node>>; 2],
    positions: Vec<u32>,
    /// The nodes that each search direction visited, and the direction that visited each node.
    visited: [Vec<Node>; 2],
    visited_by: Vec<Option<u8>>,
}

impl IncrementalDag {
    /// Arcs from lower nodes to higher ones are the quickest to add.
    pub fn new(size: usize) -> Self {
        Self {
            neighbours: [vec![Vec::new(); size], vec![Vec::new(); size]],
            positions: (0..size as u32).collect(),
            visited: Default::default(),
            visited_by: vec![None; size],
        }
    }

    /// Adds the arc unless it would close a cycle, and returns whether it was added.
    pub fn try_add_arc(&mut self, from: Node, to: Node, control: &Control) -> Result<bool> {
        if self.positions[from as usize] > self.positions[to as usize] {
            if self.has_path(to, from, control)? {
                return Ok(false);
            }
            self.reorder();
        }
        self.neighbours[DOWN][from as usize].push(to);
        self.neighbours[UP][to as usize].push(from);
        Ok(true)
    }

    /// A bidirectional search among the positions from `start` to `end`.
    fn has_path(&mut self, start: Node, end: Node, control: &Control) -> Result<bool> {
        for node in self
            .visited
            .iter_mut()
            .flat_map(|visited| visited.drain(..))
        {
            self.visited_by[node as usize] = None;
        }
        for (direction, node) in [(DOWN, start), (UP, end)] {
            self.visited[direction].push(node);
            self.visited_by[node as usize] = Some(direction as u8);
        }
        let position_range = self.positions[start as usize]..=self.positions[end as usize];
        let mut step = 0;
        while self.visited.iter().any(|visited| step < visited.len()) {
            for direction in [DOWN, UP] {
                let Some(&node) = self.visited[direction].get(step) else {
                    continue;
                };
                let neighbours = &self.neighbours[direction][node as usize];
                control.tick(1 + neighbours.len())?;
                for &next in neighbours {
                    if !position_range.contains(&self.positions[next as usize]) {
                        continue;
                    }
                    match self.visited_by[next as usize] {
                        Some(other) if other != direction as u8 => return Ok(true),
                        Some(_) => {}
                        None => {
                            self.visited_by[next as usize] = Some(direction as u8);
                            self.visited[direction].push(next);
                        }
                    }
                }
            }
            step += 1;
        }
        Ok(false)
    }

    /// Reassigns the positions of the visited nodes, ancestors first.
    fn reorder(&mut self) {
        let position = |node: &Node| self.positions[*node as usize];
        for visited in &mut self.visited {
            visited.sort_unstable_by_key(position);
        }
        let moved = self.visited[UP].iter().chain(&self.visited[DOWN]);
        let mut free_positions: Vec<u32> = moved.clone().map(position).collect();
        free_positions.sort();
        for (&node, position) in moved.zip(free_positions) {
            self.positions[node as usize] = position;
        }
    }
}
