# Estimates that keep a random subset of each reference's edges.
compare_edge_subsets <- function(..., edit = identity) {
  withr::local_seed(1)
  references <- lapply(1:6, \(seed) simulate_network(15, 25, seed = seed))
  estimates <- lapply(references, function(reference) {
    edges <- as.data.frame(reference)
    lapply(c(few = 4, most = 21, many = 20), \(n) edges[sample.int(25, n), ])
  })
  compare_networks(references, edit(estimates), ...)
}

test_that("compare_learners() equals paired t-tests with Holm's adjustment", {
  comparison <- compare_edge_subsets(lambda = c(0.2, 0.5), n = 99)
  for (metric in c("skill", "sSID")) {
    result <- compare_learners(comparison, metric)
    expect_identical(result$lambda, rep(c(0.2, 0.5), each = 3))
    expect_true(all((result$difference > 0) == (metric == "skill")))
    tests <- Map(function(learner, versus, lambda) {
      rows <- comparison[comparison$lambda == lambda, ]
      scores <- split(rows[[metric]], rows$estimate)
      stats::t.test(scores[[learner]], scores[[versus]], paired = TRUE)
    }, result$learner, result$versus, result$lambda, USE.NAMES = FALSE)
    expect_equal(result$difference, unname(sapply(tests, `[[`, "estimate")))
    expect_equal(
      rbind(result$lower, result$upper), sapply(tests, `[[`, "conf.int")
    )
    p_values <- sapply(tests, `[[`, "p.value")
    expect_equal(
      result$p_adjusted, stats::ave(p_values, result$lambda, FUN = p.adjust)
    )
  }
})

test_that("a summary leads with the leader and the tests of its lead", {
  comparison <- compare_edge_subsets(n = 99)
  result <- summary(comparison)
  skills <- split(comparison$skill, comparison$estimate)[result$estimate]
  p_values <- vapply(skills, \(skill) stats::t.test(skill)$p.value, 0)
  expect_equal(result$p_adjusted, unname(stats::p.adjust(p_values, "holm")))
  expect_equal(
    result$p_versus_best, c(NA, compare_learners(comparison)$p_adjusted[1:2])
  )
  expect_match(
    capture_paragraph(result),
    "^Leader: m.* is significantly ahead of few .* not significantly ahead of m"
  )
  expect_no_match(capture_paragraph(result[-1, ]), "ahead")
  single <- comparison[comparison$reference == "1", ]
  expect_match(capture_paragraph(summary(single)), "^No leader.*at least two")
  expect_error(compare_learners(single), "at least two references")
})

test_that("a missing score counts as the empty network's", {
  replace_estimate <- function(value, ...) {
    compare_edge_subsets(..., edit = function(estimates) {
      estimates[[2]]$most <- value
      estimates
    })
  }
  empty <- replace_estimate(simulate_network(15, 0), n = 99)
  failed <- suppressWarnings(replace_estimate(simpleError("failed"), n = 99))
  columns <- c("estimate", "mean_skill", "lower", "upper", "mean_rank")
  for (comparison in list(failed, replace_estimate(NULL, n = 99))) {
    expect_equal(summary(comparison)[columns], summary(empty)[columns])
    expect_match(capture_paragraph(summary(comparison)), "network's: most")
    for (metric in c("skill", "sSID")) {
      expect_equal(
        compare_learners(comparison, metric), compare_learners(empty, metric)
      )
    }
    expect_error(compare_learners(comparison, "SHD"), 'rank_by = "SHD"')
  }
  by_shd <- replace_estimate(NULL, n = 99, rank_by = "SHD")
  expect_false(anyNA(compare_learners(by_shd, "SHD")$difference))
})

test_that("summary() rarely names a leader among random DAGs", {
  skip_on_cran()
  has_leader <- vapply(1:100, function(trial) {
    draw_networks <- function(indices) {
      lapply(100 * trial + indices, \(i) simulate_network(12, 18, seed = i))
    }
    references <- draw_networks(1:4)
    estimates <- lapply(1:4, \(index) draw_networks(10 * index + 1:3))
    comparison <- compare_networks(
      references, estimates,
      metrics = "sSID", n = 39
    )
    startsWith(capture_paragraph(summary(comparison)), "Leader")
  }, NA)
  expect_lte(mean(has_leader), 0.05)
})

test_that("constant differences get the sign test's p-value", {
  observations <- cbind(rep(0.3, 4), 0)
  expect_equal(
    test_column_means(observations)$p_value,
    c(stats::binom.test(4, 4)$p.value, 1)
  )
})

test_that("tables that cannot be paired are refused", {
  comparison <- compare_edge_subsets(n = 0)
  expect_error(compare_learners(comparison), 'metric.*"SID"')
  expect_error(compare_learners(comparison[c(1:6, 1), ], "SID"), "Row 7")
  expect_error(compare_learners(comparison[0, ], "SID"), "no rows")
  expect_error(compare_learners(1:3), "benchmark_learners")
})
