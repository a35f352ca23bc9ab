# The top of a ranked list of edges, as a DAG.

#' @rdname score_curve
#' @export
top_edges <- function(ranking, k, data = NULL, ..., from = NULL, to = NULL,
                      score = NULL, order = NULL, seed = 1) {
  check_no_dots(...)
  check_edge_counts(k)
  check_count(seed, min = -.Machine$integer.max)
  ranking <- as_ranking(ranking, score, order, from = from, to = to)
  top <- select_top_edges(ranking, get_edge_scores(ranking), k, seed, TRUE)
  top <- orient_edges(top$graph, seed)
  # Built anew, so that it is a network and no longer a ranking.
  graph <- new_signed_graph(
    top$from, top$to, if (!needs_fit(ranking)) top$weight, top$nodes, top$size,
    lists_nodes = FALSE
  )
  if (is.null(data) || has_signs(graph)) {
    return(graph)
  }
  fit_weights(graph, build_sample_matrix(data, graph))
}

check_edge_counts <- function(k, allow_vector = FALSE) {
  has_valid_length <- length(k) == 1 || (allow_vector && length(k) > 1)
  if (!has_valid_length || !is.numeric(k) || anyNA(k) ||
        any(k < 0 | k != trunc(k))) {
    abort_ssid(
      "{.arg k} must be
       {if (allow_vector) 'whole numbers' else 'a whole number'} of 0 or more.",
      "argument"
    )
  }
}
