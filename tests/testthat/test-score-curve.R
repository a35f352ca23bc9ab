sample_ranking <- function(size) {
  nodes <- paste0("g", seq_len(size))
  ranking <- expand.grid(from = nodes, to = nodes, stringsAsFactors = FALSE)
  ranking <- ranking[sample.int(size^2, size^2, replace = TRUE), ]
  ranking$score <- sample.int(size^2)
  ranking[ranking$from != ranking$to, ]
}

# The adjacency matrix after each edge that is taken, by trying every row.
list_naive_tops <- function(ranking, nodes) {
  best <- order(-ranking$score)
  edges <- diag(0, length(nodes)) != 0
  dimnames(edges) <- list(nodes, nodes)
  reach <- diag(length(nodes)) != 0
  tops <- list(edges)
  for (row in best) {
    ends <- match(c(ranking$from[row], ranking$to[row]), nodes)
    if (!edges[ends[1], ends[2]] && !reach[ends[2], ends[1]]) {
      reach[reach[, ends[1]], reach[ends[2], ]] <- TRUE
      edges[ends[1], ends[2]] <- TRUE
      tops[[length(tops) + 1]] <- edges
    }
  }
  tops
}

test_that("the top edges are those that a search of every row takes", {
  withr::local_seed(1)
  for (size in c(3, 5, 8, 12, 12, 20, 40, 80)) {
    ranking <- sample_ranking(size)
    # Some genes regulate nothing.
    ranking <- ranking[ranking$from != "g2", ]
    tops <- list_naive_tops(ranking, paste0("g", seq_len(size)))
    for (k in c(1, length(tops) %/% 2, Inf)) {
      result <- as.data.frame(top_edges(ranking[sample(nrow(ranking)), ], k))
      cells <- which(tops[[min(k + 1, length(tops))]], arr.ind = TRUE)
      expect_setequal(
        paste(result$from, result$to), paste0("g", cells[, 1], " g", cells[, 2])
      )
    }
  }
})

test_that("each row scores its own network, fitted afresh", {
  withr::local_seed(2)
  true <- sample_weight_matrix(10)
  data <- sample_noise(rownames(true))
  ranking <- sample_ranking(10)
  tops <- list_naive_tops(ranking, rownames(true))
  result <- score_curve(true, ranking, data, 0:100, lambda = 0.3)
  expect_identical(result$k, seq_along(tops) - 1L)
  expected <- compare_networks(true, tops, data = data, lambda = 0.3)
  # The edge counts are of the top k with its cycles.
  columns <- setdiff(names(expected)[-(1:2)], c("TP", "FP", "FN"))
  expect_equal(as.list(result)[columns], as.list(expected)[columns])
  best <- unique(ranking[order(-ranking$score), 1:2])
  best <- as.matrix(best[best$from != best$to, ])
  expect_equal(result$TP, c(0, cumsum(get_adjacency(true)[best]))[result$k + 1])
  shuffled <- ranking[sample(nrow(ranking)), ]
  expect_identical(
    score_curve(true, shuffled, data, 0:100, lambda = 0.3), result
  )
  expect_equal(wsSID(true, top_edges(ranking, 20, data), 0.3), result$wsSID[21])
})

test_that("skipped rows and thresholds are reported, and zeros are no edges", {
  true <- parse_signed_edges("A+B", "B+C", "C+D")
  ranking <- data.frame(
    TF = c("A", "B", "C", "C", "A"), target = c("B", "C", "A", "D", "D"),
    importance = c(9, 7, 5, 3, 0)
  )
  result <- score_curve(true, ranking, metrics = "SHD", cpdag = FALSE)
  expect_identical(result$SHD, c(3, 2, 1, 0))
  expect_identical(result$threshold, c(NA, 9, 7, 3))
  expect_identical(result$skipped, c(0L, 0L, 0L, 1L))
})

test_that("the same pairs are scored at every k", {
  true <- parse_signed_edges("A+B", "B+C", "U+A")
  ranking <- cbind(parse_signed_edges("A+B", "B+C", "Z+C")[1:2], score = 3:1)
  expect_error(score_curve(true, ranking, metrics = "SID"), "Z")
  result <- score_curve(true, ranking, metrics = "SID", nodes = "common")
  expect_identical(result$P, rep(3L, 3))
  expect_identical(result$TP, c(0, 1, 2))
})

test_that("bnlearn's bootstrap is ranked by strength and direction", {
  skip_if_not_installed("bnlearn")
  withr::local_seed(3)
  data <- bnlearn::gaussian.test[1:500, ]
  dag <- bnlearn::model2network("[A][B][E][G][C|A:B][D|B][F|A:D:E:G]")
  strength <- bnlearn::boot.strength(data, R = 10, algorithm = "hc")
  result <- score_curve(bnlearn::bn.fit(dag, data), strength, data, 5)
  chance <- sort(strength$strength * strength$direction, decreasing = TRUE)
  expect_identical(c(result$TP, result$threshold), c(5, chance[5]))
})

test_that("too few samples cost only the rows that need more", {
  withr::local_seed(4)
  true <- parse_signed_edges("A+D", "B+D", "C+D")
  ranking <- cbind(true[1:2], score = 3:1)
  expect_warning(
    result <- score_curve(true, ranking, sample_noise(LETTERS[1:4], 4)),
    "k = 3",
    class = "ssid_unscored"
  )
  expect_identical(is.na(result$sSID), c(FALSE, FALSE, FALSE, TRUE))
})

test_that("bad arguments are errors", {
  true <- parse_signed_edges("A+B")
  ranking <- cbind(true[1:2], score = 1)
  expect_error(score_curve(true, ranking), "data", class = "ssid_no_signs")
  for (k in list(-1, 1.5, NA, "3", numeric())) {
    expect_error(score_curve(true, ranking, k = k), "`k`")
  }
  expect_error(top_edges(ranking, 1:2), "`k`")
  expect_error(top_edges(true[1:2], 1), class = "ssid_ranking")
  expect_identical(score_curve(true, ranking[0, ], metrics = "SID")$k, 0L)
})
