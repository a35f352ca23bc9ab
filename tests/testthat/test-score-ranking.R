parse_named_matrix <- function(digits) {
  x <- parse_digit_matrix(digits)
  `dimnames<-`(x, rep(list(paste0("g", seq_len(nrow(x)))), 2))
}

compute_precisions <- function(true, estimate, ...) {
  actual <- suppress_transpose_warnings(compare_networks(
    true, list(estimate), ...,
    metrics = c("AUPRC", "early_precision"), n = 0
  ))
  c(actual$AUPRC, actual$early_precision)
}

test_that("the edge metrics are scikit-learn's, ties and cycles included", {
  classes <- c(true = "character", scores = "character")
  cases <- read_cases("sklearn.tsv", colClasses = classes)
  for (case in split(cases, seq_len(nrow(cases)))) {
    is_true <- parse_named_matrix(case$true) == 1
    scores <- parse_named_matrix(case$scores)
    diag(scores) <- 0
    ranking <- as.data.frame(as.table(scores), stringsAsFactors = FALSE)
    names(ranking) <- c("TF", "target", "importance")
    actual <- compute_precisions(
      as_signed_graph(is_true, reciprocal = "cycle"), ranking
    )
    expect_equal(actual[1], case$average_precision, tolerance = 1e-12)
    metrics <- c("AUROC", "precision", "recall", "F1", "MCC")
    result <- suppress_transpose_warnings(compare_networks(
      as_signed_graph(is_true, reciprocal = "cycle"),
      as_signed_graph(scores > 0, reciprocal = "cycle"),
      metrics = metrics[-1], n = 0
    ))
    result$AUROC <- suppress_transpose_warnings(compare_networks(
      as_signed_graph(is_true, reciprocal = "cycle"), ranking,
      metrics = "AUROC", n = 0
    ))$AUROC
    expect_equal(
      unlist(result[metrics]), unlist(case[metrics]), tolerance = 1e-12
    )

    # A pair's chance to be among the top k, if ties were broken at random.
    scored <- row(scores) != col(scores)
    ahead <- rank(-scores[scored], ties.method = "min") - 1
    tied <- rank(-scores[scored], ties.method = "max") - ahead
    among <- pmin(pmax((sum(is_true) - ahead) / tied, 0), 1)
    expect_equal(actual[2], sum(among[is_true[scored]]) / sum(is_true))
  }
})

test_that("a ranking is judged whole, on the scored pairs, by its best rows", {
  true <- parse_signed_edges("A+B", "B+C")
  ranking <- data.frame(
    TF = c("C", "A", "A", "B", "A"), target = c("A", "B", "C", "C", "B"),
    importance = 5:1
  )
  expect_equal(
    compute_precisions(true, ranking, k = 1), c((1 / 2 + 2 / 4) / 2, 1 / 2)
  )
  expect_equal(
    compute_precisions(true, ranking, interventions = c("A", "B")),
    c((1 + 2 / 3) / 2, 1 / 2)
  )
  expect_error(
    compute_precisions(true, ranking, interventions = "C"), "true edge",
    class = "ssid_no_pairs"
  )
})

test_that("a network's edges rank by size, and bare signs tie", {
  true <- parse_signed_edges("A+B", "B+C")
  edges <- parse_signed_edges("A-B", "B?C", "A+C")
  expect_equal(compute_precisions(true, edges), c(2 / 3, 2 / 3))
  expect_equal(compute_precisions(true, edges[1:2]), c(2 / 3, 2 / 3))
  weighted <- cbind(edges[1:2], weight = c(-3, 2, 1))
  expect_equal(compute_precisions(true, weighted), c(1, 1))
})

test_that("the forms of F1 count signs, skeletons and arrowheads", {
  true <- parse_signed_edges("A+C", "B-C", "C?D", "D+E", "F+G")
  estimate <- parse_signed_edges("A+C", "B+C", "C-D", "D?E", "G+F", "A+H")
  metrics <- c("F1", "signed_F1", "skeleton_F1", "arrowhead_F1")
  compute <- function(...) {
    result <- compare_networks(
      true, estimate, ...,
      metrics = metrics, nodes = "union", n = 0
    )
    unlist(result[metrics], use.names = FALSE)
  }
  # The CPDAGs leave F -- G and A -- H undirected, and share their four arcs.
  expect_equal(compute(), c(8 / 11, 4 / 11, 10 / 11, 1))
  expect_equal(compute(cpdag = FALSE)[4], 8 / 11)
})
