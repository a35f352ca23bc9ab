#' Benchmark structure learners
#'
#' `benchmark_learners()` runs each learner on data sets simulated from the
#' references, or on subsamples of real data, and scores what it returns with
#' [compare_networks()]. `vignette("benchmark")` is a worked example.
#'
#' A *run* is one reference, one data set and every learner. Data are simulated
#' by [simulate_data()], and learners get the columns in a random order. A row
#' of the result depends on `seed` and on the names of its reference and
#' learner, but not on the other learners or on the [future::plan()].
#' [sSID-limits] describes parallel jobs.
#'
#' A failed learner or a missing score counts as the empty network, and the
#' other runs continue.
#'
#' @section Saved results:
#' With `output_directory`, each learner's result is saved as soon as it is
#' ready, and a later call runs only those that are missing. A result is reused
#' only for the same data, truth, seed and learner. A learner is identified by
#' its code, the values of the variables and functions that it refers to, and
#' the versions of the packages that it calls. Files that it reads, such as a
#' Python script, are not inspected: rename the learner after changing them.
#'
#' Failures are saved too, in the subdirectory `failures`. Delete it or change
#' `timeout` to retry them.
#'
#' @param true A reference, or a named list of references. Each is a network
#'   that [as_signed_graph()] takes, or a function of the sample size that
#'   returns `list(data, truth)`. With `data`, it may be an experiment from
#'   [as_effects()].
#' @param learners A named list of functions. Each takes a data frame with a row
#'   for each sample, and returns an estimate that [compare_networks()] takes.
#'   An estimate without node names is taken to be in the order of the columns.
#' @param ... Options of [compare_networks()], such as `metrics`. If a reference
#'   has cycles, the default metrics are `"effect_cor"` and the edge metrics. On
#'   simulated data `keep_degrees` defaults to `FALSE`, as no learner can know
#'   which simulated genes are well studied.
#' @param sample_sizes The numbers of samples. The default is 1,000, or 80% of
#'   the rows of the smallest `data`.
#' @param data Real samples, as in [compare_networks()], to use in place of
#'   simulated ones. A replicate is a subsample of the rows, without
#'   replacement. Learners get the columns that are nodes of the reference.
#' @param replicates The number of data sets for each reference and sample size.
#' @param seed A whole number that determines the data, the learners' random
#'   numbers and the relabellings.
#' @param timeout The maximum seconds for one learner on one data set. If it is
#'   finite, each call runs in a new R process, so that a crash in compiled code
#'   is one failure too. This needs the callr and globals packages.
#' @param output_directory A directory for saved results, which is created if
#'   necessary. This needs the globals package.
#' @returns `benchmark_learners()` returns a data frame with a row for each run,
#'   learner and `lambda`. It prints its [summary()][summary.ssid_comparison],
#'   and `as.data.frame()` shows the rows. It has the columns of
#'   [compare_networks()], where `beats_chance` is not adjusted for the number
#'   of learners, and these:
#'
#'   * `sample_size`, `replicate` and `learner` identify the row.
#'   * `seconds` is the learner's elapsed time.
#'   * `error` and `warning` are the learner's messages, or `NA`.
#'
#'   `get_estimate()` and `get_truth()` return a row's [signed_graph]s. The
#'   estimate of a learner that failed is `NULL`.
#' @seealso [compare_learners()], [plot()][sSID-plots]
#' @examplesIf rlang::is_installed("bnlearn")
#' benchmark <- benchmark_learners(
#'   simulate_network(12, 15), list(hc = bnlearn::hc, correlation = cor),
#'   sample_sizes = c(50, 500), replicates = 3
#' )
#' benchmark
#' get_estimate(benchmark, 1)
#' get_truth(benchmark, 1)
#' @export
benchmark_learners <- function(true, learners, ..., sample_sizes = NULL,
                               data = NULL, replicates = 10, seed = 1,
                               timeout = Inf, output_directory = NULL) {
  check_learners(learners)
  check_count(replicates, min = 1)
  check_count(seed, min = -.Machine$integer.max)
  check_timeout(timeout)
  references <- prepare_benchmark_references(true, data, list(...), seed)
  sample_sizes <- resolve_sample_sizes(sample_sizes, references)
  run_count <- replicates * length(sample_sizes) * length(references)
  check_limit(as.double(run_count) * length(learners), "table_rows", "rows")
  has_workers <- is.finite(get_parallel_threshold())
  job <- list(
    references = validate_scoring(references, sample_sizes[1]),
    learners = learners, timeout = timeout,
    output_directory = prepare_output_directory(output_directory)
  )
  if (has_workers || is.finite(timeout) || !is.null(output_directory)) {
    rlang::check_installed("globals", "to find what the learners refer to.")
    job$fingerprints <- lapply(learners, \(x) inspect_dependencies(x)$hash)
    generators <- Filter(is.function, lapply(references, `[[`, "true"))
    job$dependencies <- inspect_dependencies(c(learners, generators))
  }
  runs <- expand.grid(
    replicate = seq_len(replicates), sample_size = sample_sizes,
    reference = names(references), stringsAsFactors = FALSE
  )
  # One run may take hours, so none is timed in this process first.
  results <- run_tasks(
    as.list(runs), execute_runs, job, "Running learners",
    threshold_seconds = if (has_workers) 0 else Inf
  )
  benchmark <- new_benchmark(results, is_subsampled = !is.null(data))
  warn_about_failures(benchmark)
  benchmark
}

check_learners <- function(learners) {
  is_valid <- is.list(learners) && length(learners) > 0 &&
    rlang::is_dictionaryish(learners) && all(vapply(learners, is.function, NA))
  if (!is_valid) {
    abort_ssid(
      "{.arg learners} must be a list of functions with unique names, such as
       {.code list(hc = bnlearn::hc)}.",
      "argument"
    )
  }
}

check_timeout <- function(timeout) {
  if (!is.numeric(timeout) || !isTRUE(timeout > 0)) {
    abort_ssid(
      "{.arg timeout} must be a positive number of seconds, or Inf.", "argument"
    )
  }
  if (is.finite(timeout)) {
    rlang::check_installed("callr", "to enforce `timeout`.")
  }
}

warn_about_failures <- function(benchmark) {
  rows <- benchmark[benchmark$lambda == benchmark$lambda[1], ]
  reasons <- data.table::fcoalesce(rows$error, rows$problem)
  failed <- which(!is.na(reasons))
  examples <- utils::head(failed[!duplicated(rows$learner[failed])], 5)
  if (length(failed) > 0) {
    bullets <- paste0(rows$learner[examples], ": ", reasons[examples])
    cli::cli_warn(
      c(
        "{length(failed)} of {nrow(rows)} estimate{?s} failed or could not be
         scored in full. Missing scores are the empty network's.",
        stats::setNames(escape_cli_braces(bullets), rep("x", length(bullets))),
        i = "The columns {.field error} and {.field problem} have each reason."
      ),
      class = c("ssid_unscored", "ssid_warning")
    )
  }
}
