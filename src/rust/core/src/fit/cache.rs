//! Keeps each child's latest regression, so that a refit with more parents adds only those.

use super::correlations::Correlations;
use super::regression::{Buffers, Regression};
use crate::graph::parent_sets::SetId;
use crate::graph::Node;
use crate::{memory, Control, Result};

/// Fits of one child with equal keys must have equal parents.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct FitKey {
    /// A fit is extended only within one sequence, so that rounding cannot depend on
    /// unrelated calls.
    pub sequence: usize,
    /// Identifies the parents within the sequence.
    pub parent_set: SetId,
}

/// The latest fit of one child.
#[derive(Default)]
struct Entry {
    key: FitKey,
    /// In the caller's order of the parents.
    weights: Vec<f64>,
    regression: Box<Regression>,
}

/// A thread's regressions.
#[derive(Default)]
pub(crate) struct RegressionCache {
    /// By child.
    entries: Vec<Entry>,
    /// By node, its index among the parents of the current regression, if it is one.
    indices: Vec<u32>,
    /// The child of the latest call.
    latest: usize,
    buffers: Buffers,
}

impl RegressionCache {
    /// The weight of each of `parents`, which must not be empty, in the fit of `child`.
    #[inline(always)]
    pub fn fit(
        &mut self,
        correlations: &Correlations,
        (child, key): (Node, FitKey),
        parents: impl ExactSizeIterator<Item = Node> + Clone,
        control: &Control,
    ) -> Result<&[f64]> {
        let size = correlations.samples.size();
        if self.entries.len() != size {
            memory::resize(&mut self.indices, size)?;
            self.entries.resize_with(size, Default::default);
        }
        if self.entries[child as usize].key == key {
            return Ok(&self.entries[child as usize].weights);
        }
        let latest = &mut self.entries[std::mem::replace(&mut self.latest, child as usize)];
        if latest.regression.is_large() {
            *latest.regression = Regression::default();
        }
        let entry = &mut self.entries[child as usize];
        let (weights, regression) = (&mut entry.weights, &mut *entry.regression);
        let is_extended = std::mem::replace(&mut entry.key, key).sequence == key.sequence
            && append_new_parents(regression, parents.clone(), &mut self.indices);
        if !is_extended {
            regression.clear();
            regression.parents.extend(parents.clone());
        }
        regression.update(correlations, child, &mut self.buffers, control)?;
        weights.clear();
        if is_extended {
            weights.extend(
                parents.map(|parent| regression.weights[self.indices[parent as usize] as usize]),
            );
        } else {
            weights.extend(&regression.weights);
        }
        Ok(weights)
    }
}

/// Adds the `parents` that `regression` lacks, and writes the index of each to `indices`.
/// Returns false if `regression` must start anew, as it has no parent or has others.
#[inline(always)]
fn append_new_parents(
    regression: &mut Regression,
    parents: impl ExactSizeIterator<Item = Node>,
    indices: &mut [u32],
) -> bool {
    let (cached, parent_count) = (&mut regression.parents, parents.len());
    if cached.is_empty() {
        return false;
    }
    for (index, &parent) in (0..).zip(cached.iter()) {
        indices[parent as usize] = index;
    }
    for parent in parents {
        if cached.get(indices[parent as usize] as usize) != Some(&parent) {
            indices[parent as usize] = cached.len() as u32;
            cached.push(parent);
        }
    }
    cached.len() == parent_count
}
