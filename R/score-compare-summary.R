#' Summarise a comparison or a benchmark
#'
#' `summary()` averages each estimate's skill over the references of a
#' comparison, or each learner's scores and run time over a benchmark. The
#' highest mean skill is named the leader only if it is significantly above 0.
#' [compare_learners()] describes the tests, and how missing scores count.
#'
#' Raw scores grow with the size of a reference, so their intervals are much
#' wider than those of paired differences. Subsamples of real data overlap, so
#' intervals over them show only how stable a result is within that data set,
#' not that it beats chance.
#'
#' @param object A result of [compare_networks()] or [benchmark_learners()], or
#'   some of its rows.
#' @param x Its summary.
#' @param digits The significant digits to print.
#' @param ... Must be empty, except in `print()`.
#' @returns A data frame with a row for each `estimate` and `lambda`, or for
#'   each `learner`, `sample_size` and `lambda`, the best first.
#'
#'   * `mean_skill` (`skill` for a benchmark) has the 95% interval `lower` to
#'     `upper`, which is `NA` for one observation.
#'   * `p_adjusted` tests it against 0, and `p_versus_best` against the best.
#'     Both are two-sided and adjusted by Holm's method.
#'   * For a comparison, `references` counts those scored, `beats_chance` those
#'     for which the estimate beat chance, and `wins` those for which it was
#'     starred, ties included. `mean_rank` is by skill, and 1 is best.
#'   * For a benchmark, each metric and `seconds` have their means. `failures`
#'     counts the `runs` in which the learner failed or a score was missing.
#'
#'   After `n = 0` there is no skill. Ranks and wins then go by the raw score,
#'   and a missing score ranks last.
#' @examples
#' edges <- as.data.frame(simulate_network(15, 25))
#' references <- list(whole = edges, part = edges[1:20, ])
#' estimates <- list(most = edges[1:15, ], few = edges[1:4, ])
#' summary(compare_networks(references, estimates, nodes = "union"))
#' @export
#' @order 1
summary.ssid_comparison <- function(object, ...) {
  check_no_dots(...)
  metric <- attr(object, "rank_by") %||%
    select_default_metric(find_metric_columns(object))
  check_columns(
    object, c("reference", "estimate", "lambda", metric), "compare_networks",
    "object"
  )
  runs <- as_run_table(object, "object")
  runs$is_starred <- is_starred(object, metric)
  tables <- lapply(split_by_setting(runs), summarize_estimates, metric)
  columns <- bind_rows(tables)
  rows <- order(columns$lambda, -columns$mean_skill, columns$mean_rank)
  new_result(lapply(columns, `[`, rows), "ssid_summary", rank_by = metric)
}

# The summary's columns for the `rows` of one lambda.
summarize_estimates <- function(rows, metric) {
  scores <- tabulate_runs(rows, if (has_verdict(rows)) "skill" else metric)
  losses <- if (has_verdict(rows)) 1 - scores else compute_loss(scores, metric)
  losses <- replace(signif(losses, 10), is.na(losses), Inf)
  ranks <- matrix(apply(losses, 1, rank), ncol(losses))
  count_by_estimate <- function(flags) {
    c(tapply(flags, as_appearance_factor(rows$learner), sum, na.rm = TRUE))
  }
  skills <- summarize_skills(if (has_verdict(rows)) scores else scores * NA)
  columns <- c(
    list(
      estimate = colnames(scores), lambda = rep(rows$lambda[1], ncol(scores)),
      references = count_by_estimate(!is.na(rows[[metric]]))
    ),
    skills[c("mean_skill", "lower", "upper")],
    list(
      mean_rank = rowMeans(ranks), wins = count_by_estimate(rows$is_starred),
      beats_chance = if (has_verdict(rows)) {
        count_by_estimate(rows$beats_chance)
      } else {
        rep(NA_integer_, ncol(scores))
      }
    ),
    skills[c("p_adjusted", "p_versus_best")]
  )
  lapply(columns, unname)
}

summary_columns <- c(
  "estimate", "lambda", "references", "mean_skill", "lower", "upper", "wins",
  "beats_chance"
)

#' @rdname summary.ssid_comparison
#' @export
print.ssid_summary <- function(x, digits = 2, ...) {
  if (nrow(x) == 0 || !all(summary_columns %in% names(x))) {
    print(as.data.frame(x), digits = digits, ...)
    return(invisible(x))
  }
  do.call(write_wrapped, describe_summary(x))
  print_rows(format_summary_cells(x, "mean_skill", digits), digits, ...)
  invisible(x)
}

# A list of paragraphs. A summary without its p-values has none.
describe_summary <- function(x) {
  if (all(is.na(x$mean_skill))) {
    return(list(paste0(
      "Ranks and wins by ", attr(x, "rank_by"), ", not tested against chance."
    )))
  }
  if (!all(c("p_adjusted", "p_versus_best") %in% names(x))) {
    return(list())
  }
  incomplete <- unique(x$estimate[x$references < max(x$references)])
  c(
    describe_leaders(x, "estimate", "mean_skill"),
    if (length(incomplete) > 0) {
      paste0(
        "Missing scores count as the empty network's: ",
        format_truncated_list(incomplete),
        "."
      )
    }
  )
}

summary_text <- function(x) {
  unlist(describe_summary(x))
}
