get_fitted_weights <- function(graph, data) {
  pair <- prepare_pair(graph, graph, new_scoring_options("sSID"), data)
  edges <- pair$estimate
  stats::setNames(
    edges$weight, paste(pair$nodes[edges$from], pair$nodes[edges$to])
  )
}

fit_quietly <- function(...) suppressMessages(get_fitted_weights(...))

test_that("fitted weights are lm()'s, whatever the scale and offset", {
  withr::local_seed(1)
  data <- sample_noise(c("A", "B", "C", "Y"))
  graph <- parse_signed_edges("A?Y", "B?Y", "C?Y")
  expected <- unname(stats::coef(stats::lm(Y ~ A + B + C, data))[-1])
  expect_equal(unname(fit_quietly(graph, data)), expected)
  rescaled <- transform(data, A = A * 1e200, B = B * 1e-200, C = C + 1e6)
  expect_equal(
    unname(fit_quietly(graph, as.matrix(rescaled))) * c(1e200, 1e-200, 1),
    expected
  )
})

test_that("a bn with data scores as its bn.fit does", {
  skip_if_not_installed("bnlearn")
  withr::local_seed(2)
  for (trial in 1:10) {
    true <- sample_weight_matrix(8)
    dag <- convert_weights_to_bn(sample_weight_matrix(8))
    data <- sample_noise(rownames(true))
    for (metric in list(sSID, wsSID)) {
      expect_equal(
        metric(true, dag, data = data), metric(true, bnlearn::bn.fit(dag, data))
      )
    }
  }
})

test_that("every collinear parent is unknown, and a constant child gets 0", {
  withr::local_seed(3)
  data <- sample_noise(c("A", "B", "D", "Y"))
  data <- transform(data, C = A - 2 * B, K = 0.1, E = A)
  weights <- fit_quietly(
    parse_signed_edges("A?Y", "B?Y", "C?Y", "D?Y", "K?Y", "A?K", "A?E", "B?E"),
    data
  )
  expect_true(all(is.na(weights[c("A Y", "B Y", "C Y", "K Y")])))
  expect_equal(
    weights[["D Y"]], stats::coef(stats::lm(Y ~ A + B + D, data))[["D"]]
  )
  expect_identical(unname(weights[c("A K", "B E")]), c(0, 0))
  expect_error(
    sSID(parse_signed_edges("K+Y"), parse_signed_edges("K?Y"), data = data),
    "constant.*K"
  )
})

test_that("data fits only what lacks signs, and says so for the reference", {
  data <- data.frame(A = 1:5, B = c(2, 3, 5, 7, 11))
  signed <- parse_signed_edges("A-B")
  unsigned <- signed[c("from", "to")]
  expect_identical(expect_silent(sSID(signed, signed, data = data)), 0)
  expect_identical(expect_silent(sSID(signed, unsigned, data = data)), 0.5)
  expect_message(sSID(unsigned, signed, data = data), "`true`.*fitted")
  expect_error(sSID(signed, unsigned), "`estimate`.*no signs.*data")
  expect_error(wsSID(unsigned, signed), class = "ssid_no_signs")
  negated <- transform(data, B = -B)
  expect_identical(
    sSID(rbind(c(0, -1), 0), rbind(c(0, 1), 0), data = negated), 0
  )
})

test_that("invalid data is an error that names the columns", {
  withr::local_seed(4)
  data <- sample_noise(c("A", "B", "C"))
  score_data <- function(data) {
    sSID(
      parse_signed_edges("A+C", "B-C"), parse_signed_edges("A?C", "B?C"),
      data = data
    )
  }
  expect_error(
    score_data(`[<-`(data, 3, "B", NA)), "missing.*B", class = "ssid_data"
  )
  expect_error(score_data(`[<-`(data, 3, "A", Inf)), "infinite.*A")
  expect_error(score_data(data[-2]), "no column for 1 node: B")
  expect_error(score_data(t(data)), "transpose")
  expect_error(score_data(transform(data, B = factor(B > 0))), "numeric.*B")
  expect_error(score_data(cbind(data, data["A"])), "more than one column for A")
  expect_error(
    score_data(data[1:3, ]), "too few rows to fit C on its 2 parents"
  )
  expect_error(score_data(data[0, ]), class = "ssid_too_few_rows")
  expect_error(score_data(as.list(data)), "data frame or a matrix")
  expect_identical(
    score_data(cbind(data, label = "x", other = NA)), score_data(data)
  )
})
