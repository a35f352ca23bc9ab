//! Which kinds of path run from each source of a block to each node.

use crate::graph::dag::Dag;
use crate::graph::Node;
use crate::lanes::{Group, Lanes, GROUP_LANES};
use crate::{memory, Result};

/// All vectors but `origins` are indexed by position.
#[derive(Default)]
pub struct Paths {
    /// Each lane's source, as a position.
    pub(super) origins: Vec<u32>,
    /// Annotated paths with a positive product, and with a negative one.
    signed: Vec<[Lanes; 2]>,
    /// Annotated paths through a weight of 0; empty if the graph has none.
    zero: Vec<Lanes>,
    /// Paths, none of them annotated; empty if every sign is known.
    unknown: Vec<Lanes>,
}

impl Paths {
    #[inline(always)]
    pub(super) fn trace_paths(&mut self, dag: &Dag, sources: &[Node]) -> Result<()> {
        let annotated = dag.annotated();
        let get_buffer_len = |needed: bool| if needed { dag.size() } else { 0 };
        memory::refill(&mut self.signed, dag.size(), [Lanes::NONE; 2])?;
        memory::refill(
            &mut self.zero,
            get_buffer_len(annotated.has_zero),
            Lanes::NONE,
        )?;
        memory::refill(
            &mut self.unknown,
            get_buffer_len(annotated.has_unknown),
            Lanes::NONE,
        )?;
        self.origins.clear();
        for (lane, &source) in sources.iter().enumerate() {
            let origin = dag.position(source);
            self.origins.push(origin as u32);
            self.signed[origin][0].insert(lane);
            if let Some(unknown) = self.unknown.get_mut(origin) {
                unknown.insert(lane);
            }
        }

        let first = self.origins.iter().min().map_or(0, |&first| first as usize);
        for position in first..dag.size() {
            let [mut positive, mut negative] = self.signed[position];
            for parent_arc in annotated.parent_arcs.list(position) {
                if parent_arc.sign != 0.0 {
                    let flip = usize::from(parent_arc.sign.is_sign_negative());
                    let inherited = &self.signed[parent_arc.parent as usize];
                    positive |= inherited[flip];
                    negative |= inherited[flip ^ 1];
                }
            }
            self.signed[position] = [positive, negative];
        }
        for position in first..self.zero.len() {
            for parent_arc in annotated.parent_arcs.list(position) {
                let parent = parent_arc.parent as usize;
                let inherited = if parent_arc.sign == 0.0 {
                    self.annotated(parent)
                } else {
                    self.zero[parent]
                };
                self.zero[position] |= inherited;
            }
        }
        if !self.unknown.is_empty() {
            dag.propagate_to_descendants(&mut self.unknown);
            for position in first..dag.size() {
                let annotated = self.annotated(position);
                self.unknown[position] &= !annotated;
            }
        }
        Ok(())
    }

    /// The origins of a group's lanes; `u32::MAX` for lanes not in use.
    pub(super) fn get_origins(&self, group: usize) -> [u32; GROUP_LANES] {
        std::array::from_fn(|bit| {
            *self
                .origins
                .get(group * GROUP_LANES + bit)
                .unwrap_or(&u32::MAX)
        })
    }

    /// For the `resolved` lanes of a group, keeps only the sign of the total effect.
    #[inline(always)]
    pub(super) fn set_signs(
        &mut self,
        position: usize,
        group: usize,
        resolved: Group,
        [positive, negative]: [Group; 2],
    ) {
        self.signed[position][0].remove_group(group, resolved & !positive);
        self.signed[position][1].remove_group(group, resolved & !negative);
    }

    #[inline(always)]
    pub fn positive(&self, position: usize) -> Lanes {
        self.signed[position][0]
    }

    #[inline(always)]
    pub fn negative(&self, position: usize) -> Lanes {
        self.signed[position][1]
    }

    #[inline(always)]
    fn zero(&self, position: usize) -> Lanes {
        self.zero.get(position).copied().unwrap_or(Lanes::NONE)
    }

    #[inline(always)]
    pub fn annotated(&self, position: usize) -> Lanes {
        self.positive(position) | self.negative(position) | self.zero(position)
    }

    /// There are paths, and each has an edge of unknown sign.
    #[inline(always)]
    pub fn unknown(&self, position: usize) -> Lanes {
        self.unknown.get(position).copied().unwrap_or(Lanes::NONE)
    }

    /// The paths' signs differ, so the polarity is not an integer.
    #[inline(always)]
    pub fn mixed(&self, position: usize) -> Lanes {
        let [positive, negative] = self.signed[position];
        positive & negative | (positive | negative) & self.zero(position)
    }

    /// A group's lanes that have a positive path, and a negative one.
    #[inline(always)]
    pub fn get_group_signs(&self, position: usize, group: usize) -> [Group; 2] {
        let [positive, negative] = &self.signed[position];
        [positive.group(group), negative.group(group)]
    }
}
