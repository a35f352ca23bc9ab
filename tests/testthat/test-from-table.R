test_that("a plain table gives weights, signs or neither", {
  expect_equal(format_edges(make_chain_table()), chain_text)
  expect_equal(format_edges(make_chain_table()[1:2]), unsigned_chain_text)
  weighted <- cbind(make_chain_table()[1:2], weight = c(-0.5, 0))
  expect_equal(format_edges(weighted), "A>B -0.5")
  expect_equal(format_edges(weighted, signed = FALSE), "A>B NA")
  expect_equal(format_edges(weighted, zeros = "keep"), c("A>B -0.5", "B>C 0"))
  expect_equal(format_edges(cbind(make_chain_table(), weight = 3)), chain_text)
  expect_equal(
    format_edges(make_chain_table(), transpose = TRUE), c("B>A -1", "C>B 1")
  )
  expect_equal(
    format_edges(make_chain_table()[1:2], signed = TRUE), c("A>B 1", "B>C 1")
  )
})

test_that("factors, numbers and data.tables are read", {
  expect_equal(
    format_edges(data.frame(lapply(make_chain_table(), factor))), chain_text
  )
  expect_equal(
    format_edges(data.table::as.data.table(make_chain_table())), chain_text
  )
  expect_equal(
    format_edges(data.frame(from = 1e5, to = 7157L)), "100000>7157 NA"
  )
})

test_that("rows merge as a naive grouping by pair does, in any order", {
  withr::local_seed(1)
  for (trial in 1:30) {
    table <- sample_edge_table(sample(2:12, 1), sample(1:60, 1))
    without_loops <- table[table$from != table$to, ]
    signs <- vapply(
      split(
        without_loops$sign,
        sprintf("%s>%s", without_loops$from, without_loops$to)
      ),
      function(signs) {
        known <- unique(signs[!is.na(signs)])
        if (length(known) == 1) known else NA_real_
      }, 0
    )
    expected <- sort(paste(names(signs), signs), method = "radix")
    expect_equal(format_edges(table), expected)

    doubled <- rbind(table, table)[sample(2 * nrow(table)), ]
    graphs <- suppressMessages(lapply(list(table, doubled), as_signed_graph))
    graphs <- lapply(graphs, \(graph) graph[names(graph) != "audit"])
    expect_identical(graphs[[1]], graphs[[2]])
    expect_equal(
      graphs[[1]]$nodes, sort(unique(c(table$from, table$to)), method = "radix")
    )
  }
})

test_that("different weights for one pair leave their common sign", {
  table <- data.frame(
    from = "A", to = c("B", "C", "B", "D", "D"), weight = c(-3, 0.5, -2, 4, -1)
  )
  expect_message(graph <- as_signed_graph(table), "sign of 1 edge.*A -> B")
  expect_equal(format_edges(graph), c("A>B -1", "A>C 0.5", "A>D NA"))
  expect_equal(
    summary(graph)$action, rep(
      c("different weights", "opposite signs"), each = 2
    )
  )
  expect_equal(format_ranking(graph), c("A>D", "A>B", "A>C"))
})

test_that("integer64 columns keep their values", {
  skip_if_not_installed("bit64")
  ids <- c("9007199254740993", "9007199254740992", "7")
  table <- data.frame(
    from = bit64::as.integer64(ids[1:2]), to = bit64::as.integer64(ids[2:3]),
    weight = bit64::as.integer64(c(-2, 3))
  )
  expect_setequal(
    format_edges(table), paste0(ids[1:2], ">", ids[2:3], c(" -2", " 3"))
  )
})

test_that("self-loops are dropped with a message, and their nodes stay", {
  table <- rbind(make_chain_table(), list("D", "D", 1))
  expect_message(graph <- as_signed_graph(table), "1 self-loop, at D")
  expect_equal(graph$nodes, c("A", "B", "C", "D"))
  expect_equal(format_edges(graph), chain_text)
})

test_that("reciprocal rows are a cycle unless `reciprocal` is given", {
  table <- data.frame(from = c("A", "B"), to = c("B", "A"))
  expect_equal(format_edges(table), c("A>B NA", "B>A NA"))
  expect_equal(format_edges(table, reciprocal = "undirected"), "A-B NA")
})

test_that("only `nodes` makes a table list its nodes", {
  expect_false(as_signed_graph(make_chain_table())$lists_nodes)
  graph <- as_signed_graph(make_chain_table(), nodes = c("Z", "A"))
  expect_true(graph$lists_nodes)
  expect_equal(graph$nodes, c("A", "B", "C", "Z"))
  expect_equal(as_signed_graph(make_chain_table()[0, ])$size, 0)
  expect_error(
    as_signed_graph(make_chain_table(), nodes = c("A", NA)), "`nodes`"
  )
})

test_that("zeros in a list of all pairs are not edges", {
  pairs <- as.data.frame(as.table(make_chain_matrix()))
  names(pairs) <- c("from", "to", "weight")
  expect_equal(format_edges(pairs), chain_text)
  expect_length(format_edges(pairs, zeros = "keep"), 6)
})

test_that("names are unchanged in any encoding", {
  graph <- as_signed_graph(data.frame(from = "hub", to = special_names))
  expect_setequal(graph$nodes, c("hub", special_names))
  latin <- iconv("\u00e9", "UTF-8", "latin1")
  table <- data.frame(from = c("A", latin), to = c("\u00e9", "C"))
  expect_equal(as_signed_graph(table)$nodes, c("A", "C", "\u00e9"))
  for (name in special_names) {
    repeated <- data.frame(from = name, to = "B", weight = 1:2)
    expect_message(as_signed_graph(repeated), name, fixed = TRUE)
  }
})

test_that("padding and blank rows are ignored, but one endpoint is an error", {
  table <- data.frame(
    from = c(" A", "", "B\u00a0", NA), to = c("B ", "", "C", NA),
    sign = c(" - ", "", "+", NA)
  )
  expect_equal(format_edges(table), chain_text)
  table$to[3] <- NA
  expect_match(
    capture_error_message(as_signed_graph(table)), "missing in row 3"
  )
})

test_that("unknown options are errors", {
  expect_error(
    as_signed_graph(make_chain_table(), sgn = 3), "Unknown argument: sgn"
  )
  expect_error(as_signed_graph(make_chain_table(), zeros = "no"), "`zeros`")
  expect_match(capture_error_message(as_signed_graph("net.tsv")), "no file")
  expect_error(as_signed_graph(list(1)), class = "ssid_class")
})
