# Whether each node can reach itself, by powers of the adjacency matrix.
has_cycle <- function(from, to, nodes) {
  paths <- matrix(FALSE, length(nodes), length(nodes))
  paths[cbind(match(from, nodes), match(to, nodes))] <- TRUE
  for (step in seq_len(ceiling(log2(length(nodes))))) {
    paths <- paths | paths %*% paths > 0
  }
  any(diag(paths))
}

cut_quietly <- function(...) suppressMessages(break_cycles(...))

get_cut_arcs <- function(graph) {
  audit <- summary(graph)
  audit[audit$action == "cut", ]
}

format_cut_arcs <- function(...) {
  cut <- get_cut_arcs(cut_quietly(...))
  sort(paste(cut$from, cut$to))
}

test_that("the rest is acyclic, every cut is needed and nothing else is lost", {
  withr::local_seed(1)
  for (trial in 1:40) {
    table <- sample_edge_table(sample(3:25, 1), sample(3:80, 1))
    graph <- suppressMessages(as_signed_graph(table))
    acyclic <- cut_quietly(graph, seed = if (trial %% 2 == 0) trial)
    kept <- as.data.frame(acyclic)
    cut <- get_cut_arcs(acyclic)
    expect_false(has_cycle(kept$from, kept$to, graph$nodes))
    expect_true(all(vapply(seq_len(nrow(cut)), function(arc) {
      from <- c(kept$from, cut$from[arc])
      has_cycle(from, c(kept$to, cut$to[arc]), graph$nodes)
    }, NA)))
    expect_equal(format_edges(rbind(kept[1:3], cut[2:4])), format_edges(graph))
    expect_identical(break_cycles(acyclic), acyclic)
  }
})

test_that("small graphs get a smallest cut", {
  withr::local_seed(2)
  orders <- as.matrix(expand.grid(rep(list(1:6), 6)))
  orders <- orders[apply(orders, 1, anyDuplicated) == 0, ]
  for (trial in 1:25) {
    arcs <- matrix(runif(36) < 0.5, 6) & !diag(6)
    ends <- which(arcs, arr.ind = TRUE)
    min_cut_size <- min(rowSums(orders[, ends[, 1]] > orders[, ends[, 2]]))
    expect_length(format_cut_arcs(arcs, reciprocal = "cycle"), min_cut_size)
  }
})

test_that("the cut ignores the order of rows and nodes, and the weights", {
  withr::local_seed(3)
  table <- unique(sample_edge_table(40, 200)[1:2])
  expected <- format_cut_arcs(table)
  table$weight <- rnorm(nrow(table))
  expect_equal(format_cut_arcs(table[sample(nrow(table)), ]), expected)
  weights <- as.matrix(suppressMessages(as_signed_graph(table)))
  shuffle <- sample(nrow(weights))
  expect_equal(format_cut_arcs(weights[shuffle, shuffle]), expected)
  expect_equal(
    format_cut_arcs(weights[shuffle, shuffle], seed = 5),
    format_cut_arcs(table, seed = 5)
  )
})

test_that("seeds reach every arc of a ring, and leave R's generator alone", {
  withr::local_seed(4)
  ring <- data.frame(from = c("A", "B", "C"), to = c("B", "C", "A"))
  state <- .Random.seed
  cuts <- vapply(1:30, \(seed) format_cut_arcs(ring, seed = seed), "")
  expect_setequal(cuts, c("A B", "B C", "C A"))
  expect_identical(.Random.seed, state)
  expect_error(break_cycles(ring, seed = 0.5), "`seed`")
  expect_error(break_cycles(ring, sed = 1), "Unknown argument")
})

test_that("undirected edges stay, and a long ring loses one arc", {
  mixed <- data.frame(
    from = c("A", "C", "D"), to = c("B", "D", "C"),
    directed = c(FALSE, TRUE, TRUE)
  )
  expect_length(format_edges(cut_quietly(mixed)), 2)
  expect_contains(format_edges(cut_quietly(mixed)), "A-B NA")
  expect_length(
    format_cut_arcs(data.frame(from = 1:20000, to = c(2:20000, 1))), 1
  )
})

test_that("real databases lose no more arcs than with igraph", {
  skip_if_not_installed("igraph")
  files <- c(
    "collectri.tsv.gz", "omnipath_dorothea_AB_20201208.tsv.gz",
    "pathway_references.tsv"
  )
  for (path in get_shared_path("data", files)) {
    graph <- suppressMessages(read_network(path))
    acyclic <- cut_quietly(graph)
    igraph_cut <- igraph::feedback_arc_set(
      igraph::as.igraph(graph), weights = NA
    )
    expect_true(igraph::is_dag(igraph::as.igraph(acyclic)))
    expect_lte(nrow(get_cut_arcs(acyclic)), length(igraph_cut))
  }
})

test_that("an arc is cut only for arcs that are at least as sure", {
  withr::local_seed(3)
  for (trial in 1:25) {
    table <- unique(sample_edge_table(10, 35)[c("from", "to")])
    table <- table[table$from != table$to, ]
    table$papers <- sample(4, nrow(table), replace = TRUE)
    cut <- format_cut_arcs(table, confidence = "papers")
    path <- withr::local_tempfile(fileext = ".csv")
    utils::write.csv(table, path, row.names = FALSE)
    expect_equal(format_cut_arcs(path, confidence = "papers"), cut)
    is_cut <- paste(table$from, table$to) %in% cut
    nodes <- union(table$from, table$to)
    expect_false(has_cycle(table$from[!is_cut], table$to[!is_cut], nodes))
    expect_true(all(vapply(which(is_cut), function(arc) {
      stronger_arcs <- c(
        arc, which(!is_cut & table$papers >= table$papers[arc])
      )
      has_cycle(table$from[stronger_arcs], table$to[stronger_arcs], nodes)
    }, NA)))
    shuffled <- table[sample(nrow(table)), ]
    expect_equal(format_cut_arcs(shuffled, confidence = shuffled$papers), cut)
  }
})

ring <- data.frame(from = c("A", "B", "C"), to = c("B", "C", "A"))

test_that("confidence may be numbers, DoRothEA's levels or ordered levels", {
  for (weakest in 1:3) {
    build_confidence <- function(low, high) replace(rep(high, 3), weakest, low)
    given <- list(
      build_confidence(2, 10), build_confidence("E", "A"),
      build_confidence("b", "A;D"), build_confidence(NA, "E"),
      ordered(build_confidence("C", "B")),
      ordered(build_confidence("low", "high"), c("low", "high"))
    )
    expected <- paste(ring$from, ring$to)[weakest]
    for (certainty in given) {
      expect_equal(format_cut_arcs(ring, confidence = certainty), expected)
      expect_equal(
        format_cut_arcs(cbind(ring, certainty), confidence = "certainty"),
        expected
      )
    }
    expect_equal(
      format_cut_arcs(ring[2:1], from = 1, to = 2, confidence = given[[1]]),
      paste(ring$to, ring$from)[weakest]
    )
  }
  arrows <- data.frame(
    from = c("A", "C", "c"), edge = c("->", "<-", "->"), to = c("B", "B", "A")
  )
  expect_equal(
    format_cut_arcs(arrows, case = "merge", confidence = c(1, 3, 2)), "A B"
  )
  expect_equal(format_cut_arcs(ring, transpose = TRUE, confidence = 1:3), "B A")
  repeated <- ring[c(1, 2, 3, 1), ]
  expect_equal(format_cut_arcs(repeated, confidence = c(9, 5, 7, 1)), "B C")
  graph <- as_signed_graph(ring)
  certainty <- as.data.frame(graph)$from != "C"
  expect_equal(format_cut_arcs(graph, confidence = certainty), "C A")
  expect_error(break_cycles(ring, confidence = 1:2), "3 rows")
  expect_error(break_cycles(ring, confidence = "sure"), class = "ssid_columns")
  expect_error(
    break_cycles(ring, confidence = c("low", "high", "high")), "ordered"
  )
  skip_if_not_installed("igraph")
  network <- igraph::graph_from_data_frame(cbind(ring, papers = c(3, 1, 2)))
  expect_equal(format_cut_arcs(network, confidence = "papers"), "B C")
})

test_that("kept arcs stay, whatever the seed and their confidence", {
  for (seed in 1:5) {
    expect_equal(format_cut_arcs(ring, keep = ring[-2, ], seed = seed), "B C")
  }
  expect_equal(
    format_cut_arcs(ring, keep = cbind("A", "B"), confidence = 1:3), "B C"
  )
  expect_snapshot(error = TRUE, {
    break_cycles(ring, keep = ring)
    break_cycles(ring, keep = data.frame(from = "a", to = "b"))
    break_cycles(ring, keep = "A -> B")
  })
})

test_that("the cut says what share of the effects it loses", {
  expect_snapshot(break_cycles(ring))
  expect_silent(break_cycles(ring[-1, ]))
  skip_if_not_installed("igraph")
  count_reachable_pairs <- function(graph) {
    steps <- igraph::distances(
      igraph::as.igraph(graph),
      mode = "out", weights = NA
    )
    sum(is.finite(steps) & steps > 0)
  }
  withr::local_seed(4)
  graph <- suppressMessages(as_signed_graph(sample_edge_table(700, 1500)))
  acyclic <- cut_quietly(graph)
  expect_equal(
    acyclic$effects_lost,
    1 - count_reachable_pairs(acyclic) / count_reachable_pairs(graph)
  )
})

test_that("names in causal order cut no better than reversed names", {
  # Every true arc has a false reverse, so only a tie-break decides each cut.
  withr::local_seed(5)
  parents <- vapply(1:199, sample.int, 0L, size = 1)
  measure_true_share <- function(nodes, seed) {
    graph <- new_signed_graph(
      c(parents, 2:200), c(2:200, parents), NULL, nodes, 200
    )
    acyclic <- cut_quietly(graph, seed = seed)
    mean(acyclic$from < acyclic$to)
  }
  nodes <- sprintf("g%03d", 1:200)
  for (names in list(nodes, rev(nodes), NULL)) {
    shares <- vapply(1:20, measure_true_share, 0, nodes = names)
    expect_lt(abs(mean(shares) - 0.5), 0.04)
  }
  expect_identical(format_cut_arcs(ring, seed = NULL), format_cut_arcs(ring))
})
