test_that("every exact case is matched", {
  edges <- read_cases("effect_edges.tsv")
  cases <- read_cases("effect_signs.tsv", colClasses = c(signs = "character"))
  for (case in split(cases, cases$case)) {
    arcs <- edges[edges$case == case$case, ]
    graph <- new_signed_graph(arcs$from, arcs$to, arcs$weight, size = case$p)
    signs <- c("+" = 1L, "-" = -1L, "0" = 0L)[strsplit(case$signs, "")[[1]]]
    result <- predict_effects(
      graph,
      paths = "shortest", max_length = case$max_length
    )
    expect_identical(as.matrix(result), matrix(signs, case$p, byrow = TRUE))
  }
  expect_equal(nrow(cases), 40)
})

test_that("on DAGs the effects are the signs that sSID judges", {
  withr::local_seed(1)
  for (trial in 1:10) {
    weights <- sample_weight_matrix(8)
    pairs <- score_pairs(weights, weights, every_pair = TRUE)
    effects <- as.matrix(predict_effects(weights))
    expect_equal(effects[cbind(pairs$from, pairs$to)], pairs$true_sign)
  }
})

test_that("a DAG sums all paths, unless the shortest are asked for", {
  triangle <- data.frame(
    from = c("A", "A", "B"), to = c("C", "B", "C"), weight = c(-1, 2, 2)
  )
  predict_a_on_c <- function(...) {
    as.matrix(predict_effects(triangle, ...))["A", "C"]
  }
  expect_equal(c(predict_a_on_c(), predict_a_on_c(paths = "all")), c(1, 1))
  expect_equal(
    c(predict_a_on_c(paths = "shortest"), predict_a_on_c(max_length = 5)),
    c(-1, -1)
  )
  expect_error(predict_a_on_c(paths = "all", max_length = 2), "max_length")
  expect_error(predict_a_on_c(max_length = 0), "max_length")
  expect_error(predict_a_on_c(paths = "any"), "paths")
  expect_error(
    predict_effects(make_p53_network(), paths = "all"),
    class = "ssid_cycle"
  )
})

test_that("a cycle changes only the pairs whose paths touch it", {
  predict_a_on_c <- function(from, to) {
    edges <- data.frame(
      from = c("A", "A", "B", from), to = c("C", "B", "C", to),
      weight = c(-0.1, 2, 2, 1, 1)
    )
    as.matrix(predict_effects(edges))["A", "C"]
  }
  expect_identical(predict_a_on_c(c("X", "Y"), c("Y", "X")), 1L)
  expect_identical(predict_a_on_c(c("B", "Y"), c("Y", "B")), -1L)
})

test_that("genes keep their order, and can be chosen", {
  withr::local_seed(2)
  weights <- make_weak_network(9)
  genes <- rownames(weights)
  all <- as.matrix(predict_effects(weights))
  expect_identical(dimnames(all), dimnames(weights))
  selected <- predict_effects(
    weights,
    interventions = genes[3:1], outcomes = genes[c(9, 2)]
  )
  expect_identical(as.matrix(selected), all[3:1, c(9, 2)])
  unnamed <- as.matrix(predict_effects(unname(weights), interventions = 4))
  expect_equal(unnamed["4", ], all[4, ], ignore_attr = TRUE)
  expect_error(predict_effects(weights, interventions = "G1"), "letter case")
  expect_equal(c(as.matrix(predict_effects(diag(0, 2)))), rep(0, 4))
})

test_that("a network needs signs and directions, or data", {
  withr::local_seed(3)
  edges <- data.frame(from = "A", to = "B")
  data <- transform(data.frame(A = rnorm(20)), B = rnorm(20) - 9 * A)
  expect_error(predict_effects(edges), "`data`", class = "ssid_no_signs")
  expect_equal(as.data.frame(predict_effects(edges, data = data))$sign, -1)
  expect_error(
    predict_effects(cbind(edges, directed = FALSE), data = data),
    class = "ssid_undirected"
  )
})
