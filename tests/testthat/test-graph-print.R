make_audited_graph <- function() {
  suppressMessages(as_signed_graph(data.frame(
    from = c("A", "A", "B", "B", "C", "{x}%s"),
    to = c("B", "B", "C", "C", "C", "A"),
    sign = c(1, 1, 1, -1, 1, -1)
  )))
}

test_that("printing counts the edges and the changes", {
  expect_equal(capture.output(make_audited_graph()), c(
    "<signed_graph> 4 nodes, 3 edges",
    "Nodes: A, B, C, {x}%s",
    "Edges: 1 activating, 1 inhibiting, 1 unknown",
    "Columns: from = from, to = to, sign = sign",
    "Changes, which summary() lists:",
    "  1 repeated row merged",
    "  2 rows with opposite signs merged into unknown signs",
    "  1 self-loop dropped"
  ))
  expect_equal(capture.output(as_signed_graph(diag(2) == 0)), c(
    "<signed_graph> 2 nodes, 1 edge", "Nodes: unnamed",
    "Edges: unsigned; 1 undirected"
  ))
})

test_that("summary() lists the changed rows", {
  expect_equal(summary(make_audited_graph()), data.frame(
    row = 2:5, from = c("A", "B", "B", "C"), to = c("B", "C", "C", "C"),
    weight = c(1, 1, -1, 1),
    action = c("repeat", "opposite signs", "opposite signs", "self-loop")
  ))
  clean <- as_signed_graph(make_chain_table())
  expect_equal(summary(clean), summary(make_audited_graph())[0, ])
})

test_that("printing names a ranking's order, source and columns", {
  graph <- read_network(get_input_path("figr_grn.csv"))
  expect_contains(capture.output(graph), c(
    "Scores: ranked by size", "Source: FigR",
    "Columns: to = DORC, from = Motif, score = Score"
  ))
})
