//! Entry points that turn any graph into DAGs.

use crate::convert::{self, build_index_vector, build_logical_vector, read_count_option};
use crate::execution::run_with_control;
use crate::hashing::read_node_hashes;
use crate::lists::named_list;
use extendr_api::prelude::*;
use ssid_core::completions::{complete_graph, orient_edges, Orientation};

/// The 1-based indices, among the undirected edges, of those that are reversed.
fn list_reversed_edges(orientation: Orientation) -> Robj {
    let reversed = (0..)
        .zip(orientation)
        .filter(|&(_, is_reversed)| is_reversed);
    build_index_vector(Vec::from_iter(reversed.map(|(index, _)| index)).into_iter())
}

#[extendr]
fn rs_complete_graph(graph: Robj, seed: Robj, max_count: Robj, execution_options: Robj) -> Robj {
    run_with_control(&execution_options, |control| {
        let (hashes, max_count) = (
            read_node_hashes(&graph, &seed)?,
            read_count_option(&max_count, "max_count")?,
        );
        let result = complete_graph(&convert::read_graph(&graph)?, &hashes, max_count, control)?;
        Ok(named_list!(
            is_cut = build_logical_vector(result.is_cut.len(), result.is_cut.into_iter()),
            reversed = List::from_values(result.orientations.into_iter().map(list_reversed_edges)),
            is_class = result.is_class
        ))
    })
}

#[extendr]
fn rs_orient_edges(graph: Robj, seed: Robj, execution_options: Robj) -> Robj {
    run_with_control(&execution_options, |control| {
        let hashes = read_node_hashes(&graph, &seed)?;
        Ok(list_reversed_edges(orient_edges(
            &convert::read_graph(&graph)?,
            &hashes,
            control,
        )?))
    })
}

extendr_module! {
    mod completions;
    fn rs_complete_graph;
    fn rs_orient_edges;
}
