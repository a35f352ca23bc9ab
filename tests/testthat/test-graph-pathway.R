interactions <- data.frame(
  from = c("in1", "in1", "out1", "out1", "in3"),
  to = c("in2", "out2", "in2", "out2", "out3"),
  sign = c(1, -1, NA, 1, 1)
)
pathway <- c("in1", "in2", "in3", "absent")

get_kept_rows <- function(...) {
  edges <- as.data.frame(pathway_reference(interactions, pathway, ...))
  sort(match(paste(edges$from, edges$to), do.call(paste, interactions[1:2])))
}

test_that("edges are kept by their endpoints", {
  expect_equal(get_kept_rows(), c(1, 2, 3, 5))
  expect_equal(get_kept_rows("source"), c(1, 2, 5))
  expect_equal(get_kept_rows("target"), c(1, 3))
  expect_equal(get_kept_rows("both"), 1)
  reference <- pathway_reference(interactions, pathway, "target")
  expect_equal(reference$nodes, c("in1", "in2", "out1"))
  expect_equal(format_edges(reference), c("in1>in2 1", "out1>in2 NA"))
})

test_that("unmeasured genes and small components can be dropped", {
  expect_equal(get_kept_rows(measured = c("in1", "out2", "in3")), 2)
  expect_equal(get_kept_rows(measured = data.frame(in3 = 0, out3 = 0)), 5)
  path <- local_network_file(c("sample\tin3\tout3", "s1\t0.5\t2"))
  expect_equal(get_kept_rows(measured = path), 5)
  expect_equal(get_kept_rows(largest_component = TRUE), 1:3)
  tied <- c("in1", "out2", "in3", "out3")
  expect_equal(get_kept_rows(measured = tied, largest_component = TRUE), 2)
  expect_length(get_kept_rows(measured = "in1", largest_component = TRUE), 0)
})

test_that("genes that match nothing are an error with the likely cause", {
  expect_match(
    capture_error_message(pathway_reference(interactions, "IN1")), "letter case"
  )
  expect_error(pathway_reference(interactions, list("in1")), "`genes`")
  expect_error(pathway_reference(matrix(0, 2, 2), "A"), "named nodes")
})

test_that("the nine pathway references are reproduced", {
  read_shared_table <- \(name) utils::read.delim(get_shared_path("data", name))
  dorothea <- read_shared_table("omnipath_dorothea_AB_20201208.tsv.gz")
  signalink <- read_shared_table("signalink_core.tsv")
  references <- read_shared_table("pathway_references.tsv")
  measured <- scan(
    get_shared_path("data", "tcga_luad_log2rsem.tsv.gz"), "",
    nlines = 1, quiet = TRUE
  )
  level_a <- dorothea[startsWith(dorothea$dorothea_level, "A"), ] |>
    pathway_reference(signalink$gene, "source", measured)
  for (expected in split(references, references$pathway)) {
    genes <- signalink$gene[signalink$pathway == expected$pathway[1]]
    cyclic <- pathway_reference(level_a, genes, "target")
    expect_equal(cyclic$nodes, as_signed_graph(expected)$nodes)
    expect_contains(format_edges(cyclic), format_edges(expected))
    expect_gte(length(break_cycles(cyclic)$from), nrow(expected))
  }
})
