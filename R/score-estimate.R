# An estimate on the nodes of its reference, cut at its top k if it is a
# ranking.

# Returns the forms of `estimate` on the nodes of `reference`:
#   graph    the estimate, or a ranking's top `k` edges
#   acyclic  the same, less the edges of a ranking that would close a cycle
#   ranked   the edges with their scores, if a metric ranks them
#   k        a ranking's number of edges
prepare_estimate <- function(estimate, reference, scoring, k = NULL) {
  estimate <- align_estimate(estimate, reference, scoring)
  if (is_effects(estimate) || !is_ranking(estimate)) {
    estimate$refit <- is_fitted_to_samples(estimate, reference)
    forms <- new_estimate_forms(estimate)
  } else {
    estimate <- keep_scored_edges(estimate, reference$pair)
    tops <- select_tops(estimate, k %||% reference$edge_count, scoring)
    forms <- new_estimate_forms(tops$graph$graph, tops$acyclic$graph, estimate)
    forms$k <- length(tops$acyclic$index)
  }
  check_estimate(forms$graph, reference)
  forms
}

# `cache` shares completions and fits between the kernels.
new_estimate_forms <- function(graph, acyclic = graph, ranked = graph) {
  list(
    graph = graph, acyclic = acyclic, ranked = ranked,
    cache = new.env(parent = emptyenv())
  )
}

align_estimate <- function(estimate, reference, scoring) {
  check_node_sets(reference$graph, estimate, scoring$nodes)
  reindex_nodes(estimate, reference$pair$nodes)
}

check_estimate <- function(graph, reference) {
  check_plausible(replace_estimates(reference$pair, list(graph)), "estimate")
}

keep_scored_edges <- function(graph, pair) {
  if (is.null(c(pair$sources, pair$targets)) && !is_effects(pair$true)) {
    return(graph)
  }
  subset_edges(graph, find_scored_edges(graph, pair))
}

# The results of select_top_edges() for the forms `graph` and `acyclic`.
select_tops <- function(ranking, k, scoring) {
  scores <- get_edge_scores(ranking)
  select <- function(acyclic) {
    select_top_edges(ranking, scores, k, scoring$seed, acyclic)
  }
  needs_acyclic <- any(accepts_only(scoring$metrics, c("dag", "acyclic")))
  acyclic <- select(needs_acyclic)
  is_uncut <- !needs_acyclic ||
    (length(acyclic$index) == k && all(acyclic$skipped == 0))
  list(graph = if (is_uncut) acyclic else select(FALSE), acyclic = acyclic)
}

# Whether fit_signs() or top_edges() fitted `graph` to the samples of
# `reference`. Its signs then carry their correlations, as if fitted here.
is_fitted_to_samples <- function(graph, reference) {
  if (!isTRUE(graph[["refit"]]) || is.null(reference$samples)) {
    return(FALSE)
  }
  refitted <- capture_conditions(fit_weights(graph, reference$samples))$value
  isTRUE(all.equal(refitted$weight, graph$weight))
}
