# The members of an equivalence class that reach its bounds.

# For a `pair` whose reference is a DAG, with signs if there are `samples` (from
# build_sample_matrix()). Gives the number of `members`, and `bounds`: for each
# of `metrics` that could be bounded, the `lower` and `upper` member, each as
# its `tally` and its `graph`. Signs need `samples`, and polarity a class of at
# most `max_members`. `lambda` is one number, or one for each metric. A hash
# of the node names and `seed` selects among members that reach a bound.
compute_class_bounds <- function(pair, metrics, lambda, samples = NULL,
                                 sign_pairs = "sid_correct",
                                 whole_class = FALSE, max_members = 10000,
                                 seed = 1) {
  options <- list(
    objectives = unname(Map(get_metric_coefficients, metrics, lambda)),
    all_pairs = match_choice(sign_pairs, c("sid_correct", "all")) == "all",
    whole_class = whole_class, max_members = as.integer(max_members),
    seed = as.integer(seed)
  )
  result <- unwrap_rust_result(
    rs_compute_bounds(pair, options, samples, get_execution_options()),
    pair$nodes
  )
  as_member <- function(extreme) {
    arcs <- extreme$arcs
    graph <- new_signed_graph(
      arcs$from, arcs$to, arcs$weight, pair$nodes, pair$size
    )
    graph$fitted <- if (!is.null(samples)) TRUE
    list(tally = extreme$tally, graph = graph)
  }
  extremes <- Filter(Negate(is.null), stats::setNames(result$extremes, metrics))
  list(members = result$members, bounds = lapply(extremes, lapply, as_member))
}

# The `count` of a graph's consistent extensions and, unless that is above
# `max_members`, a function that gives `member(i)` fitted to `samples`.
list_class_members <- function(graph, samples, max_members = 10000) {
  result <- unwrap_rust_result(
    rs_list_members(
      graph, samples, as.integer(max_members), get_execution_options()
    ),
    graph$nodes
  )
  graph[names(result$arcs)] <- result$arcs
  graph$fitted <- TRUE
  starts <- cumsum(result$lengths) - result$lengths + 1L
  families_per_member <- length(result$chosen) / result$count
  member <- function(i) {
    index <- (i - 1) * families_per_member + seq_len(families_per_member)
    families <- c(result$common, result$chosen[index])
    subset_edges(graph, sequence(result$lengths[families], starts[families]))
  }
  list(count = result$count, member = if (result$count <= max_members) member)
}
