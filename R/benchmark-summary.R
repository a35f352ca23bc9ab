#' @rdname summary.ssid_comparison
#' @export
summary.ssid_benchmark <- function(object, ...) {
  check_no_dots(...)
  rank_by <- attr(object, "rank_by")
  check_columns(
    object, c(benchmark_columns, rank_by), "benchmark_learners", "object"
  )
  runs <- as_run_table(object, "object")
  runs <- runs[order(runs$sample_size, runs$lambda), ]
  new_result(
    bind_rows(lapply(split_by_setting(runs), summarize_learners, rank_by)),
    "ssid_benchmark_summary",
    rank_by = rank_by, observation_note = describe_observations(object)
  )
}

# The summary's columns for the `rows` of one sample size and lambda.
summarize_learners <- function(rows, rank_by) {
  has_skill <- "skill" %in% names(rows)
  lead_metric <- if (has_skill) "skill" else rank_by
  observations <- collect_observations(rows, lead_metric)
  skills <- if (has_skill) summarize_skills(observations)
  metrics <- c(intersect(list_metrics(), names(rows)), "seconds")
  learner <- as_appearance_factor(rows$learner)
  columns <- c(
    list(learner = levels(learner)),
    lapply(rows[c("sample_size", "lambda")], \(x) rep(x[1], nlevels(learner))),
    if (has_skill) c(list(skill = skills$mean_skill), skills[c(2, 3)]),
    lapply(stats::setNames(nm = metrics), function(metric) {
      unname(colMeans(collect_observations(rows, metric)))
    }),
    list(
      runs = tabulate(learner),
      failures = tabulate(
        learner[!is.na(rows$error) | !is.na(rows$problem)], nlevels(learner)
      )
    ),
    skills[c("p_adjusted", "p_versus_best")]
  )
  lapply(columns, `[`, order_learners(observations, lead_metric))
}

describe_observations <- function(benchmark) {
  if (has_distinct_values(benchmark$reference)) {
    paste(
      "Intervals and tests are over", length(unique(benchmark$reference)),
      "references, each averaged over its replicates."
    )
  } else if (isTRUE(attr(benchmark, "is_subsampled"))) {
    paste(
      "Replicates are overlapping subsamples, so these intervals and tests",
      "show only how stable a result is in this data set. They do not show",
      "that a learner beats chance: see each row's p_value."
    )
  } else {
    "Intervals and tests are over the replicates of one reference."
  }
}

#' @rdname summary.ssid_comparison
#' @export
print.ssid_benchmark_summary <- function(x, digits = 2, ...) {
  required <- c(
    "learner", "sample_size", "lambda", "skill", "runs", "failures",
    "p_adjusted", "p_versus_best"
  )
  if (nrow(x) == 0 || !all(required %in% names(x))) {
    print_rows(as.data.frame(x), digits, ...)
    return(invisible(x))
  }
  do.call(write_wrapped, describe_leaders(x, "learner", "skill"))
  write_wrapped(attr(x, "observation_note"))
  writeLines("")
  cells <- format_summary_cells(x, "skill", digits)
  print_rows(cells[setdiff(names(cells), c("runs", "failures"))], digits, ...)
  write_wrapped(describe_failures(x))
  invisible(x)
}

describe_failures <- function(x) {
  rows <- x[x$lambda == x$lambda[1], ]
  counts <- rowsum(cbind(rows$failures, rows$runs), rows$learner)
  counts <- counts[counts[, 1] > 0, , drop = FALSE]
  if (nrow(counts) > 0) {
    texts <-
      paste(rownames(counts), "in", counts[, 1], "of", counts[, 2], "runs")
    paste0("Failures count as the empty network: ", toString(texts), ".")
  }
}
