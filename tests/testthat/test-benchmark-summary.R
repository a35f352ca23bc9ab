learners <- list(columns = learn_by_column_order, random = learn_random_dag)
references <- lapply(c(a = 1, b = 2, c = 3), \(i) simulate_network(8, 10 + i))
benchmark <- run_small_benchmark(
  learners,
  true = references, sample_sizes = c(20, 200), replicates = 3
)

test_that("an observation is a reference's mean, or else a replicate", {
  for (rows in list(benchmark, benchmark[benchmark$reference == "b", ])) {
    unit <- if (nrow(rows) == nrow(benchmark)) "reference" else "replicate"
    pair <- compare_learners(rows)[2, ]
    totals <- summary(rows)[3:4, ]
    expect_identical(pair$sample_size, 200L)
    rows <- rows[rows$sample_size == 200, ]
    skills <- tapply(rows$skill, rows[c(unit, "learner")], mean)
    test <- stats::t.test(
      skills[, pair$learner], skills[, pair$versus],
      paired = TRUE
    )
    expect_equal(c(pair$lower, pair$upper), c(test$conf.int))
    expect_equal(pair$p_adjusted, test$p.value)
    expect_identical(totals$learner, c(pair$learner, pair$versus))
    expect_equal(totals$lower[1], stats::t.test(skills[, pair$learner])$conf[1])
    for (column in c("skill", "SID", "SHD", "seconds")) {
      means <- tapply(rows[[column]], rows$learner, mean)
      expect_equal(totals[[column]], as.vector(means[totals$learner]))
    }
  }
})

test_that("two copies of a randomised learner rarely differ significantly", {
  skip_on_cran()
  copies <- run_small_benchmark(
    list(a = learn_random_dag, b = learn_random_dag),
    replicates = 500, metrics = "SID"
  )
  trials <- split(seq_len(nrow(copies)), (copies$replicate - 1) %/% 5)
  p_values <- sapply(trials, \(rows) compare_learners(copies[rows, ])$p_value)
  expect_gt(stats::binom.test(sum(p_values <= 0.05), 100, 0.05)$p.value, 0.05)
  expect_gt(mean(p_values < 0.5), 0.35)
})

test_that("printing leads with the verdict at each sample size", {
  lines <- utils::capture.output(benchmark)
  expect_match(lines[1], "^\\[20 samples\\] (No leader|Leader)")
  expect_match(lines, "^\\[200 samples\\]", all = FALSE)
  expect_match(lines, "over 3 references", all = FALSE)
  expect_no_match(capture_paragraph(utils::head(benchmark, 3)), "eader")
  without_chance <- run_small_benchmark(learners, n = 0)
  expect_false(is.unsorted(summary(without_chance)$sSID))
  expect_output(print(without_chance), "sSID")
})

test_that("the plot shows the summary's means and intervals", {
  skip_if_not_installed("ggplot2")
  totals <- summary(benchmark)
  layers <- render_layers(plot(benchmark, metrics = c("skill", "SHD")))
  expect_equal(sort(layers[[3]]$y), sort(c(totals$skill, totals$SHD)))
  expect_setequal(layers[[2]]$ymin[layers[[2]]$PANEL == 1], totals$lower)
  expect_error(plot(benchmark, metrics = "AUPRC"), "metrics")
  skip_if_not_installed("dplyr")
  expect_robust_result(benchmark)
})
