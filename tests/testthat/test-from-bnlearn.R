skip_if_not_installed("bnlearn")

test_that("a bn is unsigned, and may be a CPDAG", {
  dag <- bnlearn::model2network("[A][B|A][C|B][D]")
  expect_equal(format_edges(dag), unsigned_chain_text)
  expect_equal(as_signed_graph(dag)$nodes, c("A", "B", "C", "D"))
  expect_equal(format_edges(bnlearn::cpdag(dag)), c("A-B NA", "B-C NA"))
  expect_length(format_edges(bnlearn::empty.graph(c("A", "B"))), 0)
})

test_that("a bn.fit's weights are its coefficients", {
  withr::local_seed(1)
  nodes <- sample(c(letters[1:8], "NKX2-1", "TGF\u03b2"))
  data <- stats::setNames(data.frame(matrix(rnorm(500), 50)), nodes)
  dag <- bnlearn::random.graph(nodes, method = "melancon")
  fit <- bnlearn::bn.fit(dag, data)
  weights <- as.matrix(as_signed_graph(fit))
  expect_equal(+(weights != 0), bnlearn::amat(dag))
  for (node in nodes) {
    parents <- bnlearn::parents(dag, node)
    slopes <- stats::lm.fit(cbind(1, as.matrix(data[parents])), data[[node]])
    expect_equal(weights[parents, node], coef(slopes)[-1], ignore_attr = TRUE)
  }
  expect_equal(format_edges(fit, signed = FALSE), format_edges(dag))
})

test_that("collinear parents and conflicting slopes have unknown signs", {
  withr::local_seed(1)
  data <- data.frame(A = rnorm(40), D = gl(2, 20), E = rnorm(40))
  data$E <- data$E + 3 * data$A * ifelse(data$D == 1, 1, -1)
  data$B <- 2 * data$A
  data$C <- -data$A + rnorm(40, sd = 0.1)
  fit <- bnlearn::bn.fit(
    bnlearn::model2network("[A][B][D][C|A:B][E|A:D]"), data
  )
  edges <- as.data.frame(as_signed_graph(fit))
  is_known <- !is.na(edges$weight)
  expect_equal(paste(edges$from, edges$to), c("A C", "B C", "A E", "D E"))
  expect_equal(is_known, c(TRUE, FALSE, FALSE, FALSE))
  expect_lt(edges$weight[is_known], 0)
})

test_that("coefficients are matched by name, and a zero is an edge", {
  root <- list(coef = c("(Intercept)" = 0), sd = 1)
  fit <- bnlearn::custom.fit(
    bnlearn::model2network("[A][B][C|A:B]"),
    list(A = root, B = root, C = list(coef = c(5, 0, -2), sd = 1))
  )
  expect_equal(format_edges(fit), c("A>C 0", "B>C -2"))
  parts <- unclass(fit)
  parts$C <- structure(
    list(parents = c("A", "B"), coefficients = rev(parts$C$coefficients)),
    class = class(parts$C)
  )
  expect_equal(
    format_edges(structure(parts, class = class(fit))), format_edges(fit)
  )
})

get_named_weights <- function(...) {
  edges <- as.data.frame(as_signed_graph(...))
  signs <- stats::setNames(edges$weight, paste0(edges$from, edges$to))
  signs[sort(names(signs))]
}

sample_ordinal_data <- function(as_levels = ordered) {
  withr::local_seed(1)
  discretize <- function(x) {
    as_levels(cut(x, c(-Inf, -0.5, 0.5, Inf), c("low", "mid", "high")))
  }
  a <- rnorm(600)
  b <- rnorm(600)
  data.frame(
    A = discretize(a), B = discretize(b), C = discretize(a - b + rnorm(600))
  )
}

test_that("an ordinal node's weight is the mean slope of its expected level", {
  data <- sample_ordinal_data()
  dag <- bnlearn::model2network("[A][B][C|A:B]")
  means <- tapply(as.integer(data$C), data[c("A", "B")], mean)
  fit <- bnlearn::bn.fit(dag, data)
  expect_equal(
    get_named_weights(fit), c(AC = mean(diff(means)), BC = mean(diff(t(means))))
  )
  truth <- data.frame(from = c("A", "B"), to = "C", sign = c(1, -1))
  expect_equal(sSID(truth, fit), 0)
  expect_equal(sSID(fit, transform(truth, sign = 1)), 0.5)

  # An unobserved configuration of the parents is skipped.
  sparse <- data[!(data$A == "high" & data$B == "low"), ]
  expect_equal(
    get_named_weights(suppressWarnings(bnlearn::bn.fit(dag, sparse)))[["AC"]],
    mean(c(means[2, 1] - means[1, 1], (means[3, -1] - means[1, -1]) / 2))
  )
})

test_that("unordered nodes have signs only with `signed = TRUE`", {
  dag <- bnlearn::model2network("[A][B][C|A:B]")
  fit <- bnlearn::bn.fit(dag, sample_ordinal_data(factor))
  expect_equal(get_named_weights(fit), c(AC = NA_real_, BC = NA))
  expect_error(sSID(fit, fit), "levels", class = "ssid_no_signs")
  expect_equal(
    get_named_weights(fit, signed = TRUE),
    get_named_weights(bnlearn::bn.fit(dag, sample_ordinal_data()))
  )
})

test_that("a level that changes nothing has a weight of exactly 0", {
  data <- expand.grid(A = ordered(1:3), B = ordered(c(1, 1, 2, 3, 3, 3, 3)))
  fit <- bnlearn::bn.fit(bnlearn::model2network("[A][B|A]"), data)
  expect_identical(get_named_weights(fit), c(AB = 0))
})

test_that("a conditional Gaussian node has the signs that its slopes share", {
  withr::local_seed(1)
  data <- data.frame(
    D = gl(2, 200), E = gl(2, 1, 400), X = rnorm(400, 10), Y = rnorm(400)
  )
  is_second_level <- data$D == 2
  # D lowers the intercept, but raises Z over the observed range of X.
  data$Z <- -3 * is_second_level + ifelse(is_second_level, 2, 1) * data$X +
    ifelse(is_second_level, 1, -1) * (data$Y + 2 * (data$E == 2)) +
    rnorm(400, sd = 0.01)
  dag <- bnlearn::model2network("[D][E][X][Y][Z|D:E:X:Y]")
  fit <- bnlearn::bn.fit(dag, data)
  expect_equal(
    get_named_weights(fit), c(DZ = NA, EZ = NA, XZ = 1.5, YZ = NA),
    tolerance = 0.01
  )
  expect_equal(
    get_named_weights(fit, signed = TRUE)[c("DZ", "EZ")], c(DZ = 9, EZ = NA),
    tolerance = 0.05
  )
  fit_without_values <- bnlearn::bn.fit(dag, data, keep.fitted = FALSE)
  expect_equal(
    get_named_weights(fit_without_values, signed = TRUE), get_named_weights(fit)
  )
})

test_that("a count node has the sign that its two predictors share", {
  # Has the structure of bnlearn 5.2, which need not be installed.
  make_coefficients <- function(...) c("(Intercept)" = 0, ...)
  for (kind in list(c("zihp", "intensity"), c("zinb", "prsucc"))) {
    make_node <- function(parents, inflation = make_coefficients(),
                          count = make_coefficients()) {
      parts <- list(parents, inflation, count)
      names(parts) <- c("parents", "inflation", kind[2])
      structure(parts, class = paste0("bn.fit.", kind[1], "node"))
    }
    root <- make_node(character())
    fit <- list(A = root, B = root, C = root, D = make_node(
      c("A", "B", "C"), make_coefficients(A = -1, B = 2, C = 1),
      make_coefficients(A = 3, B = -1, C = 1)
    ))
    class(fit) <- c("bn.fit", "bn.fit.zinet")
    expect_equal(sign(get_named_weights(fit)), c(AD = 1, BD = -1, CD = NA))
  }
})
