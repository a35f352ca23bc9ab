test_that("chance is the mean over all relabellings within the groups", {
  withr::local_seed(1)
  for (round in 1:8) {
    keep_degrees <- round > 4
    size <- if (keep_degrees) 7 else if (round == 1) 4 else 5
    true <- sample_weight_matrix(size, if (keep_degrees) 0.25 else 0.5)
    estimate <- sample_weight_matrix(size, 0.5)
    regulators <- list(
      character(), c("g1", "g4"), NULL, NULL
    )[[(round - 1) %% 4 + 1]]
    is_regulator <- if (is.null(regulators)) {
      rowSums(get_adjacency(true)) > 0
    } else {
      rownames(true) %in% regulators
    }
    keys <- paste(is_regulator, if (keep_degrees) get_degree_keys(true))
    pairs <- lapply(
      list_relabellings(estimate, keys), compute_naive_pairs, true = true
    )
    for (metric in c("SID", "sSID", "wsSID")) {
      result <- compare_networks(
        true, estimate,
        lambda = 0.3, rank_by = metric, regulators = regulators,
        keep_degrees = keep_degrees
      )
      expect_exact_verdict(
        result,
        vapply(pairs, \(pairs) compute_naive_scores(pairs, 0.3)[[metric]], 0)
      )
      empty <- compute_naive_scores(
        compute_naive_pairs(true, diag(0, size)), 0.3
      )
      expect_equal(result$empty, empty[[metric]])
    }
  }
})

test_that("every metric's genes swap only with genes that are scored alike", {
  withr::local_seed(2)
  true <- sample_weight_matrix(7, 0.5, c(1, -1))
  estimate <- sample_weight_matrix(7, 0.5, c(1, -2, 3))
  scope <- list(interventions = paste0("g", 1:6), outcomes = paste0("g", 2:7))
  compare <- function(...) {
    suppress_transpose_warnings(
      do.call(compare_networks, c(list(true, ...), scope))
    )
  }
  regulators <- c("g1", "g2", "g6")
  relabellings <- list_relabellings(estimate, c(1, 2, 3, 3, 3, 2, 4))
  scores <- compare(relabellings, metrics = list_metrics(), n = 0)
  for (metric in list_metrics()) {
    result <- compare(
      estimate,
      metrics = metric, regulators = regulators, keep_degrees = FALSE
    )
    expect_exact_verdict(result, scores[[metric]], 1 * !grepl("ID|SHD", metric))
  }
})

test_that("fitted signs are fitted again for each relabelling", {
  withr::local_seed(3)
  true <- sample_weight_matrix(6, 0.5, c(1, -1))
  estimate <- get_adjacency(sample_weight_matrix(6, 0.5))
  data <- sample_noise(rownames(true))
  # g6 has no samples, so no edge may move to it.
  estimate["g6", ] <- estimate[, "g6"] <- FALSE
  data$g6 <- NULL
  relabellings <- list_relabellings(estimate, c(1, 1, 1, 1, 1, 2))
  fitted <- lapply(relabellings, function(adjacency) {
    weights <- adjacency + 0
    for (child in which(colSums(adjacency) > 0)) {
      parents <- which(adjacency[, child])
      model <- stats::lm(data[[child]] ~ as.matrix(data[parents]))
      weights[parents, child] <- stats::coef(model)[-1]
    }
    weights
  })
  result <- compare_networks(
    true, estimate,
    data = data, regulators = character(), sign_pairs = "all"
  )
  score <- function(weights) {
    compute_naive_scores(
      compute_naive_pairs(true, weights), 0.5, "all"
    )[["sSID"]]
  }
  expect_exact_verdict(result, vapply(fitted, score, 0))

  compare <- function(estimate, data) {
    compare_networks(
      true, estimate,
      data = data, regulators = character(), sign_pairs = "all"
    )
  }
  expect_equal(compare(fit_signs(estimate, data), data), result)
  # Weights from elsewhere move with their edges.
  own <- vapply(list_relabellings(fitted[[1]], rep(1, 6)), score, 0)
  expect_exact_verdict(compare(fitted[[1]], data), own)
  expect_exact_verdict(compare(fit_signs(estimate, data), data[1:20, ]), own)
})

test_that("a screen's relabellings each get their best path length", {
  withr::local_seed(4)
  genes <- paste0("g", 1:9)
  for (round in 1:4) {
    signs <- matrix(
      sample(c(-1, 0, 0, 1), 18, TRUE), 2,
      dimnames = list(genes[1:2], genes)
    )
    signs[cbind(1:2, 1:2)] <- 0
    screen <- as_effects(signs, "overexpression", 0.5)
    keys <- paste(
      c(rowSums(signs != 0), rep(-1, 7)), colSums(signs > 0), colSums(signs < 0)
    )
    estimate <- sample_weight_matrix(9, 0.5, c(1, -1))
    relabellings <- list_relabellings(estimate, keys)
    expect_gt(length(relabellings), 3)
    correlations <- vapply(relabellings, function(network) {
      vapply(c(1, 2, 3, Inf), function(length) {
        predicted <- as.matrix(predict_effects(network, max_length = length))
        scored <- row(signs) != col(signs)
        predicted <- predicted[genes[1:2], genes][scored]
        if (stats::sd(predicted) > 0) cor(signs[scored], predicted) else 0
      }, 0)
    }, numeric(4))
    result <- compare_networks(screen, estimate, keep_degrees = TRUE)
    expect_exact_verdict(result, apply(correlations, 2, max), 1)
    expect_equal(
      result$max_length, c(1, 2, 3, Inf)[which.max(correlations[, 1])]
    )
    result <- compare_networks(
      screen, estimate, keep_degrees = TRUE, max_length = 2
    )
    expect_exact_verdict(result, correlations[2, ], 1)
  }
})

test_that("effects are relabelled like the network that predicts them", {
  withr::local_seed(5)
  screen <- predict_effects(sample_weight_matrix(30, 0.1, c(1, -1)))
  network <- sample_weight_matrix(30, 0.1, c(1, -1))
  estimates <- list(network, predict_effects(network), screen)
  result <- compare_networks(screen, estimates, max_length = Inf, n = 99)
  columns <- c("effect_cor", "chance", "skill", "z_score", "p_value")
  expect_equal(unlist(result[1, columns]), unlist(result[2, columns]))
  expect_identical(result$skill[3], 1)
  baseline <- score_baseline(screen, estimates[[2]], 99, seed = 1)
  expect_equal(baseline$mean, c(result$chance[2], 0))
})

test_that("two groups replace the degrees where those reveal the reference", {
  withr::local_seed(6)
  groups <- character()
  for (round in 1:30) {
    true <- sample_weight_matrix(8, stats::runif(1, 0.1, 0.3))
    adjacency <- get_adjacency(true)
    relabellings <- list_relabellings(adjacency, get_degree_keys(true))
    kept <- mean(vapply(relabellings, \(moved) sum(moved & adjacency), 0))
    groups[round] <- compare_networks(true, true, metrics = "F1", n = 1)$groups
    expect_identical(
      groups[round],
      if (kept > 2 / 3 * sum(adjacency) + 1e-9) "regulators" else "degrees"
    )
  }
  expect_setequal(groups, c("regulators", "degrees"))
  # A large star keeps its share of edges above two thirds, but 150 others move.
  large <- data.frame(
    from = c(rep("hub", 1000), paste0("a", 1:150)),
    to = c(paste0("t", 1:1000), paste0("b", 1:150))
  )
  get_groups <- function(true) {
    compare_networks(true, true, metrics = "F1", n = 1)$groups
  }
  expect_identical(get_groups(large), "degrees")
  expect_identical(get_groups(large[1:1050, ]), "regulators")
})

test_that("padding an estimate with isolated genes changes no verdict", {
  true <- read_luad_edges()
  estimate <- true[c(TRUE, FALSE), ]
  padded <- as_signed_graph(estimate, nodes = c(true$to, paste0("zz", 1:200)))
  plain <- compare_networks(true, estimate, metrics = "F1", n = 9999)
  for (nodes in c("common", "union")) {
    result <- compare_networks(
      true, padded, metrics = "F1", n = 9999, nodes = nodes
    )
    expect_equal(result$chance, plain$chance, tolerance = 0.03)
  }
})

test_that("the baseline and the comparison draw the same relabellings", {
  withr::local_seed(7)
  true <- sample_weight_matrix(40, 0.05)
  estimate <- sample_weight_matrix(40, 0.05)
  verdict <- compare_networks(true, estimate, n = 300, seed = 5)
  baseline <- score_baseline(
    true, estimate, 300,
    metrics = "sSID", nulls = "relabel", seed = 5
  )
  expect_equal(
    c(baseline$mean, baseline$p_value, baseline$z_score),
    c(verdict$chance, verdict$p_value, verdict$z_score)
  )
})

test_that("the same targets for every regulator have no skill on a screen", {
  withr::local_seed(8)
  genes <- paste0("g", 1:300)
  signs <- matrix(
    sample(c(-1, 1, 0, NA), 3000, TRUE, c(1, 1, 6, 1)), 10,
    dimnames = list(paste0("tf", 1:10), genes)
  )
  # Of genes with equal effects, those with more untested pairs cost less.
  targets <- genes[order(-colSums(is.na(signs)))[1:60]]
  guess <- expand.grid(from = rownames(signs), to = targets, sign = 1)
  screen <- as_effects(signs, "overexpression", 0.5)
  result <- compare_networks(screen, guess, n = 99)
  expect_identical(result$groups, "degrees")
  expect_identical(c(result$skill, result$z_score, result$p_value), c(0, 0, 1))
})
