# The scoring pipeline: prepare_pair(), then compute_metrics(). compute_null()
# follows, in score-null-draws.R.

# An aligned pair (see align_pair()) whose graphs suit `scoring$metrics`, with
#   estimates          the graphs to score: the estimate, or its completions
#   samples            if not NULL, the data that their signs are fitted to
#   paths, max_length  the paths that effects follow
prepare_pair <- function(true, estimate, scoring, data = NULL, sorted = TRUE) {
  check_accepts_effects(true, scoring$metrics, "true")
  check_accepts_effects(estimate, scoring$metrics, "estimate")
  pair <- align_pair(
    true, estimate, scoring$interventions, scoring$outcomes, scoring$nodes,
    sorted
  )
  pair <- prepare_graph(pair, "true", scoring$metrics, data)
  pair <- prepare_graph(pair, "estimate", scoring$metrics, data)
  c(pair, list(estimates = list(pair$estimate)), scoring$path_rule)
}

# Checks that `pair[[side]]` suits `metrics`, and fits the signs that they need.
prepare_graph <- function(pair, side, metrics, data) {
  graph <- pair[[side]]
  if (is_effects(graph)) {
    return(pair)
  }
  if (!all(graph$directed) &&
        any(accepts_only(metrics, c("dag", "directed")))) {
    check_directed(graph, side)
  }
  if (any(needs_signs(metrics))) ensure_signs(pair, side, data) else pair
}

# The counts of one kernel: a value for each of `pair$estimates`, or for each of
# `draws`.
compute_counts <- function(pair, kernel, counts, scoring, draws = NULL) {
  if (is.null(draws)) {
    pair <- remove_used_samples(pair)
  }
  request <- list(
    counts = counts, cpdag = scoring$cpdag, sign_pairs = scoring$sign_pairs
  )
  count <- kernel_registry[[kernel]]$count
  unwrap_rust_result(
    count(pair, request, draws, get_execution_options()), pair$nodes
  )
}

# Evaluates `metrics`, which share a kernel. Returns the `counts` and the
# `scores`: for each metric, a matrix with a row for each of `pair$estimates`
# and a column for each `scoring$lambda`.
compute_metrics <- function(pair, metrics, scoring, draws = NULL) {
  names <- get_metric_field(metrics, "counts")
  counts <- compute_counts(
    pair, metric_table[[metrics[1]]]$kernel,
    c(names, if ("sign_errors" %in% names) "signs_judged"), scoring, draws
  )
  scores <- lapply(metrics, function(metric) {
    values <- lapply(scoring$lambda, \(at) evaluate_metric(counts, metric, at))
    do.call(cbind, values) / get_metric_divisor(metric, pair, scoring$normalize)
  })
  names(scores) <- metrics
  list(counts = counts, scores = scores)
}

# The score of one estimate, for the functions that return one number.
compute_score <- function(metric, true, estimate, lambda = 0.5, data = NULL,
                          ...) {
  check_proportion(lambda)
  scoring <- new_scoring_options(metric, lambda, ...)
  # Only sums of weights depend on the order of the nodes.
  pair <- prepare_pair(true, estimate, scoring, data, needs_signs(metric))
  compute_metrics(pair, metric, scoring)$scores[[1]][[1]]
}

# The pair with `graphs` as its estimates, scored with their own weights.
replace_estimates <- function(pair, graphs) {
  pair$estimate <- graphs[[1]]
  pair$estimates <- graphs
  pair$samples <- NULL
  pair
}

# prepare_graph() has fitted a single estimate already.
remove_used_samples <- function(pair) {
  if (length(pair$estimates) == 1) {
    pair$samples <- NULL
  }
  pair
}

remove_estimate_edges <- function(pair) {
  replace_estimates(pair, list(remove_edges(pair$estimate)))
}
