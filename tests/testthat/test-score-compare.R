test_that("each row has the scores of the definitions", {
  withr::local_seed(1)
  true <- list(a = sample_weight_matrix(6), b = sample_weight_matrix(6))
  estimates <- list(x = sample_weight_matrix(6), y = sample_weight_matrix(6))
  for (sign_pairs in c("sid_correct", "all")) {
    result <- compare_networks(
      true, estimates,
      lambda = c(0.2, 0.9), sign_pairs = sign_pairs
    )
    expect_identical(result$reference, rep(c("a", "b"), each = 4))
    expect_identical(result$estimate, rep(c("x", "y"), 4))
    for (row in split(result, seq_len(8))) {
      graphs <- list(true[[row$reference]], estimates[[row$estimate]])
      expect_equal(
        unlist(row[c("SID", "sSID", "wsSID")]),
        compute_naive_scores(
          do.call(compute_naive_pairs, graphs), row$lambda, sign_pairs
        )
      )
    }
  }
})

test_that("SHD, TP, FP and FN are bnlearn's", {
  skip_if_not_installed("bnlearn")
  withr::local_seed(2)
  true <- sample_weight_matrix(9)
  estimates <- replicate(20, sample_weight_matrix(9), simplify = FALSE)
  result <- compare_networks(true, estimates)
  expected <- vapply(lapply(estimates, convert_weights_to_bn), function(dag) {
    target <- convert_weights_to_bn(true)
    counts <- unlist(bnlearn::compare(target, dag))
    c(bnlearn::shd(dag, target), bnlearn::narcs(dag), counts, 9)
  }, numeric(6))
  expect_equal(
    as.matrix(result[c("SHD", "edges", "TP", "FP", "FN", "P")]), t(expected),
    ignore_attr = TRUE
  )
})

test_that("options mean what they do for one estimate", {
  withr::local_seed(3)
  true <- sample_weight_matrix(8)
  estimate <- sample_weight_matrix(10) != 0
  estimate[is.na(estimate)] <- TRUE
  data <- sample_noise(rownames(estimate))
  options <- list(
    nodes = "common", interventions = c("g1", "g2", "g5"), normalize = TRUE
  )
  with_options <- function(score, ...) do.call(score, c(list(...), options))
  result <- with_options(compare_networks, true, estimate, data = data)
  expect_equal(result$sSID, with_options(sSID, true, estimate, data = data))
  expect_equal(result$wsSID, with_options(wsSID, true, estimate, data = data))
  expect_equal(result$SHD, with_options(SHD, true, estimate))
  expect_identical(result$P, 8L)
})

test_that("signs_judged is the share of signed effects that SID lets through", {
  # Of A on B, A on C and B on C, reversing the last edge spoils only the last.
  true <- parse_signed_edges("A-B", "B+C")
  result <- compare_networks(true, list(true, parse_signed_edges("A-B", "C+B")))
  expect_equal(result$signs_judged, c(1, 2 / 3))
  empty <- diag(0, 3)
  expect_identical(compare_networks(empty, empty)$signs_judged, NA_real_)
})

test_that("each reference can have its own estimates and data", {
  withr::local_seed(4)
  true <- list(one = parse_signed_edges("A+B"), two = parse_signed_edges("X-Y"))
  x <- stats::rnorm(20)
  data <- list(two = cbind(X = x, Y = x), one = cbind(A = x, B = x))
  estimates <- list(
    two = list(p = true$two[1:2], q = true$two), one = list(p = true$one[1:2])
  )
  result <- compare_networks(true, estimates, data = data)
  expect_identical(result$reference, c("one", "two", "two"))
  expect_identical(result$sSID, c(0, 0.5, 0))
  expect_error(
    compare_networks(true, estimates[1]), "one",
    class = "ssid_argument"
  )
})

test_that("a bad estimate is named, and affects only its own row", {
  true <- parse_signed_edges("A-B", "B+C")
  estimates <- list(
    good = true, `{bare} 100%` = true[1:2], lost = NULL,
    stranger = parse_signed_edges("A+Z"),
    flipped = parse_signed_edges("A+B", "B+C")
  )
  expect_warning(
    result <- compare_networks(true, estimates),
    "{bare} 100%, lost, stranger",
    fixed = TRUE, class = "ssid_unscored"
  )
  expect_identical(result$sSID, c(0, NA, NA, NA, 1))
  expect_match(result$problem[2], "no signs")
  expect_identical(is.na(result$problem), !is.na(result$sSID))
  expect_output(print(result), "Not scored.*lost")
})

test_that("a bad reference or argument is an error", {
  true <- parse_signed_edges("A-B")
  loop <- parse_signed_edges("A+B", "B+A")
  expect_error(
    compare_networks(list(a = true, b = loop), true), "reference b",
    class = "ssid_cycle"
  )
  expect_error(compare_networks(true, list()), "empty")
  expect_error(compare_networks(true, list(a = true, a = true)), "repeat")
  expect_error(compare_networks(true, true, lamda = 1), "lamda")
  expect_error(compare_networks(true, true, lambda = c(0, 2)), "lambda")
  expect_error(compare_networks(true, true, metrics = "AID"), "metrics")
  expect_error(compare_networks(true, true, data = 1), class = "ssid_data")
})
