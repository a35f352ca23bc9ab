# For whole-number data, the signs of the total effects in a complete DAG with
# this order. Each is that of a regression on the source and its parents, which
# Cramer's rule gives as a determinant of whole numbers.
compute_exact_signs <- function(data, order) {
  scatter <- nrow(data) * crossprod(data) - tcrossprod(colSums(data))
  signs <- diag(0, 4)
  for (source in 1:3) {
    for (target in order[-seq_len(source)]) {
      minor <- scatter[order[1:source], c(order[seq_len(source - 1)], target)]
      signs[order[source], target] <- sign(round(det(as.matrix(minor))))
    }
  }
  signs
}

test_that("on binary data, fitted effects of exactly 0 have no sign", {
  withr::local_seed(4)
  orders <- asplit(expand.grid(1:4, 1:4, 1:4, 1:4), 1)
  orders <- Filter(Negate(anyDuplicated), orders)
  zeros <- 0
  for (trial in 1:12) {
    data <- matrix(stats::rbinom(48, 1, 0.5), 12)
    if (qr(cbind(1, data))$rank < 5) next
    true <- unname(sample_weight_matrix(4, 1, c(1, -1)))
    scores <- suppress_transpose_warnings(vapply(orders, function(order) {
      member <- outer(match(1:4, order), match(1:4, order), `<`)
      pairs <- score_pairs(true, member, data = data, every_pair = TRUE)
      exact <- compute_exact_signs(data, order)
      zeros <<- zeros + sum(exact == 0 & member)
      expect_equal(pairs$estimate_sign, exact[cbind(pairs$from, pairs$to)])
      sSID(true, member, data = data, sign_pairs = "all")
    }, 0))
    bounds <- score_bounds(true, make_clique(4), data, sign_pairs = "all")
    expect_identical(get_bounds_matrix(bounds)[2, ], range(scores))
    reached <- vapply(c("lower", "upper"), function(bound) {
      member <- bound_member(bounds, "sSID", bound)
      suppress_transpose_warnings(sSID(true, member, sign_pairs = "all"))
    }, 0)
    expect_identical(unname(reached), range(scores))
  }
  expect_gt(zeros, 50)
})

test_that("a star of 2,000 nodes gets its bounds", {
  size <- 2000
  ones <- rep(1, size - 1)
  true <- new_signed_graph(from = ones, to = 2:size, weight = ones, size = size)
  star <- `[[<-`(true, "directed", logical(size - 1))
  star$weight[] <- NA
  # A leaf as the source gets all its effects wrong, and the hub's effect on it.
  bounds <- score_bounds(true, star)
  expect_identical(attr(bounds, "class_size"), size)
  expect_identical(get_bounds_matrix(bounds), cbind(0, 2000))

  withr::local_seed(5)
  data <- stats::rnorm(50) + 0.1 * matrix(stats::rnorm(50 * size), 50)
  signed <- suppressMessages(score_bounds(true, star, data, max_members = 0))
  expect_identical(get_bounds_matrix(signed)[2, ], c(0, size / 2))
})

test_that("cliques that meet in single nodes have their members' bounds", {
  skip_if_not_installed("bnlearn", "5.0")
  withr::local_seed(6)
  for (trial in 1:5) {
    true <- sample_weight_matrix(10, 0.3)
    class <- true & FALSE
    for (node in 2:10) {
      anchor <- sample.int(node - 1, 1)
      neighbour <- utils::head(which(class[anchor, ]), stats::rbinom(1, 1, 0.4))
      clique <- c(anchor, neighbour)
      class[node, clique] <- class[clique, node] <- TRUE
    }
    data <- sample_noise(rownames(true))
    members <- bnlearn::cextend.all(convert_weights_to_bn(class))
    scores <- vapply(members, \(dag) sSID(true, dag, data = data), 0)
    bounds <- score_bounds(true, class, data)
    expect_equal(attr(bounds, "class_size"), length(members))
    expect_identical(get_bounds_matrix(bounds)[2, ], range(scores))
  }
})

test_that("a class's members are listed, each as it would be fitted alone", {
  skip_if_not_installed("bnlearn", "5.0")
  withr::local_seed(7)
  format_graph <- function(graph) {
    edges <- as.data.frame(as_signed_graph(graph))
    toString(sort(paste(edges$from, edges$to, signif(edges$weight, 8))))
  }
  class <- bnlearn::cpdag(bnlearn::model2network(
    "[A][B|A][C|A:B][D|C][E][F|D:E][G][H|G][I]"
  ))
  data <- sample_noise(LETTERS[1:9])
  expected <- lapply(bnlearn::cextend.all(class), bnlearn::bn.fit, data)
  graph <- as_signed_graph(class)
  actual <- list_class_members(graph, build_sample_matrix(data, graph))
  expect_identical(actual$count, 16)
  expect_setequal(
    vapply(lapply(1:16, actual$member), format_graph, ""),
    vapply(expected, format_graph, "")
  )
  expect_null(
    list_class_members(graph, build_sample_matrix(data, graph), 15)$member
  )
})

test_that("a tie between members is broken by neither name nor position", {
  # Against an empty reference every member has an SID of 0.
  withr::local_seed(5)
  nodes <- paste0("g", 1:4)
  empty <- matrix(0, 4, 4, dimnames = list(nodes, nodes))
  clique <- array(make_clique(4), dim(empty), dimnames(empty))
  select_member <- function(seed, index = 1:4) {
    bounds <- score_bounds(
      empty[index, index], clique[index, index], seed = seed
    )
    format_arcs(bound_member(bounds))
  }
  members <- vapply(1:240, select_member, "")
  expect_length(unique(members), 24)
  expect_gt(stats::chisq.test(table(members))$p.value, 0.001)
  for (seed in 1:5) {
    expect_identical(select_member(seed, sample(4)), members[seed])
  }
  expect_error(score_bounds(empty, clique, seed = 0.5), "`seed`")
})

test_that("fitted members do not depend on the order of the nodes", {
  withr::local_seed(6)
  true <- sample_weight_matrix(5, 0.2)
  clique <- array(make_clique(5), dim(true), dimnames(true))
  data <- sample_noise(rownames(true))
  list_members <- function(index) {
    bounds <- score_bounds(
      true[index, index], clique[index, index], data, lambda = 0.3
    )
    lapply(unlist(attr(bounds, "members"), recursive = FALSE), function(dag) {
      format_arcs(`[[<-`(dag, "weight", sign(dag$weight)))
    })
  }
  expect_identical(list_members(5:1), list_members(1:5))
})
