format_completions <- function(graph, seed = 1) {
  vapply(complete_graph(graph, seed)$graphs, format_arcs, "")
}

build_clique <- function(node_count, arc_index = integer()) {
  pairs <- utils::combn(node_count, 2)
  directed <- seq_len(ncol(pairs)) %in% arc_index
  new_signed_graph(
    pairs[1, ], pairs[2, ], size = node_count, directed = directed
  )
}

test_that("a DAG is its own completion", {
  dag <- parse_mixed_graph("A>B", "B>C")
  dag$learned <- TRUE
  expect_identical(
    complete_graph(dag, 1),
    list(graphs = list(dag), is_class = FALSE, cut_index = integer())
  )
  empty <- subset_edges(dag, integer())
  expect_identical(complete_graph(empty, 1)$graphs, list(empty))
})

test_that("a small class is listed, and any other graph gets 100 DAGs", {
  withr::local_seed(1)
  is_class <- vapply(1:60, function(trial) {
    graph <- sample_mixed_graph(5, sample(4:8, 1), 0.3)
    graph$directed[1] <- FALSE
    result <- complete_graph(graph, trial)
    expected <- vapply(list_extensions_naive(graph), format_arcs, "")
    actual <- vapply(result$graphs, format_arcs, "")
    expect_identical(result$is_class, length(expected) > 0)
    if (result$is_class) {
      expect_identical(sort(actual), sort(expected))
    } else {
      expect_length(actual, 100)
      expect_true(all(vapply(unique(result$graphs), is_acyclic_naive, NA)))
    }
    result$is_class
  }, NA)
  expect_gt(min(table(is_class)), 10)
})

test_that("100 members are listed, and 101 are sampled", {
  build_path <- \(size) parse_mixed_graph(paste0(2:size, "-", 2:size - 1))
  expect_length(unique(format_completions(build_path(100))), 100)
  sampled <- format_completions(build_path(101))
  expect_length(sampled, 100)
  expect_lt(length(unique(sampled)), 90)
})

test_that("a large class is sampled uniformly, with background arcs too", {
  cliques <- c(
    "A-B", "A-C", "A-D", "B-C", "B-D", "C-D", "E-B", "E-C", "E-D", "F-C", "F-D"
  )
  for (last_edge in c("F-G", "F>G")) {
    graph <- parse_mixed_graph(cliques, last_edge, "H-I")
    members <- vapply(list_extensions_naive(graph), format_arcs, "")
    expect_gt(length(members), 100)
    draws <- unlist(lapply(1:40, format_completions, graph = graph))
    expect_in(draws, members)
    expect_gt(stats::chisq.test(table(factor(draws, members)))$p.value, 0.001)
  }
})

test_that("a clique with one background arc is sampled uniformly", {
  graph <- build_clique(20, arc_index = 1)
  results <- lapply(1:3, complete_graph, graph = graph)
  expect_true(results[[1]]$is_class)
  dags <- unlist(lapply(results, `[[`, "graphs"), recursive = FALSE)
  # The arc's tail is the earlier of two uniform positions, from 0 to 19.
  tail_position <- vapply(dags, \(dag) sum(dag$to == 1), 0)
  expected <- tapply(19:0, rep(1:4, each = 5), sum) / sum(19:0)
  observed <- tabulate(tail_position %/% 5 + 1, 4)
  expect_gt(stats::chisq.test(observed, p = expected)$p.value, 0.001)
})

test_that("an intractable class gets completions that keep its arcs", {
  pairs <- utils::combn(60, 2)
  graph <- build_clique(60, which(pairs[2, ] - pairs[1, ] == 30))
  result <- complete_graph(graph, 1)
  expect_false(result$is_class)
  expect_length(unique(result$graphs), 100)
  dag <- result$graphs[[100]]
  expect_true(is_acyclic_naive(dag))
  expect_identical(dag$from[graph$directed], graph$from[graph$directed])
})

test_that("counts beyond the range of a double do not bias the sample", {
  # A clique of 200 with a leaf has 200! + 199! members,
  # and the leaf is the source in 199! of them.
  clique <- build_clique(200)
  graph <- new_signed_graph(
    c(clique$from, 1), c(clique$to, 201), size = 201,
    directed = c(clique$directed, FALSE)
  )
  dags <- complete_graph(graph, 1)$graphs
  sources <- vapply(dags, \(dag) setdiff(1:201, dag$to), 0L)
  expect_gt(length(unique(sources)), 65)
  expect_lt(sum(sources == 201), 4)
})

test_that("cycles are cut as break_cycles() cuts them", {
  withr::local_seed(2)
  for (seed in 1:5) {
    graph <- sample_mixed_graph(12, 50, 0.8)
    acyclic <- suppressMessages(break_cycles(graph, seed = seed))
    result <- complete_graph(graph, seed)
    expect_gt(length(result$cut_index), 0)
    expect_identical(graph$weight[-result$cut_index], acyclic$weight)
    expect_identical(result$graphs[[7]]$weight, acyclic$weight)
    expect_true(all(vapply(result$graphs, is_acyclic_naive, NA)))
  }
  ring <- parse_mixed_graph("A>B", "B>A")
  expect_length(complete_graph(ring, 1)$graphs, 1)
})

test_that("the order of nodes and edges, and R's generator, play no part", {
  withr::local_seed(3)
  tree <- parse_mixed_graph(paste0(2:150, "-", 2:150 %/% 3))
  graphs <- c(
    list(tree, `[[<-`(tree, "directed", seq_along(tree$from) == 140)),
    lapply(rep(c(0, 0.3, 0.9), 4), sample_mixed_graph,
           node_count = 8, edge_count = 9),
    list(sample_mixed_graph(12, 50, 0.8))
  )
  for (graph in graphs) {
    state <- .Random.seed
    expected <- format_completions(graph)
    expect_identical(.Random.seed, state)
    expect_identical(format_completions(shuffle_graph(graph)), expected)
  }
})

test_that("orient_edges() gives one DAG, in which the names' order is unused", {
  withr::local_seed(4)
  graph <- build_clique(30, arc_index = c(1, 30, 100))
  graph$nodes <- sprintf("g%02d", 1:30)
  dags <- lapply(1:50, orient_edges, graph = graph)
  expect_true(all(dags[[1]]$directed) && is_acyclic_naive(dags[[1]]))
  expect_identical(dags[[1]]$to[graph$directed], graph$to[graph$directed])
  expect_identical(
    format_arcs(orient_edges(shuffle_graph(graph), 1)), format_arcs(dags[[1]])
  )
  graph$directed[] <- FALSE
  forward_share <- vapply(1:50, function(seed) {
    dag <- orient_edges(graph, seed)
    mean(dag$from < dag$to)
  }, 0)
  expect_gt(stats::t.test(forward_share, mu = 0.5)$p.value, 0.001)
  ring <- parse_mixed_graph("A>B", "B>C", "C>A", "C-D")
  expect_error(orient_edges(ring, 1), class = "ssid_cycle")
})
