//! The rounds in which each node has paths to count, for some lanes of a group.

use crate::effects::routes::Step;
use crate::graph::dag::Dag;
use crate::lane_values::select_lanes;
use crate::lanes::{Group, GROUP_LANES};
use crate::{memory, Control, Result};

/// One group's sources and the steps that they take.
pub struct Sweep<'a> {
    pub dag: &'a Dag,
    pub origins: [u32; GROUP_LANES],
    pub steps: &'a [Step],
}

/// The paths that leave a node. Length 0 stands for one edge.
#[derive(Clone, Copy)]
struct Span {
    row: u32,
    shortest: u32,
    longest: i32,
}

impl Default for Span {
    /// No path reaches the node.
    fn default() -> Self {
        Self {
            row: 0,
            shortest: u32::MAX,
            longest: -1,
        }
    }
}

/// An edge from a node that is reached.
#[derive(Clone, Copy, Default)]
pub struct Input {
    pub row: u32,
    pub last_round: u32,
    pub sign: f32,
}

/// A step that some of the lanes take.
#[derive(Clone, Copy, Default)]
pub struct Visit {
    pub step: u32,
    /// Where its children find its counts; 0 if it has none.
    pub row: u32,
    /// The range of its inputs.
    pub inputs: [u32; 2],
    pub last_round: u32,
    /// The lanes that start here.
    pub starting: Group,
    pub is_requested: bool,
}

#[derive(Default)]
pub struct Schedule {
    /// By position.
    spans: Vec<Span>,
    pub inputs: Vec<Input>,
    /// In topological order.
    pub visits: Vec<Visit>,
    /// By round, the visits whose first round it is.
    pub visits_by_first_round: Vec<Vec<u32>>,
    pub rounds: u32,
    pub rows: u32,
}

impl Schedule {
    /// Plans for `lanes`, with `lengths` a round, which is a power of two.
    pub fn plan_rounds(
        &mut self,
        sweep: &Sweep,
        lanes: Group,
        lengths: u32,
        control: &Control,
    ) -> Result<()> {
        let shift = lengths.ilog2();
        let annotated = sweep.dag.annotated();
        memory::resize(&mut self.spans, sweep.dag.size())?;
        memory::grow_to(&mut self.inputs, sweep.dag.edge_count() + 1)?;
        self.select_steps(sweep.steps, lanes)?;
        self.visits_by_first_round.iter_mut().for_each(Vec::clear);
        let (spans, inputs) = (&mut self.spans[..], &mut self.inputs[..]);
        let last_origin = sweep
            .origins
            .iter()
            .filter(|&&origin| origin != u32::MAX)
            .max()
            .copied();
        let (mut end, mut rows, mut rounds) = (0, 1, 0);
        for (index, visit) in (0..).zip(&mut self.visits) {
            let step = sweep.steps[visit.step as usize];
            let (position, start) = (step.position as usize, end);
            let Span {
                mut row,
                mut shortest,
                mut longest,
            } = Span::default();
            for parent_arc in annotated.parent_arcs.list(position) {
                let span = spans[parent_arc.parent as usize];
                (shortest, longest) = (shortest.min(span.shortest), longest.max(span.longest));
                // Written either way, and kept if reached: a branch would be mispredicted.
                inputs[end] = Input {
                    row: span.row,
                    last_round: span.longest as u32 >> shift,
                    sign: parent_arc.sign,
                };
                end += usize::from(span.longest >= 0);
            }
            let mut starting = 0;
            if Some(step.position) <= last_origin {
                starting = lanes & select_lanes(|bit| sweep.origins[bit] == step.position);
            }
            let (first_round, shortest) = if starting == 0 {
                (shortest >> shift, shortest + 1)
            } else {
                (0, 0)
            };
            if annotated.has_child[position] {
                (longest, row, rows) = (longest + 1, rows, rows + 1);
                spans[position] = Span {
                    row,
                    shortest,
                    longest,
                };
            }
            let last_round = longest.max(0) as u32 >> shift;
            let (inputs, is_requested) = ([start as u32, end as u32], step.requested & lanes != 0);
            *visit = Visit {
                step: visit.step,
                row,
                inputs,
                last_round,
                starting,
                is_requested,
            };
            rounds = rounds.max(last_round + 1);
            memory::grow_to(&mut self.visits_by_first_round, rounds as usize)?;
            self.visits_by_first_round[first_round as usize].push(index);
        }
        for visit in &self.visits {
            spans[sweep.steps[visit.step as usize].position as usize] = Span::default();
        }
        (self.rows, self.rounds) = (rows, rounds);
        control.tick(sweep.steps.len() + end)
    }

    fn select_steps(&mut self, steps: &[Step], lanes: Group) -> Result<()> {
        memory::resize(&mut self.visits, steps.len())?;
        let mut len = 0;
        for (index, step) in (0..).zip(steps) {
            self.visits[len].step = index;
            len += usize::from(step.live & lanes != 0);
        }
        self.visits.truncate(len);
        Ok(())
    }
}
