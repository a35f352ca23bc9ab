//! The entry points that fit weights to data.

use crate::convert::{self, build_double_vector};
use crate::execution::run_with_control;
use crate::failure::convert_result_to_robj;
use extendr_api::prelude::*;
use ssid_core::fit::{fit, fit_steps, Samples};
use ssid_core::{Control, Error, Result};

/// `data` is a matrix of doubles with a column for each node.
pub fn read_samples(data: &Robj, size: usize, control: &Control) -> Result<Samples> {
    let values = data.as_real_slice().ok_or(Error::BadOption("data"))?;
    Samples::new(values.len() / size.max(1), size, values, control)
}

#[extendr]
fn rs_fit_weights(graph: Robj, data: Robj, execution_options: Robj) -> Robj {
    run_with_control(&execution_options, |control| {
        let graph = convert::read_graph(&graph)?;
        let weights = fit(
            &graph,
            &read_samples(&data, graph.size(), control)?,
            control,
        )?;
        Ok(build_double_vector(weights.len(), weights.into_iter()))
    })
}

// For each of `arc_counts`, the weights of that many first edges, or a failure.
#[extendr]
fn rs_fit_steps(graph: Robj, arc_counts: Robj, data: Robj, execution_options: Robj) -> Robj {
    run_with_control(&execution_options, |control| {
        let graph = convert::read_graph(&graph)?;
        let arc_counts = arc_counts.as_integer_slice().ok_or(Error::BadOption("k"))?;
        let arc_counts: Vec<usize> = arc_counts.iter().map(|&count| count as usize).collect();
        let samples = read_samples(&data, graph.size(), control)?;
        let steps = fit_steps(&graph, &arc_counts, &samples, control)?.into_iter();
        let convert_weights =
            |weights: Vec<f64>| build_double_vector(weights.len(), weights.into_iter());
        Ok(List::from_values(steps.map(|step| {
            convert_result_to_robj(|| Ok(convert_weights(step?)))
        })))
    })
}

extendr_module! {
    mod fit;
    fn rs_fit_weights;
    fn rs_fit_steps;
}
