test_that("one graph scores 0 against itself across all classes", {
  for (package in c("bnlearn", "igraph", "Matrix", "tidygraph")) {
    skip_if_not_installed(package)
  }
  withr::local_seed(1)
  a <- stats::rnorm(200)
  b <- stats::rnorm(200) - a
  data <- data.frame(A = a, B = b, C = stats::rnorm(200) + b)
  network <- bnlearn::model2network("[A][B|A][C|B]")
  igraph_chain <- igraph::graph_from_data_frame(make_chain_table())
  graphs <- list(
    make_chain_matrix(), Matrix::Matrix(make_chain_matrix(), sparse = TRUE),
    make_chain_table(), data.table::as.data.table(make_chain_table()),
    as_signed_graph(make_chain_table()), read_text(c("A\tB\t-", "B\tC\t+")),
    network, bnlearn::bn.fit(network, data), bnlearn::amat(network),
    igraph_chain, tidygraph::as_tbl_graph(igraph_chain),
    read_foreign_object("graphNEL"), read_foreign_object("graphNEL_unweighted"),
    read_foreign_object("GaussParDAG"), read_foreign_object("dagitty"),
    as_signed_graph(read_foreign_object("lingam"), nodes = names(data))
  )
  for (true in graphs) {
    scores <- vapply(graphs, function(estimate) {
      suppressMessages(wsSID(true, estimate, data = data)) +
        suppressMessages(sSID(true, estimate, data = data)) +
        SID(true, estimate) + SHD(true, estimate, cpdag = FALSE)
    }, 0)
    expect_identical(scores, numeric(length(graphs)))
    # Scores of 0 would also come from losing every sign.
    flipped <- transform(make_chain_table(), sign = 1)
    expect_identical(suppressMessages(sSID(true, flipped, data = data)), 1)
  }
})

test_that("a table's repeats, self-loops and missing nodes change no score", {
  chain <- make_chain_table()
  with_loop <- rbind(chain, chain[2:1, ], list("A", "A", 1))
  expect_identical(suppressMessages(wsSID(chain, with_loop)), 0)
  expect_identical(SID(chain, chain[1, ]), 2)
  expect_identical(SID(chain, chain[0, ]), 3)
})

test_that("an input that is not a graph is an error that describes it", {
  expect_match(capture_error_message(as_signed_graph("edges.csv")), "no file")
  expect_match(capture_error_message(as_signed_graph(list(1))), "a list")
  expect_match(
    capture_error_message(SID(make_chain_table(), NULL)), "`estimate`"
  )
})
