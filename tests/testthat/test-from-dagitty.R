test_that("dagitty's coefficients, edge types and isolated nodes are kept", {
  expect_identical(format_edges(read_foreign_object("dagitty")), chain_text)
  graph <- as_signed_graph(read_foreign_object("dagitty_pdag"))
  expect_identical(format_edges(graph), c("B-NKX2-1 NA", "B>C NA"))
  expect_setequal(graph$nodes, c("NKX2-1", "B", "C", "D"))
})

test_that("a bidirected edge is an error that names it", {
  confounded <- read_foreign_object("dagitty_confounded")
  expect_match(capture_error_message(as_signed_graph(confounded)), "B <-> C")
})

test_that("graphs that dagitty builds have the edges that it lists", {
  skip_if_not_installed("dagitty")
  withr::local_seed(1)
  for (trial in 1:10) {
    dag <- dagitty::randomDAG(7, 0.4)
    for (x in list(dag, dagitty::equivalenceClass(dag))) {
      edges <- dagitty::edges(x)
      expected <- data.frame(
        from = edges$v, to = edges$w, directed = edges$e == "->"
      )
      expect_equal(format_edges(x), format_edges(expected))
      expect_equal(format_edges(edges), format_edges(expected))
      expect_setequal(as_signed_graph(x)$nodes, names(x))
    }
  }
})

test_that("dagitty's syntax and attributes are read as dagitty reads them", {
  skip_if_not_installed("dagitty")
  dag <- dagitty::dagitty('dag {
    bb="0,0,1,1"
    A [exposure, pos="0.1,0.2"]; "NKX2-1" [outcome]; "cyclin D" [latent]
    B <- A [beta=-.5, pos="0.3,0.4"]
    B -> "NKX2-1" [beta=0.25]
    A -> { C D }
  }')
  expect_equal(
    format_edges(dag), c("A>B -0.5", "A>C NA", "A>D NA", "B>NKX2-1 0.25")
  )
  expect_setequal(as_signed_graph(dag)$nodes, names(dag))
  expect_equal(as_signed_graph(dagitty::dagitty("dag { }"))$size, 0)
  for (text in c("dag { A <-> B }", "mag { A -> B }", "pag { A @-> B }")) {
    expect_error(
      as_signed_graph(dagitty::dagitty(text)), class = "ssid_bidirected"
    )
  }
})
