//! One DAG's effects for a block of sources, in two stages: the kinds of path
//! that join each pair, then the sign of their sum.

use super::{Paths, Sums};
use crate::graph::dag::Dag;
use crate::graph::Node;
use crate::lanes::Lanes;
use crate::{Control, Result};

/// The effects of a block's sources on one node. A lane that is in none of the
/// three has no effect.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct SignLanes {
    pub positive: Lanes,
    pub negative: Lanes,
    pub unknown: Lanes,
}

impl SignLanes {
    /// The lanes whose effect is 1 or -1.
    #[inline(always)]
    pub fn signed(&self) -> Lanes {
        self.positive | self.negative
    }

    /// The lanes whose effect is 1 in both, or -1 in both.
    #[inline(always)]
    pub fn find_agreeing_lanes(&self, other: &Self) -> Lanes {
        self.positive & other.positive | self.negative & other.negative
    }

    /// One lane's sign; `None` if it is unknown.
    #[inline(always)]
    pub fn sign(&self, lane: usize) -> Option<i8> {
        let sign = i8::from(self.positive.contains(lane)) - i8::from(self.negative.contains(lane));
        (!self.unknown.contains(lane)).then_some(sign)
    }
}

/// Every kind of path from a block's sources, which is what polarities need.
pub struct Traced<'a> {
    dag: &'a Dag,
    paths: &'a mut Paths,
}

impl<'a> Traced<'a> {
    /// Follows the paths from `sources`, one for each lane. `paths` is a buffer.
    pub fn new(
        dag: &'a Dag,
        sources: &[Node],
        paths: &'a mut Paths,
        control: &Control,
    ) -> Result<Self> {
        control.run_vectorised(
            #[inline(always)]
            || paths.trace_paths(dag, sources),
        )?;
        control.tick(dag.work())?;
        Ok(Self { dag, paths })
    }

    /// The graph that was traced.
    #[inline(always)]
    pub fn dag(&self) -> &'a Dag {
        self.dag
    }

    /// The paths that were found.
    #[inline(always)]
    pub fn paths(&self) -> &Paths {
        self.paths
    }

    /// Sums the paths to each node from the lanes in `get_requested(node)`.
    pub fn into_signs(
        self,
        get_requested: impl Fn(Node) -> Lanes,
        sums: &mut Sums,
        control: &Control,
    ) -> Result<Signs<'a>> {
        let mut signs = Signs(self);
        signs.resolve_signs(get_requested, sums, control)?;
        Ok(signs)
    }
}

/// The signs of total effects. A pair that was not requested may be both
/// positive and negative, and a source's effect on itself is positive.
pub struct Signs<'a>(Traced<'a>);

impl Signs<'_> {
    /// Resolves the signs of further pairs.
    pub fn resolve_signs(
        &mut self,
        get_requested: impl Fn(Node) -> Lanes,
        sums: &mut Sums,
        control: &Control,
    ) -> Result<()> {
        let Traced { dag, paths } = &mut self.0;
        sums.resolve(
            dag,
            paths,
            #[inline(always)]
            |position| get_requested(dag.node(position)),
            control,
        )
    }

    /// The effects on `node`.
    #[inline(always)]
    pub fn at(&self, node: Node) -> SignLanes {
        let (position, paths) = (self.0.dag.position(node), self.0.paths());
        SignLanes {
            positive: paths.positive(position),
            negative: paths.negative(position),
            unknown: paths.unknown(position),
        }
    }
}
