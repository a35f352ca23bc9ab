make_estimates <- function(true) {
  guess <- true[c(1:6, 9:14), ]
  guess$to <- rev(guess$to)
  list(empty = true[0, ], half = true[c(TRUE, FALSE), ], guess = guess)
}

test_that("printing leads with the verdict", {
  true <- read_luad_edges()
  estimates <- make_estimates(true)
  ranking <- cbind(true[1:2], score = 27:1)
  expect_snapshot({
    compare_networks(true, estimates)
    compare_networks(true, estimates[-2])
    compare_networks(true, estimates, n = 0)
    compare_networks(true, estimates, metrics = "AUPRC", n = 9)
    summary(compare_networks(list(all = true, part = true[-8, ]), estimates))
    score_curve(true, ranking, k = c(0, 5, 10), metrics = "SID")
  })
})

test_that("the star goes to skill, not to the lowest raw score", {
  withr::local_seed(1)
  true <- read_luad_edges()
  order <- c(sample(unique(true$from)), sample(setdiff(true$to, true$from)))
  ends <- utils::combn(order, 2)
  dense <- data.frame(from = ends[1, ], to = ends[2, ], sign = c(1, -1))
  actual <- compare_networks(true, c(make_estimates(true), list(dense = dense)))
  expect_identical(actual$estimate[which.min(actual$sSID)], "dense")
  expect_match(
    grep("[0-9][*]", capture.output(actual), value = TRUE), "^ *half"
  )
  expect_identical(unique(best_networks(actual)$estimate), "half")
  expect_true(all(best_networks(actual)$beats_chance))
  expect_false(any(best_networks(actual[-2, ])$beats_chance))
})

test_that("a reference that cannot beat chance itself says so", {
  star <- data.frame(from = "hub", to = LETTERS, sign = 1)
  for (true in list(parse_signed_edges("A-B", "B+C"), star)) {
    actual <- compare_networks(true, list(poor = true[1, ], same = true))
    expect_identical(actual$testable, c(FALSE, FALSE))
    expect_match(
      paste(capture.output(actual), collapse = " "),
      "too few distinct relabellings .* lowest sSID is 0, for same"
    )
  }
  chain <- parse_signed_edges("A-B", "B+C")
  expect_false(compare_networks(predict_effects(chain), chain)$testable)
  true <- read_luad_edges()
  expect_true(compare_networks(predict_effects(true), true[0, ])$testable)
  expect_true(compare_networks(true, true[0, ])$testable)
})

test_that("a few sources decide whether a large reference is testable", {
  star <- data.frame(from = "hub", to = paste0("g", 1:600), sign = 1)
  network <- simulate_network(600, 1200)
  # One source is inconclusive, so all are then scored.
  for (source_count in c(1, 256)) {
    local_mocked_bindings(probe_source_count = source_count)
    expect_false(compare_networks(star, star[0, ], n = 99)$testable)
    expect_true(compare_networks(network, star[0, ], n = 99)$testable)
  }
})

test_that("the comparison says when almost no sign was judged", {
  true <- parse_signed_edges("A-B", "B+C")
  has_sign_note <- \(x) any(grepl("signs to judge", capture.output(x)))
  expect_true(
    has_sign_note(compare_networks(true, parse_signed_edges("B-A", "C+B")))
  )
  expect_false(has_sign_note(compare_networks(true, true)))
})

test_that("the winners by skill are those of a grid of lambdas", {
  withr::local_seed(2)
  true <- as.matrix(as_signed_graph(read_luad_edges()))
  estimates <- lapply(1:12, function(index) {
    flips <- ifelse(stats::runif(576) < 0.04 * index, -1, 1)
    replace(true * flips, stats::runif(576) > 0.5 + 0.04 * index, 0)
  })
  comparison <- compare_networks(true, estimates, metrics = "sSID")
  best <- best_networks(comparison)
  expect_gt(nrow(best), 1)
  grid <- seq(0.003, 0.997, length.out = 40)
  all <- compare_networks(true, estimates, metrics = "sSID", lambda = grid)
  all <- all[all$estimate %in% comparison$estimate[comparison$beats_chance], ]
  expect_identical(
    best$estimate[findInterval(grid, best$lambda_from)],
    unname(vapply(
      split(all, all$lambda), \(rows) rows$estimate[which.max(rows$skill)], ""
    ))
  )
})

test_that("the summary follows from the rows, and stays short", {
  withr::local_seed(3)
  edges <- read_luad_edges()
  true <- replicate(50, edges[sample.int(27, 20), ], simplify = FALSE)
  actual <- compare_networks(
    true, make_estimates(edges),
    metrics = "sSID", nodes = "union", n = 199
  )
  summarized <- summary(actual)
  half <- actual[actual$estimate == "half", ]
  skills <- matrix(actual$skill, 3)
  row <- summarized[1, ]
  expect_identical(row$estimate, "half")
  expect_equal(c(row$lower, row$upper), c(stats::t.test(half$skill)$conf.int))
  expect_equal(row$mean_skill, mean(half$skill))
  expect_equal(row$mean_rank, mean(apply(-skills, 2, rank)[2, ]))
  expect_identical(row$beats_chance, sum(half$beats_chance))
  significant_skills <- ifelse(actual$beats_chance, skills, -Inf)
  highest <- apply(matrix(significant_skills, 3), 2, max)
  expect_identical(row$wins, sum(half$skill == highest))
  expect_lt(length(capture.output(actual)), 12)
  skip_if_not_installed("dplyr")
  for (result in list(actual, summarized)) expect_robust_result(result)
})

test_that("a curve names its best k, and says when that is the last", {
  true <- read_luad_edges()
  wrong <- expand.grid(from = c("BAX", "PLK1"), to = c("RB1", "TP53", "CDK4"))
  ranking <- cbind(rbind(true[-(17:24), 1:2], wrong), score = 25:1)
  capture_verdict <- function(k) {
    curve <- score_curve(true, ranking, k = k, metrics = "SHD", cpdag = FALSE)
    paste(capture.output(curve), collapse = " ")
  }
  expect_match(capture_verdict(c(5, 19, 22)), "^Best: k = 19,")
  expect_no_match(capture_verdict(c(5, 19, 22)), "last point")
  expect_match(
    capture_verdict(c(5, 10)), "^Best: k = 10,.*last point.*larger k"
  )
})
