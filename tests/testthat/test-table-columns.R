new_named_chain <- function(names, values) {
  stats::setNames(data.frame(c("A", "B"), c("B", "C"), values), names)
}

test_that("each database's columns are recognised", {
  signed <- list(
    new_named_chain(c("tf", "target", "mor"), c(-0.25, 0.5)),
    new_named_chain(c("source", "target", "weight"), c(-1, 1)),
    cbind(
      new_named_chain(c("source", "target", "weight"), c(-0.5, 1 / 3)),
      confidence = c("B", "C")
    ),
    new_named_chain(c("Gene1", "Gene2", "Type"), c("-", "+")),
    new_named_chain(
      c("ENTITYA", "ENTITYB", "EFFECT"),
      c("down-regulates quantity by destabilization", "up-regulates")
    ),
    new_named_chain(c(" FROM ", "To", "Sign."), c(-1, 1)),
    new_named_chain(c("V1", "V2", "V3"), c("Repression", "Activation")),
    data.frame(X1 = c("A", "B"), X2 = c("-", "+"), X3 = c("B", "C"))
  )
  for (table in signed) {
    expect_equal(format_edges(table), chain_text)
  }
})

test_that("scores are not activations", {
  ranked <- list(
    new_named_chain(c("regulatoryGene", "targetGene", "weight"), c(0.3, 0.2)),
    new_named_chain(c("TF", "target", "importance"), c(30, 2)),
    new_named_chain(c("Gene1", "Gene2", "EdgeWeight"), c(30, 2)),
    new_named_chain(c("V1", "V2", "V3"), c(0.9, 0.1)),
    new_named_chain(c("V1", "V2", "V3"), c(1, 1))
  )
  for (table in ranked) {
    expect_equal(format_edges(table), unsigned_chain_text)
  }
  expect_equal(format_edges(ranked[[2]], signed = TRUE), c("A>B 30", "B>C 2"))
})

test_that("sign words win over a weight, and other words are an error", {
  table <- new_named_chain(c("from", "to", "weight"), c(2, 3))
  expect_equal(
    format_edges(cbind(table, type = c("inhibits", "up"))), chain_text
  )
  expect_equal(format_edges(cbind(table, type = "pd")), c("A>B 2", "B>C 3"))
  expect_match(
    capture_error_message(format_edges(cbind(table, type = "ChIP"))), "ChIP"
  )
})

test_that("OmniPath's symbols, flags and directions are followed", {
  omnipath <- data.frame(
    source = "P1", target = paste0("Q", 1:5), source_genesymbol = "A",
    target_genesymbol = c("B", "C", "D", "E", "F"),
    is_directed = c(1, 1, 1, 1, 0), is_stimulation = c(1, 0, 1, 0, 1),
    is_inhibition = c("False", "True", "True", "False", "False"),
    consensus_stimulation = FALSE, consensus_inhibition = 1:5 %in% 2:3,
    type = "transcriptional"
  )
  expect_equal(format_edges(omnipath), c("A>B 1", "A>C -1", "A>D NA", "A>E NA"))
  expect_equal(
    format_edges(omnipath, consensus = TRUE),
    c("A>B NA", "A>C -1", "A>D -1", "A>E NA")
  )
  audit <- summary(as_signed_graph(omnipath))
  expect_equal(paste(audit$row, audit$action), "5 not causal")
  omnipath$is_directed[2] <- 7
  expect_match(capture_error_message(as_signed_graph(omnipath)), '"7" in row 2')
  expect_error(
    as_signed_graph(make_chain_table(), consensus = TRUE), "OmniPath"
  )
})

test_that("any column can be named or numbered, and none is guessed", {
  table <- new_named_chain(c("up", "down", "call"), c("-", "+"))
  expect_match(
    capture_error_message(as_signed_graph(table)), "up, down, call.*from = "
  )
  expect_equal(
    format_edges(table, from = "UP", to = 2, sign = "call"), chain_text
  )
  expect_match(
    capture_error_message(as_signed_graph(table, from = "x")), "`from` must"
  )
  expect_error(as_signed_graph(table, from = 1, to = 1), "same column")
  expect_error(as_signed_graph(table, sign = 3, weight = 3), "only one")
  expect_error(
    as_signed_graph(cbind(make_chain_table(), To = "Z")), "Several columns"
  )
})

test_that("one of OmniPath's two flags is not read as no signs", {
  half <- data.frame(source = "A", target = "B", is_stimulation = 1)
  expect_match(capture_error_message(as_signed_graph(half)), "is_inhibition")
})
