#' Rankings of candidate edges
#'
#' A ranking is a graph of candidate edges, each with a score and perhaps a
#' sign. `as_ranking()` reads `x` as [as_signed_graph()] does, and declares
#' which column ranks its edges and in which order.
#'
#' An estimate is a ranking without this call if its [source][list_sources] is
#' one, if it has a score with a [plain name][sSID-input] other than a p-value,
#' or if it has a number for nearly every pair, as a correlation matrix does.
#'
#' @section Defaults:
#' Importances rank from the largest, and p-values and ranks from the smallest.
#' Coefficients, correlations, weights and matrices rank by absolute value, and
#' give signs if any is negative. Other scores rank from the largest, but need
#' `order` if some are negative or small enough to be p-values. Outside a known
#' source, a table with a second numeric column needs `score`.
#'
#' A repeated pair keeps its best score. A matrix of scores with fewer rows than
#' columns has its regulators in the rows, as GENIE3 returns it.
#'
#' @param x Any input in [sSID-input].
#' @param score The column with the scores, by name or number.
#' @param order Which scores are best: the `"largest"`, the `"smallest"`, or the
#'   largest in absolute value (`"size"`).
#' @param ... Options of [as_signed_graph()] and [read_network()].
#' @returns A [signed_graph] with a `score` for each edge, which may have
#'   cycles. [top_edges()], [score_curve()] and [compare_networks()] take its
#'   best edges.
#' @examples
#' tests <- data.frame(
#'   from = c("A", "A", "B"), to = c("B", "C", "C"), sign = c("+", "-", "-"),
#'   t = c(2.1, 0.3, 5.4), corrected = c(0.04, 0.8, 0.001)
#' )
#' ranking <- as_ranking(tests, score = "corrected", order = "smallest")
#' ranking
#' as.data.frame(top_edges(ranking, 2))
#' @export
as_ranking <- function(x, score = NULL, order = NULL, ...) {
  check_reading_options(NULL, NULL, order)
  options <- Filter(Negate(is.null), list(...))
  if (is.data.frame(x) || is.character(x) || inherits(x, "igraph")) {
    options <- c(options, score = score, order = order)
  }
  candidates <- read_candidate_edges(mark_zeros(x, order), options)
  inform_assumed_rows(candidates$error)
  graph <- candidates$graph
  # A table that was read with these options needs no second reading.
  is_applied <- !is.null(graph[["columns"]]) && !inherits(x, "signed_graph")
  if (is_applied) {
    score <- order <- NULL
  }
  graph <- declare_ranking(graph, score, order)
  # Unknown scores are an error here, and not only where they are used.
  get_edge_scores(graph)
  graph
}

# Any estimate as one signed_graph. Scores for nearly all pairs are a ranking.
read_estimate <- function(x) {
  candidates <- read_candidate_edges(x)
  graph <- candidates$graph
  if (is_ranking(graph) || has_dense_scores(graph)) {
    inform_assumed_rows(candidates$error)
    graph <- declare_ranking(graph)
  } else if (!is.null(candidates$error)) {
    stop(candidates$error)
  }
  graph$score_table <- NULL
  graph
}

# The `graph` in `x`. A matrix of scores that has fewer rows than columns has
# its regulators in the rows; `error` is what any other such matrix raises.
read_candidate_edges <- function(x, options = list()) {
  error <- NULL
  graph <- withCallingHandlers(
    rlang::inject(as_signed_graph(x, !!!options)),
    ssid_matrix = function(condition) {
      if (isTRUE(condition$is_wide)) {
        error <<- condition
        invokeRestart("ssid_assume_rows")
      }
    }
  )
  list(graph = graph, error = error)
}

inform_assumed_rows <- function(error) {
  if (!is.null(error)) {
    inform_ssid(
      c(
        "The rows of the matrix of scores are read as the regulators.",
        i = "If its columns are, use {.code as_ranking(x, transpose = TRUE)}."
      ),
      "assumed_rows"
    )
  }
}

declare_ranking <- function(graph, score = NULL, order = NULL) {
  stored <- graph[["score_table"]]
  is_thresholded <- isTRUE(stored$table$source$is_thresholded)
  if (!is.null(stored) && (is_thresholded || !is.null(c(score, order)))) {
    stored$options$score <- score %||% stored$options[["score"]]
    stored$options$order <- order %||% stored$options[["order"]]
    stored$table$source$is_thresholded <- NULL
    graph <- suppressMessages(
      rlang::exec(convert_table_to_graph, stored$table, !!!stored$options)
    )
  } else if (!is.null(score) &&
               !isTRUE(score %in% graph[["columns"]][c("score", "weight")])) {
    abort_ssid(
      c(
        "{.arg score} cannot select {.val {score}}: {.arg x} has no such column
         of numbers.",
        i = "Pass {.fn as_ranking} the table or its path."
      ),
      "columns"
    )
  }
  rank_by_scores(graph, order)
}
