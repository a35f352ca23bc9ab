//! Measured or curated effects, stored for each pair.

use crate::effects::SignLanes;
use crate::graph::Node;
use crate::lanes::Lanes;
use crate::{memory, Control, Error, Result};

const NOT_TESTED: i8 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Row {
    Untested,
    /// Perturbed, with no effect on any measured node.
    Inert,
    Stored(u32),
}

/// A table of effects, with a row for each perturbed node and a column for
/// each measured one.
#[derive(Debug, Clone)]
pub struct Experiment {
    /// By node.
    rows: Vec<Row>,
    /// By node.
    columns: Vec<Option<u32>>,
    row_count: usize,
    signs: Vec<i8>,
}

impl Experiment {
    /// `signs` is column-major, with `perturbed` rows and `measured` columns,
    /// and is `None` for a pair that was not tested. `inert` nodes were
    /// perturbed too, with all effects 0, and have no row in the table.
    pub fn new(
        size: usize,
        perturbed: &[Node],
        inert: &[Node],
        measured: &[Node],
        signs: impl ExactSizeIterator<Item = Option<i32>>,
    ) -> Result<Self> {
        if perturbed.len().checked_mul(measured.len()) != Some(signs.len()) {
            return Err(Error::Damaged);
        }
        let mut rows = memory::allocate_filled(size, Row::Untested)?;
        let mut columns = memory::allocate_filled(size, None)?;
        for (row, &node) in (0..).zip(perturbed) {
            set_once(&mut rows, node, Row::Untested, Row::Stored(row))?;
        }
        for &node in inert {
            set_once(&mut rows, node, Row::Untested, Row::Inert)?;
        }
        for (column, &node) in (0..).zip(measured) {
            set_once(&mut columns, node, None, Some(column))?;
        }
        let (mut table, mut is_valid) = (Vec::new(), true);
        memory::reserve(&mut table, signs.len())?;
        table.extend(signs.map(|sign| {
            is_valid &= matches!(sign, None | Some(-1..=1));
            sign.map_or(NOT_TESTED, |sign| sign as i8)
        }));
        let experiment = Self {
            rows,
            columns,
            row_count: perturbed.len(),
            signs: table,
        };
        is_valid.then_some(experiment).ok_or(Error::Damaged)
    }

    pub(super) fn size(&self) -> usize {
        self.rows.len()
    }

    pub(super) fn is_perturbed(&self, node: Node) -> bool {
        self.rows[node as usize] != Row::Untested
    }

    pub(super) fn is_stored(&self, node: Node) -> bool {
        matches!(self.rows[node as usize], Row::Stored(_))
    }

    pub(super) fn is_measured(&self, node: Node) -> bool {
        self.columns[node as usize].is_some()
    }

    /// Sets `signs`, by node, to the `requested` effects of `sources`.
    pub(super) fn compute_signs(
        &self,
        sources: &[Node],
        requested: &[Lanes],
        signs: &mut [SignLanes],
        control: &Control,
    ) -> Result<()> {
        let (mut untested, mut stored) = (Lanes::NONE, Vec::new());
        for (lane, &source) in sources.iter().enumerate() {
            match self.rows[source as usize] {
                Row::Untested => untested.insert(lane),
                Row::Inert => {}
                Row::Stored(row) => stored.push((lane, row as usize)),
            }
        }
        for ((signs, &requested), column) in signs.iter_mut().zip(requested).zip(&self.columns) {
            // By sign plus 1.
            let mut lanes = [Lanes::NONE, Lanes::NONE, Lanes::NONE, untested];
            match column {
                Some(column) if requested.any() => {
                    let cells = &self.signs[*column as usize * self.row_count..];
                    for &(lane, row) in stored.iter().filter(|&&(_, row)| cells[row] != 0) {
                        lanes[(cells[row] + 1) as usize].insert(lane);
                    }
                    control.tick(stored.len())?;
                }
                _ => lanes[3] = requested,
            }
            let [negative, _, positive, unknown] = lanes.map(|lanes| lanes & requested);
            *signs = SignLanes {
                positive,
                negative,
                unknown,
            };
        }
        Ok(())
    }
}

/// Fails for a node that is out of range, or listed twice.
fn set_once<T: PartialEq>(slots: &mut [T], node: Node, unset: T, value: T) -> Result<()> {
    let slot = slots.get_mut(node as usize).filter(|slot| **slot == unset);
    *slot.ok_or(Error::Damaged)? = value;
    Ok(())
}
