test_that("positive weights are fitted, declared as signs or an error", {
  withr::local_seed(1)
  true <- make_hub_table()
  hub <- rnorm(50)
  data <- cbind(hub, outer(hub, true$sign) + rnorm(600, sd = 0.1))
  colnames(data) <- c("hub", true$to)
  table <- cbind(true[1:2], weight = runif(12))
  graph <- as_signed_graph(table)
  expect_snapshot(sSID(true, table), error = TRUE)
  for (estimate in list(table, graph, as.matrix(graph), as.data.frame(graph))) {
    expect_error(sSID(true, estimate), class = "ssid_no_signs")
    expect_identical(sSID(true, estimate, data = data), 0)
    # Six inhibitions are then scored as activations, at a half each.
    declared <- as_signed_graph(estimate, signed = TRUE)
    expect_identical(sSID(true, declared, data = data), 3)
    expect_identical(sSID(true, as.matrix(declared)), 3)
    expect_identical(sSID(true, as.data.frame(declared)), 3)
  }
  expect_identical(sSID(table, true), 3)
  expect_identical(sSID(table, table), 0)
  expect_identical(sSID(true[1:8, ], table[1:8, ]), 2)
  expect_identical(sSID(true, transform(true, sign = 1), data = data), 3)
})

test_that("the error names a column that may hold signs", {
  true <- make_hub_table(4)
  for (cells in list(true$sign, true$sign / 4, c("+", "-", "+", "-"))) {
    table <- cbind(true[1:2], odd = cells)
    expect_match(capture_error_message(sSID(true, table)), 'sign = "odd"')
    expect_identical(sSID(true, as_signed_graph(table, sign = "odd")), 0)
  }
  with_weights <- cbind(true[1:2], weight = 2, odd = true$sign)
  expect_match(capture_error_message(sSID(with_weights, true)), 'sign = "odd"')
})

test_that("no pair to score is an error", {
  other <- data.frame(from = "A", to = "Z", sign = 1)
  expect_snapshot(
    sSID(make_chain_table(), other, nodes = "common"), error = TRUE
  )
  chain <- make_chain_table()
  expect_error(
    SID(chain, chain, interventions = "A", outcomes = "A"),
    class = "ssid_no_pairs"
  )
})

test_that("case collisions are an error only where they break a path", {
  cells <- matrix(0, 4, 4, dimnames = rep(list(c("X", "acrR", "AcrR", "Y")), 2))
  cells["X", "acrR"] <- cells["AcrR", "Y"] <- -1
  expect_error(SID(cells, cells), class = "ssid_case")
  expect_equal(format_edges(cells, case = "merge"), c("X>acrR -1", "acrR>Y -1"))
  kept <- as_signed_graph(cells, case = "keep")
  expect_identical(SID(kept, kept), 0)
  # The fly's dl and Dl are two genes, and may both be targets.
  fly <- data.frame(from = "X", to = c("dl", "Dl"))
  expect_identical(SID(fly, fly), 0)
})

test_that("a transposed estimate raises a warning", {
  true <- make_hub_table(30000)
  transposed <- as_signed_graph(true, transpose = TRUE)
  expect_snapshot(invisible(SID(true, transposed)))
  expect_silent(SID(true, as_signed_graph(transposed, transpose = TRUE)))
  half <- true
  half[1:15000, 1:2] <- half[1:15000, 2:1]
  expect_silent(SID(true, half))
})

test_that("arcs both ways can be made a cycle after reading", {
  graph <- as_signed_graph(abs(make_chain_matrix() + t(make_chain_matrix())))
  expect_match(capture_error_message(SID(graph, graph)), 'reciprocal = "cycle"')
  expect_length(format_edges(graph, reciprocal = "cycle"), 4)
})

test_that("a learner's own object raises no transposition warning", {
  skip_if_not_installed("bnlearn")
  true <- make_hub_table(12)
  model <- paste0("[", true$to, "]", collapse = "")
  model <- paste0(model, "[hub|", paste(true$to, collapse = ":"), "]")
  learned <- as_signed_graph(bnlearn::model2network(model))
  expect_silent(SID(true, learned))
  expect_warning(SID(true, as.matrix(learned)), class = "ssid_transposed")
})
