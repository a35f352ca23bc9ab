# Student's tests on a matrix with a row for each independent observation and a
# column for each learner. Comparisons and benchmarks share them.

# Tests each column's mean against 0. The t-test is undefined for a constant
# column, such as the skills of the truth, so that gets the sign test's p-value.
test_column_means <- function(observations) {
  degrees <- if (nrow(observations) > 1) nrow(observations) - 1 else NA
  means <- unname(colMeans(observations))
  squares <- unname(colSums(sweep(observations, 2, means)^2))
  standard_errors <- sqrt(squares / degrees / nrow(observations))
  margins <- stats::qt(1 - significance_level / 2, degrees) * standard_errors
  p_values <- 2 * stats::pt(-abs(means) / standard_errors, degrees)
  constant <- which(standard_errors < 1e-12)
  p_values[constant] <- ifelse(abs(means[constant]) < 1e-12, 1, 2^-degrees)
  list(
    mean = means, lower = means - margins, upper = means + margins,
    p_value = p_values, p_adjusted = stats::p.adjust(p_values, "holm")
  )
}

# Column indices, from the best mean of `metric` to the worst.
order_learners <- function(observations, metric) {
  means <- colMeans(observations)
  order(switch(metric,
    skill = -means,
    seconds = means,
    compute_loss(means, metric)
  ))
}

test_learner_pairs <- function(observations, metric) {
  ranked <- order_learners(observations, metric)
  pairs <- which(lower.tri(diag(length(ranked))), arr.ind = TRUE)
  better <- ranked[pairs[, 2]]
  worse <- ranked[pairs[, 1]]
  tests <- test_column_means(
    observations[, better, drop = FALSE] - observations[, worse, drop = FALSE]
  )
  learners <- colnames(observations)
  c(
    list(
      learner = learners[better], versus = learners[worse],
      difference = tests$mean
    ),
    tests[-1]
  )
}

# Each learner's mean skill with its tests, in the order of the columns.
summarize_skills <- function(observations) {
  tests <- test_column_means(observations)
  pairs <- test_learner_pairs(observations, "skill")
  has_best <- pairs$learner == pairs$learner[1]
  index <- match(colnames(observations), pairs$versus[has_best])
  list(
    mean_skill = tests$mean, lower = tests$lower, upper = pmin(tests$upper, 1),
    p_adjusted = tests$p_adjusted,
    p_versus_best = pairs$p_adjusted[has_best][index]
  )
}

# Sentences on one setting's rows of a summary, which have `labels` and
# `skills`.
describe_leader <- function(rows, labels, skills) {
  ranked <- order(-skills)
  best <- ranked[1]
  p_value <- rows$p_adjusted[best]
  mean_text <- paste0(
    "the highest mean skill for ", attr(rows, "rank_by"), ", ",
    format_skill(skills[best])
  )
  if (is.na(p_value)) {
    return(paste0(
      "No leader: ", labels[best], " has ", mean_text, ", but a test needs at ",
      "least two references or replicates."
    ))
  }
  if (skills[best] <= 0 || p_value > significance_level) {
    return(paste0(
      "No leader: ", mean_text, ", is not significantly above 0 (",
      format_adjusted_p(p_value), ")."
    ))
  }
  c(
    paste0(
      "Leader: ", labels[best], " has ", mean_text, ", which is above 0 (",
      format_adjusted_p(p_value), ")."
    ),
    # The user may have removed the row that `p_versus_best` refers to.
    if (is.na(rows$p_versus_best[best])) {
      describe_lead(labels[ranked[-1]], rows$p_versus_best[ranked[-1]])
    }
  )
}

describe_lead <- function(labels, p_values) {
  is_behind <- p_values <= significance_level
  describe_group <- function(text, is_member, select_p, bound) {
    if (any(is_member)) {
      relation <- if (sum(is_member) > 1) bound else "="
      paste0(
        text, format_truncated_list(labels[is_member]), " (",
        format_adjusted_p(select_p(p_values[is_member]), relation), ")."
      )
    }
  }
  c(
    describe_group("It is significantly ahead of ", is_behind, max, "<="),
    describe_group("It is not significantly ahead of ", !is_behind, min, ">=")
  )
}

format_adjusted_p <- function(p_value, relation = "=") {
  if (p_value < 1e-4) {
    return(paste("adjusted p <", format_p_value(1e-4)))
  }
  paste("adjusted p", relation, format_p_value(p_value))
}

# A paragraph for each setting of a summary, with the names of its columns.
describe_leaders <- function(x, label_column, skill_column) {
  lapply(split_by_setting(x), function(rows) {
    setting <- c(
      if (has_distinct_values(x[["sample_size"]])) {
        paste(format_count(rows$sample_size[1]), "samples")
      },
      if (has_distinct_values(x$lambda)) {
        paste("lambda =", format(rows$lambda[1]))
      }
    )
    c(
      if (length(setting) > 0) paste0("[", toString(setting), "]"),
      describe_leader(rows, rows[[label_column]], rows[[skill_column]])
    )
  })
}

format_summary_cells <- function(x, skill_column, digits) {
  cells <- as.data.frame(x)
  for (column in intersect(c(skill_column, "lower", "upper"), names(x))) {
    cells[[column]] <- format(round(x[[column]], digits), nsmall = digits)
  }
  cells$lambda <- if (has_distinct_values(x$lambda)) x$lambda
  cells[setdiff(names(cells), c("p_adjusted", "p_versus_best"))]
}

# A setting is one `sample_size` and `lambda`. Nothing is pooled across them.
split_by_setting <- function(rows) {
  setting <- as_appearance_factor(paste(rows[["sample_size"]], rows$lambda))
  unname(split(rows, setting))
}
