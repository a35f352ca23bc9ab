test_that("path matrices equal naive reachability, also on cyclic graphs", {
  withr::local_seed(1)
  for (size in c(1, 6, 6, 9, 20)) {
    graph <- matrix(stats::rbinom(size^2, 1, 1.5 / (size + 2)), size)
    diag(graph) <- 0
    paths <- computePathMatrix(graph)
    expect_identical(paths, compute_naive_reachability(graph))
    blocked_nodes <- unique(c(1, size))
    expect_identical(
      computePathMatrix2(-graph, blocked_nodes, paths),
      compute_naive_reachability(`[<-`(graph, blocked_nodes, TRUE, 0))
    )
    expect_identical(
      computePathMatrix2(graph, integer(), "as given"), "as given"
    )
  }
})

test_that("path matrices keep names, and are sparse if `spars` is TRUE", {
  skip_if_not_installed("Matrix")
  withr::local_seed(2)
  graph <- sample_weight_matrix(5, weights = 1)
  paths <- computePathMatrix(graph, spars = TRUE)
  expect_s4_class(paths, "sparseMatrix")
  expect_identical(
    as.matrix(paths),
    `dimnames<-`(compute_naive_reachability(graph != 0), dimnames(graph))
  )
})

test_that("randomDAG() respects `causalOrder` and `probConnect`", {
  skip_if_not_installed("Matrix")
  withr::local_seed(3)
  order <- sample.int(200)
  graph <- as.matrix(randomDAG(200, 0.3, order))[order, order]
  expect_identical(sum(graph[upper.tri(graph, diag = TRUE)]), 0)
  expect_equal(mean(graph[lower.tri(graph)]), 0.3, tolerance = 0.05)
  expect_identical(sum(randomDAG(2, 1)) + sum(randomDAG(1, 1)), 1)
  expect_error(randomDAG(3, 2), "probConnect")
  expect_error(randomDAG(3, 1, c(1, 1, 2)), "causalOrder")
})

test_that("randomDAG() reproduces SID 1.1 for the same seed", {
  skip_if_not_installed("Matrix")
  graph <- withr::with_seed(1, randomDAG(6, 0.5))
  expect_identical(
    as.matrix(graph), parse_digit_matrix("000000100000100100100000010001101000")
  )
})

test_that("the path matrix of an edge table is named by its nodes", {
  paths <- computePathMatrix(make_chain_table())
  expect_identical(paths["B", ], c(A = FALSE, B = TRUE, C = TRUE))
})
