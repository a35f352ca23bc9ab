read_as_sif <- function(...) read_text(..., ext = ".sif")

test_that("SIF lists several targets and isolated nodes", {
  graph <- read_as_sif(c("A - B", "B  activates C D", "", "E", "D ? A"))
  expect_equal(format_edges(graph), c(chain_text, "B>D 1", "D>A NA"))
  expect_equal(graph$nodes, LETTERS[1:5])
  expect_true(graph$lists_nodes)
})

test_that("tabs let SIF names hold spaces", {
  lines <- c("cyclin D\tinhibits\tp21 \t", '"lone one"')
  graph <- read_text(lines, ext = ".SIF.gz", end = "\r\n")
  expect_equal(format_edges(graph), "cyclin D>p21 -1")
  expect_contains(graph$nodes, "lone one")
  expect_equal(read_text(lines, format = "sif"), graph)
})

test_that("SIF's relations follow the rules for signs", {
  lines <- c("A - B", "B xy C")
  expect_match(capture_error_message(read_as_sif(lines)), '"xy" in row 2')
  expect_equal(format_edges(read_as_sif(lines, signs = c(xy = 1))), chain_text)
  expect_equal(
    format_edges(read_as_sif(lines, signed = FALSE)), unsigned_chain_text
  )
  expect_match(
    capture_error_message(read_as_sif(c("A + B", "B C"))), "Row 2 has two"
  )
  expect_error(read_as_sif(lines, sign = 2), "does not apply")
  expect_error(read_text(lines, format = "sif", sep = ","), "does not apply")
})

test_that("a .sif file with a header is a table", {
  lines <- c("source\tinteraction\ttarget", "A\t-\tB", "B\t+\tC")
  expect_equal(format_edges(read_as_sif(lines)), chain_text)
})

test_that("Tetrad's graphs keep their nodes and marks", {
  lines <- c(
    "Graph Nodes:", "A;B;C;D", "", "Graph Edges:", "1. A --> B dd nl",
    "2. B --- C", "", "Graph Attributes:", "BIC: -12.5"
  )
  graph <- read_text(lines)
  expect_equal(format_edges(graph), c("A>B NA", "B-C NA"))
  expect_equal(graph$nodes, LETTERS[1:4])
  expect_error(read_text(sub("---", "<->", lines)), class = "ssid_bidirected")
  expect_match(
    capture_error_message(read_text(sub("---", "", lines))), "in row 6"
  )
  expect_error(read_text(lines[1:2]), "Graph Edges")
})
