# A function of a step, which gives the top `k[step]` edges with their weights.
fit_prefixes <- function(graph, by_rank, k, samples) {
  graph <- subset_edges(graph, by_rank)
  fits <- rs_fit_steps(graph, as.integer(k), samples, get_execution_options())
  \(step) list(weight = unwrap_rust_result(fits[[step]], graph$nodes))
}

test_that("each step has the weights, zeros, NAs and failure of a plain fit", {
  withr::local_seed(1)
  seen <- c(zero = 0, unknown = 0, failure = 0)
  for (round in 1:12) {
    graph <- as_signed_graph(unname(sample_weight_matrix(12, 0.9)))
    samples <- matrix(stats::rbinom(120, 1, 0.5) + 0, 10)
    samples[, 1] <- samples[, 2] - samples[, 3]
    samples[, 4] <- 7
    by_rank <- sample(length(graph$from))
    k <- c(0, sort(sample(length(by_rank), 8)), length(by_rank))
    steps <- fit_prefixes(graph, by_rank, k, samples)
    get_outcome <- function(fit) {
      tryCatch(fit$weight, ssid_too_few_rows = conditionMessage)
    }
    for (step in seq_along(k)) {
      top <- subset_edges(graph, by_rank[seq_len(k[step])])
      plain <- get_outcome(fit_weights(top, samples))
      expect_equal(get_outcome(steps(step)), plain, tolerance = 1e-9)
      if (is.numeric(plain)) {
        expect_identical(sign(steps(step)$weight), sign(plain))
      }
      seen <- seen +
        c(sum(plain %in% 0), sum(is.na(plain)), is.character(plain))
    }
  }
  expect_true(all(seen > 5))
})

test_that("fits agree with lm(), also on nearly collinear parents", {
  withr::local_seed(2)
  star <- new_signed_graph(1:30, rep(31, 30), size = 31)
  for (spread in 10^-(0:5)) {
    samples <- stats::rnorm(60) + spread * matrix(stats::rnorm(60 * 31), 60)
    steps <- fit_prefixes(star, 1:30, c(3, 30), samples)
    for (step in 1:2) {
      weights <- steps(step)$weight
      model <- stats::lm(samples[, 31] ~ samples[, seq_along(weights)])
      expect_equal(weights, unname(stats::coef(model)[-1]))
    }
  }
})
