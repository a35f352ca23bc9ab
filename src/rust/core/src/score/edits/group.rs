//! What an edit does to the signs from one group of upstream sources.

use super::columns::Columns;
use super::edit::Change;
use super::effect::{Effect, SignErrorBound};
use super::lists::{DownstreamLists, GroupColumns};
use crate::effects::rounding::{EXACT, SMALLEST};
use crate::graph::dag::Dag;
use crate::graph::Node;
use crate::lane_values::LaneValues;
use crate::lanes::{iterate_set_bits, Group};
use crate::{memory, Control, Result};

/// The state of a group's pairs with one target before any edit.
#[derive(Clone, Copy, Default)]
struct Target {
    scored: Group,
    wrong: Group,
    /// In the true graph.
    positive: Group,
    /// At least the size of each lane's estimated effect.
    bound: f64,
}

/// One group of sources. Vectors are indexed by position in the estimate.
#[derive(Default)]
pub struct GroupPairs {
    columns: Columns,
    targets: Vec<Target>,
}

impl GroupPairs {
    /// `get_findings` gives the lanes whose sign on a node is scored, those that have
    /// it wrong, and those whose true effect is positive.
    pub fn fill(
        &mut self,
        estimate: &Dag,
        sources: &[Node],
        get_findings: impl Fn(Node) -> [Group; 3],
        control: &Control,
    ) -> Result<()> {
        self.columns.fill(estimate, sources, control)?;
        memory::resize(&mut self.targets, estimate.size())?;
        for (position, target) in self.targets.iter_mut().enumerate() {
            let [scored, wrong, positive] = get_findings(estimate.node(position));
            let bound = if scored == 0 {
                0.0
            } else {
                self.columns.sizes[position].sum_magnitudes()
            };
            *target = Target {
                scored,
                wrong,
                positive,
                bound,
            };
        }
        Ok(())
    }

    /// The lanes that have a path to `position`.
    #[inline(always)]
    pub fn get_reaching_lanes(&self, position: usize) -> Group {
        self.columns.reached[position]
    }

    /// The change in the sign errors of `lanes`, unless a sign is uncertain.
    /// `ends` are the positions of the edited arc's ends.
    #[inline(always)]
    pub fn count_error_change(
        &self,
        change: &Change,
        ends: [usize; 2],
        lanes: Group,
        lists: &DownstreamLists<Effect>,
        error_bound: &SignErrorBound,
    ) -> Option<i64> {
        let columns = &self.columns;
        let get_ends = |bit| ends.map(|position| columns.get_pair(position, bit));
        let (mut factors, mut bounds) = ([LaneValues::default(); 2], [0.0; 2]);
        // The lanes with a path through the reversed arc, as far as counts are exact.
        let mut reversed_lanes = 0;
        for bit in iterate_set_bits(lanes) {
            let on_ends = [
                columns.get_pair(ends[0], bit),
                columns.get_pair(ends[1], bit),
            ];
            let lane_factors = change.compute_factors([&on_ends[0], &on_ends[1]]);
            for (end, factor) in lane_factors.iter().enumerate() {
                factors[end].0[bit] = factor.value;
                bounds[end] += factor.size;
            }
            reversed_lanes |=
                Group::from((lane_factors[0].paths != 0.0) | (on_ends[1].paths >= EXACT)) << bit;
        }
        let (mut error_change, mut is_certain) = (0, true);
        lists.for_each_downstream(
            change,
            #[inline(always)]
            |position, ends: [&Effect; 2]| {
                let target = self.targets[position];
                let is_below_arc = ends[1].size > 0.0;
                let scored = target.scored & if is_below_arc { lanes } else { reversed_lanes };
                if scored == 0 {
                    return;
                }
                let (mut after, mut size) = (columns.values[position], target.bound);
                for end in 0..2 {
                    if ends[end].size > 0.0 {
                        after.add(ends[end].value, &factors[end]);
                        size += bounds[end] * ends[end].size;
                    }
                }
                let [mut positive, mut negative] =
                    after.filter_signs(error_bound.tolerance * size + SMALLEST);
                for bit in iterate_set_bits(scored & !(positive | negative)) {
                    let sign = error_bound.resolve_sign(
                        columns.get_pair(position, bit),
                        change.compute_factors(get_ends(bit).each_ref()),
                        [*ends[0], *ends[1]],
                        change.arc.weight,
                    );
                    is_certain &= sign.is_some();
                    positive |= Group::from(sign == Some(1)) << bit;
                    negative |= Group::from(sign == Some(-1)) << bit;
                }
                let correct = positive & target.positive | negative & !target.positive;
                error_change += i64::from((scored & !correct).count_ones())
                    - i64::from((scored & target.wrong).count_ones());
            },
        );
        is_certain.then_some(error_change)
    }
}
