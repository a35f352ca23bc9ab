# For each edge, the distance in standard errors from its weight to its
# coefficient in lm() on the true parents.
compute_weight_errors <- function(simulation) {
  edges <- as.data.frame(simulation$truth)
  unlist(lapply(split(edges, edges$to), function(incoming) {
    model <- stats::lm(
      simulation$data[[incoming$to[1]]] ~
        as.matrix(simulation$data[incoming$from])
    )
    terms <- stats::coef(summary(model))
    (terms[-1, "Estimate"] - incoming$weight) / terms[-1, "Std. Error"]
  }))
}

# The share of ancestor pairs in which the descendant has the larger `values`.
compute_sortability <- function(truth, values) {
  is_ancestor <- solve(diag(truth$size) - (as.matrix(truth) != 0)) > 0.5
  diag(is_ancestor) <- FALSE
  mean((sign(outer(-values, values, "+"))[is_ancestor] + 1) / 2)
}

test_that("regression on the true parents recovers the returned weights", {
  signed <- simulate_network(20, 40)
  weighted <- signed
  weighted$weight <- signed$weight * seq(0.2, 1.5, length.out = 40)
  unsigned <- as_signed_graph(signed, signed = FALSE)
  simulations <- lapply(list(signed, weighted, unsigned), simulate_data, 50000)
  for (simulation in simulations) {
    expect_lt(max(abs(compute_weight_errors(simulation))), 4)
  }
  expect_identical(sign(simulations[[1]]$truth$weight), signed$weight)
  expect_identical(simulations[[2]]$truth$weight, weighted$weight)
  expect_setequal(sign(simulations[[3]]$truth$weight), c(-1, 1))
})

test_that("neither variance nor R-squared sorts the nodes into causal order", {
  for (topology in c("scale_free", "uniform")) {
    sortability <- vapply(1:30, function(seed) {
      network <- simulate_network(50, 100, topology = topology, seed = seed)
      data <- simulate_data(network, 1000, seed = seed)$data
      r_squared <- 1 - 1 / diag(solve(stats::cor(data)))
      c(
        compute_sortability(network, vapply(data, stats::var, 0)),
        compute_sortability(network, r_squared)
      )
    }, c(0, 0))
    expect_lt(max(abs(rowMeans(sortability) - 0.5)), 0.1)
  }
})

test_that("a graph with cycles gives the equilibrium of the returned weights", {
  edges <- data.frame(
    from = c("A", "B", "C", "C", "E"), to = c("B", "C", "A", "D", "A"),
    weight = c(2, -3, 1.5, 0.7, 1)
  )
  simulation <- simulate_data(edges, 50000)
  weights <- as.matrix(simulation$truth)
  values <- as.matrix(simulation$data)
  noise <- values - values %*% weights
  expect_lt(max(abs(stats::cor(noise) - diag(5))), 0.02)
  expect_equal(max(Mod(eigen(weights)$values)), 0.8)
  expect_equal(unname(apply(values, 2, stats::sd)), rep(1, 5))
  expect_identical(sign(weights), sign(as.matrix(as_signed_graph(edges))))
})

test_that("the order of the reference's rows does not change the data", {
  edges <- read_luad_edges()
  expected <- simulate_data(edges, 10)$data
  reversed <- simulate_data(edges[rev(seq_len(nrow(edges))), ], 10)$data
  expect_identical(reversed[names(expected)], expected)
})

test_that("unnamed nodes keep their positions and get shuffled names", {
  weights <- upper.tri(diag(12)) * 0.3
  truth <- simulate_data(weights, 5)$truth
  expect_equal(as.matrix(truth), weights, ignore_attr = TRUE)
  expect_true(is.unsorted(truth$nodes))
  expect_identical(dim(simulate_data(diag(0, 3), 5)$data), c(5L, 3L))
})

test_that("a bn.fit is sampled as it is", {
  skip_if_not_installed("bnlearn")
  dag <- bnlearn::model2network("[A][B][E][G][C|A:B][D|B][F|A:D:E:G]")
  fit <- bnlearn::bn.fit(dag, bnlearn::gaussian.test)
  simulation <- simulate_data(fit, 20, seed = 3)
  expect_identical(simulation$data, withr::with_seed(3, bnlearn::rbn(fit, 20)))
  expect_identical(simulation$truth, as_signed_graph(fit))
})

test_that("a model that cannot be sampled is an error that names the cause", {
  chain <- data.frame(from = c("A", "B"), to = c("B", "C"), weight = 1e300)
  expect_error(simulate_data(chain, 5), "C overflow")
  expect_error(simulate_data(chain, 1), "sample_size")
  expect_error(simulate_data(chain, 2e9), class = "ssid_too_large")
  expect_error(simulate_data(1L - diag(1L, 2), 5, sed = 1), "sed")
  undirected <- matrix(c(0L, 1L, 1L, 0L), 2)
  expect_error(simulate_data(undirected, 5), class = "ssid_undirected")
})
