test_that("a graphNEL has its weights, and is unsigned if all are 1", {
  expect_identical(format_edges(read_foreign_object("graphNEL")), chain_text)
  unweighted <- read_foreign_object("graphNEL_unweighted")
  expect_identical(format_edges(unweighted), unsigned_chain_text)
  expect_identical(format_edges(unweighted, signed = TRUE), c("A>B 1", "B>C 1"))
  expect_identical(
    format_edges(read_foreign_object("graphNEL_undirected")),
    c("A-B NA", "B-C NA")
  )
})

test_that("a graphAM has the same weights, and its edges in a matrix", {
  cells <- abs(make_chain_matrix())
  rownames(cells) <- NULL
  graph <- structure(
    list(),
    class = "graphAM", adjMat = cells, graphData = list(edgemode = "directed"),
    edgeData = attr(read_foreign_object("graphNEL"), "edgeData")
  )
  expect_identical(format_edges(graph), chain_text)
})
