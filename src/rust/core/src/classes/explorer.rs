//! Enumerates the sources of chordal subproblems, and fails past `WORK_LIMIT`.

use super::rooted::{InducedSubgraph, Subproblem};
use super::skeleton::Skeleton;
use crate::graph::adjacency::Adjacency;
use crate::graph::Node;
use crate::{memory, Control, Error, Result};
use std::collections::HashMap;

/// The edges that a search may visit before it fails, in about a second.
pub const WORK_LIMIT: usize = 40_000_000;
/// What making and looking up one subproblem costs, in edges visited.
const WORK_PER_SUBPROBLEM: usize = 12;
/// What keeping a choice costs, so that the limit bounds memory as well.
const WORK_PER_CHOICE: usize = 32;

/// A subproblem's index, or `None` if no orientation agrees with the background arcs.
pub type SubproblemIndex = Option<u32>;
/// The subproblem without nodes, which can be directed in one way.
const EMPTY_SUBPROBLEM: u32 = 0;

/// A subproblem, once its choices are known.
pub enum Decomposition {
    /// The parents that its nodes inherit, and each source with the subproblem it leaves.
    Alternatives(Vec<Node>, Vec<(Node, u32)>),
    /// Independent subproblems.
    Product(Vec<u32>),
}

pub struct Explorer<'a> {
    pub edges: &'a Skeleton,
    /// Each node's parents in every member.
    compelled: &'a Adjacency,
    cached: HashMap<Subproblem, SubproblemIndex>,
    /// A subproblem comes after those that it splits into.
    pub subproblems: Vec<Decomposition>,
    pub work: usize,
    control: &'a Control<'a>,
}

impl<'a> Explorer<'a> {
    pub fn new(edges: &'a Skeleton, compelled: &'a Adjacency, control: &'a Control) -> Self {
        Self {
            edges,
            compelled,
            cached: HashMap::new(),
            subproblems: vec![Decomposition::Product(Vec::new())],
            work: 0,
            control,
        }
    }

    /// A node that has these `parents`, besides its compelled ones, in every member.
    pub fn add_oriented_node(&mut self, node: Node, parents: Vec<Node>) -> u32 {
        self.push(Decomposition::Alternatives(
            parents,
            vec![(node, EMPTY_SUBPROBLEM)],
        ))
    }

    /// The subproblem that is directed by directing each of `subproblems`.
    pub fn add_product(&mut self, subproblems: &[SubproblemIndex]) -> Result<SubproblemIndex> {
        let Some(mut subproblems) = subproblems.iter().copied().collect::<Option<Vec<u32>>>()
        else {
            return Ok(None);
        };
        subproblems.retain(|&subproblem| subproblem != EMPTY_SUBPROBLEM);
        Ok(Some(match subproblems[..] {
            [] => EMPTY_SUBPROBLEM,
            [only] => only,
            _ => {
                self.charge_work(WORK_PER_CHOICE)?;
                self.push(Decomposition::Product(subproblems))
            }
        }))
    }

    /// The subproblem that is directed by taking one source, and directing what it leaves.
    pub fn add_choice(
        &mut self,
        inherited: Vec<Node>,
        sources: Vec<(Node, SubproblemIndex)>,
    ) -> Result<SubproblemIndex> {
        let keep_feasible =
            |(source, remainder): (Node, SubproblemIndex)| Some((source, remainder?));
        let choices: Vec<(Node, u32)> = sources.into_iter().filter_map(keep_feasible).collect();
        for &(source, _) in &choices {
            self.charge_work(
                WORK_PER_CHOICE + inherited.len() + self.compelled.list(source as usize).len(),
            )?;
        }
        Ok((!choices.is_empty())
            .then(|| self.push(Decomposition::Alternatives(inherited, choices))))
    }

    /// What each node leaves to direct when it is the source. The work is charged
    /// first, so a large subproblem is rejected at once, and recursion is never more than
    /// a few hundred deep.
    pub fn explore_sources(&mut self, subgraph: &InducedSubgraph) -> Result<Vec<SubproblemIndex>> {
        let sources = (0..subgraph.size()).filter(|&source| subgraph.can_be_source(source));
        let work = subgraph.work() + WORK_PER_SUBPROBLEM * subgraph.size();
        self.charge_work(work.saturating_mul(sources.clone().count() + 1))?;
        let mut indices = vec![None; subgraph.size()];
        for source in sources {
            self.control.tick(8 * work)?;
            if let Some(children) = subgraph.split_at_source(source) {
                let children = children
                    .into_iter()
                    .map(|subproblem| self.explore_subproblem(subproblem));
                let children = children.collect::<Result<Vec<SubproblemIndex>>>()?;
                indices[source] = self.add_product(&children)?;
            }
        }
        Ok(indices)
    }

    fn explore_subproblem(&mut self, subproblem: Subproblem) -> Result<SubproblemIndex> {
        if let Some(&cached) = self.cached.get(&subproblem) {
            return Ok(cached);
        }
        let remainders = self.explore_sources(&InducedSubgraph::new(&subproblem, self.edges))?;
        let sources = subproblem.nodes.iter().copied().zip(remainders).collect();
        let indices = self.add_choice(subproblem.inherited.clone(), sources)?;
        self.cached.insert(subproblem, indices);
        Ok(indices)
    }

    fn push(&mut self, subproblem: Decomposition) -> u32 {
        self.subproblems.push(subproblem);
        self.subproblems.len() as u32 - 1
    }

    fn charge_work(&mut self, work: usize) -> Result<()> {
        const MEMORY_CHECK_INTERVAL: usize = 1 << 20;
        let before = self.work;
        self.work = before.saturating_add(work);
        if self.work > WORK_LIMIT {
            return Err(Error::ClassTooLarge(Vec::new()));
        }
        if before / MEMORY_CHECK_INTERVAL != self.work / MEMORY_CHECK_INTERVAL {
            // Enough for the next interval, and for the tables to double.
            memory::check_available_memory(
                16 * (MEMORY_CHECK_INTERVAL + work) + 256 * self.subproblems.len(),
            )?;
        }
        self.control.tick(work)
    }
}
