skip_on_cran()
skip_if_not_installed("callr")
skip_if_not_installed("globals")

test_that("with a timeout, a hang or a crash is one failed row", {
  skip_on_os("windows")
  learners <- list(
    hangs = \(data) Sys.sleep(600),
    crashes = \(data) tools::pskill(Sys.getpid(), tools::SIGKILL),
    stops = \(data) stop("singular matrix"),
    random = learn_random_dag
  )
  withr::local_seed(1)
  state <- .Random.seed
  expect_warning(
    benchmark <- run_small_benchmark(learners, replicates = 1, timeout = 5),
    class = "ssid_unscored"
  )
  expect_identical(.Random.seed, state)
  expect_match(benchmark$error[1], "timeout of 5 seconds")
  expect_match(benchmark$error[2], "process failed")
  expected <- suppressWarnings(
    run_small_benchmark(learners[3:4], replicates = 1)
  )
  expect_identical(drop_timings(benchmark[3:4, ]), drop_timings(expected))
})

test_that("workers and subprocesses give the sequential table", {
  skip_if_not_installed("future", "1.49.0")
  # As in a user's script: global variables, and a package that is attached.
  script <- quote({
    library(sSID)
    job <- 0.3
    draw_edges <- \(size) upper.tri(diag(size)) & runif(size^2) < job
    learners <- list(
      random = \(data) draw_edges(ncol(data)),
      fitted = \(data) fit_signs(draw_edges(ncol(data)), unname(data))
    )
    generate <- \(size) simulate_data(simulate_network(8, 30 * job), size)
    run <- function(...) {
      benchmark_learners(
        list(a = simulate_network(8, 10), b = generate), learners, ...,
        sample_sizes = 50, replicates = 1, n = 19
      )
    }
    sequential <- run()
    future::plan(future::multisession, workers = 2)
    learners$pid <- function(data) {
      warning(Sys.getpid())
      draw_edges(ncol(data))
    }
    list(sequential, run(), run(timeout = 600), Sys.getpid())
  })
  results <- callr::r(\(script) eval(script, globalenv()), list(script))
  expect_true(all(is.na(results[[1]]$error)))
  for (benchmark in results[2:3]) {
    is_pid <- benchmark$learner == "pid"
    expect_length(setdiff(benchmark$warning[is_pid], results[[4]]), 2)
    expect_identical(
      drop_timings(benchmark[!is_pid, ]), drop_timings(results[[1]])
    )
  }
})
