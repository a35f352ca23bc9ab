//! Entry points for the seeds of the draws and the number of scored pairs.

use crate::convert::{self, build_integer_vector, read_count};
use crate::failure::convert_result_to_robj;
use crate::lists::get_field;
use crate::pair::read_scope;
use extendr_api::prelude::*;
use ssid_core::chance;

#[extendr]
fn rs_generate_seeds(seed: i32, draw_count: Robj) -> Robj {
    convert_result_to_robj(|| {
        let seeds =
            chance::generate_seeds(seed as u64, convert::read_count_option(&draw_count, "n")?);
        let halves = seeds
            .iter()
            .flat_map(|&seed| [(seed >> 32) as i32, seed as i32]);
        Ok(build_integer_vector(2 * seeds.len(), halves))
    })
}

#[extendr]
fn rs_count_scored_pairs(pair: Robj, ordered: bool) -> Robj {
    convert_result_to_robj(|| {
        let scope = read_scope(&pair, read_count(&get_field(&pair, "size")?)?)?;
        Ok(if ordered {
            scope.pair_count()
        } else {
            scope.unordered_pair_count()
        } as f64)
    })
}

extendr_module! {
    mod chance;
    fn rs_generate_seeds;
    fn rs_count_scored_pairs;
}
