//! The subgraph of a DAG's arcs whose signs are known.

use super::adjacency::Adjacency;

#[derive(Clone, Copy)]
pub struct ParentArc {
    pub parent: u32,
    /// The weight's sign, as a factor.
    pub sign: f32,
    pub weight: f64,
}

pub struct AnnotatedSubgraph {
    pub parent_arcs: Adjacency<ParentArc>,
    pub has_unknown: bool,
    pub has_zero: bool,
    /// By position: the node has an annotated outgoing arc.
    pub has_child: Vec<bool>,
    /// By position: a weight downstream is not an integer.
    pub fractional: Vec<bool>,
}

impl AnnotatedSubgraph {
    /// `parents` is in topological order, and `weights` is parallel to its items.
    pub fn new(parents: &Adjacency<u32>, weights: &[f64]) -> Self {
        let size = parents.size();
        let new_arc = |(&parent, &weight): (&u32, &f64)| ParentArc {
            parent,
            sign: (i8::from(weight > 0.0) - i8::from(weight < 0.0)).into(),
            weight,
        };
        let mut parent_arcs =
            parents.with_items(parents.items().iter().zip(weights).map(new_arc).collect());
        let has_weight = |is_match: fn(f64) -> bool| {
            weights
                .iter()
                .fold(false, |any, &weight| any | is_match(weight))
        };
        let has_unknown = has_weight(f64::is_nan);
        if has_unknown {
            let list_annotated = |position| {
                parent_arcs
                    .list(position)
                    .iter()
                    .copied()
                    .filter(|arc| !arc.weight.is_nan())
            };
            parent_arcs = Adjacency::from_lists(weights.len(), (0..size).map(list_annotated));
        }
        let (mut has_child, mut fractional) = (vec![false; size], vec![false; size]);
        for position in (0..size).rev() {
            let downstream = fractional[position];
            for parent_arc in parent_arcs.list(position) {
                has_child[parent_arc.parent as usize] = true;
                let is_fractional = &mut fractional[parent_arc.parent as usize];
                *is_fractional = *is_fractional || downstream || !is_integer(parent_arc.weight);
            }
        }
        Self {
            has_unknown,
            has_zero: has_weight(|weight| weight == 0.0),
            parent_arcs,
            has_child,
            fractional,
        }
    }
}

/// `f64::fract` is a library call on CPUs without SSE4, so it is avoided.
pub fn is_integer(weight: f64) -> bool {
    (weight.abs() >= 1.0 / f64::EPSILON) | (weight as i64 as f64 == weight)
}
