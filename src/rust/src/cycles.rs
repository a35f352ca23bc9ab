//! Entry points for cutting cycles and finding components.

use crate::convert::{self, build_index_vector, build_logical_vector};
use crate::execution::run_with_control;
use crate::failure::convert_result_to_robj;
use crate::hashing::read_node_hashes;
use crate::pair::read_nodes;
use extendr_api::prelude::*;
use ssid_core::cycles::{count_reachable_pairs, find_feedback_arcs, label_weak_components};

// One flag per directed edge.
#[extendr]
fn rs_find_feedback_arcs(graph: Robj, levels: Robj, seed: Robj, execution_options: Robj) -> Robj {
    run_with_control(&execution_options, |control| {
        let hashes = read_node_hashes(&graph, &seed)?;
        let cut = find_feedback_arcs(
            &convert::read_graph(&graph)?,
            &hashes,
            &read_nodes(&levels)?,
            control,
        )?;
        Ok(build_logical_vector(cut.len(), cut.into_iter()))
    })
}

#[extendr]
fn rs_count_reachable_pairs(graph: Robj, sources: Robj, execution_options: Robj) -> Robj {
    run_with_control(&execution_options, |control| {
        Ok(count_reachable_pairs(
            &convert::read_graph(&graph)?,
            &read_nodes(&sources)?,
            control,
        )? as f64)
    })
}

#[extendr]
fn rs_label_weak_components(graph: Robj) -> Robj {
    convert_result_to_robj(|| {
        let components = label_weak_components(&convert::read_graph(&graph)?);
        Ok(build_index_vector(components.into_iter()))
    })
}

extendr_module! {
    mod cycles;
    fn rs_find_feedback_arcs;
    fn rs_count_reachable_pairs;
    fn rs_label_weak_components;
}
