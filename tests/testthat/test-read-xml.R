skip_if_not_installed("xml2")

read_graphml_text <- function(...) {
  format_edges(read_text(c("<graphml>", ..., "</graphml>")))
}

test_that("nested graphs, yEd's labels and repeated keys are read", {
  expect_equal(
    format_input_edges("nested.graphml"), c(unsigned_chain_text, "C>D NA")
  )
  expect_equal(
    read_network(get_input_path("nested.graphml"))$nodes, LETTERS[1:4]
  )
  expect_error(
    format_input_edges("nested.graphml", nodes = "Z"), "does not apply"
  )
  expect_equal(format_input_edges("yed_labels.graphml"), "TP53>MDM2 NA")
  mixed <- as.data.frame(read_network(get_input_path("mixed_weights.graphml")))
  expect_setequal(
    paste(mixed$from, mixed$to, sign(mixed$weight)),
    c("A B 1", "A D 1", "B C -1", "C D -1")
  )
})

test_that("an edge's own direction overrides its graph's", {
  edges <- read_graphml_text(
    '<graph edgedefault="directed"><node id="A"/><node id="B"/><node id="C"/>',
    '<edge source="B" target="C"/><edge source="A" target="B"',
    'directed="false"/></graph>'
  )
  expect_equal(edges, c("A-B NA", "B>C NA"))
})

test_that("keys have a domain and a default, and names are unescaped", {
  edges <- read_graphml_text(
    '<key id="k" for="node" attr.name="name"/>',
    '<key id="k" for="edge" attr.name="sign"><default>+</default></key>',
    '<graph edgedefault="directed">',
    '<node id="1"><data key="k">A&amp;B</data></node>',
    '<node id="2"><data key="k">C</data></node>',
    '<edge source="1" target="2"><data key="k">-</data></edge>',
    '<edge source="2" target="1"/></graph>'
  )
  expect_equal(edges, c("A&B>C -1", "C>A&B 1"))
})

test_that("a graph may be empty, but not refer to undeclared nodes", {
  expect_length(read_graphml_text('<graph><node id="A"/></graph>'), 0)
  expect_error(
    read_graphml_text(
      '<graph><node id="A"/><edge source="A" target="Z"/></graph>'
    ),
    "undeclared nodes: Z"
  )
  expect_error(read_graphml_text("<graph><hyperedge/></graph>"), "hyperedges")
})
