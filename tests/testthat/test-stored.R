# Objects that users saved with a released version.

stored <- readRDS(test_path("cases", "release-0.1.0.rds"))
stored_0_2 <- readRDS(test_path("cases", "release-0.2.0.rds"))

test_that("saved objects print", {
  expect_identical(lengths(list(stored, stored_0_2)), c(11L, 14L))
  for (object in c(stored, stored_0_2)) {
    expect_no_warning(expect_output(print(object)))
  }
  expect_output(print(stored$comparison), "9.4")
})

test_that("saved objects plot", {
  skip_if_not_installed("ggplot2")
  skip_if_not_installed("igraph")
  for (object in c(stored, stored_0_2)) {
    # A mere message would be one row.
    layers <- render_layers(ggplot2::autoplot(object))
    expect_gt(sum(vapply(layers, nrow, 1L)), 1)
  }
})

test_that("saved graphs score as they did", {
  true <- stored$reference
  estimate <- stored$estimate
  saved <- stored$comparison[stored$comparison$estimate == "a", ]
  expect_equal(SID(true, estimate), saved$SID[1])
  expect_equal(SHD(true, estimate), saved$SHD[1])
  expect_equal(sSID(true, estimate, lambda = 0.2), saved$sSID[1])
  expect_equal(wsSID(true, estimate, lambda = 0.8), saved$wsSID[2])
  expect_equal(sSID(true, estimate), sum(stored$pairs$sSID))
  expect_equal(sSID(stored$cut, stored$cut), 0)
  expect_identical(summary(stored$cut)$action, "cut")

  chain <- rbind(c(0, 1, 0), c(0, 0, 1), 0)
  bounds <- score_bounds(chain, stored$class)
  expect_equal(c(bounds$lower[1], bounds$upper[1]), c(0, 6))
})

test_that("saved results still answer questions", {
  expect_setequal(best_networks(stored$comparison)$estimate, "b")
  worst <- bound_member(stored$bounds, "SID", "upper")
  expect_equal(SID(stored$reference, worst), stored$bounds$upper[1])
})

test_that("the objects of 0.2.0 score as they did", {
  saved <- stored_0_2$comparison[1, ]
  result <- compare_networks(
    stored_0_2$reference, stored_0_2$estimate,
    keep_degrees = FALSE
  )
  columns <- c(
    "SID", "sSID", "wsSID", "SHD", "TP", "chance", "skill", "p_value"
  )
  expect_equal(as.list(result[columns]), as.list(saved[columns]))
  for (estimate in stored_0_2[c("estimate", "predicted")]) {
    expect_equal(
      score_effects(stored_0_2$screen, estimate, nodes = "union")$effect_cor,
      stored_0_2$effects$effect_cor
    )
  }
  expect_setequal(best_networks(stored_0_2$comparison)$estimate, "estimate")
  expect_equal(
    summary(stored_0_2$comparison)$mean_skill, stored_0_2$summary$mean_skill
  )
})

test_that("the examples of 0.2.0's help pages run", {
  for (package in c("bnlearn", "ggplot2", "igraph", "Matrix", "xml2")) {
    skip_if_not_installed(package)
  }
  withr::local_pdf(NULL)
  withr::local_seed(1)
  lines <- readLines(test_path("cases", "examples-0.2.0.txt"))
  for (example in split(lines, cumsum(startsWith(lines, "# Topic:")))) {
    expect_no_error(utils::capture.output(suppressMessages(source(
      exprs = parse(text = example), local = new.env(parent = globalenv()),
      print.eval = TRUE
    ))))
  }
})
