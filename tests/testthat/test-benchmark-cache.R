skip_if_not_installed("globals")

test_that("only results that are new or changed run a learner", {
  directory <- withr::local_tempdir()
  log_path <- withr::local_tempfile()
  logging <- make_logging_learner(log_path)
  count_calls <- function(learners = list(a = logging), ...) {
    unlink(log_path)
    benchmark <- run_small_benchmark(
      learners, ...,
      output_directory = directory
    )
    call_count <- count_lines(log_path)
    expected <- run_small_benchmark(learners, ...)
    expect_identical(drop_timings(benchmark), drop_timings(expected))
    call_count
  }
  expect_equal(count_calls(), 2)
  expect_equal(count_calls(), 0)
  expect_equal(count_calls(metrics = "SHD"), 0)
  expect_equal(count_calls(replicates = 3), 1)
  expect_equal(count_calls(list(b = logging, a = logging)), 2)
  expect_equal(count_calls(seed = 2), 2)
  expect_equal(count_calls(true = simulate_network(8, 11)), 2)
  changed <- make_logging_learner(log_path, learn_by_column_order)
  expect_equal(count_calls(list(a = changed)), 2)
  data <- simulate_data(simulate_network(8, 10), 50)$data
  expect_equal(count_calls(data = data), 2)
  data[1, 1] <- 0
  expect_equal(count_calls(data = data), 2)
  for (path in dir(directory, full.names = TRUE, recursive = TRUE)) {
    writeBin(readBin(path, "raw", 20), path)
  }
  expect_equal(count_calls(), 2)
})

test_that("a failure is retried after deleting the failures directory", {
  directory <- withr::local_tempdir()
  log_path <- withr::local_tempfile()
  learners <- list(a = make_logging_learner(log_path, \(data) stop("failed")))
  for (expected_count in c(2, 2, 4)) {
    if (expected_count == 4) unlink(file.path(directory, "failures"), TRUE)
    expect_warning(
      run_small_benchmark(learners, output_directory = directory), "a: failed"
    )
    expect_equal(count_lines(log_path), expected_count)
  }
})

test_that("a learner's hash follows every value that it refers to", {
  get_hash <- \(learner) inspect_dependencies(learner)$hash
  bind_arguments <- function(fn, ...) function(data) fn(data, ...)
  scale_by <- function(factor) function(data) factor * data
  make_learner <- function(alpha = 1, factor = 1, dots = 1, field = 1) {
    steps <- list(scale_by(factor), scale_by(1), bind_arguments(round, dots))
    config <- list2env(list(field = field))
    recurse <- \(depth) if (depth > 0) recurse(depth - 1) else alpha
    function(data) {
      config$field * recurse(2) * Reduce(\(x, step) step(x), steps, data)
    }
  }
  learner <- make_learner()
  expected <- get_hash(learner)
  for (index in 1:5) learner(1)
  expect_identical(get_hash(learner), expected)
  expect_identical(get_hash(make_learner()), expected)
  for (argument in c("alpha", "factor", "dots", "field")) {
    changed <- do.call(make_learner, stats::setNames(list(2), argument))
    expect_false(get_hash(changed) == expected)
  }
  expect_false(get_hash(\(x) x * 0.3) == get_hash(\(x) x * 0.30000000000000004))
  expect_contains(inspect_dependencies(\(x) cli::no(x))$namespaces, "cli")
})

test_that("a killed benchmark resumes, and repeats no finished learner", {
  skip_on_cran()
  skip_if_not_installed("callr")
  directory <- withr::local_tempdir()
  # While the file `block` exists, the fourth call never returns.
  run_script <- function(directory) {
    learner <- function(data) {
      log_path <- file.path(directory, "log")
      cat("call\n", file = log_path, append = TRUE)
      is_blocked <- file.exists(file.path(directory, "block"))
      if (is_blocked && length(readLines(log_path)) == 4) Sys.sleep(600)
      upper.tri(diag(8)) & stats::runif(64) < 0.3
    }
    sSID::benchmark_learners(
      sSID::simulate_network(8, 10), list(a = learner, b = learner),
      sample_sizes = 50, replicates = 4, n = 19, output_directory = directory
    )
  }
  file.create(file.path(directory, "block"))
  process <- callr::r_bg(run_script, list(directory))
  log_path <- file.path(directory, "log")
  while (count_lines(log_path) < 4 && process$is_alive()) Sys.sleep(0.1)
  process$kill()
  unlink(file.path(directory, "block"))
  resumed <- callr::r(run_script, list(directory))
  expect_equal(count_lines(log_path), 4 + 5)
  expected <- run_script(withr::local_tempdir())
  expect_identical(drop_timings(resumed), drop_timings(expected))
  expect_identical(attr(resumed, "graphs"), attr(expected, "graphs"))
})
