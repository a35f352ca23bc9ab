test_that("each pair costs what the definitions say", {
  withr::local_seed(1)
  for (round in 1:15) {
    true <- sample_weight_matrix(6)
    estimate <- sample_weight_matrix(6)
    naive <- compute_naive_pairs(true, estimate)
    naive <- naive[order(naive$from, naive$to), ]
    result <- score_pairs(true, estimate, every_pair = TRUE, sign_pairs = "all")
    expect_identical(result$from, rownames(true)[naive$from])
    expect_identical(result$to, rownames(true)[naive$to])
    expect_equal(
      data.matrix(result[c("sid_error", "sign_error", "polarity_gap")]),
      data.matrix(naive[c("sid", "sign", "gap")]),
      ignore_attr = TRUE
    )
    compute_signs <- function(x) {
      mapply(
        \(i, j) compute_naive_effect(x, i, j)[["sign"]], naive$from, naive$to
      )
    }
    expect_equal(result$true_sign, compute_signs(true))
    expect_equal(result$estimate_sign, compute_signs(estimate))
  }
})

test_that("pairs and nodes sum to the totals, with any options", {
  withr::local_seed(2)
  for (size in c(5, 12, 40, 300)) {
    graphs <- replicate(
      2, sample_weight_matrix(size, 3 / size), simplify = FALSE
    )
    chosen <- list(
      lambda = 0.3, sign_pairs = "all", interventions = c("g4", "g1"),
      outcomes = paste0("g", 5:2)
    )
    for (options in list(list(), chosen, list(normalize = TRUE))) {
      run <- function(score, ...) do.call(score, c(graphs, options, list(...)))
      totals <- run(compute_three_scores)
      pairs <- run(score_pairs)
      expect_equal(colSums(pairs[c("sSID", "wsSID")]), totals[-1])
      expect_true(all(pairs$sSID + pairs$wsSID > 0))
      for (end in c("from", "to")) {
        by <- c(from = "intervention", to = "outcome")[[end]]
        nodes <- run(score_nodes, by = by)
        expect_equal(colSums(nodes[names(totals)]), totals)
        own <- split(pairs$wsSID, factor(pairs[[end]], nodes$node))
        expect_equal(nodes$wsSID, unname(vapply(own, sum, 0)))
        expect_false(is.unsorted(-nodes$sSID))
      }
    }
  }
})

test_that("each kind of mistake has its reason", {
  get_reason <- function(true, estimate) {
    result <- score_pairs(
      parse_signed_edges(true, "X+Y"), parse_signed_edges(estimate, "X+Y"),
      nodes = "union", every_pair = TRUE, interventions = "A", outcomes = "B"
    )
    as.character(result$reason)
  }
  expect_identical(get_reason("A+B", "A+B"), "correct")
  expect_identical(get_reason("A+B", "B+A"), "wrong structure")
  expect_identical(get_reason("A+B", "A-B"), "opposite sign")
  expect_identical(get_reason("A+B", NULL), "missed effect")
  expect_identical(get_reason("A+B", "A?B"), "unknown sign")
  expect_identical(get_reason(NULL, "A+B"), "false effect")
  expect_identical(
    get_reason("A+B", c("A+B", "A+C", "C+B", "A+D", "D-B")), "path balance"
  )
})

test_that("a table that is too long is refused", {
  true <- parse_signed_edges("A+B", "B+C")
  turned <- parse_signed_edges("C+B", "B+A")
  expect_identical(nrow(score_pairs(true, turned, max_rows = 6)), 6L)
  expect_error(
    score_pairs(true, turned, max_rows = 5), "more than 5 rows",
    class = "ssid_too_large"
  )
  expect_identical(nrow(score_pairs(true, true, max_rows = 0)), 0L)
  skip_if_not_installed("Matrix")
  chain <- Matrix::sparseMatrix(1:4999, 2:5000, x = -1, dims = c(5000, 5000))
  expect_error(
    suppress_transpose_warnings(score_pairs(chain, Matrix::t(chain))),
    class = "ssid_too_large"
  )
})

test_that("unnamed nodes are numbers, and SID needs no signs", {
  chain <- rbind(c(0, 1, 0), c(0, 0, 1), 0)
  result <- score_nodes(chain != 0, diag(0, 3), metrics = "SID")
  expect_identical(as.list(result)[1:2], list(node = 3:1, SID = c(2, 1, 0)))
  expect_identical(score_pairs(chain, -chain)$to, 2:3)
  expect_identical(nrow(score_nodes(diag(0, 0), diag(0, 0))), 0L)
  expect_error(score_nodes(chain, chain, by = "gene"), class = "ssid_argument")
  expect_error(score_pairs(chain, chain, lamda = 1), "lamda")
})

test_that("`metrics` chooses the rows and the columns", {
  withr::local_seed(5)
  true <- sample_weight_matrix(12, 0.3)
  estimate <- true * sample(c(1, 1, -1, 0, NA), 12^2, replace = TRUE)
  estimate[true %in% 0] <- 0
  metrics <- c("SID", "sSID", "wsSID")
  full <- score_pairs(true, estimate, metrics = metrics, every_pair = TRUE)
  signs <- c("true_sign", "estimate_sign")
  extra <- list(
    SID = NULL, sSID = c("sign_error", signs), wsSID = c("polarity_gap", signs)
  )
  for (metric in metrics) {
    result <- score_pairs(true, estimate, metrics = metric)
    columns <- c("from", "to", "reason", "sid_error", extra[[metric]], metric)
    costly <- full[[metric]] > 0
    expect_identical(c(result), lapply(c(full)[columns], `[`, costly))
    expect_equal(
      sum(result[[metric]]), compute_three_scores(true, estimate)[[metric]]
    )
    every <- score_pairs(true, estimate, metrics = metric, every_pair = TRUE)
    expect_identical(every$reason != "correct", costly)
  }
})

test_that("graphs without signs are broken down by SID", {
  true <- data.frame(from = c("A", "B"), to = c("B", "C"))
  estimate <- data.frame(from = c("A", "C"), to = c("B", "B"))
  result <- score_pairs(true, estimate, metrics = "SID")
  expect_identical(paste(result$from, result$to), c("B C", "C A", "C B"))
  expect_error(score_pairs(true, estimate), class = "ssid_no_signs")
})
