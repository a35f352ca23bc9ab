# A chain with this many edges, all of weight 1.
make_unit_chain <- function(edges) {
  cells <- matrix(0, edges + 1, edges + 1)
  cells[cbind(seq_len(edges), seq_len(edges) + 1)] <- 1
  cells
}

test_that("entries are edges from row to column", {
  cells <- make_chain_matrix()
  expect_equal(format_edges(cells), chain_text)
  expect_equal(format_edges(t(cells), transpose = TRUE), chain_text)
  expect_equal(format_edges(cells[, 3:1]), chain_text)
  cells["A", "B"] <- NA
  expect_equal(format_edges(cells), c("A>B NA", "B>C 1"))
})

test_that("binary adjacency matrices are unsigned", {
  ones <- abs(make_chain_matrix())
  expect_equal(format_edges(ones == 1), unsigned_chain_text)
  expect_equal(format_edges(+(ones == 1)), unsigned_chain_text)
  expect_equal(format_edges(ones + t(ones)), c("A-B NA", "B-C NA"))
  expect_equal(as_signed_graph(make_unit_chain(9))$weight, rep(1, 9))
  expect_equal(as_signed_graph(make_unit_chain(10))$weight, rep(NA_real_, 10))
  expect_equal(
    as_signed_graph(make_unit_chain(10), signed = TRUE)$weight, rep(1, 10)
  )
})

test_that("reciprocal weights are a cycle", {
  expect_equal(format_edges(rbind(c(0, 3), c(-1, 0))), c("1>2 3", "2>1 -1"))
})

test_that("every kind of Matrix reads as its base matrix does", {
  skip_if_not_installed("Matrix")
  sparse <- Matrix::Matrix(make_chain_matrix(), sparse = TRUE)
  for (form in c("generalMatrix", "TsparseMatrix", "denseMatrix")) {
    expect_equal(format_edges(methods::as(sparse, form)), chain_text)
  }
  expect_equal(
    format_edges(methods::as(sparse, "nMatrix")), unsigned_chain_text
  )
  symmetric <- Matrix::forceSymmetric(sparse != 0)
  expect_equal(format_edges(symmetric), c("A-B NA", "B-C NA"))
})

test_that("a matrix in a data frame or a table() is a matrix", {
  cells <- make_chain_matrix()
  expect_equal(format_edges(as.data.frame(cells)), chain_text)
  expect_equal(
    format_edges(data.frame(gene = rownames(cells), cells)), chain_text
  )
  expect_equal(format_edges(as.table(cells)), chain_text)
  expect_error(
    as_signed_graph(as.data.frame(cells), nodes = "D"), "without names"
  )
  rownames(cells)[1] <- colnames(cells)[1] <- "NKX2-1"
  expect_match(
    capture_error_message(as_signed_graph(data.frame(cells))), "check.names"
  )
})

test_that("an invalid adjacency matrix is an error", {
  expect_error(as_signed_graph(matrix(0, 2, 3)), "2 by 3")
  expect_error(as_signed_graph(matrix(1i, 2, 2)), "numeric or logical")
  expect_error(as_signed_graph(matrix(NaN, 2, 2)), class = "ssid_not_finite")
  cells <- make_chain_matrix()
  dimnames(cells) <- list(c("A", "A", "B"), NULL)
  expect_error(as_signed_graph(cells), "repeated: A")
})
