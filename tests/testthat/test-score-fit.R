test_that("the weights are lm()'s, with cycles too, whatever the old signs", {
  withr::local_seed(1)
  weights <- make_weak_network(6, 0.5)
  data <- matrix(rnorm(240), 40, dimnames = list(NULL, paste0("g", 1:6)))
  fitted <- as.matrix(fit_signs(weights, data))
  expect_identical(dimnames(fitted), dimnames(weights))
  for (gene in colnames(weights)) {
    parents <- names(which(weights[, gene] != 0))
    slopes <- stats::lm.fit(cbind(1, data[, parents]), data[, gene])
    expect_equal(fitted[parents, gene], coef(slopes)[-1], ignore_attr = TRUE)
  }
})

test_that("ordered factors and logicals count by their codes", {
  edges <- data.frame(from = c("A", "B"), to = "C")
  data <- data.frame(
    A = factor(c("low", "low", "high", "high", "low", "high")),
    B = c(TRUE, FALSE, TRUE, FALSE, FALSE, TRUE)
  )
  data$C <- 2 * (data$A == "high") - 3 * data$B
  expect_snapshot(fit_signs(edges, data), error = TRUE)
  data$A <- ordered(data$A, levels = c("low", "high"))
  expect_equal(fit_signs(edges, data)$weight, c(2, -3))
  expect_equal(sSID(cbind(edges, sign = c(1, -1)), edges, data = data), 0)
  flags <- cbind(A = data$A == "high", B = data$B, C = !data$B)
  expect_equal(fit_signs(edges, flags)$weight, c(0, -1))
})

test_that("what cannot be fitted is an error", {
  edges <- data.frame(from = "A", to = "B")
  data <- data.frame(A = 1, B = 1:5)
  expect_error(fit_signs(edges, data), "constant", class = "ssid_no_signs")
  expect_error(fit_signs(edges, NULL), class = "ssid_data")
  expect_error(
    fit_signs(cbind(edges, directed = FALSE), data),
    class = "ssid_undirected"
  )
})

test_that("fitted weights replace a table's signs, in printing and ranking", {
  data <- data.frame(A = 1:4, B = c(2, 4, 6, 8), C = -c(6, 12, 18, 24))
  fitted <- fit_signs(make_chain_table(), data)
  expect_contains(capture.output(fitted), "Columns: from = from, to = to")
  expect_equal(format_ranking(fitted), c("B>C", "A>B"))
})
