# The table that benchmark_learners() returns, and the graphs behind its rows.

# `results` has the columns of execute_runs(). The graphs are stored by run, not
# by row, so they are still found after the rows are filtered or sorted.
new_benchmark <- function(results, is_subsampled) {
  rows <- stack_rows(results$rows)
  new_result(
    as.list(rows), "ssid_benchmark",
    rank_by = results$rank_by[1], is_subsampled = is_subsampled,
    graphs = stats::setNames(results$graphs, unique(get_run_ids(rows)))
  )
}

get_run_ids <- function(rows) {
  sprintf("%d %d %s", rows$sample_size, rows$replicate, rows$reference)
}

#' @rdname benchmark_learners
#' @param benchmark A result of `benchmark_learners()`, or some of its rows.
#' @param row The index of a row of `benchmark`.
#' @export
get_estimate <- function(benchmark, row) {
  graphs <- get_run_graphs(benchmark, row)
  graphs$estimates[[as.character(benchmark$estimate[row])]]
}

#' @rdname benchmark_learners
#' @export
get_truth <- function(benchmark, row) {
  get_run_graphs(benchmark, row)$truth
}

get_run_graphs <- function(benchmark, row) {
  check_columns(benchmark, "estimate", "benchmark_learners", "benchmark")
  runs <- as_run_table(benchmark, "benchmark")
  check_count(row, min = 1, max = nrow(runs))
  graphs <- attr(benchmark, "graphs")[[get_run_ids(runs[row, ])]]
  if (!runs$estimate[row] %in% names(graphs$estimates)) {
    abort_ssid(
      "{.arg benchmark} has no graphs for row {row}. Use the table that
       {.fn benchmark_learners} returned, or a subset of its rows.",
      "argument"
    )
  }
  graphs
}

#' @export
print.ssid_benchmark <- function(x, ...) {
  if (!is_complete_benchmark(x)) {
    print(as.data.frame(x), ...)
    return(invisible(x))
  }
  print(summary(x), ...)
  write_wrapped(
    paste("as.data.frame() shows all", format_count(nrow(x)), "rows.")
  )
  invisible(x)
}

benchmark_columns <- c(
  "reference", "sample_size", "replicate", "learner", "lambda", "seconds",
  "error", "problem"
)

# Whether each learner has exactly one row in each run, unlike after head().
is_complete_benchmark <- function(x) {
  nrow(x) > 0 && all(c(benchmark_columns, attr(x, "rank_by")) %in% names(x)) &&
    all(table(paste(get_run_ids(x), x$lambda), as.character(x$learner)) == 1)
}
