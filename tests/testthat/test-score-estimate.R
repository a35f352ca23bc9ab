as_undirected <- function(edges) {
  adjacency <- as.matrix(as_signed_graph(edges)) != 0
  adjacency | t(adjacency)
}

test_that("a class scores the mean of its members, between their bounds", {
  withr::local_seed(1)
  true <- parse_signed_edges("A-B", "B+C", "C+D", "D-E", "E+F", "C+G")
  data <- sample_noise(LETTERS[1:7])
  tree <- as_undirected(true)
  # A tree's class has one member for each root.
  orient_from_root <- function(root) {
    depth <- replace(rep(Inf, 7), root, 0)
    for (step in 1:6) {
      depth <- pmin(depth, apply(tree, 1, \(by) min(depth[by]) + 1))
    }
    tree & outer(depth, depth, `<`)
  }
  metrics <- c("SID", "sSID", "wsSID", "effect_cor")
  compare <- function(estimates, ...) {
    suppress_transpose_warnings(compare_networks(
      true, estimates, ...,
      data = data, metrics = c(metrics, "signed_F1")
    ))
  }
  both <- compare(list(tree), lambda = c(0.3, 0.9))
  expect_identical(both$completion_count, c(7L, 7L))
  for (row in split(both, both$lambda)) {
    members <- compare(lapply(1:7, orient_from_root), lambda = row$lambda)
    for (metric in metrics) {
      expect_equal(
        unlist(
          row[paste0(metric, c("", "_lower", "_upper"))], use.names = FALSE
        ),
        c(mean(members[[metric]]), range(members[[metric]]))
      )
    }
    expect_equal(row$signed_F1, mean(members$signed_F1))
    expect_equal(row$chance, mean(members$chance))
  }
  expect_output(print(both), "orientations: 1 [(]6[)].*Bounds of sSID")
})

test_that("a sampled class has the exact bounds of score_bounds()", {
  withr::local_seed(2)
  true <- sample_weight_matrix(6, 0.5, c(1, -1))
  clique <- `dimnames<-`(make_clique(6), dimnames(true))
  data <- sample_noise(rownames(true))
  row <- compare_networks(true, clique, data = data, n = 0)
  bounds <- score_bounds(true, clique, data)
  expect_identical(row$completion_count, 100L)
  for (bound in c("lower", "upper")) {
    columns <- paste0(bounds$metric, "_", bound)
    expect_equal(unlist(row[columns], use.names = FALSE), bounds[[bound]])
  }
})

test_that("cycles are cut for the metrics that need it, and for no other", {
  true <- parse_signed_edges("A-B", "B+C", "C+D")
  cyclic <- parse_signed_edges("A-B", "B+C", "C+A", "C+D")
  row <- compare_networks(true, cyclic, metrics = list_metrics())
  acyclic <- suppressMessages(break_cycles(cyclic))
  expect_identical(c(row$cut_count, row$completion_count), c(1L, 1L))
  expect_equal(
    c(row$sSID, row$SHD, row$oset_AID),
    c(sSID(true, acyclic), SHD(true, acyclic), AID(true, acyclic, "oset"))
  )
  expect_equal(c(row$TP, row$FP, row$F1), c(3, 1, 6 / 7))
  expect_equal(row$effect_cor, score_effects(true, cyclic)$effect_cor)
  expect_output(print(row), "cut to break cycles: estimate [(]1[)]")
  expect_identical(compare_networks(true, cyclic, metrics = "F1")$cut_count, 0L)
  expect_error(sSID(true, cyclic), class = "ssid_cycle")
})

test_that("a graph that stands for no DAG gets every score", {
  withr::local_seed(3)
  true <- parse_signed_edges("A+B", "B+C", "C+D", "A-D")
  square <- cyclic <- as_undirected(true)
  cyclic[cbind(c(2, 3, 3), c(1, 2, 1))] <- c(FALSE, FALSE, TRUE)
  result <- suppress_transpose_warnings(compare_networks(
    true, list(square, cyclic),
    data = sample_noise(LETTERS[1:4]), metrics = list_metrics()
  ))
  expect_false(anyNA(result[c(list_metrics(), "skill", "z_score", "p_value")]))
  expect_identical(result$cut_count, 0:1)
  expect_identical(result$undirected_count, c(4L, 2L))
})

test_that("bnlearn's learners and a correlation matrix all get a verdict", {
  skip_if_not_installed("bnlearn")
  withr::local_seed(4)
  data <- read_luad_samples()
  strength <- bnlearn::boot.strength(data, R = 4, algorithm = "hc")
  estimates <- suppressWarnings(list(
    pc = bnlearn::pc.stable(data), aracne = bnlearn::aracne(data),
    averaged = bnlearn::averaged.network(strength), cor = stats::cor(data)
  ))
  result <- suppressMessages(compare_networks(
    read_luad_edges(), estimates,
    data = data, metrics = list_metrics(), n = 19
  ))
  expect_false(anyNA(result[c(list_metrics(), "skill", "z_score", "p_value")]))
})

test_that("neither names nor column order earn a correlation matrix skill", {
  withr::local_seed(5)
  size <- 20
  skills <- replicate(25, {
    true <- diag(0, size)
    cells <- sample(which(upper.tri(true)), 30)
    true[cells] <- sample(c(-1, 1), 30, TRUE) * stats::runif(30, 0.5, 1)
    data <- matrix(stats::rnorm(200 * size), 200) %*% solve(diag(size) - true)
    get_skill <- function(names, columns = seq_len(size)) {
      dimnames(true) <- list(names, names)
      colnames(data) <- names
      suppressMessages(compare_networks(
        true, stats::cor(data[, columns]),
        metrics = "sSID", n = 100, keep_degrees = FALSE
      ))$skill
    }
    names <- sprintf("g%02d", seq_len(size))
    c(get_skill(names), get_skill(rev(names)), get_skill(names, size:1))
  })
  expect_equal(skills[3, ], skills[1, ])
  expect_lt(abs(mean(skills[1, ] - skills[2, ])), 0.03)
})

test_that("a score is never missing because another cannot be computed", {
  true <- parse_signed_edges("A-B", "B+C")
  estimates <- list(class = as_undirected(true), unsigned = true[1:2])
  expect_warning(
    result <- compare_networks(true, estimates, metrics = list_metrics()),
    class = "ssid_unscored"
  )
  # The class's members A -> B -> C, A <- B -> C and A <- B <- C.
  expect_equal(result$SID, c(mean(c(0, 3, 6)), 0))
  expect_identical(result$TP, c(1, 2))
  missing <- Filter(anyNA, as.list(result)[list_metrics()])
  expect_named(missing, c("sSID", "wsSID", "effect_cor", "signed_F1"))
  expect_match(result$problem, "`data`")
})

test_that("a discrete bn.fit has its SID and SHD", {
  skip_if_not_installed("bnlearn")
  dag <- bnlearn::model2network("[A][C][F][B|A][D|A:C][E|B:F]")
  fit <- bnlearn::bn.fit(dag, bnlearn::learning.test)
  true <- data.frame(bnlearn::arcs(dag), sign = 1)
  expect_warning(result <- compare_networks(true, fit), class = "ssid_unscored")
  expect_identical(c(result$SID, result$SHD, result$sSID), c(0, 0, NA))
})

test_that("a ranking is cut at k, by default the reference's edges", {
  true <- read_luad_edges()
  data <- read_luad_samples()
  regulators <- unique(true$from)
  scores <- abs(stats::cor(data))[regulators, setdiff(names(data), regulators)]
  ranking <- as.data.frame(as.table(scores), stringsAsFactors = FALSE)
  names(ranking) <- c("regulatoryGene", "targetGene", "weight")
  for (k in list(NULL, 12)) {
    top <- top_edges(ranking, k %||% 27)
    result <- compare_networks(
      true, list(ranking, scores, top), data = data, k = k
    )
    expect_equal(result$k, c(k %||% 27, k %||% 27, NA))
    expect_identical(result$sSID, rep(sSID(true, top, data = data), 3))
    expect_identical(result$skill[1:2], result$skill[c(3, 3)])
  }
})

test_that("a ranking's top k is taken among the scored pairs", {
  true <- read_luad_edges()
  outside <- data.frame(from = "other", to = paste0("x", 1:40))
  ranking <- cbind(rbind(outside, true[1:2]), importance = 67:1)
  result <- compare_networks(true, ranking, metrics = "F1", nodes = "common")
  expect_equal(c(result$k, result$TP, result$FP), c(27, 27, 0))
  result <- compare_networks(
    true, ranking[-(1:40), ],
    metrics = "F1", interventions = "MYC"
  )
  expect_equal(c(result$k, result$F1), c(sum(true$from == "MYC"), 1))
})

test_that("the edge metrics see a ranking's top k with its cycles", {
  true <- parse_signed_edges("A+B", "B+C", "C+A")
  ranking <- data.frame(
    from = c("A", "B", "C", "A"), to = c("B", "C", "A", "C"), importance = 4:1
  )
  expect_identical(compare_networks(true, ranking, metrics = "F1")$F1, 1)
})

test_that("all estimates of a reference are scored on the same pairs", {
  true <- read_luad_edges()
  estimates <- list(small = true[1:2, ], larger = true[3:12, ])
  genes <- union(true$from[1:12], true$to[1:12])
  result <- compare_networks(true, estimates, nodes = "common", n = 9)
  expect_identical(result$P, rep(length(genes), 2))
  expect_equal(result$SID, unname(vapply(estimates, function(estimate) {
    SID(true, estimate, interventions = genes, outcomes = genes)
  }, 0)))
  expect_match(
    paste(capture.output(result), collapse = " "),
    paste("on", length(genes) * (length(genes) - 1), "pairs .* has 552")
  )
  estimates$small <- rbind(true[1:2, ], list("new", "TP53", 1))
  result <- compare_networks(true, estimates, nodes = "union", n = 0)
  expect_identical(result$pair_count, c(600, 600))
})

test_that("an experiment is judged by effect_cor, in all three functions", {
  network <- read_network(get_extdata_path("dream4_network.tsv"))
  screen <- as_effects(
    get_extdata_path("dream4_knockouts.tsv.gz"), "knockout", 4
  )
  result <- compare_networks(screen, network, n = 99)
  expect_equal(result$effect_cor, 0.655850, tolerance = 1e-6)
  expect_identical(result$max_length, 2)
  expect_true(result$beats_chance)
  expect_equal(
    compare_networks(screen, network, max_length = Inf, n = 0)$effect_cor,
    0.526260,
    tolerance = 1e-6
  )
  baseline <- score_baseline(screen, network, 19, keep_degrees = FALSE)
  expect_identical(baseline$observed, rep(result$effect_cor, 5))
  expect_identical(baseline$p_value, c(0.05, 0.05, 0.05, NA, NA))

  data <- utils::read.delim(
    get_extdata_path("dream4_expression.tsv.gz")
  )[network$nodes]
  ranking <- abs(stats::cor(data))[1:20, 21:100]
  curve <- score_curve(screen, ranking, data, k = 50, n = 0)
  expect_equal(
    curve$effect_cor,
    score_effects(screen, top_edges(ranking, 50, data))$effect_cor
  )
  expect_error(
    compare_networks(screen, network, metrics = "sSID"), "effect_cor",
    class = "ssid_effects"
  )
  expect_error(compare_networks(network, network), "effect_cor")
  expect_equal(
    compare_networks(network, network, metrics = "effect_cor")$skill, 1
  )
})

test_that("a ranking may lack genes of the reference, even as a matrix", {
  scores <- abs(stats::cor(read_luad_samples()[1:10]))
  result <- compare_networks(read_luad_edges(), scores, metrics = "SID", n = 0)
  expect_identical(c(result$P, result$k), c(24L, 27L))
})
