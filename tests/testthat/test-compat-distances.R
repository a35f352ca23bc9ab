column_classes <- c(
  true = "character", estimate = "character", incorrect = "character"
)

test_that("every value stored from SID 1.1 is reproduced", {
  cases <- read_cases("sid_package.tsv", colClasses = column_classes)
  for (case in split(cases, seq_len(nrow(cases)))) {
    true <- parse_digit_matrix(case$true)
    estimate <- parse_digit_matrix(case$estimate)
    expect_equal(
      expect_silent(structIntervDist(true, estimate)),
      list(
        sid = case$sid, sidUpperBound = case$upper, sidLowerBound = case$lower,
        incorrectMat = parse_digit_matrix(case$incorrect)
      )
    )
    expect_equal(
      c(hammingDist(true, estimate), hammingDist(true, estimate, FALSE)),
      c(case$hamming, case$hamming_reversal_two)
    )
  }
})

test_that("a true graph with undirected edges gives what SID 1.1 gives", {
  cases <- read_cases("sid_package_true_cpdag.tsv", colClasses = column_classes)
  for (case in split(cases, seq_len(nrow(cases)))) {
    graphs <- lapply(case[c("true", "estimate")], parse_digit_matrix)
    expect_equal(
      suppressMessages(structIntervDist(graphs$true, graphs$estimate)),
      list(
        sid = case$sid, sidUpperBound = case$upper, sidLowerBound = case$lower,
        incorrectMat = parse_digit_matrix(case$incorrect)
      )
    )
  }
  edge <- 1 - diag(2)
  expect_snapshot(structIntervDist(edge, edge)$sid)
  expect_identical(AID(edge, edge), 0)
  expect_error(signedIntervDist(edge, diag(0, 2)), class = "ssid_undirected")
})

test_that("pcalg's matrix attributes are ignored, as in the SID package", {
  collider <- rbind(c(0, 1, 0), 0, c(0, 1, 0))
  pcalg_matrix <- structure(t(collider), type = "cpdag")
  for (amat in list(pcalg_matrix, structure(pcalg_matrix, class = "amat"))) {
    expect_identical(structIntervDist(collider, t(amat))$sid, 0)
    expect_identical(hammingDist(collider, t(amat)), 0)
    expect_identical(hammingDist(collider, amat), 2)
    expect_identical(computePathMatrix(t(amat)), collider + diag(3) > 0)
  }
})

test_that("corrupt and oversized sparse matrices are errors", {
  skip_if_not_installed("Matrix")
  valid <- Matrix::sparseMatrix(1, 2, x = 1, dims = c(3, 3))
  for (slot in c("i", "p", "x", "Dim", "Dimnames")) {
    corrupt <- `attr<-`(valid, slot, NULL)
    expect_error(structIntervDist(valid, corrupt), class = "ssid_damaged")
    expect_error(computePathMatrix(corrupt), class = "ssid_damaged")
  }
  large <- Matrix::sparseMatrix(1, 2, x = 1, dims = c(25001, 25001))
  expect_snapshot(signedIntervDist(large, large), error = TRUE)
})

test_that("Peters and Buehlmann's example gives SID 0 and 8", {
  true <- 1 * (upper.tri(diag(5)) & row(diag(5)) <= 2)
  extra_edge <- `[<-`(true, 3, 4, 1)
  reversed <- `[<-`(true, cbind(1:2, 2:1), 0:1)
  expect_identical(structIntervDist(true, extra_edge)$sid, 0)
  expect_identical(structIntervDist(true, reversed, spars = TRUE)$sid, 8)
  expect_output(structIntervDist(true, reversed, output = TRUE), "incorrectMat")
})

test_that("bounds stay exact above 8 nodes in a component", {
  chain <- 1 * (col(diag(10)) == row(diag(10)) + 1)
  scores <- vapply(1:10, function(root) {
    member <- chain * (row(chain) >= root) + t(chain * (row(chain) < root))
    suppressWarnings(SID(chain, member), classes = "ssid_transposed")
  }, 0)
  result <- expect_silent(structIntervDist(chain, chain + t(chain)))
  expect_identical(c(result$sidLowerBound, result$sidUpperBound), range(scores))
})

test_that("an invalid CPDAG gets the fallback bounds, with a message", {
  square <- abs(row(diag(4)) - col(diag(4))) %% 2 == 1
  true <- square & upper.tri(square)
  errors <- outer(1:4, 0:3, Vectorize(function(i, subset) {
    parents <- which(square[, i])[c(subset %% 2 == 1, subset > 1)]
    sum(
      vapply(
        (1:4)[-i], is_naive_sid_error, NA, edges = true, i = i,
        adjusted = parents
      )
    )
  }))
  expect_message(result <- structIntervDist(true, square), "node by node")
  expect_equal(
    c(result$sidLowerBound, result$sidUpperBound),
    rowSums(apply(errors, 1, range))
  )
  non_cpdag <- rbind(c(0, 1, 0), c(0, 0, 1), c(0, 1, 0))
  expect_message(structIntervDist(diag(0, 3), non_cpdag), "by component")
})

test_that("weights are edges, and matrices match by position", {
  withr::local_seed(1)
  true <- sample_weight_matrix(6, 0.5, c(0.5, -2, NA))
  adjacency <- 1 * (is.na(true) | true != 0)
  expect_identical(structIntervDist(true, unname(adjacency))$sid, 0)
  expect_identical(hammingDist(true, adjacency), 0)
  rownames(adjacency) <- colnames(adjacency) <- rev(rownames(adjacency))
  expect_warning(result <- structIntervDist(true, adjacency), "by position")
  expect_identical(result$sid, 0)
  # Tables have no order, so they match by name: only B's effect on A is wrong.
  expect_identical(
    structIntervDist(
      parse_signed_edges("A+B", "B+C"), parse_signed_edges("B+C")
    )$sid, 1
  )
})

test_that("signedIntervDist() adds the sign costs pair by pair", {
  withr::local_seed(2)
  for (iteration in 1:10) {
    true <- sample_weight_matrix(5)
    estimate <- sample_weight_matrix(5)
    pairs <- compute_naive_pairs(true, estimate)
    pair_indices <- cbind(pairs$from, pairs$to)
    result <- signedIntervDist(true, estimate, 0.3)
    expect_identical(result[1:4], structIntervDist(true, estimate))
    expect_equal(
      c(result$sid, result$ssid, result$wssid),
      unname(compute_naive_scores(pairs, 0.3))
    )
    expect_equal(result$signErrorMat[pair_indices], pairs$sign * !pairs$sid)
    expect_equal(result$polarityGapMat[pair_indices], pairs$gap * !pairs$sid)
  }
})
