#' Predict the effects of perturbing genes
#'
#' For each chosen gene, gives the direction in which every other gene should
#' move when it is *raised*. Knocking it out should do the opposite. The network
#' may have feedback loops.
#'
#' Along a path, the weights of the edges are multiplied, so two inhibitions
#' make an activation. The effect is the sign of the sum over paths:
#'
#' * If no path between two genes touches a feedback loop, all their paths are
#'   summed. In an acyclic network these are the signs that [sSID()] judges, and
#'   a loop elsewhere never changes them.
#' * Otherwise only their shortest paths are summed. These decide the total
#'   effect when the couplings are weak, and no edge has to be cut. Strong
#'   feedback can overturn them.
#'
#' Paths through an edge of unknown sign are left out. If there are no others,
#' the direction is unknown (`NA`). Paths that cancel give 0.
#'
#' @inheritParams sSID
#' @param x Any input in [sSID-input].
#' @param interventions,outcomes The perturbed and the responding genes. By
#'   default, all.
#' @param paths `"all"`, which needs a DAG, or `"shortest"`. [predict_effects()]
#'   describes the default.
#' @param max_length The maximum number of edges in a path. It implies
#'   `paths = "shortest"`.
#' @returns A [signed_effects] object.
#' @seealso [score_effects()] compares the predictions with an experiment.
#' @examples
#' loop <- data.frame(
#'   from = c("ATM", "TP53", "MDM2", "TP53"),
#'   to = c("TP53", "MDM2", "TP53", "CDKN1A"),
#'   sign = c(1, 1, -1, 1)
#' )
#' as.matrix(predict_effects(loop))
#' as.data.frame(predict_effects(loop, interventions = "MDM2"))
#' @export
predict_effects <- function(x, ..., interventions = NULL, outcomes = NULL,
                            data = NULL, paths = NULL, max_length = Inf) {
  check_no_dots(...)
  rule <- new_path_rule(paths, max_length)
  graph <- as_signed_graph(x)
  pair <- align_pair(
    remove_edges(graph), graph,
    interventions = interventions, outcomes = outcomes
  )
  pair$x <- ensure_signed_graph(pair$estimate, data)

  # The result keeps the user's order of nodes.
  all_indices <- if (is.null(pair$nodes)) seq_len(pair$size) else
    match(graph$nodes, pair$nodes)
  from <- pair$sources %||% all_indices
  inert <- !from %in% pair$x$from
  to <- pair$targets %||% all_indices
  job <- c(list(x = pair$x, sources = from[!inert], targets = to), rule)
  signs <- allocate_signs(length(job$sources), length(job$targets))
  uses_shortest <-
    unwrap_rust_result(
      rs_write_signs(job, signs, get_execution_options()), pair$nodes
    )
  new_effects(
    signs, from, job$targets, pair$nodes, pair$size,
    rule$paths %||% if (uses_shortest) "mixed" else "all", inert
  )
}

# Without a reference, weights that are all positive may always be importances.
ensure_signed_graph <- function(graph, data) {
  check_directed(graph)
  if (!needs_fit(graph)) {
    return(graph)
  }
  if (!is.null(data)) {
    return(fit_graph_to_data(graph, data))
  }
  if (!has_signs(graph)) {
    abort_no_signs(graph, "x")
  }
  if (length(graph$weight) >= min_unsigned_edge_count) {
    abort_positive_weights(graph, "x")
  }
  graph
}
