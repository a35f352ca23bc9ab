# The exact bounds that stand beside the mean score of an equivalence class.

# Only the metrics that score a class through its members have bounds.
get_bound_names <- function(metrics) {
  metrics <- metrics[accepts_only(metrics, c("dag", "directed"))]
  paste0(rep(metrics, each = 2), c("_lower", "_upper"), recycle0 = TRUE)
}

# `scores` has a row for each completion. The bounds are left out where the
# completions are only a sample, and the class cannot be searched.
get_bound_cells <- function(pair, scores, metric, scoring) {
  names <- get_bound_names(metric)
  if (length(names) == 0) {
    return(NULL)
  }
  is_class <- isTRUE(pair$completion$is_class)
  is_exhaustive <- nrow(scores) == 1 ||
    (is_class && nrow(scores) < max_completion_count)
  # The searches fit each member, so they cannot use the estimate's own signs.
  has_own_signs <- needs_signs(metric) && is.null(pair[["samples"]])
  if (!is_exhaustive) {
    scores <- if (is_class && !has_own_signs) {
      capture_conditions(score_extreme_members(pair, metric, scoring))$value
    }
  }
  if (!is.null(scores)) {
    stats::setNames(list(apply(scores, 2, min), apply(scores, 2, max)), names)
  }
}

# The scores of members that include the best and the worst, or NULL.
score_extreme_members <- function(pair, metric, scoring) {
  pair$estimate <- pair$completion$graph
  samples <- if (needs_signs(metric)) pair$samples
  if (metric %in% list_pair_metrics()) {
    bounds <- compute_class_bounds(
      pair, rep(metric, length(scoring$lambda)), scoring$lambda, samples,
      scoring$sign_pairs
    )$bounds
    members <- lapply(unlist(bounds, recursive = FALSE), `[[`, "graph")
    class <- list(count = length(members), member = \(index) members[[index]])
  } else {
    class <- list_class_members(pair$estimate, samples)
  }
  indices <- if (!is.null(class$member)) seq_len(class$count) else integer()
  batches <- split(indices, (indices - 1) %/% max_completion_count)
  do.call(rbind, lapply(batches, function(batch) {
    members <- replace_estimates(pair, unname(lapply(batch, class$member)))
    compute_metrics(members, metric, scoring)$scores[[1]]
  }))
}
