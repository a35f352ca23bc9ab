# Runs independent tasks with a progress bar, in this process or on future's
# workers.

# `tasks` is a list of columns of equal length. `work(chunk, shared)` takes some
# of their rows and returns columns, which are concatenated in order. It is
# serialised for the workers, so it must be one of this package's functions, not
# a closure.
#
# Chunks start at `min_chunk_size` rows and grow to about half a second. Their
# timing decides whether the remaining rows go to workers, so the chunk size
# must not change what `work` returns.
run_tasks <- function(tasks, work, shared, name, min_chunk_size = 1,
                      threshold_seconds = get_parallel_threshold()) {
  force(threshold_seconds)
  task_count <- length(tasks[[1]])
  bar <- cli::cli_progress_bar(name, total = task_count)
  # After an interrupt during a redraw, cli fails on its next message.
  report_progress <- function(done_count) {
    suspendInterrupts(cli::cli_progress_update(set = done_count, id = bar))
  }
  results <- list()
  done_count <- 0
  chunk_size <- min_chunk_size
  seconds_per_task <- 0
  repeat {
    rows <- done_count + seq_len(task_count - done_count)
    remaining_seconds <- length(rows) * seconds_per_task
    has_timing <- chunk_size * seconds_per_task > 0.05 || threshold_seconds == 0
    if (has_timing && remaining_seconds >= threshold_seconds &&
          length(rows) > 0) {
      max_chunk_count <- min(
        length(rows) / min_chunk_size,
        if (threshold_seconds > 0) remaining_seconds / threshold_seconds * 4
      )
      chunks <- split_into_chunks(rows, max_chunk_count)
      parallel_results <- run_chunks_in_parallel(
        tasks, chunks, work, shared, report_progress
      )
      return(bind_rows(c(results, parallel_results)))
    }
    rows <- utils::head(rows, chunk_size)
    start_time <- proc.time()[["elapsed"]]
    results[[length(results) + 1]] <- work(lapply(tasks, `[`, rows), shared)
    seconds_per_task <-
      max(proc.time()[["elapsed"]] - start_time, 1e-3) / chunk_size
    done_count <- done_count + length(rows)
    if (done_count == task_count) {
      return(bind_rows(results))
    }
    report_progress(done_count)
    chunk_size <- max(
      min_chunk_size, min(16 * chunk_size, floor(0.5 / seconds_per_task))
    )
  }
}

# Concatenates lists of columns that have the same names in the same order.
bind_rows <- function(tables) {
  do.call(Map, c(list(f = c), unname(tables)))
}

# The estimated remaining seconds above which tasks go to workers. It is Inf
# with fewer than two workers: future runs a single one in this process, where
# it suppresses interrupts.
get_parallel_threshold <- function() {
  seconds <- getOption("sSID.spread_after", 2)
  if (!is.numeric(seconds) || !isTRUE(seconds >= 0)) {
    abort_ssid(
      "{.code options(sSID.spread_after)} must be a number of seconds.",
      "argument"
    )
  }
  if (count_workers() > 1) seconds else Inf
}

# future is loaded only if a plan can have been set.
count_workers <- function() {
  has_default_plan <- nzchar(Sys.getenv("R_FUTURE_PLAN")) ||
    !is.null(getOption("future.plan"))
  has_plan <- (isNamespaceLoaded("future") || has_default_plan) &&
    requireNamespace("future", quietly = TRUE)
  if (has_plan) future::nbrOfWorkers() else 1
}

# Several chunks for each worker balance the load.
split_into_chunks <- function(rows, max_chunk_count) {
  chunk_count <- ceiling(min(max_chunk_count, 4 * future::nbrOfWorkers(), 1000))
  indices <- parallel::splitIndices(length(rows), chunk_count)
  lapply(indices, \(chunk) rows[chunk])
}

run_chunks_in_parallel <- function(tasks, chunks, work, shared,
                                   report_progress) {
  # The first version that has cancel().
  rlang::check_installed("future", version = "1.49.0")
  futures <- list()
  on.exit(future::cancel(futures))
  last_rows <- vapply(chunks, max, 0)
  worker_count <- future::nbrOfWorkers()
  for (index in seq_along(chunks)) {
    job <- list(
      run = run_on_worker, work = work, shared = shared,
      chunk = lapply(tasks, `[`, chunks[[index]]),
      threads = getOption("sSID.threads")
    )
    # A global named `job` would mask one that a user's learner refers to.
    futures[[index]] <- future::future(
      quote(.ssid_job$run(.ssid_job)),
      substitute = FALSE, globals = list(.ssid_job = job), packages = "sSID"
    )
    # Creating a future blocks until a worker is idle, so `index - worker_count`
    # chunks have finished.
    if (index > worker_count) {
      report_progress(last_rows[index - worker_count])
    }
  }
  results <- lapply(seq_along(futures), function(index) {
    result <- future::value(futures[[index]])
    report_progress(last_rows[max(index, length(futures) - worker_count)])
    result
  })
  futures <- list()
  results
}

# On a worker, availableCores() is 1 for a local plan, or the number of cores
# that a scheduler allocated.
run_on_worker <- function(job) {
  rlang::local_options(
    sSID.threads = min(
      future::availableCores(), job$threads, get_default_thread_count()
    )
  )
  job$work(job$chunk, job$shared)
}
