test_that("a metric added by the documented recipe works everywhere", {
  jaccard <- new_similarity(\(tp, fp, fn) divide_or_zero(tp, tp + fp + fn))
  local_mocked_bindings(metric_table = c(metric_table, list(Jaccard = jaccard)))
  true <- read_luad_edges()
  actual <- compare_networks(true, list(true[1:9, ], true), metrics = "Jaccard")
  expect_equal(actual$Jaccard, c(9 / 27, 1))
  expect_identical(actual$beats_chance, c(TRUE, TRUE))
  expect_output(print(actual), "Best: 2, with a skill of 1.00 [(]Jaccard 1 ")
  baseline <- score_baseline(true, true[1:9, ], 19, metrics = "Jaccard")
  expect_equal(baseline$observed, rep(9 / 27, 5))
  expect_identical(baseline$mean[baseline$null == "empty"], 0)
  ranking <- cbind(true[1:2], score = 27:1)
  curve <- score_curve(true, ranking, k = c(3, 27), metrics = "Jaccard")
  expect_equal(curve$Jaccard, c(3 / 27, 1))
  skip_if_not_installed("ggplot2")
  for (result in list(actual, baseline, curve)) {
    expect_match(plot(result)$labels$x, "Higher is better")
  }
})

test_that("an added sum over pairs gets its signs, its nodes and its bounds", {
  local_mocked_bindings(metric_table = c(metric_table, list(
    signs_only = new_metric(\(sign_errors) sign_errors)
  )))
  true <- parse_signed_edges("A-B", "B+C")
  estimate <- parse_signed_edges("A+B", "B+C")
  actual <- compare_networks(true, estimate, metrics = "signs_only")
  expect_identical(actual$signs_only, 2)
  expect_error(
    score_nodes(true, estimate[1:2], metrics = "signs_only"),
    class = "ssid_no_signs"
  )
  nodes <- score_nodes(true, estimate, metrics = "signs_only")
  expect_identical(nodes$signs_only, c(2, 0, 0))
  expect_contains(score_bounds(true, estimate)$metric, "signs_only")
})

test_that("a formula cannot name a count that nothing computes", {
  expect_error(new_metric(\(missed_hubs) missed_hubs), "One kernel")
  expect_error(new_metric(\(sid, shd) sid + shd), "One kernel")
})

test_that("the AIDs and effect_cor are those of their own functions", {
  withr::local_seed(1)
  true <- sample_weight_matrix(9)
  estimate <- sample_weight_matrix(9)
  actual <- compare_networks(true, estimate, metrics = list_metrics(), n = 0)
  for (type in c("parent", "ancestor", "oset")) {
    expect_identical(actual[[paste0(type, "_AID")]], AID(true, estimate, type))
  }
  expect_identical(actual$effect_cor, score_effects(true, estimate)$effect_cor)
})

test_that("the verdict is on sSID if it is asked for, else on the first", {
  true <- read_luad_edges()
  get_rank_by <- function(...) {
    attr(compare_networks(true, true, n = 1, ...), "rank_by")
  }
  expect_identical(get_rank_by(metrics = c("SHD", "sSID")), "sSID")
  expect_identical(get_rank_by(metrics = c("SHD", "SID")), "SHD")
  expect_identical(get_rank_by(rank_by = "AUPRC"), "AUPRC")
})
