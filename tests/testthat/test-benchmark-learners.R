learners <- list(columns = learn_by_column_order, random = learn_random_dag)

test_that("each row has the scores of its learner's estimate on its data", {
  simulation <- simulate_data(simulate_network(8, 10), 50)
  benchmark <- run_small_benchmark(
    learners,
    true = \(sample_size) simulation, lambda = c(0.2, 0.7)
  )
  expect_identical(nrow(benchmark), 8L)
  reordered <- benchmark[c(7, 2, 4), ]
  for (row in 1:3) {
    expect_identical(get_truth(reordered, row), simulation$truth)
    expected <- compare_networks(
      simulation$truth, get_estimate(reordered, row),
      data = simulation$data, lambda = reordered$lambda[row], n = 0
    )
    columns <- c("SID", "sSID", "wsSID", "SHD", "TP", "FP")
    expect_equal(.subset(reordered[row, ], columns), .subset(expected, columns))
  }
  # An estimate without names is in the order of the shuffled columns.
  edges <- as.data.frame(get_estimate(benchmark, 1))
  correlations <- abs(stats::cor(simulation$data))
  expect_true(all(correlations[cbind(edges$from, edges$to)] > 0.4))
  expect_equal(nrow(edges), (sum(correlations > 0.4) - 8) / 2)
  expect_error(get_estimate(benchmark, 9), "row.*1 to 8")
})

test_that("a row depends on seed, and not on the rest of the design", {
  withr::local_seed(1)
  state <- .Random.seed
  networks <- list(a = simulate_network(6, 6), b = simulate_network(8, 10))
  full <- run_small_benchmark(
    learners,
    true = networks, sample_sizes = c(20, 50), replicates = 3
  )
  run_subset <- \(...) run_small_benchmark(learners[2], true = networks[2], ...)
  is_shared <- full$learner == "random" & full$reference == "b" &
    full$sample_size == 50 & full$replicate <= 2
  expect_identical(drop_timings(run_subset()), drop_timings(full[is_shared, ]))
  expect_false(identical(run_subset(seed = 2)$skill, full$skill[is_shared]))
  expect_identical(.Random.seed, state)
})

test_that("a learner that uses only the column order has no skill", {
  skip_on_cran()
  nodes <- sprintf("V%02d", 1:12)
  true <- matrix(0, 12, 12, dimnames = list(nodes, nodes))
  true[col(true) - row(true) == 1 | col(true) - row(true) == 3] <- -1
  connect_all <- \(data) upper.tri(diag(ncol(data)))
  benchmark <- run_small_benchmark(
    list(columns = connect_all),
    true = true, replicates = 60, metrics = "SID", regulators = character(),
    n = 99
  )
  expect_lt(abs(mean(benchmark$skill)), 0.05)
  expect_equal(SID(unname(true), connect_all(true)), 0)
})

test_that("an error or a warning stays in its row", {
  faulty <- list(
    stops = \(data) stop("singular {matrix} 100%"),
    warns = function(data) {
      warning("no convergence")
      learn_by_column_order(data)
    },
    no_graph = \(data) 1:3,
    wrong_node = \(data) data.frame(from = "other", to = names(data)[1]),
    empty = \(data) diag(0, ncol(data))
  )
  expect_warning(
    benchmark <- run_small_benchmark(c(faulty, learners), replicates = 1),
    "3 of 7 estimates.*singular \\{matrix\\}",
    class = "ssid_unscored"
  )
  expect_identical(which(!is.na(benchmark$error)), c(1L, 3L, 4L))
  expect_match(benchmark$error[4], "not columns of the data: other")
  expect_identical(benchmark$warning[1:2], c(NA, "no convergence"))
  scores <- drop_timings(benchmark)[c("SID", "sSID", "SHD", "skill")]
  expect_equal(scores[c(1, 3, 4), ], scores[c(5, 5, 5), ], ignore_attr = TRUE)
  expect_equal(scores[2, 1:3], scores[6, 1:3], ignore_attr = TRUE)
  expect_null(get_estimate(benchmark, 1))
  expect_match(capture_paragraph(benchmark), "stops in 1 of 1 runs")
})

test_that("real data are subsampled by row, on the reference's nodes", {
  path <- system.file("extdata", "luad_expression.tsv.gz", package = "sSID")
  expression <- utils::read.delim(path, row.names = 1)
  edges <- read_luad_edges()[1:8, ]
  datasets <- list()
  record <- function(data) {
    datasets[[length(datasets) + 1]] <<- data
    learn_by_column_order(data)
  }
  benchmark <- run_small_benchmark(
    list(a = record, b = record),
    true = edges, data = path, sample_sizes = NULL
  )
  expect_identical(datasets[[1]], datasets[[2]])
  expect_false(setequal(rownames(datasets[[1]]), rownames(datasets[[3]])))
  data <- datasets[[3]]
  expect_setequal(names(data), c(edges$from, edges$to))
  expect_equal(nrow(data), ceiling(0.8 * nrow(expression)))
  expect_equal(data, expression[rownames(data), names(data)])
  expect_match(capture_paragraph(benchmark), "overlapping subsamples")
})

test_that("simulated data use two groups, and cycles get other metrics", {
  true <- simulate_network(40, 80)
  get_chance <- function(...) {
    run_small_benchmark(learners[1], true = true, replicates = 1, ...)$chance
  }
  expect_identical(get_chance(), get_chance(keep_degrees = FALSE))
  expect_false(get_chance() == get_chance(keep_degrees = TRUE))
  path <- system.file("extdata", "dream4_network.tsv", package = "sSID")
  rankings <- list(named = stats::cor, unnamed = \(x) unname(stats::cor(x)))
  cyclic <- run_small_benchmark(rankings, true = path, replicates = 1)
  expect_identical(attr(cyclic, "rank_by"), "effect_cor")
  expect_gt(cyclic$AUROC[1], 0.8)
  expect_equal(cyclic$AUROC[2], cyclic$AUROC[1])
})

test_that("a score that cannot be computed is the empty network's", {
  learners <- list(
    complete = \(data) upper.tri(diag(8)), empty = \(data) diag(0, 8)
  )
  expect_warning(
    benchmark <-
      run_small_benchmark(learners, sample_sizes = 5, replicates = 1),
    "too few rows"
  )
  expect_identical(is.na(benchmark$problem), c(FALSE, TRUE))
  expect_equal(benchmark$sSID[1], benchmark$sSID[2])
  expect_equal(benchmark$skill, c(0, 0))
  expect_equal(benchmark$edges, c(28, 0))
})

test_that("a bn.fit and an experiment can be references", {
  skip_if_not_installed("bnlearn")
  dag <- bnlearn::model2network("[A][C][F][B|A][D|A:C][E|B:F]")
  benchmark <- run_small_benchmark(
    list(oracle = \(data) dag),
    true = bnlearn::bn.fit(dag, bnlearn::learning.test), metrics = "SID"
  )
  expect_equal(benchmark$SID, c(0, 0))
  network <- simulate_network(8, 10)
  benchmark <- run_small_benchmark(
    list(graph = \(data) network, effects = \(data) predict_effects(network)),
    true = predict_effects(network), data = simulate_data(network, 60)$data
  )
  expect_equal(benchmark$effect_cor, rep(1, 4))
})

test_that("invalid arguments are refused before any learner runs", {
  log_path <- withr::local_tempfile()
  logging <- list(logging = make_logging_learner(log_path))
  run <- \(...) run_small_benchmark(logging, ...)
  network <- simulate_network(8, 10)
  data <- simulate_data(network, 60)$data
  expect_error(run_small_benchmark(unname(logging)), "unique names")
  expect_error(run_small_benchmark(learn_random_dag), "list of functions")
  expect_error(run(lamda = 1), "lamda")
  expect_error(run(timeout = 0), "timeout")
  expect_error(run(replicates = 0), "replicates")
  expect_error(run(output_directory = 1), "output_directory")
  expect_error(run(data = data, sample_sizes = 61), "sample_sizes.*2 to 60")
  expect_error(run(data = data[-1]), "G1")
  expect_error(run(data = t(data)), "must be in rows")
  expect_error(run(true = list(a = network, b = \(n) 1)), "reference b")
  expect_error(run(true = \(n) 1, data = data), "must be\\s+NULL")
  expect_identical(count_lines(log_path), 0L)
})
