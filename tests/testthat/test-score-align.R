with_isolated <- function(weights, nodes) {
  all <- c(rownames(weights), nodes)
  padded <- matrix(0, length(all), length(all), dimnames = list(all, all))
  padded[rownames(weights), rownames(weights)] <- weights
  padded
}

test_that("different nodes are an error with counts, examples and advice", {
  withr::local_seed(1)
  true <- sample_weight_matrix(4)
  expect_error(
    SID(true, with_isolated(true, "X")), "4 and 5.*X.*nodes = \"union\"",
    class = "ssid_node_mismatch"
  )
  expect_error(SID(with_isolated(true, "X"), true), "only in `true`: X")
  expect_error(SID(true, unname(true)), "`estimate` has no node names")
  expect_error(SID(diag(0, 3), diag(0, 4)), "3 nodes.*4")
})

test_that("only an estimate from a table may lack nodes", {
  reference <- parse_signed_edges("A-B", "B+C")
  expect_identical(SID(reference, reference[1, ]), 2)
  expect_identical(SID(reference, reference[0, ]), 3)
  expect_error(SID(reference[1, ], reference), class = "ssid_node_mismatch")
})

test_that("union and common pad the graphs, and common narrows the pairs", {
  withr::local_seed(2)
  for (round in 1:10) {
    true <- sample_weight_matrix(5)
    estimate <- sample_weight_matrix(5)
    dimnames(estimate) <- rep(list(paste0("g", 2:6)), 2)
    padded <- with_isolated(estimate, "g1")[paste0("g", 1:6), paste0("g", 1:6)]
    pairs <- compute_naive_pairs(with_isolated(true, "g6"), padded)
    expect_equal(
      compute_three_scores(true, estimate, nodes = "union"),
      compute_naive_scores(pairs)
    )
    expect_equal(
      compute_three_scores(true, estimate, nodes = "common", normalize = TRUE),
      compute_naive_scores(pairs[pairs$from %in% 2:5 & pairs$to %in% 2:5, ]) /
        12
    )
  }
})

test_that("an unmeasured regulator still confounds under common", {
  true <- parse_signed_edges("U+A", "U+B")
  expect_identical(SID(true, parse_signed_edges("A+B"), nodes = "common"), 1)
  expect_error(
    SID(true, parse_signed_edges("x+y"), nodes = "common"), "share no node"
  )
})

test_that("chosen nodes must exist, and be names where there are names", {
  graph <- parse_signed_edges("A-B", "B+C")
  expect_error(SID(graph, graph, interventions = "D"), "interventions.*D")
  expect_error(SID(graph, graph, outcomes = 1), "outcomes.*names")
  expect_error(SID(graph, graph, outcomes = character()), "one or more")
  expect_error(
    SID(graph, graph[1, ], outcomes = "C", nodes = "common"), "both graphs: C"
  )
  chain <- rbind(c(0, 1, 0), c(0, 0, 1), 0)
  expect_identical(SID(chain, t(chain), interventions = 1), 2)
  expect_error(SID(chain, chain, interventions = 1.5), "1.5")
})

test_that("a partly directed graph is never oriented silently", {
  chain <- rbind(c(0, 1, 0), c(0, 0, 1), 0)
  for (metric in list(SID, sSID, wsSID)) {
    expect_error(metric(chain, chain + t(chain)), "1 -- 2.*score_bounds")
    expect_error(metric(chain + t(chain), chain), "AID.*SHD")
  }
})

test_that("an unreadable graph is reported with the user's call", {
  get_error_call <- function(code) {
    tryCatch(code, ssid_error = \(error) error$call[[1]])
  }
  expect_identical(get_error_call(SID("edges.csv", 1)), quote(SID))
  expect_identical(
    get_error_call(compare_networks(list(a = "edges.csv"), diag(0, 2))),
    quote(compare_networks)
  )
})
