//! Sums over shortest paths, nearest nodes first, for a group of sources at once.

use super::rows::Rows;
use super::search_graph::SearchGraph;
use crate::effects::SignLanes;
use crate::graph::Node;
use crate::lane_values::select_lanes;
use crate::lanes::{iterate_set_bits, Group};
use crate::{memory, Control, Result};

#[derive(Default)]
pub struct Layers {
    pub rows: Rows,
    /// By row, the lanes that have reached it, and those new in this layer.
    visited: Vec<[Group; 2]>,
    /// Rows with the lanes that reach them, nearest first.
    steps: Vec<(u32, Group)>,
}

impl Layers {
    /// Resolves the group's lanes that have both signs, and returns those that
    /// are still uncertain at any node. `origins` are bits and their sources.
    pub fn sum_paths(
        &mut self,
        search_graph: &SearchGraph,
        origins: impl Iterator<Item = (usize, Node)>,
        group: usize,
        signs: &mut [SignLanes],
        control: &Control,
    ) -> Result<Group> {
        self.rows.clear(search_graph.regulators.len())?;
        memory::refill(&mut self.visited, search_graph.regulators.len(), [0; 2])?;
        self.steps.clear();
        for (bit, source) in origins {
            if let Some(row) = search_graph.rows[source as usize] {
                self.rows.set(row as usize, bit, 0, 1.0);
                self.visited[row as usize][0] |= 1 << bit;
                self.steps.push((row, 1 << bit));
                self.rows.integer_lanes |= Group::from(!search_graph.is_fractional(source)) << bit;
            }
        }
        self.sum_regulators(search_graph, control)?;
        self.resolve_signs(search_graph, group, signs, control)
    }

    fn sum_regulators(&mut self, search_graph: &SearchGraph, control: &Control) -> Result<()> {
        let mut frontier = 0..self.steps.len();
        for distance in 0..search_graph.max_length {
            memory::reserve(&mut self.steps, self.visited.len())?;
            for index in frontier.clone() {
                let (row, lanes) = self.steps[index];
                for &next in search_graph.child_rows.list(row as usize) {
                    let [visited, arrived] = &mut self.visited[next as usize];
                    let unvisited = lanes & !*visited;
                    // Both conditions in one comparison, so that there is one predictable branch.
                    if u8::from(unvisited != 0) > u8::from(*arrived != 0) {
                        self.steps.push((next, 0));
                    }
                    *arrived |= unvisited;
                }
            }
            frontier = frontier.end..self.steps.len();
            if frontier.is_empty() {
                break;
            }
            for index in frontier.clone() {
                let row = self.steps[index].0 as usize;
                let [visited, lanes] = self.visited[row];
                (self.visited[row], self.steps[index].1) = ([visited | lanes, 0], lanes);
                let node = search_graph.regulators[row] as usize;
                let effects =
                    self.rows
                        .sum_parents(search_graph, node, Some(distance), lanes, control)?;
                for bit in iterate_set_bits(lanes) {
                    self.rows.set(row, bit, distance + 1, effects[bit]);
                }
            }
        }
        Ok(())
    }

    fn resolve_signs(
        &self,
        search_graph: &SearchGraph,
        group: usize,
        signs: &mut [SignLanes],
        control: &Control,
    ) -> Result<Group> {
        let mut uncertain = 0;
        control.tick(signs.len())?;
        for (node, signs) in signs.iter_mut().enumerate() {
            let requested = signs.positive.group(group) & signs.negative.group(group);
            if requested == 0 {
                continue;
            }
            let effects = match search_graph.rows[node] {
                Some(row) => self.rows.effects(row as usize),
                None => self
                    .rows
                    .sum_parents(search_graph, node, None, requested, control)?,
            };
            // A NaN keeps both signs.
            let [nonpositive, nonnegative] = [
                select_lanes(|bit| effects[bit] <= 0.0),
                select_lanes(|bit| effects[bit] >= 0.0),
            ];
            signs.positive.remove_group(group, requested & nonpositive);
            signs.negative.remove_group(group, requested & nonnegative);
            uncertain |= requested & !(nonpositive | nonnegative);
        }
        Ok(uncertain)
    }

    /// The rows that a lane reaches, nearest first: its source, then the rest.
    pub fn iterate_reached_rows(&self, bit: usize) -> impl Iterator<Item = usize> + '_ {
        let steps = self.steps.iter().filter(move |step| step.1 >> bit & 1 == 1);
        steps.map(|step| step.0 as usize)
    }
}
