//! Reads R's aligned pair of graphs, and writes tallies back.

use crate::convert::{self, as_integers, build_double_vector, to_zero_based};
use crate::failure::{attach_argument_name, BindingResult};
use crate::lists::{get_field, named_list};
use extendr_api::prelude::*;
use ssid_core::graph::dag::Dag;
use ssid_core::graph::{Graph, Node};
use ssid_core::score::{build_dags, CountFlags, Job, Tally};
use ssid_core::Scope;
use ssid_core::{Control, Error, Result};

pub fn read_nodes(indices: &Robj) -> Result<Vec<Node>> {
    Ok(as_integers(indices)?
        .iter()
        .copied()
        .map(to_zero_based)
        .collect())
}

/// The pairs from `sources` to `targets`, where `NULL` stands for all nodes.
pub fn read_scope(pair: &Robj, size: usize) -> Result<Scope> {
    let read_selection = |name| -> Result<_> {
        let indices = get_field(pair, name)?;
        (!indices.is_null())
            .then(|| read_nodes(&indices))
            .transpose()
    };
    let (sources, targets) = (read_selection("sources")?, read_selection("targets")?);
    Scope::new(size, sources.as_deref(), targets.as_deref())
}

/// Two graphs on the same nodes, and the pairs to score.
pub struct AlignedPair {
    pub truth: Graph,
    pub estimate: Graph,
    pub scope: Scope,
}

impl AlignedPair {
    pub fn read(pair: &Robj) -> BindingResult<Self> {
        let read_side =
            |name| convert::read_graph(&get_field(pair, name)?).map_err(attach_argument_name(name));
        let (truth, estimate) = (read_side("true")?, read_side("estimate")?);
        if truth.size() != estimate.size() {
            return Err(Error::SizeMismatch(truth.size(), estimate.size()).into());
        }
        let scope = read_scope(pair, truth.size())?;
        Ok(Self {
            truth,
            estimate,
            scope,
        })
    }

    pub fn build_true_dag(&self) -> BindingResult<Dag> {
        Dag::from_directed(&self.truth).map_err(attach_argument_name("true"))
    }
}

/// `count_flags` is three flags: signs, polarity, and charging all pairs.
pub fn with_job<T>(
    pair: &Robj,
    count_flags: &Robj,
    control: &Control,
    score: impl FnOnce(&Job) -> Result<T>,
) -> BindingResult<T> {
    let &[signs, polarity, all_pairs] = convert::as_logicals(count_flags)? else {
        return Err(Error::BadOption("count_flags").into());
    };
    let count_flags = CountFlags {
        signs: signs.is_true(),
        polarity: polarity.is_true(),
        all_pairs: all_pairs.is_true(),
    };
    let graphs = AlignedPair::read(pair)?;
    let [truth, estimate] = build_dags([&graphs.truth, &graphs.estimate], count_flags, control)?;
    Ok(score(&Job::new(
        &truth.map_err(attach_argument_name("true"))?,
        &estimate.map_err(attach_argument_name("estimate"))?,
        &graphs.scope,
        count_flags,
    ))?)
}

/// As doubles, which hold counts far above 2^31 exactly.
pub fn build_tally_columns(tallies: &[Tally]) -> Robj {
    let build_column = |get_count: fn(&Tally) -> f64| {
        build_double_vector(tallies.len(), tallies.iter().map(get_count))
    };
    named_list!(
        sid = build_column(|tally| tally.sid as f64),
        sign_errors = build_column(|tally| tally.sign_errors as f64),
        signs_judged = build_column(|tally| tally.signs_judged as f64),
        polarity_gap = build_column(|tally| tally.polarity_gap.value())
    )
}
