test_that("every case from exact rational arithmetic is reproduced", {
  edges <- read_cases("edges.tsv")
  cases <- read_cases("expected.tsv")
  for (case in split(cases, cases$case)) {
    graphs <- lapply(c("true", "estimate"), function(graph) {
      own <- edges[edges$case == case$case & edges$graph == graph, ]
      weights <- matrix(0, case$p, case$p)
      weights[cbind(own$from, own$to)] <- own$weight
      as_signed_graph(weights, signed = TRUE)
    })
    compute_scores <- function(...) {
      unname(
        suppress_transpose_warnings(
          compute_three_scores(graphs[[1]], graphs[[2]], 1, ...)
        )
      )
    }
    expect_equal(
      c(compute_scores(), compute_scores("all")[-1]),
      unlist(case[-(1:2)], use.names = FALSE),
      tolerance = 1e-12, label = case$case
    )
  }
})

test_that("Table S1 of the paper is reproduced", {
  reference <- parse_signed_edges("A-B", "B+C")
  estimates <- list(
    parse_signed_edges("A+B", "B+C"), parse_signed_edges("A+B", "C+B")
  )
  score <- function(metric, ...) {
    vapply(estimates, metric, 0, true = reference, ...)
  }
  expect_identical(score(SID), c(0, 3))
  expect_identical(score(sSID), c(1, 2.5))
  expect_identical(score(SHD), c(0, 2))
  expect_equal(score(sSID, lambda = 0.8)[2], 2.2)
})

test_that("scores, scopes and normalisation agree with the naive oracle", {
  withr::local_seed(1)
  for (round in 1:40) {
    size <- sample(2:6, 1)
    true <- sample_weight_matrix(size)
    estimate <- sample_weight_matrix(size)
    lambda <- stats::runif(1)
    sign_pairs <- sample(c("sid_correct", "all"), 1)
    pairs <- compute_naive_pairs(true, estimate)
    expect_equal(
      compute_three_scores(true, estimate, lambda, sign_pairs),
      compute_naive_scores(pairs, lambda, sign_pairs)
    )

    from <- sample.int(size, 2)
    to <- sample.int(size, sample(2:3, 1), replace = TRUE)
    pairs <- pairs[pairs$from %in% from & pairs$to %in% to, ]
    expect_equal(
      compute_three_scores(
        true, estimate, lambda, sign_pairs,
        interventions = rownames(true)[from], outcomes = rownames(true)[to],
        normalize = TRUE
      ),
      compute_naive_scores(pairs, lambda, sign_pairs) / nrow(pairs)
    )
  }
})

test_that("paths of 0.1 * 3 and -0.3 cancel, and a near miss does not", {
  make_triangle <- function(direct) rbind(c(0, 0.1, direct), c(0, 0, 3), 0)
  count_sign_errors <- function(true, estimate) {
    sSID(make_triangle(true), make_triangle(estimate), 1)
  }
  expect_identical(count_sign_errors(-0.3, -1), 0)
  expect_identical(count_sign_errors(1, -0.3), 1)
  expect_identical(count_sign_errors(1, -0.3 + 1e-13), 0)
})

test_that("an arc of weight 0 is structure, with sign 0", {
  zero <- as_signed_graph(rbind(c(0, 1), 0))
  zero$weight <- 0
  expect_identical(
    compute_three_scores(rbind(c(0, 1), 0), zero, 1),
    c(SID = 0, sSID = 1, wsSID = 1)
  )
})

test_that("no bit depends on node order, threads or vector instructions", {
  withr::local_seed(2)
  true <- sample_weight_matrix(220, 0.4, stats::rnorm(50))
  estimate <- true * sample(c(1, 1, 1, -1), length(true), TRUE)
  withr::local_options(sSID.threads = 1)
  expected <- compute_three_scores(true, estimate)
  shuffle_nodes <- function(x, order = sample.int(nrow(x))) x[order, order]
  expect_identical(
    compute_three_scores(shuffle_nodes(true), shuffle_nodes(estimate)), expected
  )
  withr::local_options(sSID.threads = 2, sSID.simd = FALSE)
  expect_identical(compute_three_scores(true, estimate), expected)
})

test_that("graphs with one node or no edges are valid", {
  expect_equal(unname(compute_three_scores(matrix(0), matrix(0))), c(0, 0, 0))
  expect_equal(unname(compute_three_scores(diag(0), diag(0))), c(0, 0, 0))
  expect_identical(sSID(rbind(c(0, -1), 0), matrix(0, 2, 2)), 1)
})

test_that("bad arguments are named, with the user's call", {
  graph <- parse_signed_edges("A-B")
  for (lambda in list(-0.1, 1.1, NA, "0.5", c(0.1, 0.2), NULL)) {
    expect_error(sSID(graph, graph, lambda), "lambda", class = "ssid_argument")
  }
  error <- expect_error(wsSID(graph, graph, lamda = 1), "lamda")
  expect_identical(error$call[[1]], quote(wsSID))
  expect_error(SID(graph, graph, 0.5), "unnamed")
  expect_error(sSID(graph, graph, sign_pairs = "some"), "sign_pairs")
  expect_error(SID(graph, graph, normalize = NA), "normalize")
  expect_error(SID(matrix(0), matrix(0), normalize = TRUE), "no pair")
})

test_that("bad graphs are named, with the nodes involved", {
  chain <- parse_signed_edges("A-B", "B+C")
  expect_error(
    SID(chain, parse_signed_edges("A-B", "B+C", "C+A")),
    "`estimate` has a cycle: A -> B -> C -> A.*break_cycles",
    class = "ssid_cycle"
  )
  expect_error(SID(matrix(0, 2, 3), chain), "`true`.*2 by 3.*square")
  named <- matrix(0, 2, 2, dimnames = rep(list(c("A", "B")), 2))
  for (bad in c(Inf, -Inf, NaN)) {
    expect_error(sSID(named, `[<-`(named, 1, 2, bad)), "A -> B.*Inf or NaN")
  }
  expect_error(
    SID(`dimnames<-`(named, list(c("A", "A"), NULL)), named), "repeated: A"
  )
})

test_that("names stay text in messages", {
  names <- c("100%s%n", "{stop()}", "a\"b'c", "\u00e9\u03b2")
  cycle <- data.frame(from = names, to = names[c(2:4, 1)], sign = 1)
  for (error in list(
    expect_error(SID(cycle, cycle), class = "ssid_cycle"),
    expect_error(
      SID(parse_signed_edges("A+B"), cycle), class = "ssid_node_mismatch"
    ),
    expect_error(SID(cycle[1, ], cycle[1, ], outcomes = paste0(names, "x")))
  )) {
    for (name in names) {
      expect_match(conditionMessage(error), name, fixed = TRUE)
    }
  }
})
