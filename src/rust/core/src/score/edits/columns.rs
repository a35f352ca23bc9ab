//! The estimate's effects from one group of sources, on every node.

use super::effect::Effect;
use super::lists::GroupColumns;
use crate::effects::rounding::SMALLEST;
use crate::graph::dag::Dag;
use crate::graph::Node;
use crate::lane_values::LaneValues;
use crate::lanes::Group;
use crate::{memory, Control, Result};

/// Vectors are indexed by position in the estimate.
#[derive(Default)]
pub struct Columns {
    /// The lanes that have a path. The numbers of the others are 0.
    pub reached: Vec<Group>,
    pub values: Vec<LaneValues>,
    pub sizes: Vec<LaneValues>,
    paths: Vec<LaneValues>,
}

impl GroupColumns for Columns {
    type Pair = Effect;

    fn new_empty_path() -> Effect {
        Effect::IDENTITY
    }

    fn fill(&mut self, dag: &Dag, sources: &[Node], control: &Control) -> Result<()> {
        memory::resize(&mut self.reached, dag.size())?;
        for numbers in [&mut self.values, &mut self.sizes, &mut self.paths] {
            memory::resize(numbers, dag.size())?;
            for (row, _) in numbers
                .iter_mut()
                .zip(&self.reached)
                .filter(|row| *row.1 != 0)
            {
                *row = LaneValues::default();
            }
        }
        self.reached.fill(0);
        for (bit, &source) in sources.iter().enumerate() {
            let origin = dag.position(source);
            self.reached[origin] |= 1 << bit;
            (
                self.values[origin].0[bit],
                self.sizes[origin].0[bit],
                self.paths[origin].0[bit],
            ) = (1.0, 1.0, 1.0);
        }
        let first = sources.iter().map(|&source| dag.position(source)).min();
        control.run_vectorised(
            #[inline(always)]
            || {
                (first.unwrap_or(0)..dag.size()).for_each(
                    #[inline(always)]
                    |position| self.sum_parents(dag, position),
                )
            },
        );
        control.tick(4 * dag.work())
    }

    #[inline(always)]
    fn reached(&self) -> &[Group] {
        &self.reached
    }

    #[inline(always)]
    fn get_pair(&self, position: usize, bit: usize) -> Effect {
        Effect {
            value: self.values[position].0[bit],
            size: self.sizes[position].0[bit],
            paths: self.paths[position].0[bit],
        }
    }
}

impl Columns {
    #[inline(always)]
    fn sum_parents(&mut self, dag: &Dag, position: usize) {
        let parent_arcs = dag.annotated().parent_arcs.list(position).iter();
        let parent_arcs = parent_arcs.filter(|parent_arc| parent_arc.weight != 0.0);
        let reaching_lanes = parent_arcs.clone().fold(0, |lanes, parent_arc| {
            lanes | self.reached[parent_arc.parent as usize]
        });
        if reaching_lanes == 0 {
            return;
        }
        let (mut values, mut sizes, mut paths) = (
            self.values[position],
            self.sizes[position],
            self.paths[position],
        );
        sizes.add(SMALLEST, &LaneValues::ONES.keep_lanes(reaching_lanes));
        for parent_arc in parent_arcs {
            let parent = parent_arc.parent as usize;
            values.add(parent_arc.weight, &self.values[parent]);
            sizes.add(parent_arc.weight.abs(), &self.sizes[parent]);
            paths.add(1.0, &self.paths[parent]);
        }
        (
            self.values[position],
            self.sizes[position],
            self.paths[position],
        ) = (values, sizes, paths);
        self.reached[position] |= reaching_lanes;
    }
}
