test_that("every conversion reads back as the same graph, or is refused", {
  withr::local_seed(2)
  pools <- list(1, NA_real_, c(1, -1, NA), c(0.5, -2), c(0, 1))
  error_count <- 0
  for (trial in 1:150) {
    table <- unique(sample_edge_table(8, sample(0:25, 1))[1:2])
    pool <- pools[[trial %% 5 + 1]]
    table$directed <- runif(nrow(table)) > sample(c(0, 0, 0.3), 1)
    table$weight <- pool[sample(length(pool), nrow(table), TRUE)]
    table <- table[table$directed | table$from < table$to, ]
    graph <- suppressMessages(as_signed_graph(table, nodes = paste0("g", 1:8)))
    expected <- format_edges(graph)

    frame <- as.data.frame(graph)
    expect_equal(format_edges(frame), expected)
    if (requireNamespace("igraph", quietly = TRUE)) {
      expect_equal(format_edges(igraph::as.igraph(graph)), expected)
    }
    has_two_cycle <- with(frame, any(paste(from, to) %in% paste(to, from)))
    if (any(frame$weight %in% 0) || (has_two_cycle && !all(frame$directed))) {
      expect_error(as.matrix(graph), "as.data.frame")
      error_count <- error_count + 1
    } else {
      expect_equal(format_edges(as.matrix(graph)), expected)
    }
  }
  expect_true(error_count > 0 && error_count < 75)
})

test_that("an ordinary matrix is unchanged by a round trip", {
  expect_identical(
    as.matrix(as_signed_graph(make_chain_matrix())), make_chain_matrix()
  )
  binary <- matrix(c(0L, 1L, 0L, 1L, 0L, 0L, 0L, 1L, 0L), 3)
  expect_identical(as.matrix(as_signed_graph(binary)), binary)
})

test_that("a matrix too large to hold is refused", {
  graph <- as_signed_graph(
    make_chain_table(), nodes = seq_len(limits$matrix_nodes)
  )
  expect_error(as.matrix(graph), class = "ssid_too_large")
})
