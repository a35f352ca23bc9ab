//! Entry points whose results have a cell for each pair of nodes.

use crate::convert;
use crate::execution::run_with_control;
use crate::failure::attach_argument_name;
use crate::lists::named_list;
use crate::pair::{build_tally_columns, with_job, AlignedPair};
use extendr_api::prelude::*;
use extendr_api::AsTypedSlice;
use ssid_core::classes::error_matrix::{self, Range};
use ssid_core::graph::closure::for_each_path;
use ssid_core::graph::dag::Dag;
use ssid_core::score::cells::{add_sign_costs, SignCosts};
use ssid_core::{memory, Control, Error, Result};

/// Gigabytes take seconds to fill, so this polls for interrupts.
fn allocate_square_matrix<T: Copy>(
    kind: Rtype,
    size: usize,
    value: T,
    control: &Control,
) -> Result<Robj>
where
    for<'a> Robj: AsTypedSlice<'a, T>,
{
    let count = size.saturating_mul(size);
    memory::check_available_memory(count.saturating_mul(size_of::<T>()))?;
    let mut matrix = Robj::alloc_vector(extendr_api::rtype_to_sxp(kind), count);
    for column in get_cells_mut(&mut matrix)?.chunks_mut(size.max(1)) {
        column.fill(value);
        control.tick(size)?;
    }
    let result = matrix.set_attrib(dim_symbol(), [size as i32; 2]);
    result.map_err(|_| Error::Damaged)?;
    Ok(matrix)
}

fn get_cells_mut<'a, T>(matrix: &'a mut Robj) -> Result<&'a mut [T]>
where
    Robj: AsTypedSlice<'a, T>,
{
    matrix.as_typed_slice_mut().ok_or(Error::Damaged)
}

#[extendr]
fn rs_compute_error_matrix(pair: Robj, execution_options: Robj) -> Robj {
    run_with_control(&execution_options, |control| {
        let graphs = AlignedPair::read(&pair)?;
        Dag::new(&graphs.truth).map_err(attach_argument_name("true"))?;
        let mut errors = allocate_square_matrix(Rtype::Doubles, graphs.truth.size(), 0.0, control)?;
        let report = error_matrix::compute_report(
            &graphs.truth,
            &graphs.estimate,
            get_cells_mut(&mut errors)?,
            control,
        )
        .map_err(attach_argument_name("estimate"))?;
        let range = match report.range {
            Range::Exact => "exact",
            Range::Components => "components",
            Range::Local => "local",
        };
        Ok(named_list!(
            errors = errors,
            range = range,
            any = report.any as f64,
            lower = report.lower as f64,
            upper = report.upper as f64
        ))
    })
}

#[extendr]
fn rs_compute_sign_matrices(pair: Robj, count_flags: Robj, execution_options: Robj) -> Robj {
    run_with_control(&execution_options, |control| {
        with_job(&pair, &count_flags, control, |job| {
            let allocate_zeros =
                || allocate_square_matrix(Rtype::Doubles, job.truth.size(), 0.0, control);
            let (mut errors, mut gaps) = (allocate_zeros()?, allocate_zeros()?);
            let costs = SignCosts {
                errors: get_cells_mut(&mut errors)?,
                gaps: get_cells_mut(&mut gaps)?,
            };
            let tally = build_tally_columns(&[add_sign_costs(job, costs, control)?]);
            Ok(named_list!(tally = tally, errors = errors, gaps = gaps))
        })
    })
}

#[extendr]
fn rs_compute_path_matrix(graph: Robj, execution_options: Robj) -> Robj {
    run_with_control(&execution_options, |control| {
        let graph = convert::read_graph(&graph)?;
        let mut paths =
            allocate_square_matrix(Rtype::Logicals, graph.size(), Rbool::from(false), control)?;
        let cells: &mut [Rbool] = get_cells_mut(&mut paths)?;
        for_each_path(&graph, control, |from, to| {
            cells[to * graph.size() + from] = true.into()
        })?;
        Ok(paths)
    })
}

extendr_module! {
    mod matrices;
    fn rs_compute_error_matrix;
    fn rs_compute_sign_matrices;
    fn rs_compute_path_matrix;
}
