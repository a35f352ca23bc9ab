test_that("the table follows from the draws and the definitions", {
  withr::local_seed(1)
  true <- sample_weight_matrix(7)
  estimate <- sample_weight_matrix(7)
  result <- score_baseline(true, estimate, 199, lambda = 0.25, level = 0.9)
  score_naively <- function(x) {
    compute_naive_scores(compute_naive_pairs(true, x), 0.25)
  }
  get_column <- function(name, null) result[[name]][result$null == null][1:3]
  expect_equal(
    get_column("observed", "relabel"), unname(score_naively(estimate))
  )
  expect_equal(get_column("mean", "empty"), unname(score_naively(diag(0, 7))))
  expect_equal(
    get_column("mean", "all_activating"),
    unname(score_naively(1 * (is.na(estimate) | estimate != 0)))
  )
  expect_identical(get_column("p_value", "empty"), rep(NA_real_, 3))

  draws <- sort(attr(result, "draws")$random_dag$sSID)
  row <- result[result$metric == "sSID" & result$null == "random_dag", ]
  expect_length(draws, 199)
  expect_equal(row$p_value, (1 + sum(draws <= row$observed)) / 200)
  expect_equal(
    c(row$mean, row$lower, row$upper), c(mean(draws), draws[c(10, 190)])
  )
})

test_that("relabelling draws every permutation equally often", {
  withr::local_seed(2)
  true <- sample_weight_matrix(4, 0.7)
  estimate <- sample_weight_matrix(4, 0.7)
  orders <- expand.grid(rep(list(1:4), 4))
  orders <- orders[apply(orders, 1, anyDuplicated) == 0, ]
  exact <- table(apply(orders, 1, function(order) {
    compute_naive_scores(
      compute_naive_pairs(true, estimate[order, order])
    )[["sSID"]]
  }))
  result <- score_baseline(
    true, estimate, 5000,
    nulls = "relabel", regulators = character()
  )
  drawn <- table(attr(result, "draws")$relabel$sSID)
  expect_named(drawn, names(exact))
  expect_gt(stats::chisq.test(drawn, p = exact / 24)$p.value, 0.001)
})

test_that("an estimate from the null has P(p <= alpha) <= alpha", {
  withr::local_seed(3)
  # With one structure SID lets every sign be judged, so that draws seldom tie.
  true <- start <- sample_weight_matrix(10, 0.3, c(1, -1))
  edges <- which(start != 0)
  relabel <- function(x, order = sample.int(10)) `[<-`(x, , , x[order, order])
  generators <- list(
    relabel = function() relabel(start),
    random_dag = function() {
      cells <- sample(which(upper.tri(start)), length(edges))
      relabel(replace(0 * start, cells, start[edges]))
    },
    shuffle_signs = function() replace(start, edges, sample(start[edges]))
  )
  for (null in names(generators)) {
    p_values <- replicate(300, {
      suppress_transpose_warnings(score_baseline(
        true, generators[[null]](), 19,
        nulls = null, regulators = character()
      ))$p_value
    })
    for (alpha in c(0.05, 0.2, 0.5)) {
      expect_lte(
        max(rowSums(p_values <= alpha)), stats::qbinom(0.999, 300, alpha)
      )
    }
    # Nor is it so cautious as to be useless.
    expect_gt(mean(p_values[3, ] <= 0.5), 0.3)
  }
})

test_that("by default, knowing the regulators beats neither random null", {
  withr::local_seed(6)
  true <- read_luad_edges()
  targets <- setdiff(true$to, true$from)
  candidates <- expand.grid(from = unique(true$from), to = targets)
  compute_p_values <- function(regulators = NULL) {
    replicate(40, score_baseline(
      true, cbind(candidates[sample.int(95, 40), ], sign = c(1, -1)), 39,
      metrics = "sSID", nulls = c("relabel", "random_dag"),
      regulators = regulators
    )$p_value)
  }
  expect_lte(
    max(rowSums(compute_p_values() <= 0.05)), stats::qbinom(0.999, 40, 0.05)
  )
  expect_gte(
    min(rowSums(compute_p_values(regulators = character()) <= 0.05)), 30
  )
})

test_that("SHD can compare edges as they are drawn", {
  chain <- parse_signed_edges("A+B", "B+C")
  reversed <- parse_signed_edges("B+A", "B+C")
  compute_shd <- function(...) {
    score_baseline(chain, reversed, 1, metrics = "SHD", ...)$observed[1]
  }
  expect_identical(c(compute_shd(), compute_shd(cpdag = FALSE)), c(0, 1))
})

test_that("the reference itself beats every null", {
  withr::local_seed(4)
  true <- sample_weight_matrix(25, 0.2, c(1, -1))
  result <- score_baseline(true, true, 99, metrics = "sSID")
  expect_equal(result$p_value, c(0.01, 0.01, 0.01, NA, NA))
})

test_that("draws depend on the seed, not on threads, order or other options", {
  withr::local_seed(5)
  true <- sample_weight_matrix(40, 0.1)
  estimate <- sample_weight_matrix(40, 0.1)
  draws <- function(seed, threads, true, estimate, ...) {
    withr::local_options(sSID.threads = threads)
    result <- withr::with_seed(seed, score_baseline(true, estimate, 500, ...))
    attr(result, "draws")$random_dag$SID
  }
  first <- draws(1, 1, true, estimate)
  expect_identical(draws(1, 2, true, estimate), first)
  expect_identical(draws(1, 1, true[40:1, 40:1], estimate[40:1, 40:1]), first)
  expect_identical(
    draws(1, 1, true, estimate, metrics = "SID", nulls = "random_dag"), first
  )
  expect_false(identical(draws(2, 1, true, estimate), first))
})

test_that("with common nodes, edges stay among those that the estimate has", {
  true <- parse_signed_edges("A+B", "U+A", "U+B")
  estimate <- parse_signed_edges("A+B")
  result <- score_baseline(
    true, estimate, 200,
    nodes = "common", regulators = character()
  )
  expected <- c(
    SID(true, estimate, nodes = "common"),
    SID(true, parse_signed_edges("B+A"), nodes = "common")
  )
  expect_setequal(attr(result, "draws")$relabel$SID, expected)
  expect_setequal(attr(result, "draws")$random_dag$SID, expected)
})

test_that("graphs without edges work, and bad arguments are errors", {
  for (size in 0:2) {
    result <- score_baseline(diag(0, size), diag(0, size), 5)
    expect_identical(unique(result$p_value), c(1, NA))
  }
  true <- parse_signed_edges("A-B")
  expect_error(score_baseline(true, true, 0), "`n`")
  expect_error(score_baseline(true, true, nulls = "rewire"), "nulls")
  expect_error(score_baseline(true, true[1:2]), class = "ssid_no_signs")
})

test_that("a whole ranking, and a graph that stands for no DAG, have nulls", {
  withr::local_seed(7)
  true <- read_luad_edges()
  ranking <- abs(stats::cor(read_luad_samples()))[unique(true$from), ]
  expect_identical(
    score_baseline(true, ranking, 5, metrics = "AUPRC")$observed[1],
    compare_networks(true, ranking, metrics = "AUPRC", n = 0)$AUPRC
  )
  ring <- diag(4)[c(2:4, 1), ] != 0
  result <- score_baseline(diag(0, 4), ring | t(ring), 5, metrics = "SHD")
  expect_identical(result$mean[result$null == "relabel"], 4)
  expect_true(all(attr(result, "draws")$random_dag$SHD %in% 2:4))
})
