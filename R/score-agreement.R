# The agreement of predicted with true effects, and the paths that they follow.

unlimited_length <- .Machine$integer.max

default_path_rule <- list(paths = NULL, max_length = unlimited_length)

# `max_length = NULL` lets a comparison against a screen select the length.
new_path_rule <- function(paths, max_length) {
  is_limited <- !is.null(max_length) && !identical(max_length, Inf)
  if (is_limited) {
    check_count(max_length, min = 1)
  }
  if (!is.null(paths)) {
    paths <- match_choice(paths, c("all", "shortest"))
  }
  if (is_limited && identical(paths, "all")) {
    abort_ssid(
      '{.arg max_length} limits the shortest paths, so it cannot be combined
       with {.code paths = "all"}.',
      "argument"
    )
  }
  list(
    paths = if (is_limited) "shortest" else paths,
    max_length = if (is_limited) as.integer(max_length) else unlimited_length,
    selects_length = is.null(max_length) && !identical(paths, "all")
  )
}

# Pearson's correlation between two vectors of -1, 0 and 1, from their counts.
compute_effect_correlation <- function(pairs, effects, predicted, right,
                                       opposite, effects_up, predicted_up) {
  true_sum <- 2 * effects_up - effects
  predicted_sum <- 2 * predicted_up - predicted
  variances <- (pairs * effects - true_sum^2) *
    (pairs * predicted - predicted_sum^2)
  covariance <- pairs * (right - opposite) - true_sum * predicted_sum
  divide_or_zero(covariance, sqrt(pmax(variances, 0)))
}

agreement_counts <- names(formals(compute_effect_correlation))

# The counts at the path length with the highest correlation, for each estimate
# or draw. Ties go to the shortest length.
count_at_best_length <- function(pair, ...) {
  counts <- unwrap_rust_result(rs_count_agreement(pair, ...), pair$nodes)
  if (counts$pairs[1] == 0) {
    abort_no_tested_pairs()
  }
  lengths <- pair$max_length
  correlations <- matrix(
    do.call(compute_effect_correlation, counts[agreement_counts]),
    ncol = length(lengths), byrow = TRUE
  )
  best <- max.col(correlations, "first")
  counts <- lapply(counts, `[`, best + (seq_along(best) - 1) * length(lengths))
  counts$max_length <- replace(lengths, lengths == unlimited_length, Inf)[best]
  counts
}

abort_no_tested_pairs <- function() {
  abort_ssid(
    "There is no pair to score: {.arg true} has no known effect, or lack of
     one, among the chosen genes.",
    "no_pairs"
  )
}
