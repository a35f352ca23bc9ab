//! One source's sums over shortest paths, in wider arithmetic than doubles.

use super::layers::Layers;
use super::search_graph::SearchGraph;
use crate::effects::wide::Total;
use crate::effects::SignLanes;
use crate::lanes::GROUP_LANES;
use crate::{memory, Control, Result};

#[derive(Default)]
pub struct FallbackSums<T> {
    /// By row.
    effects: Vec<T>,
}

impl<T: Total> FallbackSums<T> {
    /// Resolves `lane` wherever it still has both signs.
    pub fn sum_paths(
        &mut self,
        search_graph: &SearchGraph,
        layers: &Layers,
        lane: usize,
        signs: &mut [SignLanes],
        control: &Control,
    ) -> Result<()> {
        let bit = lane % GROUP_LANES;
        let compute_effect = |node: usize, effects: &[T]| {
            let (parents, mut effect) = (search_graph.parents.list(node), T::default());
            let nearest_parents = layers.rows.filter_nearest_parents(parents, bit);
            let terms = nearest_parents
                .map(|parent_arc| (&effects[parent_arc.row as usize], parent_arc.weight));
            effect.set_sum(terms, search_graph.precision);
            control.tick(parents.len() * (4 + effect.get_heap_bytes() / 8))?;
            Ok(effect)
        };
        memory::resize(&mut self.effects, search_graph.regulators.len())?;
        let (mut bytes, mut checked_bytes) = (0, 1 << 20);
        for (step, row) in layers.iterate_reached_rows(bit).enumerate() {
            self.effects[row] = match step {
                0 => T::one(),
                _ => compute_effect(search_graph.regulators[row] as usize, &self.effects)?,
            };
            // `BigInt` allocates infallibly, so check the available memory in advance.
            bytes += self.effects[row].get_heap_bytes();
            if bytes > checked_bytes {
                checked_bytes = 2 * bytes;
                memory::check_available_memory(2 * checked_bytes)?;
            }
        }
        for (node, signs) in signs.iter_mut().enumerate() {
            if signs.positive.contains(lane) && signs.negative.contains(lane) {
                let sign = match search_graph.rows[node] {
                    Some(row) => self.effects[row as usize].sign(),
                    None => compute_effect(node, &self.effects)?.sign(),
                };
                if sign <= 0 {
                    signs.positive.remove(lane);
                }
                if sign >= 0 {
                    signs.negative.remove(lane);
                }
            }
        }
        Ok(())
    }
}
