run_long_jobs <- function(true, estimates, ranking, data) {
  withr::local_seed(1)
  list(
    suppressWarnings(compare_networks(true, estimates, lambda = c(0.2, 0.5))),
    score_baseline(true, estimates[[1]], 301),
    score_edges(true, estimates[[1]], metric = "wsSID"),
    score_curve(true, ranking, data),
    stats::runif(1)
  )
}

test_that("a two-process cluster gives the sequential results", {
  skip_on_cran()
  skip_if_not_installed("future", "1.49.0")
  withr::local_seed(1)
  true <- sample_weight_matrix(30, 0.2)
  estimates <- replicate(20, sample_weight_matrix(30, 0.2), simplify = FALSE)
  estimates[[7]] <- parse_signed_edges("g1+g2", "g2+g1")
  data <- sample_noise(rownames(true))
  ranking <- abs(stats::cor(data))
  expected <- run_long_jobs(true, estimates, ranking, data)

  cluster <- parallel::makeCluster(2)
  withr::defer(parallel::stopCluster(cluster))
  previous_plan <- future::plan(future::cluster, workers = cluster)
  withr::defer(future::plan(previous_plan))
  # Each worker counts its chunks, by the one call that each of them makes.
  parallel::clusterEvalQ(cluster, {
    trace(
      "get_default_thread_count",
      quote(base::assign("n", chunks$n + 1, chunks)),
      where = asNamespace("sSID"), print = FALSE
    )
    chunks <- attach(NULL, name = "counter")
    chunks$chunks <- chunks
    chunks$n <- 0
  })
  get_chunk_counts <- \() unlist(parallel::clusterEvalQ(cluster, chunks$n))

  score_baseline(true, true, 5)
  expect_identical(get_chunk_counts(), c(0, 0))
  withr::local_options(sSID.spread_after = 0)
  expect_identical(run_long_jobs(true, estimates, ranking, data), expected)
  expect_gt(min(get_chunk_counts()), 3)

  loop <- parse_signed_edges("A+B", "B+A")
  expect_error(
    score_edges(loop, parse_signed_edges("A+B")), class = "ssid_cycle"
  )
})

test_that("without a plan, future is not even loaded", {
  skip_on_cran()
  skip_if_not_installed("callr")
  expect_false(callr::r(function() {
    sSID::score_baseline(diag(0, 3), diag(0, 3))
    isNamespaceLoaded("future")
  }))
  withr::local_options(sSID.spread_after = "soon")
  expect_error(score_baseline(diag(0, 3), diag(0, 3)), "spread_after")
})

test_that("a long job shows progress, and stops on Ctrl-C", {
  skip_on_cran()
  skip_on_os("windows")
  skip_if_not_installed("callr")
  skip_if_not_installed("future", "1.49.0")
  withr::local_seed(2)
  graphs <- replicate(2, sample_weight_matrix(200, 0.1), simplify = FALSE)
  run_long_job <- function(graphs, workers) {
    options(cli.progress_show_after = 0, sSID.threads = 1)
    future::plan(future::multisession, workers = workers)
    on.exit(future::plan(future::sequential))
    draw_baseline <- \(n) sSID::score_baseline(graphs[[1]], graphs[[2]], n)
    tryCatch(draw_baseline(1e6), interrupt = function(condition) {
      options(sSID.spread_after = 0)
      nrow(draw_baseline(4))
    })
  }
  for (workers in 1:2) {
    process <- callr::r_bg(run_long_job, list(graphs, workers))
    withr::defer(process$kill())
    output <- character()
    while (!any(grepl("Drawing random", output)) && process$is_alive()) {
      process$poll_io(1000)
      output <- c(output, process$read_error(), process$read_output())
    }
    Sys.sleep(1)
    process$interrupt()
    process$wait(120000)
    expect_identical(process$get_result(), 20L)
  }
})
