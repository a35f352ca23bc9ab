make_chain <- function(size, weight = 1) {
  Matrix::sparseMatrix(2:size - 1, 2:size, x = weight, dims = c(size, size))
}

# Runs `code` in a fresh R that has this package and `make_chain()`.
start_r_process <- function(code, ...) {
  callr::r_bg(
    function(code, make_chain) {
      library(sSID)
      eval(code)
    },
    list(substitute(code), `environment<-`(make_chain, globalenv())), ...
  )
}

wait_for_result <- function(process) {
  withr::defer(process$kill())
  process$wait(120000)
  process$get_result()
}

skip_if_not_installed("Matrix")

test_that("counts above 2^31 are right", {
  size <- 50000
  chain <- make_chain(size, -1)
  reversed <- suppress_transpose_warnings(SID(chain, Matrix::t(chain)))
  expect_identical(reversed, size * (size - 1))
  # Of the effects along a chain, those an odd way down flip with every edge.
  activating <- as_signed_graph(make_chain(size, 2), signed = TRUE)
  expect_identical(sSID(chain, activating, 1), (size / 2)^2)
})

test_that("a chain of a million nodes overflows no stack", {
  skip_on_cran()
  size <- 1e6
  chain <- make_chain(size, -1)
  activating <- as_signed_graph(make_chain(size, 2), signed = TRUE)
  expect_identical(wsSID(chain, activating, 1, interventions = 1), size)
  expect_identical(SHD(chain, chain != 0 | Matrix::t(chain != 0)), 0)
  ring <- chain
  ring[size, 1] <- 1
  expect_error(
    SID(chain, ring), "1 -> 2 -> 3.*[.]{3} -> 1", class = "ssid_cycle"
  )
})

test_that("the thread count is checked", {
  withr::local_options(sSID.threads = 0)
  expect_error(SID(diag(0, 2), diag(0, 2)), "sSID.threads")
})

test_that("forking after a threaded call does not hang", {
  skip_on_cran()
  skip_on_os("windows")
  skip_if_not_installed("callr")
  scores <- wait_for_result(start_r_process({
    options(sSID.threads = 2)
    chain <- make_chain(6000)
    score <- function(...) SID(chain, Matrix::t(chain))
    c(score(), unlist(parallel::mclapply(1:2, score, mc.cores = 2)))
  }))
  expect_identical(scores, rep(6000 * 5999, 3))
})

test_that("Ctrl-C stops a long call and leaves R usable", {
  skip_on_cran()
  skip_on_os("windows")
  skip_if_not_installed("callr")
  outcomes <- wait_for_result(start_r_process({
    chain <- as_signed_graph(make_chain(3e5, -1))
    vapply(1:2, function(threads) {
      options(sSID.threads = threads)
      system(paste("(sleep 0.5; kill -INT", Sys.getpid(), ")"), wait = FALSE)
      tryCatch(
        paste("finished", wsSID(chain, chain) + wsSID(chain, chain)),
        interrupt = function(e) paste("stopped", SID(make_chain(3), diag(0, 3)))
      )
    }, "")
  }))
  expect_identical(outcomes, rep("stopped 3", 2))
})

test_that("a time limit is an error that can be caught", {
  skip_on_cran()
  chain <- as_signed_graph(make_chain(3e5, -1))
  withr::defer(setTimeLimit())
  expect_error({
    setTimeLimit(elapsed = 0.3, transient = TRUE)
    wsSID(chain, chain)
  }, "time limit")

  withr::local_seed(1)
  ends <- replicate(2, sample.int(1e5, 5e5, replace = TRUE), simplify = FALSE)
  tangle <- Matrix::sparseMatrix(ends[[1]], ends[[2]], dims = c(1e5, 1e5))
  tangle <- suppressMessages(as_signed_graph(tangle, reciprocal = "cycle"))
  # R would raise the error after any search; only one that stopped returns it.
  setTimeLimit(elapsed = 0.3, transient = TRUE)
  result <- rs_find_feedback_arcs(
    tangle, rep(1L, length(tangle$from)), 1L, get_execution_options()
  )
  expect_identical(result$kind, "interrupted")
})

test_that("running out of memory is an error, not a crash", {
  skip_on_cran()
  skip_if_not_installed("callr")
  skip_if(!nzchar(Sys.which("prlimit")), "no prlimit")
  outcome <- wait_for_result(start_r_process({
    chain <- as_signed_graph(make_chain(2e6, -1))
    status <- grep("VmSize", readLines("/proc/self/status"), value = TRUE)
    cap <- 1024 * as.numeric(gsub("\\D", "", status)) + 2^30
    system(sprintf("prlimit --pid %d --as=%.0f", Sys.getpid(), cap))
    failure <- tryCatch(wsSID(chain, chain), error = identity)
    list(class(failure)[1], SID(make_chain(3), diag(0, 3)))
  }))
  expect_identical(outcome, list("ssid_out_of_memory", 3))
})

test_that("results past the limits are refused before they are built", {
  chain <- make_chain(25001)
  expect_error(
    structIntervDist(chain, chain), "25,000", class = "ssid_too_large"
  )
  expect_error(computePathMatrix(chain), class = "ssid_too_large")
  expect_error(
    SID(make_chain(2e6 + 1), chain), "2,000,000", class = "ssid_too_large"
  )
  expect_error(randomDAG(1e5, 0.5), class = "ssid_too_large")
})

test_that("scores are right when R collects garbage all the time", {
  skip_on_cran()
  chain <- rbind(c(0, -1, 0), c(0, 0, 1), 0)
  compute_scores <- function() {
    list(wsSID(chain, abs(chain)), structIntervDist(chain, t(chain)))
  }
  expected <- compute_scores()
  withr::defer(gctorture2(0))
  gctorture2(50)
  result <- compute_scores()
  gctorture2(0)
  expect_identical(result, expected)
})
