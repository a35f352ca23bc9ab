//! A breadth-first search for the signs of the shortest paths from each source of a block.

use super::search_graph::SearchGraph;
use crate::effects::SignLanes;
use crate::graph::Node;
use crate::lanes::Lanes;
use crate::{memory, Control, Result};

#[derive(Default)]
pub struct Search {
    /// By node, the lanes that reached it at an earlier distance.
    visited: Vec<Lanes>,
    /// By node, the lanes that have arrived in this step.
    arrived: Vec<Lanes>,
    /// The nodes of the last step, with the lanes that arrived there.
    frontier: Vec<(Node, Lanes)>,
    next: Vec<Node>,
}

impl Search {
    /// A lane whose shortest paths disagree is left both positive and negative.
    pub fn compute_signs(
        &mut self,
        search_graph: &SearchGraph,
        sources: &[Node],
        signs: &mut [SignLanes],
        control: &Control,
    ) -> Result<()> {
        signs.fill(SignLanes::default());
        if search_graph.has_unknown {
            self.traverse(search_graph, sources, true, |_, _, _, _| {}, control)?;
            for (signs, &reached) in signs.iter_mut().zip(&self.visited) {
                signs.unknown = reached;
            }
        }
        for (lane, &source) in sources.iter().enumerate() {
            signs[source as usize].positive.insert(lane);
        }
        self.traverse(
            search_graph,
            sources,
            false,
            #[inline(always)]
            |from, to, sign, lanes| {
                let (same, opposite) = (signs[from].positive, signs[from].negative);
                let inherited = match sign {
                    Some(1) => [same, opposite],
                    Some(-1) => [opposite, same],
                    _ => return,
                };
                signs[to].positive |= inherited[0] & lanes;
                signs[to].negative |= inherited[1] & lanes;
            },
            control,
        )?;
        for (signs, &annotated) in signs.iter_mut().zip(&self.visited) {
            signs.unknown &= !annotated;
        }
        Ok(())
    }

    /// Calls `visit_arc` with the ends and sign of each arc, and the lanes for
    /// which it ends a shortest path. Leaves in `visited` the lanes that reach each node.
    fn traverse(
        &mut self,
        search_graph: &SearchGraph,
        sources: &[Node],
        follows_unknown: bool,
        mut visit_arc: impl FnMut(usize, usize, Option<i8>, Lanes),
        control: &Control,
    ) -> Result<()> {
        let size = search_graph.children.size();
        memory::refill(&mut self.visited, size, Lanes::NONE)?;
        memory::refill(&mut self.arrived, size, Lanes::NONE)?;
        self.next.clear();
        for (lane, &source) in sources.iter().enumerate() {
            self.arrived[source as usize].insert(lane);
            self.next.push(source);
        }
        control.run_vectorised(
            #[inline(always)]
            || {
                for _ in 0..search_graph.max_length {
                    self.advance()?;
                    if self.frontier.is_empty() {
                        break;
                    }
                    for &(node, lanes) in &self.frontier {
                        let children = search_graph.children.list(node as usize);
                        control.tick(1 + children.len())?;
                        for child in children {
                            let to = child.node as usize;
                            let unvisited = lanes & !self.visited[to];
                            if unvisited.any() && (follows_unknown || child.sign.is_some()) {
                                if !self.arrived[to].any() {
                                    self.next.push(child.node);
                                }
                                self.arrived[to] |= unvisited;
                                visit_arc(node as usize, to, child.sign, unvisited);
                            }
                        }
                    }
                }
                self.advance()
            },
        )
    }

    /// Moves the nodes reached in this step to `frontier`.
    #[inline(always)]
    fn advance(&mut self) -> Result<()> {
        self.frontier.clear();
        memory::reserve(&mut self.frontier, self.next.len())?;
        for node in self.next.drain(..) {
            let lanes = std::mem::take(&mut self.arrived[node as usize]);
            self.visited[node as usize] |= lanes;
            self.frontier.push((node, lanes));
        }
        Ok(())
    }
}
