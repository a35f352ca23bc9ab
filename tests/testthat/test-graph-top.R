# Every ordered pair of nodes, with the `score` of each in a matrix as weight.
build_candidates <- function(score) {
  ends <- which(row(score) != col(score), arr.ind = TRUE)
  nodes <- sprintf("g%03d", seq_len(nrow(score)))
  new_signed_graph(ends[, 1], ends[, 2], score[ends], nodes)
}

select_by_size <- function(graph, k, seed = 1, acyclic = TRUE) {
  select_top_edges(graph, abs(graph$weight), k, seed, acyclic)
}

format_ranked_edges <- function(graph) {
  paste(graph$nodes[graph$from], graph$nodes[graph$to], graph$directed)
}

test_that("the top equals a greedy pass over the sorted candidates", {
  withr::local_seed(1)
  graph <- build_candidates(matrix(stats::rnorm(60^2), 60))
  by_rank <- order(-abs(graph$weight))
  reach <- diag(60) > 0
  is_taken <- vapply(by_rank, function(index) {
    from <- graph$from[index]
    to <- graph$to[index]
    if (!reach[to, from]) reach[reach[, from], reach[to, ]] <<- TRUE
    !reach[to, from]
  }, NA)
  for (k in c(0, 1, 40, 1200, 5000, Inf)) {
    top <- select_by_size(graph, k)
    expect_identical(top$index, utils::head(by_rank[is_taken], k))
    expect_identical(top$skipped, utils::head(cumsum(!is_taken)[is_taken], k))
    expect_identical(top$graph, subset_edges(graph, top$index))
    uncut <- select_by_size(graph, k, acyclic = FALSE)
    expect_identical(uncut$index, utils::head(by_rank, k))
    expect_true(all(uncut$skipped == 0))
  }
})

test_that("later batches are read when most candidates close a cycle", {
  # A path, then every backward arc that it implies, then one more arc.
  ends <- which(outer(1:150, 1:150, `-`) > 1, arr.ind = TRUE)
  graph <- new_signed_graph(
    c(1:149, ends[, 1], 1), c(2:150, ends[, 2], 151), size = 151
  )
  score <- ifelse(graph$to == 151, -Inf, ifelse(graph$from < graph$to, Inf, 0))
  top <- select_top_edges(graph, score, 150, 1, TRUE)
  expect_identical(top$graph$to[150], 151L)
  expect_identical(top$skipped[149:150], c(0L, nrow(ends)))
})

test_that("an arc that ties with its reverse is one undirected edge", {
  withr::local_seed(2)
  score <- stats::cor(matrix(stats::rnorm(10 * 80), 10))
  rounded <- score * (1 + sample(-2:2, 80^2, TRUE) * .Machine$double.eps)
  expected <- score[upper.tri(score)][order(-abs(score[upper.tri(score)]))]
  for (k in c(1, 100, Inf)) {
    top <- select_by_size(build_candidates(rounded), k)
    expect_equal(top$graph$weight, utils::head(expected, k))
    expect_false(any(top$graph$directed) || any(top$skipped > 0))
  }
  opposite <- select_by_size(build_candidates(rbind(0:1, c(-1, 0))), 5)$graph
  expect_identical(opposite$weight, NA_real_)
  distinct <- build_candidates(rbind(0:1, c(1 + 1e-12, 0)))
  expect_identical(select_by_size(distinct, 5)$graph$directed, TRUE)
  expect_length(select_by_size(distinct, 5, acyclic = FALSE)$index, 2)
  infinite <- select_top_edges(distinct, c(Inf, Inf), 5, 1, TRUE)
  expect_identical(infinite$graph$directed, FALSE)
})

test_that("ties depend on neither k nor the order of nodes and edges", {
  withr::local_seed(3)
  score <- sample(3, 70^2, TRUE) * (1 + sample(0:1, 70^2, TRUE) * 2^-52)
  graph <- build_candidates(matrix(score, 70))
  expected <- format_ranked_edges(select_by_size(graph, Inf)$graph)
  for (k in c(5, 300, 1000, Inf)) {
    top <- select_by_size(shuffle_graph(graph), k)$graph
    expect_identical(format_ranked_edges(top), utils::head(expected, k))
  }
})

test_that("tied edges are equally likely to be selected", {
  graph <- build_candidates(matrix(1, 8, 8))
  graph <- subset_edges(graph, graph$from < graph$to)
  first <- vapply(1:1000, \(seed) select_by_size(graph, 1, seed)$index, 0L)
  expect_gt(stats::chisq.test(tabulate(first, 28))$p.value, 0.001)
})

test_that("a missing score or a wrong length is an error", {
  graph <- build_candidates(matrix(1, 2, 2))
  expect_error(select_top_edges(graph, c(1, NA), 1, 1, TRUE), "score")
  expect_error(select_top_edges(graph, 1, 1, 1, TRUE), class = "ssid_error")
})
