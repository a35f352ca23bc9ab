//! Effects along the shortest annotated paths, in a graph that may have cycles.
//!
//! A breadth-first search with a bit for each source resolves the pairs whose
//! shortest paths agree. The rest are summed in doubles, a group of sources at
//! a time, and signs that remain uncertain are recomputed in wider arithmetic.

mod fallback;
mod layers;
mod rows;
mod search;
mod search_graph;

use self::fallback::FallbackSums;
use self::layers::Layers;
use self::search::Search;
pub(crate) use self::search_graph::SearchGraph;
use super::wide::Wide;
use super::SignLanes;
use crate::graph::Node;
use crate::lanes::{iterate_set_bits, Lanes, GROUP_LANES};
use crate::{Control, Result};
use num_bigint::BigInt;

/// A thread's buffers.
#[derive(Default)]
pub(crate) struct ShortestPaths {
    search: Search,
    layers: Layers,
    integer_fallback: FallbackSums<BigInt>,
    real_fallback: FallbackSums<Wide>,
}

impl ShortestPaths {
    /// Sets `signs`, by node, to the effects of `sources`, one for each lane.
    /// Lanes that are not `requested` at a node are left empty.
    pub fn compute_signs(
        &mut self,
        search_graph: &SearchGraph,
        sources: &[Node],
        requested: &[Lanes],
        signs: &mut [SignLanes],
        control: &Control,
    ) -> Result<()> {
        self.search
            .compute_signs(search_graph, sources, signs, control)?;
        let mut mixed = Lanes::NONE;
        for (signs, &requested) in signs.iter_mut().zip(requested) {
            signs.positive &= requested;
            signs.negative &= requested;
            signs.unknown &= requested;
            mixed |= signs.positive & signs.negative;
        }
        for group in mixed.groups() {
            let origins = iterate_set_bits(mixed.group(group));
            let origins = origins.map(|bit| (bit, sources[group * GROUP_LANES + bit]));
            let uncertain = self
                .layers
                .sum_paths(search_graph, origins, group, signs, control)?;
            for lane in iterate_set_bits(uncertain).map(|bit| group * GROUP_LANES + bit) {
                if search_graph.is_fractional(sources[lane]) {
                    self.real_fallback.sum_paths(
                        search_graph,
                        &self.layers,
                        lane,
                        signs,
                        control,
                    )?;
                } else {
                    self.integer_fallback.sum_paths(
                        search_graph,
                        &self.layers,
                        lane,
                        signs,
                        control,
                    )?;
                }
            }
        }
        Ok(())
    }
}
