# ROC and precision-recall areas of held-out predictions, with intervals.

# One row for each distinct threshold, from the strictest down.
compute_threshold_curve <- function(probability, outcome) {
  sorted <- order(probability, decreasing = TRUE)
  positive_counts <- which(!duplicated(probability[sorted], fromLast = TRUE))
  true_positives <- cumsum(outcome[sorted])[positive_counts]
  list(
    recall = true_positives / sum(outcome),
    precision = true_positives / positive_counts,
    false_positive_rate = (positive_counts - true_positives) / sum(!outcome)
  )
}

# The ROC area by trapezoids; the precision-recall area as average precision,
# because linear interpolation between its points overestimates it.
compute_curve_areas <- function(probability, outcome) {
  curve <- compute_threshold_curve(probability, outcome)
  recall_steps <- diff(c(0, curve$recall))
  rate_steps <- diff(c(0, curve$false_positive_rate))
  c(
    AUROC = sum(rate_steps * (curve$recall - recall_steps / 2)),
    AUPRC = sum(recall_steps * curve$precision)
  )
}

# `probability` is an array of tumours by repeats by methods. Returns both areas
# for each method, as means over the repeats.
compute_mean_areas <- function(probability, outcome) {
  areas <- apply(probability, c(2, 3), compute_curve_areas, outcome = outcome)
  apply(areas, c(1, 3), mean)
}

# Repeats only reshuffle the same patients, so intervals come from resampling
# patients, within each class and identically for all methods.
bootstrap_areas <- function(probability, outcome, draws = 1000) {
  withr::with_seed(1, replicate(draws, {
    rows <- unlist(lapply(split(seq_along(outcome), outcome), function(class) {
      class[sample.int(length(class), replace = TRUE)]
    }), use.names = FALSE)
    compute_mean_areas(probability[rows, , , drop = FALSE], outcome[rows])
  }))
}

format_with_interval <- function(estimate, draws) {
  bounds <- stats::quantile(draws, c(0.025, 0.975))
  sprintf("%.3f (%.3f to %.3f)", estimate, bounds[1], bounds[2])
}

# Table S3 from a cohort's `scores`, `areas` and their bootstrap `draws`.
build_stage_table <- function(result) {
  methods <- colnames(result$areas)
  cells <- sapply(rownames(result$areas), function(area) {
    sapply(methods, function(method) {
      draws <- result$draws[area, method, ]
      format_with_interval(result$areas[area, method], draws)
    })
  })
  scores <- as.data.frame(result$scores)
  data.frame(
    algorithm = methods, cells,
    scores[match(methods, scores$estimate), paper_metrics], row.names = NULL
  )
}

# The learner with the lowest score on each metric (all of them, in a tie),
# and the learner with the highest precision-recall area.
select_by_metric <- function(result, learners) {
  scores <- as.data.frame(result$scores)
  scores <- scores[scores$estimate %in% learners, ]
  area <- result$areas["AUPRC", ][learners]
  draws <- result$draws["AUPRC", , ]
  best <- names(which.max(area))
  stack_tables(lapply(scores[paper_metrics], function(score) {
    pick <- scores$estimate[score == min(score)]
    differences <- vapply(pick, function(x) {
      format_with_interval(area[x] - area[best], draws[x, ] - draws[best, ])
    }, "")
    rank <- rank(-area, ties.method = "min")[pick]
    data.frame(pick, rank, best, difference = differences)
  }), "metric")
}
