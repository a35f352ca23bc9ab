#' Is one learner better than another?
#'
#' Tests the difference between each pair of learners in a benchmark, or between
#' each pair of estimates in a comparison over several references.
#'
#' The test is Student's paired t-test. With several references, each one's mean
#' over its replicates is one observation, since replicates are not independent
#' of their reference. With one reference, each replicate is one. Pathways that
#' share genes are not independent either, so their intervals are too narrow. If
#' all the differences are equal, the t-test is undefined, and the p-value is
#' the sign test's.
#'
#' A missing score counts as the empty network's, whose skill is 0: dropping the
#' runs in which a learner failed would favour it.
#'
#' @param benchmark A result of [benchmark_learners()], or of
#'   [compare_networks()] with several references.
#' @param metric The column to compare: `"skill"`, a metric that was scored, or
#'   a benchmark's `"seconds"`.
#' @returns A data frame with a row for each pair of learners, `sample_size` and
#'   `lambda`. A comparison's `sample_size` is `NA`.
#'
#'   * `learner` has the better mean of the two, and `versus` is the other.
#'   * `difference` is the mean of `learner` minus `versus`, and `lower` and
#'     `upper` bound its 95% interval, which is not adjusted.
#'   * `p_value` is two-sided. `p_adjusted` is adjusted by Holm's method, among
#'     the pairs of one `sample_size` and `lambda`.
#' @examples
#' references <- lapply(1:5, \(seed) simulate_network(15, 25, seed = seed))
#' estimates <- lapply(references, function(reference) {
#'   edges <- as.data.frame(reference)
#'   list(most = edges[1:20, ], few = edges[1:5, ])
#' })
#' compare_learners(compare_networks(references, estimates))
#' @export
compare_learners <- function(benchmark, metric = "skill") {
  runs <- as_run_table(benchmark, "benchmark")
  choices <- intersect(c("skill", list_metrics(), "seconds"), names(runs))
  metric <- match_choice(metric, choices)
  tables <- lapply(split_by_setting(runs), function(rows) {
    observations <- collect_observations(rows, metric)
    if (anyNA(observations) || nrow(observations) < 2) {
      abort_untestable(observations, metric)
    }
    pairs <- test_learner_pairs(observations, metric)
    setting <- lapply(rows[c("sample_size", "lambda")], `[`, 1)
    append(pairs, lapply(setting, rep, length(pairs$learner)), after = 2)
  })
  list2DF(bind_rows(tables))
}

abort_untestable <- function(observations, metric) {
  incomplete <- colnames(observations)[colSums(is.na(observations)) > 0]
  abort_ssid(
    if (length(incomplete) == 0) {
      "{.arg benchmark} must have at least two references or two replicates."
    } else {
      c(
        "{.field {metric}} is missing for {format_truncated_list(incomplete)},
         and the table
         has no value of it for the empty network.",
        i = "Score again with {.code rank_by = \"{metric}\"}, or compare
             {.code metric = \"skill\"}."
      )
    },
    "argument"
  )
}

# A benchmark or a comparison as a plain data frame with a benchmark's key.
as_run_table <- function(x, arg) {
  key <- c("reference", "sample_size", "replicate", "learner", "lambda")
  if (inherits(x, "ssid_comparison")) {
    check_columns(x, c("reference", "estimate"), "compare_networks", arg)
    x$learner <- x$estimate
    x$sample_size <- rep(NA_integer_, nrow(x))
    x$replicate <- rep(1L, nrow(x))
  }
  check_columns(x, key, "benchmark_learners", arg)
  runs <- as.data.frame(x)
  duplicate_row <- anyDuplicated(runs[key])
  if (nrow(runs) == 0 || duplicate_row > 0) {
    abort_ssid(
      c(
        "{.arg {arg}} must have one row for each learner, run and lambda.",
        x = if (nrow(runs) == 0) "It has no rows.",
        x = if (duplicate_row > 0) "Row {duplicate_row} repeats an earlier one."
      ),
      "argument"
    )
  }
  labels <- c("reference", "learner")
  runs[labels] <- lapply(runs[labels], as.character)
  runs
}

# A matrix of `metric` for one setting, with a row for each run and a column for
# each learner. Missing scores are the empty network's, where that is known.
tabulate_runs <- function(rows, metric) {
  run <- as_appearance_factor(paste(rows$replicate, rows$reference))
  learner <- as_appearance_factor(rows$learner)
  scores <- tapply(as.double(rows[[metric]]), list(run, learner), identity)
  empty_scores <- if (metric == "skill") {
    numeric(nlevels(run))
  } else if (identical(metric, attr(rows, "rank_by")) && has_verdict(rows)) {
    tapply(rows$empty, run, mean, na.rm = TRUE)
  } else {
    NA
  }
  is_missing <- is.na(scores)
  scores[is_missing] <- empty_scores[row(scores)[is_missing]]
  structure(scores, reference = rows$reference[!duplicated(run)])
}

# The independent observations: references if there are several, else runs.
collect_observations <- function(rows, metric) {
  scores <- tabulate_runs(rows, metric)
  reference <- attr(scores, "reference")
  if (!has_distinct_values(reference)) {
    return(scores)
  }
  rowsum(scores, reference) / c(rowsum(rep(1, nrow(scores)), reference))
}
