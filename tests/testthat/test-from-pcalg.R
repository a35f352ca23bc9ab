chain_class <- c("A-B NA", "B-C NA")
collider <- c("A>B NA", "C>B NA")

test_that("pc() gives its class, and an amat is read transposed", {
  expect_identical(format_edges(read_foreign_object("pc_chain")), chain_class)
  for (name in c("pc_collider", "pc_collider_amat", "pc_collider_matrix")) {
    expect_identical(format_edges(read_foreign_object(name)), collider)
  }
})

test_that("ges() gives its class, and $repr one fitted member", {
  expect_identical(format_edges(read_foreign_object("ges_chain")), chain_class)
  result <- read_foreign_object("ges_collider")
  expect_identical(format_edges(result), collider)
  expect_equal(
    as.matrix(as_signed_graph(result$repr))[, "B"], c(A = -1, B = 0, C = 1),
    tolerance = 0.05
  )
  expect_error(
    SID(make_chain_table(), read_foreign_object("ges_chain")), "score_bounds",
    class = "ssid_undirected"
  )
  comparison <- compare_networks(make_chain_table(), result, metrics = "SID")
  expect_identical(comparison$SID, 3)
})

test_that("lingam() is read transposed, with its own weights", {
  result <- as_signed_graph(
    read_foreign_object("lingam"), nodes = c("A", "B", "C")
  )
  expect_equal(as.matrix(result), make_chain_matrix(), tolerance = 0.05)
  expect_identical(
    format_edges(read_foreign_object("lingam_amat")), c("1>2 NA", "2>3 NA")
  )
})

test_that("a PAG is refused", {
  expect_error(
    as_signed_graph(read_foreign_object("fci")),
    class = "ssid_bidirected"
  )
})

test_that("an amat that is already transposed takes `transpose = FALSE`", {
  amat <- read_foreign_object("pc_collider_amat")
  expect_identical(format_edges(t(amat), transpose = FALSE), collider)
  expect_identical(format_edges(amat, signed = TRUE), c("A>B 1", "C>B 1"))
})

test_that("pdag2dag() gives its graph, unless it failed", {
  result <- list(
    graph = read_foreign_object("graphNEL_unweighted"), success = TRUE
  )
  expect_identical(format_edges(result), unsigned_chain_text)
  result$success <- FALSE
  expect_error(as_signed_graph(result), class = "ssid_no_extension")
})
