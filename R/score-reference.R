# A reference, prepared once for all the estimates that are scored against it.

# Returns
#   graph               `true` on its own nodes
#   pair                `true` against the empty network, on the nodes of all
#                       the valid `estimates`, so that all share the scored
#                       pairs
#   edge_count          its edges or effects among the scored pairs
#   groups, draw_count  the null
#   samples, has_samples  `data` for the genes of `pair`, if a fit may need it
#   columns             the values that all its rows share
prepare_reference <- function(true, estimates, scoring, data, regulators) {
  metrics <- scoring$metrics
  pair <- prepare_pair(
    true, pool_nodes(true, estimates, scoring), scoring, data
  )
  edges <- get_scored_true_edges(pair)
  check_reference(pair, edges, scoring)
  if (is_effects(true) && pair$selects_length) {
    pair$max_length <- c(1:3, unlimited_length)
  }
  reference <- list(
    graph = true, pair = pair, edge_count = length(edges$from),
    groups = assign_node_groups(
      pair, edges, get_node_ids(true), regulators, scoring$keep_degrees
    ),
    draw_count = as.integer(
      scoring$draw_count %||%
        get_default_draw_count(true$size + length(edges$from))
    ),
    signed_pair_count = if ("sSID" %in% metrics) {
      count_signed_pairs(pair, scoring)
    }
  )
  reference$columns <- get_reference_columns(reference, scoring)
  if (!is.null(data) && any(needs_signs(metrics))) {
    reference$has_samples <- find_sampled_nodes(data, pair$true)
    reference$samples <- build_sample_matrix(
      data, pair$true, which(reference$has_samples)
    )
  }
  reference
}

# A graph without edges, on the nodes of every estimate that `scoring$nodes`
# accepts. The error of any other estimate is reported in its own row.
pool_nodes <- function(true, estimates, scoring) {
  is_accepted <- function(estimate) {
    is.null(
      capture_conditions(check_node_sets(true, estimate, scoring$nodes))$problem
    )
  }
  nodes <- unique(unlist(lapply(Filter(is_accepted, estimates), `[[`, "nodes")))
  if (length(nodes) == 0) {
    return(remove_edges(true))
  }
  if (scoring$nodes != "common") {
    nodes <- union(true$nodes, nodes)
  }
  new_signed_graph(integer(), integer(), NULL, nodes)
}

# The empty network has no nodes to match, and the top of a ranking, like a
# table of edges, may lack some.
check_node_sets <- function(true, estimate, rule) {
  if (is_ranking(estimate)) {
    estimate$lists_nodes <- FALSE
  }
  merge_node_sets(true, estimate, if (estimate$size == 0) "union" else rule)
}

# Faults of the reference must not be reported as those of each estimate.
check_reference <- function(pair, edges, scoring) {
  metrics <- scoring$metrics
  if (any(accepts_only(metrics, c("dag", "acyclic")))) {
    compute_counts(pair, "shd", "shd", replace(scoring, "cpdag", FALSE))
  }
  ranked <- metrics[accepts_only(metrics, "ranking")]
  if (length(ranked) > 0 && length(edges$from) == 0) {
    abort_ssid(
      "{ranked} need{?s/} a true edge among the scored pairs, and {.arg true}
       has none.",
      "no_pairs"
    )
  }
  if ("AUROC" %in% metrics &&
        length(expand_to_arcs(edges)$from) >= count_tested_pairs(pair)) {
    abort_ssid(
      "AUROC needs a scored pair without a true edge, and {.arg true} has
       none.",
      "no_pairs"
    )
  }
  if (is_effects(pair$true) && count_tested_pairs(pair) == 0) {
    abort_no_tested_pairs()
  }
}

# The scored pairs whose true effect has a sign.
count_signed_pairs <- function(pair, scoring) {
  scoring$sign_pairs <- "all"
  compute_metrics(pair, "sSID", scoring)$counts$signs_judged
}

get_reference_columns <- function(reference, scoring) {
  pair <- reference$pair
  scope <- get_scope_flags(pair)
  unrestricted <- list(true = reference$graph, size = reference$graph$size)
  c(
    if (!is_effects(pair$true)) list(P = sum(scope$source | scope$target)),
    list(
      pair_count = count_tested_pairs(pair),
      reference_pair_count = count_tested_pairs(unrestricted)
    ),
    if (scoring$has_verdict) {
      empty <- compute_metrics(pair, scoring$rank_by, scoring)$scores[[1]]
      list(empty = empty[1, ], groups = reference$groups$kind)
    }
  )
}
