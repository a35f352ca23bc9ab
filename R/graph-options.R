# The options that apply to every input class.

check_reading_options <- function(signed, reciprocal, order = NULL) {
  if (!is.null(order)) {
    match_choice(order, score_orders)
  }
  if (!is.null(signed)) {
    check_flag(signed)
  }
  if (!is.null(reciprocal) &&
        !rlang::is_string(reciprocal, c("cycle", "undirected"))) {
    abort_ssid(
      '{.arg reciprocal} must be "cycle" or "undirected".', "argument"
    )
  }
}

# Applies `signed` to the weights of `count` edges, or to NULL for no weights.
resolve_weights <- function(weight, signed, count = length(weight)) {
  if (isTRUE(signed) && all(is.na(weight))) {
    rep(1, count)
  } else if (!isFALSE(signed)) {
    weight
  }
}

# Unless `signed` is given, weights without a negative one may be importances.
mark_signs_ambiguous <- function(graph, signed) {
  if (is.null(signed) && is_all_positive(graph$weight)) {
    graph$unvouched <- TRUE
  }
  graph
}

has_ambiguous_signs <- function(graph) {
  isTRUE(graph[["unvouched"]]) && !isTRUE(graph[["fitted"]]) &&
    is_all_positive(graph$weight)
}

# Whether some weight is known, and none is negative.
is_all_positive <- function(weight) {
  # A negative value among the first 32 avoids a pass over all weights.
  if (any(weight[1:32] < 0, na.rm = TRUE)) {
    return(FALSE)
  }
  min_weight <- min(weight, Inf, na.rm = TRUE)
  min_weight >= 0 && min_weight < Inf
}

# Whether an estimate takes its signs from `data`, when that is given.
needs_fit <- function(graph) {
  !has_signs(graph) || has_ambiguous_signs(graph)
}

# The last step for a learner's own object, whose orientation is certain.
finalize_learned_graph <- function(graph, ...) {
  graph$learned <- TRUE
  finalize_graph(graph, ...)
}

# The last step of each method of as_signed_graph(), which passes its `...` on.
finalize_graph <- function(graph, ..., transpose = FALSE, case = NULL) {
  check_no_dots(...)
  check_flag(transpose)
  if (transpose) {
    graph <- replace_edges(graph, graph$to, graph$from)
    graph$learned <- NULL
  }
  if (is.null(case)) {
    return(graph)
  }
  switch(match_choice(case, c("merge", "keep")),
    merge = merge_case_collisions(graph),
    keep = replace(graph, "case", "keep")
  )
}
