test_that("DREAM4's true network has the known figures on its knock-outs", {
  network <- read_network(get_extdata_path("dream4_network.tsv"))
  knockouts <- as_effects(
    get_extdata_path("dream4_knockouts.tsv.gz"), "knockout", 4
  )
  scores <- rbind(
    score_effects(knockouts, network),
    score_effects(knockouts, network, paths = "shortest"),
    score_effects(knockouts, network, max_length = 2)
  )
  expect_equal(scores$effects, c(210, 210, 210))
  expect_equal(scores$predicted, c(613, 617, 320))
  expect_equal(scores$right, c(190, 190, 170))
  expect_equal(scores$opposite, c(1, 1, 0))
  expect_equal(round(scores$effect_cor, 6), c(0.526260, 0.524502, 0.655850))
})

test_that("a linear model's exact knock-outs give its own network 1", {
  withr::local_seed(1)
  for (cyclic in rep(c(TRUE, FALSE), 5)) {
    weights <- make_weak_network(7, 0.4, if (cyclic) 0.01 else 2)
    weights[lower.tri(weights) & !cyclic] <- 0
    # Every gene is made at rate 1, until it is held at 0.
    solve_steady_state <- function(knockout = 0) {
      is_active <- seq_len(7) != knockout
      drop(is_active %*% solve(diag(7) - weights %*% diag(is_active)))
    }
    baseline <- solve_steady_state()
    changes <- (t(sapply(1:7, solve_steady_state)) - rep(baseline, each = 7)) *
      sign(baseline)
    dimnames(changes) <- dimnames(weights)
    knockouts <- as_effects(changes, "knockout", 1e-14)
    expect_identical(score_effects(knockouts, weights)$effect_cor, 1)
  }
})

test_that("the columns follow their definitions, in all and by gene", {
  withr::local_seed(2)
  for (trial in 1:8) {
    estimate <- make_weak_network(12)
    estimate[which(estimate != 0)[1:3]] <- NA
    changes <- make_weak_network(12, 0.6, 2)[1:5, -1]
    changes[sample(55, 5)] <- NA
    true <- if (trial %% 2) as_effects(changes, "ko", 1) else
      make_weak_network(12)
    expected <- as.matrix(if (trial %% 2) true else predict_effects(true))
    predicted <- as.matrix(predict_effects(estimate))
    total <- score_effects(true, estimate)
    expect_equal(unlist(total), compute_naive_effect_score(expected, predicted))
    expect_equal(score_effects(true, predict_effects(estimate)), total)

    genes <- score_effects(true, estimate, by = "intervention")
    expect_setequal(genes$node, rownames(expected))
    for (row in 1:3) {
      gene_effects <- expected[genes$node[row], , drop = FALSE]
      expect_equal(
        unlist(genes[row, -1]),
        compute_naive_effect_score(gene_effects, predicted)
      )
    }
    selected <- score_effects(
      true, estimate,
      interventions = rownames(expected)[1:3],
      outcomes = colnames(expected)[2:9]
    )
    expect_equal(
      unlist(selected),
      compute_naive_effect_score(expected[1:3, 2:9], predicted)
    )
  }
})

test_that("wrong signs show, and an empty network has a correlation of 0", {
  star <- data.frame(from = "A", to = c("B", "C"), sign = c(1, -1))
  negated <- score_effects(star, transform(star, sign = -sign))
  expect_equal(c(negated$sign_accuracy, negated$effect_cor), c(0, -1))
  empty <- score_effects(star, star[0, ])
  expect_identical(c(empty$precision, empty$effect_cor), c(NA, 0))
})

test_that("paths run through genes that the experiment did not measure", {
  screen <- as_effects(rbind(A = c(C = 2, D = -0.1)), "knockout", 1)
  chain <- data.frame(
    from = c("A", "B", "D"), to = c("B", "C", "B"), sign = c(-1, 1, 1)
  )
  score <- expect_silent(score_effects(screen, chain))
  expect_equal(unlist(score[1:5]), c(2, 1, 1, 1, 0), ignore_attr = TRUE)
})

test_that("genes that the network lacks are left out or missed, as asked", {
  screen <- as_effects(replace(make_p53_changes(), 6, 2), "knockout", 1)
  network <- make_p53_network()
  expect_error(score_effects(screen, network), class = "ssid_node_mismatch")
  expect_equal(score_effects(screen, network, nodes = "common")$recall, 1)
  expect_equal(score_effects(screen, network, nodes = "union")$recall, 4 / 5)
  network[1:2] <- lapply(network[1:2], tolower)
  expect_error(score_effects(screen, network), "letter case")
  expect_error(
    score_effects(screen, network, nodes = "union"),
    class = "ssid_node_mismatch"
  )
  expect_error(
    score_effects(screen, screen, interventions = "MDM2", outcomes = "MYC"),
    class = "ssid_no_pairs"
  )
})

test_that("experiments that are named after their guides are refused", {
  changes <- make_p53_changes()
  network <- make_p53_network()[-1, ]
  rownames(changes) <- paste0(rownames(changes), "_sg1")
  expect_error(
    score_effects(as_effects(changes, "knockout", 1), network), "gene alone"
  )
  rownames(changes) <- sub("_.*", "", rownames(changes))
  expect_equal(
    score_effects(as_effects(changes, "knockout", 1), network)$effect_cor, 1
  )
})

test_that("undirected edges must first be directed, or read as feedback", {
  loop <- matrix(c(0L, 1L, 1L, 0L), 2, dimnames = list(1:2, 1:2))
  data <- cbind("1" = c(1, 2, 4), "2" = c(1, 3, 4))
  true <- data.frame(from = 1:2, to = 2:1, sign = 1)
  expect_error(score_effects(true, loop, data = data), "reciprocal")
  loop <- as_signed_graph(loop, reciprocal = "cycle")
  expect_equal(score_effects(true, loop, data = data)$right, 2)
})

test_that("errors point between the graph scores and this one", {
  screen <- as_effects(make_p53_changes(), "knockout", 1)
  network <- make_p53_network()
  expect_error(sSID(screen, network), "score_effects", class = "ssid_effects")
  expect_error(sSID(network, network), "score_effects", class = "ssid_cycle")
  expect_equal(score_effects(network, network)$effect_cor, 1)

  path <- get_input_path("seurat_all_markers.csv")
  for (table in list(make_p53_table(), utils::read.csv(path), path)) {
    expect_error(score_effects(table, network), "as_effects")
  }
  path <- get_extdata_path("dream4_knockouts.tsv.gz")
  table <- utils::read.delim(path, row.names = 1)
  for (changes in list(path, as.matrix(table))) {
    expect_error(
      suppressMessages(score_effects(changes, network)), "as_effects"
    )
  }
})

test_that("an unsigned estimate is fitted, with its cycles", {
  network <- utils::read.delim(get_extdata_path("dream4_network.tsv"))
  data <- utils::read.delim(get_extdata_path("dream4_expression.tsv.gz"))
  expect_error(score_effects(network, network[1:2]), class = "ssid_no_signs")
  expect_equal(
    score_effects(network, network[1:2], data = data),
    score_effects(network, fit_signs(network, data))
  )
})

test_that("importances are not taken for activations", {
  withr::local_seed(3)
  knockouts <- as_effects(
    get_extdata_path("dream4_knockouts.tsv.gz"), "knockout", 4
  )
  data <- utils::read.delim(get_extdata_path("dream4_expression.tsv.gz"))
  edges <- utils::read.delim(get_extdata_path("dream4_network.tsv"))[1:2]
  edges$weight <- runif(nrow(edges))
  expect_error(score_effects(knockouts, edges), "importances")
  expect_error(predict_effects(edges), "importances")
  expect_equal(
    score_effects(knockouts, edges, data = data),
    score_effects(knockouts, predict_effects(edges, data = data))
  )
  declared <- predict_effects(as_signed_graph(edges, signed = TRUE))
  expect_setequal(as.data.frame(declared)$sign, 1)
})

test_that("a long search can be stopped", {
  skip_on_cran()
  ring <- as_signed_graph(data.frame(from = 1:1e5, to = c(2:1e5, 1), sign = 1))
  pair <- prepare_pair(ring, ring, new_scoring_options("effect_cor"))
  withr::defer(setTimeLimit())
  setTimeLimit(elapsed = 0.3, transient = TRUE)
  result <- rs_count_effects(pair, FALSE, get_execution_options())
  expect_identical(result$kind, "interrupted")
})
