skip_if_not_installed("igraph")

test_that("the sign attribute comes before the weight", {
  table <- cbind(make_chain_table(), weight = c(2, 3))
  graph <- igraph::graph_from_data_frame(table)
  expect_equal(format_edges(graph), chain_text)
  expect_equal(format_edges(graph, weight = "weight"), c("A>B 2", "B>C 3"))
  graph <- igraph::set_edge_attr(graph, "sign", value = c("inhibits", "+"))
  expect_equal(format_edges(graph), chain_text)
  graph <- igraph::delete_edge_attr(graph, "sign")
  expect_equal(format_edges(graph), c("A>B 2", "B>C 3"))
  expect_equal(format_edges(graph, signed = FALSE), unsigned_chain_text)
})

test_that("reciprocal arcs are undirected only without signs", {
  graph <- igraph::make_graph(c(1, 2, 2, 1), n = 3)
  expect_equal(format_edges(graph), "1-2 NA")
  expect_equal(format_edges(graph, reciprocal = "cycle"), c("1>2 NA", "2>1 NA"))
  expect_null(as_signed_graph(graph)$nodes)
  expect_equal(as_signed_graph(graph)$size, 3)
  graph <- igraph::set_edge_attr(graph, "sign", value = 1)
  expect_equal(format_edges(graph), c("1>2 1", "2>1 1"))
  expect_equal(
    format_edges(igraph::make_ring(3)), c("1-2 NA", "1-3 NA", "2-3 NA")
  )
  expect_length(format_edges(igraph::make_empty_graph(2)), 0)
})

test_that("a tidygraph is an igraph", {
  skip_if_not_installed("tidygraph")
  expect_equal(
    format_edges(tidygraph::as_tbl_graph(make_chain_table())), chain_text
  )
})

test_that("both packages' as.igraph() find the method", {
  graph <- as_signed_graph(make_chain_table(), nodes = "D")
  converted <- igraph::as.igraph(graph)
  expect_equal(igraph::V(converted)$name, c("A", "B", "C", "D"))
  expect_equal(
    igraph::as_data_frame(converted)[1:3],
    data.frame(from = c("A", "B"), to = c("B", "C"), weight = c(-1, 1))
  )
  skip_if_not_installed("bnlearn")
  expect_equal(format_edges(bnlearn::as.igraph(graph)), chain_text)
})
