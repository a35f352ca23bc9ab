test_that("the winners' ranges agree with a grid of lambdas", {
  withr::local_seed(1)
  grid <- seq(0.003, 0.997, length.out = 40)
  for (round in 1:10) {
    estimates <- replicate(12, sample_weight_matrix(7), simplify = FALSE)
    true <- sample_weight_matrix(7)
    result <- compare_networks(true, estimates, lambda = grid, n = 0)
    best <- best_networks(result)
    for (metric in c("sSID", "wsSID")) {
      ranges <- best[best$metric == metric, ]
      claimed <- lapply(grid, function(at) {
        ranges$estimate[ranges$lambda_from < at & at < ranges$lambda_to]
      })
      lowest <- lapply(grid, function(at) {
        scores <- result[[metric]][result$lambda == at]
        as.character(which(scores < min(scores) + 1e-9))
      })
      expect_identical(claimed, lowest)
    }
  }
})

test_that("printing marks the best, and says where the winner changes", {
  withr::local_options(width = 120)
  true <- parse_signed_edges("A-B", "C+D")
  # The wrong sign costs lambda. Reversing an edge costs 2 (1 - lambda).
  estimates <- list(
    sign = parse_signed_edges("A+B", "C+D"),
    turned = parse_signed_edges("A-B", "D+C")
  )
  result <- compare_networks(true, estimates, lambda = c(0.5, 0.9), n = 0)
  expect_equal(best_networks(result)$lambda_to[1:2], c(2 / 3, 1))
  lines <- utils::capture.output(print(result))
  expect_match(lines[2], "sign +0[*] +0.5[*] +1.0[*]")
  expect_match(lines[5], "turned +2 +0.2[*] +0.2[*]")
  expect_contains(lines, "Best by sSID: sign, then turned from lambda = 0.667")
  expect_output(print(result[c("estimate", "SID")]), "turned +2")
  expect_error(best_networks(result[1:3]), class = "ssid_argument")
})
