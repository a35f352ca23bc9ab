paper <- load_paper_scripts()

test_that("each perturbation changes one thing, and leaves a DAG", {
  withr::local_seed(1)
  for (i in 1:10) {
    graph <- paper$draw_signed_dag(12, 0.3)
    edges <- graph != 0

    added <- paper$add_edges(graph, 0.5)
    expect_equal(added[edges], graph[edges])
    expect_equal(sum(added != 0) - sum(edges), round((66 - sum(edges)) / 2))
    expect_true(all(Reduce(`%*%`, rep(list(abs(added)), 12)) == 0))

    flipped <- paper$flip_signs(graph, 0.5)
    expect_equal(abs(flipped), abs(graph))
    expect_equal(sum(flipped != graph), round(sum(edges) / 2))

    dropped <- paper$drop_edges(graph, 0.5)
    expect_equal(dropped[dropped != graph], numeric(round(sum(edges) / 2)))
  }
})

test_that("simulated samples have the covariance that their weights imply", {
  skip_if_not(rlang::is_installed("pcalg"), "pcalg is not installed")
  model <- withr::with_seed(1, paper$simulate_barabasi(10, sample_size = 1e5))
  implied <- crossprod(solve(diag(10) - model$truth))
  observed <- stats::cov(model$data[, colnames(implied)])
  expect_lt(max(abs(observed - implied)), 0.02)
})

test_that("a held-out patient has no sample in training", {
  patients <- sprintf("TCGA-00-%04d", 1:23)
  barcodes <- c(paste0(patients, "-01"), paste0(patients[1:9], "-11"))
  samples <- paper$parse_tcga_samples(list(
    expression = matrix(0, 32, dimnames = list(barcodes)),
    stage = data.frame(patient = patients, high_stage = c(NA, 1:22 > 15))
  ))
  splits <- paper$make_stage_splits(samples, repeats = 2, folds = 5)
  for (split in splits) {
    training_patients <- substr(c(split$learn, split$train$sample), 1, 12)
    expect_setequal(training_patients, setdiff(patients, split$test$patient))
    expect_setequal(split$test$high_stage, c(FALSE, TRUE))
  }
  tested <- unlist(lapply(splits, function(split) split$test$sample))
  expect_equal(sort(tested), rep(barcodes[2:23], each = 2))
  expect_false(identical(tested[1:22], tested[23:44]))
})

test_that("the areas agree with their definitions, ties included", {
  withr::local_seed(1)
  for (i in 1:20) {
    outcome <- sample(rep(c(TRUE, FALSE), c(i, 12)))
    score <- round(stats::runif(i + 12) + outcome / 4, 1)
    pair_signs <- sign(outer(score[outcome], score[!outcome], "-"))
    precision <- sapply(score[outcome], function(x) mean(outcome[score >= x]))
    expect_equal(
      paper$compute_curve_areas(score, outcome),
      c(AUROC = mean(pair_signs + 1) / 2, AUPRC = mean(precision))
    )
  }
})

test_that("the published winners are the ones that the paper's text names", {
  table_s2 <- paper$read_paper_table("published_table_s2")
  rankings <- paper$compare_rankings(table_s2, table_s2, "pathway")
  tgf <- rankings[rankings$pathway == "TGF", ]
  expect_equal(
    tgf$paper[match(c("SID", "SHD", "sSID"), tgf$metric)],
    c("ICA-LiNGAM", "MMHC_0.01", "GES")
  )
  reversed <- table_s2
  reversed[paper$paper_metrics] <- -table_s2[paper$paper_metrics]
  rankings <- paper$compare_rankings(reversed, table_s2, "pathway")
  expect_equal(rankings$rho, rep(-1, 36))
  expect_false(any(rankings$same))
})

test_that("a tumour's prediction is independent of the rest of its fold", {
  skip_if_not_installed("ranger")
  skip_if_not_installed("globals")
  withr::local_envvar(R_USER_CACHE_DIR = withr::local_tempdir())
  reference <- data.frame(from = "A", to = c("B", "C", "D"))
  withr::local_seed(1)
  patients <- sprintf("TCGA-00-%04d", 1:40)
  high_stage <- rep(c(TRUE, FALSE), 20)
  data <- matrix(
    stats::rnorm(160) + 3 * high_stage, 40,
    dimnames = list(paste0(patients, "-01"), LETTERS[1:4])
  )
  samples <- paper$parse_tcga_samples(list(
    expression = data, stage = data.frame(patient = patients, high_stage)
  ))
  splits <- paper$make_stage_splits(samples, repeats = 2, folds = 2)
  learners <- list(random = paper$make_random_learner(4))
  before <- paper$cross_validate(reference, data, splits, learners)
  expect_true(all(paper$compute_mean_areas(before, high_stage) > 0.9))

  held_out <- splits[[1]]$test$sample
  data[held_out[-1], ] <- stats::rnorm(4 * length(held_out[-1]), sd = 50)
  splits[[1]]$test$high_stage <- !splits[[1]]$test$high_stage
  after <- paper$cross_validate(reference, data, splits, learners)
  expect_identical(after[held_out[1], 1, ], before[held_out[1], 1, ])
})

test_that("each metric's pick is ranked by its precision-recall area", {
  areas <- rbind(AUROC = 0.5, AUPRC = c(a = 0.6, b = 0.8, control = 0.9))
  result <- list(
    scores = data.frame(
      estimate = c("control", "b", "a"),
      SID = c(0, 2, 1), sSID = c(0, 1, 2), wsSID = c(0, 1, 1), SHD = c(0, 2, 1)
    ),
    areas = areas, draws = replicate(3, areas)
  )
  picks <- paper$select_by_metric(result, c("a", "b"))
  expect_equal(picks$pick, c("a", "b", "b", "a", "a"))
  expect_equal(picks$rank, c(2, 1, 1, 2, 2))
  expect_equal(picks$difference[1], "-0.200 (-0.200 to -0.200)")
  expect_equal(paper$build_stage_table(result)$SID, c(1, 2, 0))
})
