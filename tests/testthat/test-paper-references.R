paper <- load_paper_scripts()

test_that("a reference has level A edges from regulators into the pathway", {
  inputs <- list(
    interactions = data.frame(
      source_genesymbol = c("TF", "TF", "TF", "ELSE", "IN1", "TF"),
      target_genesymbol = c("IN1", "IN2", "IN3", "IN1", "TF", "UNSEEN"),
      is_stimulation = c(0, 1, 1, 1, 1, 1), is_inhibition = c(1, 1, 0, 0, 0, 0),
      dorothea_level = c("A", "A;D", "B", "A", "A", "A")
    ),
    pathways = data.frame(
      gene = c("IN1", "IN2", "IN3", "UNSEEN", "TF"),
      pathway = c(rep("mine", 4), "other")
    ),
    expression = matrix(
      0, 2, 5,
      dimnames = list(c("b", "a"), c("TF", "IN3", "IN2", "IN1", "ELSE"))
    )
  )
  reference <- paper$build_pathway_references(inputs, "Mine")$Mine
  expect_equal(
    as.data.frame(reference)[c("from", "to", "weight")],
    data.frame(from = "TF", to = c("IN1", "IN2"), weight = c(-1, NA))
  )
  expect_equal(
    dimnames(paper$get_expression(reference, inputs)),
    list(c("a", "b"), c("IN1", "IN2", "TF"))
  )
  expect_error(
    paper$build_pathway_references(inputs, "WNT"), "no pathway called WNT"
  )
})

test_that("a network and a score are shipped for each row of Table S2", {
  get_row_keys <- function(table) paste(table$pathway, table$algorithm)
  scores <- paper$read_paper_table("scores")
  expect_equal(
    get_row_keys(scores),
    get_row_keys(paper$read_paper_table("published_table_s2"))
  )
  networks <- paper$read_shipped_networks()[unique(scores$pathway)]
  networks <- unlist(networks, recursive = FALSE)
  expect_equal(unname(vapply(networks, nrow, 1L)), scores$edges)
})

test_that("the shipped networks' scores match their stored snapshot", {
  inputs <- paper_inputs(get_shared_path("data"))
  scores <- paper$read_paper_table("scores")
  references <- suppressMessages(
    paper$build_pathway_references(inputs, unique(scores$pathway))
  )
  networks <- paper$read_shipped_networks()
  # A snapshot, not an oracle: data-raw/paper-scores.R wrote `scores` with this
  # package, so a match shows only that the scores have not changed.
  expect_equal(paper$score_pathways(references, networks), scores)

  # These references were built without the package. They differ only in the
  # arcs removed to break cycles.
  independent_references <- utils::read.delim(
    get_shared_path("data", "pathway_references.tsv")
  )
  for (pathway in names(references)) {
    edges <- independent_references[independent_references$pathway == pathway, ]
    expect_setequal(references[[pathway]]$nodes, c(edges$from, edges$to))
    shared_edges <- merge(edges, as.data.frame(references[[pathway]]))
    expect_equal(shared_edges$weight, shared_edges$sign)
    expect_gt(nrow(shared_edges), 0.9 * nrow(edges))
  }
})
