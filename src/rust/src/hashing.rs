//! Reads the seeded hashes of a graph's node names.

use crate::convert::{as_integers, build_index_vector, read_count};
use crate::failure::convert_result_to_robj;
use crate::lists::get_field;
use extendr_api::prelude::*;
use ssid_core::hashing::NodeHashes;
use ssid_core::{Error, Result};

/// Unnamed nodes are named by their 1-based indices, as R prints them.
pub fn read_node_hashes(graph: &Robj, seed: &Robj) -> Result<NodeHashes> {
    let &[seed] = as_integers(seed)? else {
        return Err(Error::BadOption("seed"));
    };
    let (nodes, size) = (
        get_field(graph, "nodes")?,
        read_count(&get_field(graph, "size")?)?,
    );
    if nodes.is_null() {
        ssid_core::graph::check_graph_memory(size, 0)?;
        return Ok(NodeHashes::new(
            (1..=size).map(|index| index.to_string()),
            seed as u64,
        ));
    }
    let names = Strings::try_from(nodes)
        .ok()
        .filter(|names| names.len() == size);
    let names = names.ok_or(Error::Damaged)?;
    Ok(NodeHashes::new(
        names.iter().map(|name| name.as_bytes()),
        seed as u64,
    ))
}

#[extendr]
fn rs_rank_nodes(graph: Robj, seed: Robj) -> Robj {
    convert_result_to_robj(|| {
        Ok(build_index_vector(
            read_node_hashes(&graph, &seed)?.compute_ranks().into_iter(),
        ))
    })
}

extendr_module! {
    mod hashing;
    fn rs_rank_nodes;
}
