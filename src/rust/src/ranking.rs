//! The entry point that takes the top of a ranked list of edges.

use crate::convert::{
    as_doubles, as_integers, as_logicals, build_index_vector, build_integer_vector,
    read_count_option, to_zero_based,
};
use crate::execution::run_with_control;
use crate::hashing::read_node_hashes;
use crate::lists::{get_field, named_list};
use extendr_api::prelude::*;
use ssid_core::graph::Node;
use ssid_core::ranking::{select_top_edges, Candidates};
use ssid_core::Error;

struct CandidateColumns<'a> {
    from: &'a [i32],
    to: &'a [i32],
    directed: &'a [Rbool],
    scores: &'a [f64],
}

impl Candidates for CandidateColumns<'_> {
    fn scores(&self) -> &[f64] {
        self.scores
    }

    fn get_ends(&self, index: usize) -> (Node, Node) {
        (
            to_zero_based(self.from[index]),
            to_zero_based(self.to[index]),
        )
    }

    fn is_directed(&self, index: usize) -> bool {
        self.directed[index].is_true()
    }
}

#[extendr]
fn rs_select_top_edges(
    graph: Robj,
    score: Robj,
    max_count: Robj,
    seed: Robj,
    acyclic: bool,
    execution_options: Robj,
) -> Robj {
    run_with_control(&execution_options, |control| {
        let (from, to, directed) = (
            get_field(&graph, "from")?,
            get_field(&graph, "to")?,
            get_field(&graph, "directed")?,
        );
        if [&to, &directed, &score]
            .iter()
            .any(|column| column.len() != from.len())
        {
            return Err(Error::Damaged.into());
        }
        let candidates = CandidateColumns {
            from: as_integers(&from)?,
            to: as_integers(&to)?,
            directed: as_logicals(&directed)?,
            scores: as_doubles(&score)?,
        };
        let (hashes, max_count) = (
            read_node_hashes(&graph, &seed)?,
            read_count_option(&max_count, "k")?,
        );
        let edges = select_top_edges(&candidates, &hashes, max_count, acyclic, control)?;
        let reverse_indices = edges.iter().map(|edge| {
            edge.reverse_index
                .map_or(i32::na(), |index| index as i32 + 1)
        });
        Ok(named_list!(
            index = build_index_vector(edges.iter().map(|edge| edge.index)),
            reverse_index = build_integer_vector(edges.len(), reverse_indices),
            skipped = build_integer_vector(
                edges.len(),
                edges.iter().map(|edge| edge.skipped_count as i32)
            )
        ))
    })
}

extendr_module! {
    mod ranking;
    fn rs_select_top_edges;
}
