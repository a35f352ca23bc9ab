#' Fit the signs of a network's edges to data
#'
#' Regresses each gene on its parents, by least squares with an intercept, and
#' takes the coefficients as edge weights. Call it to inspect the weights, or to
#' replace a network's own.
#'
#' Every scoring function fits its `data` in this way to a network without
#' signs, and to an estimate whose positive weights may be importances. Other
#' networks keep their weights.
#'
#' A parent that is constant, or collinear with other parents, gets an unknown
#' sign. Cycles are allowed, but feedback biases the weights inside them.
#'
#' @section Networks that bnlearn has fitted:
#' A `bn.fit` brings its own weights, and needs no `data`:
#'
#' * A Gaussian node has its regression coefficients.
#' * An ordinal node has the mean slope of its expected level along the levels
#'   of each parent.
#' * A conditional Gaussian node has a slope for each setting of its discrete
#'   parents. A count node has one for its counts and one, reversed, for its
#'   excess zeros. The weight is their mean if they agree in sign, and unknown
#'   otherwise.
#' * Arcs to or from an unordered discrete node have unknown signs. If its
#'   levels do run from lowest to highest, use
#'   `as_signed_graph(x, signed = TRUE)`.
#'
#' @param x Any input in [sSID-input], with directed edges.
#' @param data A data frame, matrix or file with a row for each sample and a
#'   column for each gene that has an edge. Columns may be numeric, logical or
#'   ordered factors, which count by level index. An unordered factor is an
#'   error, as its levels may be merely alphabetical.
#' @returns A [signed_graph] with the same edges.
#' @examples
#' path <- function(file) system.file("extdata", file, package = "sSID")
#' expression <- read.delim(path("luad_expression.tsv.gz"), row.names = 1)
#' edges <- read.delim(path("luad_reference.tsv"))[c("from", "to")]
#' head(as.data.frame(fit_signs(edges, expression)))
#' @export
fit_signs <- function(x, data) {
  graph <- as_signed_graph(x)
  check_directed(graph)
  # Fitted in C order, as the scores do, so rounding errors are the same.
  sorted_nodes <- if (!is.null(graph$nodes)) sort(graph$nodes, method = "radix")
  fitted <- fit_graph_to_data(reindex_nodes(graph, sorted_nodes), data)
  reindex_nodes(fitted, graph$nodes)
}

fit_graph_to_data <- function(graph, data, arg = "x") {
  graph <- fit_weights(graph, build_sample_matrix(data, graph))
  if (!has_signs(graph)) {
    abort_ssid(
      "No sign of {.arg {arg}} could be fitted: every parent is constant or
       collinear in {.arg data}
       ({format_truncated_list(get_node_labels(graph$nodes,
       unique(graph$from)))}).",
      "no_signs"
    )
  }
  graph
}
