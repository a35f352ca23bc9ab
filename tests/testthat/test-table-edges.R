new_hub_table <- function(...) {
  values <- data.frame(...)
  cbind(from = "H", to = letters[seq_len(nrow(values))], values)
}

test_that("arrows are obeyed in every column that is read", {
  for (name in c("edge", "sign", "type")) {
    read_arrows <- function(...) {
      format_edges(
        stats::setNames(new_hub_table(c(...)), c("from", "to", name))
      )
    }
    expect_equal(
      read_arrows("-->", "<--", "---"), c("H-c NA", "H>a NA", "b>H NA")
    )
    expect_equal(read_arrows("->", "|-"), c("H>a 1", "b>H -1"))
    expect_equal(read_arrows("<-|", "\u2192"), c("H>a -1", "H>b 1", "a>H 1"))
    expect_error(read_arrows("-->", "<->"), class = "ssid_bidirected")
    expect_error(read_arrows("o->"), class = "ssid_bidirected")
  }
  expect_equal(
    format_edges(new_hub_table(edge = c("->", "<-"), weight = c(2, -3))),
    c("H>a 2", "b>H -3")
  )
  expect_equal(
    format_edges(new_hub_table(edge = c("<-", "-|")), signed = FALSE), c(
      "H>b NA", "a>H NA"
    )
  )
  expect_equal(
    format_edges(new_hub_table(Type = "Undirected", Weight = 2)), "H-a 2"
  )
})

test_that("a lone dash among arrows requires an option", {
  table <- new_hub_table(edge = c("->", "-"))
  expect_match(
    capture_error_message(as_signed_graph(table)), "inhibit or be undirected"
  )
  expect_equal(format_edges(table, signs = c("-" = -1)), c("H>a 1", "H>b -1"))
  expect_equal(
    format_edges(new_hub_table(edge = c("->", "--"))), c("H-b NA", "H>a NA")
  )
})

test_that("signs are found under other names", {
  tables <- list(
    new_hub_table(relation = c("represses", "activates"), weight = 2),
    new_hub_table(importance = 3:4, regulation = c(-1, 1), rho = c(-0.2, 0.3)),
    new_hub_table(combined_confidences = 0.9, beta.sign.sum = c(-4, 5))
  )
  for (table in tables) {
    expect_equal(format_edges(table), c("H>a -1", "H>b 1"))
  }
})

test_that("a zero that could mean two things requires an option", {
  pairs <- expand.grid(from = c("S", "T"), to = c("a", "b"))
  tables <- list(
    cbind(pairs, sign = c(1, 0, -1, 1)), cbind(pairs, strength = c(1, 0, 1, 1))
  )
  for (table in tables) {
    expect_error(as_signed_graph(table), class = "ssid_zeros")
    expect_length(format_edges(table, zeros = "keep"), 4)
    expect_length(format_edges(table, zeros = "drop"), 3)
  }
})

test_that("binding rows are dropped, unless all rows are binding", {
  lines <- c("A\tcontrols-expression-of\tB", "B\tin-complex-with\tC")
  expect_equal(format_edges(read_text(lines, ext = ".sif")), "A>B NA")
  expect_equal(format_edges(read_text("A pp B", ext = ".sif")), "A-B NA")
})

test_that("RegulonDB's complexes act through each of their genes", {
  table <- data.frame(
    regulatorName = c("IHF", "ppGpp"), RegulatorGeneName = c("ihfA, ihfB", ""),
    regulatedName = "x", "function" = c("+", "-")
  )
  expect_equal(format_edges(table), c("ihfA>x 1", "ihfB>x 1", "ppGpp>x -1"))
})

test_that("an igraph reads as its own table does", {
  skip_if_not_installed("igraph")
  tables <- list(
    new_hub_table(weight = 2:3, type = c("inhibition", "activation")),
    new_hub_table(weight = 2:3, mor = c(-1, 0.5)), new_hub_table(
      weight = c(0, -2)
    ),
    new_hub_table(is_stimulation = 0:1, is_inhibition = 1:0, is_directed = 1:0),
    new_hub_table(edge = c("<-", "-|", "<-|")), new_hub_table(
      importance = c(2, 0)
    )
  )
  for (table in tables) {
    graph <- igraph::graph_from_data_frame(table)
    expect_equal(format_edges(graph), format_edges(table))
  }
  ones <- igraph::graph_from_data_frame(new_hub_table(weight = 1))
  expect_equal(format_edges(ones), "H>a NA")
  expect_equal(format_edges(ones, signed = TRUE), "H>a 1")
})

test_that("bnlearn's arcs and model strings, and dagitty's edges, are read", {
  arcs <- cbind(from = c("A", "B", "C"), to = c("B", "C", "B"))
  expect_equal(format_edges(arcs), c("A>B NA", "B-C NA"))
  expect_length(format_edges(arcs[0, ]), 0)
  model <- as_signed_graph("[A][D][B|A][C|A:B]")
  expect_equal(format_edges(model), c("A>B NA", "A>C NA", "B>C NA"))
  expect_equal(model$nodes, LETTERS[1:4])
  expect_equal(as_signed_graph("[A][B|A]", nodes = "C")$nodes, LETTERS[1:3])
  edges <- data.frame(
    v = c("A", "B"), w = c("B", "C"), e = c("->", "--"), x = NA, y = NA
  )
  expect_equal(format_edges(edges), c("A>B NA", "B-C NA"))
})

test_that("a reshaped matrix has no edge where it is 0", {
  expect_equal(format_edges(new_hub_table(value = c(0, -2))), "H>b -2")
  expect_equal(
    format_edges(new_hub_table(value = c(0, -2)), sign = "value"), "H>b -1"
  )
  expect_equal(format_edges(new_hub_table(effect = c(0, -2))), "H>b -2")
  expect_length(format_edges(new_hub_table(p_value = c(0, 0.1))), 2)
})

test_that("an unknown sign word is an error even beside a weight", {
  table <- new_hub_table(weight = 2, type = "inhibited by")
  expect_match(
    capture_error_message(as_signed_graph(table)), '"inhibited by" in row 1'
  )
})
