test_that("a simulated network is a DAG with the requested size", {
  for (topology in c("scale_free", "uniform")) {
    for (node_count in c(1, 2, 7)) {
      for (edge_count in 0:choose(node_count, 2)) {
        network <- simulate_network(
          node_count, edge_count,
          topology = topology, seed = edge_count
        )
        adjacency <- abs(as.matrix(network))
        expect_equal(dim(adjacency), c(node_count, node_count))
        expect_equal(sum(adjacency), edge_count)
        expect_equal(sum(Reduce(`%*%`, rep(list(adjacency), node_count))), 0)
      }
    }
  }
})

test_that("topology decides the hubs, and inhibition_rate the signs", {
  scale_free <- simulate_network(2000, 4000)
  uniform <- simulate_network(
    2000, 4000,
    topology = "uniform", inhibition_rate = 0.8
  )
  expect_gt(max(tabulate(c(scale_free$from, scale_free$to))), 100)
  expect_lt(max(tabulate(c(uniform$from, uniform$to))), 20)
  expect_equal(mean(scale_free$weight < 0), 0.3, tolerance = 0.1)
  expect_equal(mean(uniform$weight < 0), 0.8, tolerance = 0.03)
})

test_that("node names and positions are independent of the causal order", {
  for (topology in c("scale_free", "uniform")) {
    forward_rates <- vapply(1:100, function(seed) {
      network <- simulate_network(30, 60, topology = topology, seed = seed)
      edges <- as.data.frame(network)
      c(mean(edges$from < edges$to), mean(network$from < network$to))
    }, c(0, 0))
    expect_equal(rowMeans(forward_rates), c(0.5, 0.5), tolerance = 0.08)
  }
})

test_that("results depend on seed alone, and the user's generator is kept", {
  simulate <- \(seed) simulate_data(simulate_network(9, 12), 5, seed = seed)
  expected <- simulate(1)
  withr::local_seed(5, .rng_kind = "L'Ecuyer-CMRG")
  withr::defer(RNGkind("default"), priority = "last")
  state <- .Random.seed
  expect_identical(simulate(1), expected)
  expect_false(identical(simulate(2), expected))
  expect_identical(.Random.seed, state)
})

test_that("invalid arguments are named in the error", {
  expect_error(simulate_network(4, 7), "edge_count.*0 to 6")
  expect_error(simulate_network(4, 2, topology = "ring"), "topology")
  expect_error(simulate_network(4, 2, inhibition_rate = 2), "inhibition_rate")
  expect_error(simulate_network(4, 2, seed = NA), "seed")
  expect_error(simulate_network(4, 2, sed = 1), "sed")
  expect_error(simulate_network(3e6, 2), class = "ssid_too_large")
})
