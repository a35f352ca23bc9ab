# The statistics of an estimate against its own relabellings.

significance_level <- 0.05

# The verdict's columns, with a value for each `scoring$lambda`. `observed` has
# the mean scores for `scoring$rank_by`; `null` is from score_relabellings().
compute_chance_columns <- function(observed, null, scoring) {
  metric <- scoring$rank_by
  lambda_count <- length(scoring$lambda)
  ends <- colMeans(null$scores)[lambda_count + 1:2]
  bind_rows(lapply(seq_len(lambda_count), function(index) {
    scores <- null$scores[, index]
    others <- if (null$is_listed) scores[-1] else scores
    interval <- compute_central_interval(scores, 1 - significance_level)
    list(
      chance = mean(scores),
      skill = compute_skill(observed[index], mean(scores), metric),
      z_score = compute_z_score(observed[index], scores, metric),
      p_value = compute_p_value(observed[index], others, metric),
      chance_lower = interval[1], chance_upper = interval[2],
      chance_at_0 = ends[1], chance_at_1 = ends[2], draws = length(others)
    )
  }))
}

# Positive if `observed` is better than the mean of `scores`.
compute_z_score <- function(observed, scores, metric) {
  losses <- compute_loss(scores, metric)
  if (is_less_or_close(max(losses), min(losses))) {
    return(0)
  }
  (mean(losses) - compute_loss(observed, metric)) / stats::sd(losses)
}

compute_skill <- function(observed, chance, metric) {
  expected <- compute_loss(chance, metric)
  missed <- compute_loss(observed, metric)
  is_even <- is_less_or_close(expected, missed) &
    is_less_or_close(missed, expected)
  ifelse(expected == 0 | is_even, 0, 1 - missed / expected)
}

compute_p_value <- function(observed, scores, metric) {
  as_good <- is_less_or_close(
    compute_loss(scores, metric), compute_loss(observed, metric)
  )
  (1 + sum(as_good)) / (1 + length(scores))
}

compute_central_interval <- function(scores, level) {
  tails <- round(c(1 - level, 1 + level) / 2, 12)
  stats::quantile(scores, tails, names = FALSE, type = 1, na.rm = TRUE)
}

# Benjamini and Hochberg's adjustment allows for the number of rivals.
is_significant_after_fdr <- function(p_values) {
  is_less_or_close(stats::p.adjust(p_values, "BH"), significance_level)
}
