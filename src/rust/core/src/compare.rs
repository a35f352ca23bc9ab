//! Scores two DAGs with default options, for Rust callers.

use crate::graph::Graph;
use crate::score::{build_dags, totals, CountFlags, Job, Tally};
use crate::{Control, Error, Result, Scope};

/// Counts the errors of `estimate` against `truth`, over all ordered pairs of nodes.
///
/// Both must be DAGs on the same nodes. The [`Tally`] holds SID, and the sign errors
/// and polarity gaps of the pairs that SID calls correct. sSID is a weighted mean of
/// SID and the sign errors, and wsSID one of SID and the polarity gaps.
///
/// ```
/// use ssid_core::{compare, Graph};
///
/// // Node 0 inhibits 1, which activates 2. The estimate has 0 and 2 activate 1.
/// let truth = Graph::from_arcs(3, &[(0, 1, -1.0), (1, 2, 1.0)])?;
/// let estimate = Graph::from_arcs(3, &[(0, 1, 1.0), (2, 1, 1.0)])?;
/// let tally = compare(&truth, &estimate)?;
/// assert_eq!((tally.sid, tally.sign_errors), (3, 2));
///
/// let feedback = Graph::from_arcs(3, &[(0, 1, 1.0), (1, 0, 1.0)])?;
/// let error = compare(&truth, &feedback).unwrap_err();
/// assert_eq!(error.to_string(), "the nodes [0, 1] form a directed cycle");
/// # Ok::<(), ssid_core::Error>(())
/// ```
///
/// This uses every core. To choose the pairs, the threads or the counts to compute,
/// pass a [`Job`] to [`totals::compute_total`].
pub fn compare(truth: &Graph, estimate: &Graph) -> Result<Tally> {
    if truth.size() != estimate.size() {
        return Err(Error::SizeMismatch(truth.size(), estimate.size()));
    }
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let control = Control::new(threads, true, &|| false);
    let count_flags = CountFlags {
        signs: true,
        polarity: true,
        all_pairs: false,
    };
    let scope = &Scope::new(truth.size(), None, None)?;
    let [truth, estimate] = build_dags([truth, estimate], count_flags, &control)?;
    totals::compute_total(&Job::new(&truth?, &estimate?, scope, count_flags), &control)
}
