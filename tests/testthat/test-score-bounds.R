test_that("a chain against its own CPDAG gives 0 to 6", {
  chain <- rbind(c(0, 1, 0), c(0, 0, 1), 0)
  expect_identical(
    get_bounds_matrix(score_bounds(chain, chain + t(chain))), cbind(0, 6)
  )
  whole_class_bounds <- score_bounds(
    chain, chain, whole_class = TRUE, normalize = TRUE
  )
  expect_identical(get_bounds_matrix(whole_class_bounds), cbind(0, 1))
})

test_that("bounds equal brute force over cextend.all() and bn.fit()", {
  skip_if_not_installed("bnlearn", "5.0")
  withr::local_seed(1)
  for (trial in 1:25) {
    true <- sample_weight_matrix(6)
    class <- bnlearn::cpdag(
      convert_weights_to_bn(sample_weight_matrix(6, stats::runif(1, 0.2, 0.7)))
    )
    data <- sample_noise(rownames(true))
    members <- bnlearn::cextend.all(class)
    if (inherits(members, "bn")) members <- list(members)
    options <- list(
      lambda = stats::runif(1), sign_pairs = sample(c("sid_correct", "all"), 1),
      interventions = sample(rownames(true), 5),
      outcomes = sample(rownames(true), 5)
    )
    score <- function(graph) {
      do.call(compute_three_scores, c(list(true, graph), options))
    }
    scores <- vapply(
      members, function(dag) score(bnlearn::bn.fit(dag, data)), numeric(3)
    )

    bounds <- do.call(score_bounds, c(list(true, class, data), options))
    expect_equal(get_bounds_matrix(bounds), unname(t(apply(scores, 1, range))))
    expect_equal(attr(bounds, "class_size"), length(members))
    for (row in 1:3) {
      for (bound in c("lower", "upper")) {
        member <- bound_member(bounds, bounds$metric[row], bound)
        expect_equal(score(member)[[row]], bounds[[bound]][row])
        expect_identical(SHD(class, member), 0)
      }
    }
  }
})

test_that("arcs inside a component are kept", {
  triangle <- `[<-`(make_clique(3), 2, 1, FALSE)
  expect_identical(attr(score_bounds(diag(0, 3), triangle), "class_size"), 3)
})

test_that("a clique of 12 is bounded without listing its members", {
  withr::local_seed(2)
  true <- upper.tri(diag(12)) * 0.5
  data <- matrix(stats::rnorm(200 * 12), 200) %*% solve(diag(12) - true)
  expect_message(
    bounds <- score_bounds(true, make_clique(12), data),
    "wsSID is left out.*479,001,600"
  )
  # The true order is a member, and so is its reverse, which gets all wrong.
  expect_identical(bounds$metric, c("SID", "sSID"))
  expect_identical(get_bounds_matrix(bounds)[1, ], c(0, 132))
  expect_identical(bounds$lower[2], sSID(true, true != 0, data = data))
})

test_that("a tree's bounds are those of its roots", {
  withr::local_seed(3)
  size <- 40
  parents <- vapply(2:size, function(node) sample.int(node - 1, 1), 0)
  tree <- `[<-`(matrix(FALSE, size, size), cbind(parents, 2:size), TRUE)
  reach <- compute_naive_reachability(tree)
  true <- unname(sample_weight_matrix(size, 0.1))
  scores <- vapply(seq_len(size), function(root) {
    reversed <- tree & rep(reach[, root], each = size)
    SID(true, tree & !reversed | t(reversed))
  }, 0)
  expect_identical(
    get_bounds_matrix(score_bounds(true, tree | t(tree))), t(range(scores))
  )
})

test_that("a single signed DAG keeps its weights", {
  reference <- parse_signed_edges("A-B", "B+C")
  bounds <- score_bounds(reference, parse_signed_edges("A+B", "C+B"))
  expect_identical(get_bounds_matrix(bounds), cbind(c(3, 2.5, 3), c(3, 2.5, 3)))
})

test_that("what cannot be bounded is refused, with the nodes at fault", {
  square <- abs(row(diag(4)) - col(diag(4))) %% 2 == 1
  expect_error(
    score_bounds(diag(0, 4), square), "1, 2, 3, 4", class = "ssid_no_extension"
  )
  expect_error(
    score_bounds(diag(0, 40), make_clique(40)), "40 nodes",
    class = "ssid_class_too_large"
  )
  x <- c(1, 4, 2, 8, 5, 7)
  expect_error(
    score_bounds(diag(0, 3), make_clique(3), cbind(x, 2 * x, rev(x))),
    "parents of 3 are collinear", class = "ssid_rank_deficient"
  )
  expect_error(score_bounds(square, square), "AID")
  expect_error(bound_member(data.frame()), "score_bounds")
})

test_that("refusals are worded plainly, and their advice works", {
  large <- make_clique(120)
  expect_snapshot(score_bounds(diag(0, 120), large), error = TRUE)
  directed <- large & (upper.tri(large) | row(large) <= 3 & col(large) <= 3)
  bounds <- score_bounds(diag(0, 120), directed)
  expect_identical(attr(bounds, "class_size"), 6)

  x <- c(1, 4, 2, 8, 5, 7)
  expect_snapshot(
    score_bounds(diag(0, 3), make_clique(3), cbind(x, 2 * x, rev(x))),
    error = TRUE
  )
  expect_identical(
    get_bounds_matrix(score_bounds(diag(0, 3), make_clique(3))), cbind(0, 0)
  )
})
