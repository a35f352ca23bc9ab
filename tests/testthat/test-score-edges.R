apply_edit <- function(estimate, true, from, to, edit) {
  weight <- estimate[from, to]
  estimate[from, to] <- switch(edit,
    flip = -weight,
    add = true[from, to],
    0
  )
  if (edit == "reverse") {
    estimate[to, from] <- weight
  }
  estimate
}

compute_rescored_changes <- function(actual, score, true, estimate) {
  graphs <- Map(
    apply_edit, list(estimate), list(true), actual$from, actual$to, actual$edit
  )
  vapply(graphs, score, 0) - score(estimate)
}

# Every edit that leaves a DAG, whose matrix of edges has a power of 0.
list_allowed_edits <- function(true, estimate, kinds) {
  has_edge <- function(x) is.na(x) | x != 0
  cells <- list(
    drop = has_edge(estimate), flip = estimate != 0,
    reverse = has_edge(estimate), add = has_edge(true) & !has_edge(estimate)
  )
  unlist(lapply(kinds, function(edit) {
    ends <- which(cells[[edit]], arr.ind = TRUE)
    is_dag <- apply(ends, 1, function(end) {
      edges <- has_edge(apply_edit(estimate, true, end[1], end[2], edit))
      all(Reduce(`%*%`, rep(list(edges), nrow(edges))) == 0)
    })
    paste(rownames(true)[ends[, 1]], rownames(true)[ends[, 2]], edit)[is_dag]
  }))
}

test_that("each change is that of rescoring the edited graph", {
  withr::local_seed(1)
  chosen <- list(
    lambda = 0.3, sign_pairs = "all", interventions = paste0("g", 1:5),
    outcomes = paste0("g", 3:8), normalize = TRUE
  )
  for (size in c(8, 14)) {
    true <- sample_weight_matrix(size, 4 / size)
    near <- true * sample(c(1, 1, -1, 0), size^2, replace = TRUE)
    for (estimate in list(sample_weight_matrix(size, 4 / size), near)) {
      for (options in list(list(), chosen)) {
        run <- function(f, x, ...) do.call(f, c(list(true, x, ...), options))
        for (metric in c("SID", "sSID", "wsSID")) {
          actual <- run(score_edges, estimate, metric = metric)
          score <- function(x) run(compute_three_scores, x)[[metric]]
          expect_equal(
            actual$change,
            compute_rescored_changes(actual, score, true, estimate)
          )
          expect_false(is.unsorted(round(actual$change, 9)))
          kinds <- c("drop", if (metric != "SID") "flip", "reverse", "add")
          expect_identical(
            sort(paste(actual$from, actual$to, actual$edit)),
            sort(list_allowed_edits(true, estimate, kinds))
          )
        }
      }
    }
  }
})

test_that("weights are fitted once, and not again after an edit", {
  withr::local_seed(2)
  true <- sample_weight_matrix(7)
  bare <- sample_weight_matrix(7, 0.6, 1) != 0
  data <- sample_noise(rownames(true))
  fitted <- bare * 0
  for (child in which(colSums(bare) > 0)) {
    fit <- stats::lm(data[[child]] ~ ., data[bare[, child]])
    fitted[bare[, child], child] <- stats::coef(fit)[-1]
  }
  actual <- score_edges(true, bare, data = data)
  cells <- cbind(actual$from, actual$to)
  expect_equal(
    actual$weight, ifelse(actual$edit == "add", true[cells], fitted[cells])
  )
  score_naively <- function(x) {
    compute_naive_scores(compute_naive_pairs(true, x))[["sSID"]]
  }
  expect_equal(
    actual$change, compute_rescored_changes(actual, score_naively, true, fitted)
  )
})

test_that("each edge is set against the reference", {
  true <- parse_signed_edges("A+B", "B+C", "C+D", "D?E")
  estimate <- parse_signed_edges("A+B", "B-C", "D+C", "A+D", "D-E")
  actual <- score_edges(true, estimate, edits = "drop")
  expect_identical(
    actual$status[order(actual$from, actual$to)],
    c("correct", "extra", "wrong sign", "reversed", "unknown sign")
  )
  actual <- score_edges(estimate, true, edits = "drop")
  expect_identical(actual$status[actual$from == "D"], "unknown sign")
})

test_that("the edit that restores the reference comes first", {
  true <- parse_signed_edges("A+B", "B-C", "C+D", "A+D")
  get_best_edit <- function(...) {
    estimate <- parse_signed_edges(...)
    actual <- score_edges(true, estimate)
    expect_equal(actual$change[1], -sSID(true, estimate))
    paste(
      actual[1, c("from", "to", "edit", "weight", "status")], collapse = " "
    )
  }
  expect_identical(get_best_edit("A+B", "C+D", "A+D"), "B C add -1 missing")
  expect_identical(
    get_best_edit("A+B", "C-B", "C+D", "A+D"), "C B reverse -1 reversed"
  )
})

test_that("no edges make no rows, and bad input is an error", {
  expect_identical(nrow(score_edges(diag(0, 2), diag(0, 2))), 0L)
  true <- parse_signed_edges("A+B")
  expect_error(score_edges(true, true, edits = "x"), class = "ssid_argument")
  expect_identical(
    nrow(score_edges(true, true, metric = "SID", edits = "flip")), 0L
  )
  expect_error(
    score_edges(true, parse_signed_edges("A+B", "B+A")),
    class = "ssid_cycle"
  )
})
