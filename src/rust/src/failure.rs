//! Errors are returned to R as values: extendr would use their text as a format
//! string, and R formats the message anyway.

use crate::convert::build_index_vector;
use crate::lists::named_list;
use extendr_api::prelude::*;
use ssid_core::Error;

pub struct Failure {
    error: Error,
    /// The argument that the error is about, where there are two graphs.
    argument: &'static str,
}

pub type BindingResult<T> = std::result::Result<T, Failure>;

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self {
            error,
            argument: "x",
        }
    }
}

/// Attaches the name of the graph `argument` that an error is about.
pub fn attach_argument_name(argument: &'static str) -> impl Fn(Error) -> Failure {
    move |error| Failure { error, argument }
}

/// The job's result, or a list of class `rust_failure` for `unwrap_rust_result()` in R.
pub fn convert_result_to_robj<T: Into<Robj>>(job: impl FnOnce() -> BindingResult<T>) -> Robj {
    job().map_or_else(convert_failure, Into::into)
}

fn convert_failure(Failure { error, argument }: Failure) -> Robj {
    let argument = match error {
        Error::BadOption(name) => name,
        _ => argument,
    };
    let (kind, nodes, counts) = match error {
        Error::BadOption(_) => ("bad_option", vec![], vec![]),
        // R aligns the graphs, so sizes differ only in a pair that was edited.
        Error::Damaged | Error::SizeMismatch(..) => ("damaged", vec![], vec![]),
        Error::Undirected(a, b) => ("undirected", vec![a, b], vec![]),
        Error::NotFinite(from, to) => ("not_finite", vec![from, to], vec![]),
        Error::CorruptGzip => ("corrupt_gzip", vec![], vec![]),
        Error::TooManyBytes => ("too_many_bytes", vec![], vec![]),
        Error::TooManyLines => ("too_many_lines", vec![], vec![]),
        Error::InvalidEncoding => ("encoding", vec![], vec![]),
        Error::UnclosedQuote(line) => ("unclosed_quote", vec![], vec![line]),
        Error::TooManyFields(line) => ("too_many_fields", vec![], vec![line]),
        Error::Cycle(nodes) => ("cycle", nodes, vec![]),
        Error::NoExtension(nodes) => ("no_extension", nodes, vec![]),
        Error::NotCpdag(from, to) => ("not_cpdag", vec![from, to], vec![]),
        Error::ClassTooLarge(nodes) => ("class_too_large", nodes, vec![]),
        Error::RankDeficient(node) => ("rank_deficient", vec![node], vec![]),
        Error::TooFewSamples(node, parents) => ("too_few_rows", vec![node], vec![parents]),
        Error::TooManyPaths(node) => ("too_many_paths", vec![node], vec![]),
        Error::TooManyRows => ("too_large", vec![], vec![]),
        Error::OutOfMemory(bytes) => ("out_of_memory", vec![], vec![bytes]),
        Error::Interrupted => ("interrupted", vec![], vec![]),
    };
    let counts: Vec<f64> = counts.into_iter().map(|count| count as f64).collect();
    set_failure_class(named_list!(
        kind = kind,
        graph = argument,
        nodes = build_index_vector(nodes.into_iter()),
        counts = counts
    ))
}

/// Carries the R condition that stopped a job.
pub fn new_interrupt_failure(condition: Robj) -> Robj {
    set_failure_class(named_list!(kind = "interrupted", condition = condition))
}

fn set_failure_class(mut failure: Robj) -> Robj {
    // Cannot fail: the class is a plain string.
    let _ = failure.set_class(["rust_failure"]);
    failure
}
