#' The SID package's functions
#'
#' Drop-in replacements for the functions of the SID package 1.1, and
#' `signedIntervDist()`, which adds the signed scores. In new code, prefer
#' [sSID()] and [score_bounds()].
#'
#' @details
#' Matrices and `graphNEL`s match **by position**, with a warning if their names
#' disagree. Other graphs match by name. Every nonzero entry is an edge, and
#' symmetric 1s in a 0/1 matrix are an undirected edge. Edges run from row to
#' column even in a pcalg `amat`, so pass `t(as(fit, "amat"))`. Entries that
#' could be another program's edge codes are an error: convert such a matrix
#' with [as_signed_graph()].
#'
#' Bounds for a CPDAG are exact, even where the SID package's are loose (above 8
#' nodes in an undirected component). Other partially directed graphs get that
#' package's fallback, with a message: undirected components are oriented
#' independently if all are chordal, and otherwise each node takes any subset of
#' its undirected neighbours as parents.
#'
#' SID is defined only for a true DAG. Like the SID package,
#' `structIntervDist()` follows undirected edges of `trueGraph` in both
#' directions, and reports this. Prefer [AID()] for a true CPDAG.
#'
#' `randomDAG()` samples each edge that `causalOrder` allows independently. For
#' `p >= 3`, it returns the SID package's graph for the same seed. It masks
#' `pcalg::randomDAG()`.
#'
#' @inheritParams sSID
#' @param trueGraph The true DAG, as an adjacency matrix or any input of
#'   [as_signed_graph()].
#' @param estGraph The estimate: a DAG or, for `structIntervDist()`, a CPDAG.
#' @param output Whether to print the result.
#' @param spars Whether a path matrix is sparse. `structIntervDist()` ignores
#'   it.
#' @param G1,G2 Two graphs, which may be partially directed.
#' @param allMistakesOne `FALSE` counts a reversed edge as two mistakes.
#' @param p The number of nodes.
#' @param probConnect The probability of each edge.
#' @param causalOrder The nodes in reverse topological order, sink first.
#' @param G A graph, which may have cycles.
#' @param condSet The indices of the nodes whose outgoing edges are removed.
#' @param PathMatrix1 The result of `computePathMatrix(G)`, which is returned if
#'   `condSet` is empty.
#' @returns `structIntervDist()` returns a list of
#'   * `sid`, the sum of `incorrectMat`;
#'   * `sidUpperBound` and `sidLowerBound`, over the DAGs of a CPDAG;
#'   * `incorrectMat`, which is 1 at `[i, j]` if any of them gets the effect of
#'     `i` on `j` wrong.
#'
#'   `signedIntervDist()` adds `ssid`, `wssid`, and the sign costs of the pairs
#'   that SID counts as correct, `signErrorMat` and `polarityGapMat`.
#'
#'   `hammingDist()` returns the number of node pairs whose edges differ.
#'
#'   `randomDAG()` returns a sparse 0/1 adjacency matrix.
#'
#'   A path matrix is `TRUE` at `[i, j]` if `i` equals `j` or has a directed
#'   path to it. It is a `Matrix` if `G` is one or `spars` is `TRUE`.
#' @examples
#' true <- rbind(c(0, -1, 0), c(0, 0, 1), c(0, 0, 0))
#' collider <- rbind(c(0, 1, 0), c(0, 0, 0), c(0, 1, 0))
#' structIntervDist(true, collider)
#' signedIntervDist(true, collider)[c("ssid", "signErrorMat")]
#' hammingDist(true, collider, allMistakesOne = FALSE)
#' computePathMatrix2(true, condSet = 2, computePathMatrix(true))
#' @examplesIf requireNamespace("Matrix", quietly = TRUE)
#' randomDAG(p = 6, probConnect = 0.4)
#' @export
structIntervDist <- function(trueGraph, estGraph, output = FALSE,
                             spars = FALSE) {
  check_flag(output)
  check_flag(spars)
  result <- compute_sid_result(align_pair_by_position(trueGraph, estGraph))
  if (output) {
    print(if (nrow(result$incorrectMat) <= 10) result else result[1:3])
  }
  result
}

#' @rdname structIntervDist
#' @export
signedIntervDist <- function(trueGraph, estGraph, lambda = 0.5) {
  check_proportion(lambda)
  pair <- align_pair_by_position(trueGraph, estGraph)
  pair <- prepare_pair(pair$true, pair$estimate, new_scoring_options("sSID"))
  result <- compute_sid_result(pair)
  costs <- unwrap_rust_result(
    rs_compute_sign_matrices(
      pair, get_count_flags(list_lambda_metrics()), get_execution_options()
    ),
    pair$nodes
  )
  c(result, list(
    ssid = evaluate_metric(costs$tally, "sSID", lambda),
    wssid = evaluate_metric(costs$tally, "wsSID", lambda),
    signErrorMat = costs$errors, polarityGapMat = costs$gaps
  ))
}

#' @rdname structIntervDist
#' @export
hammingDist <- function(G1, G2, allMistakesOne = TRUE) {
  check_flag(allMistakesOne)
  pair <- align_pair_by_position(G1, G2, c("G1", "G2"))
  counts <- unwrap_rust_result(
    rs_compare_edges(pair, "any", get_execution_options())
  )
  counts$distance + if (allMistakesOne) 0 else counts$reversed
}

compute_sid_result <- function(pair) {
  check_limit(pair$size, "matrix_nodes", "nodes for a matrix result")
  sid_result <- unwrap_rust_result(
    rs_compute_error_matrix(pair, get_execution_options()), pair$nodes
  )
  if (sid_result$range != "exact") {
    inform_ssid(
      c(
        "{.arg estGraph} is not a valid CPDAG, so its undirected edges were
         oriented {if (sid_result$range == 'local') 'node by node' else
         'component by component'}. The orientations may be inconsistent.",
        i = "{.fn score_bounds} uses only consistent DAG extensions."
      ),
      "not_cpdag"
    )
  }
  if (!all(pair$true$directed)) {
    inform_ssid(
      c(
        "{.arg trueGraph} has undirected edges. As in the SID package, each was
         followed in both directions, so even an identical {.arg estGraph} can
         have errors.",
        i = "{.fn AID} is defined for a true CPDAG."
      ),
      "true_cpdag"
    )
  }
  list(
    sid = sid_result$any,
    sidUpperBound = sid_result$upper,
    sidLowerBound = sid_result$lower,
    incorrectMat = sid_result$errors
  )
}
