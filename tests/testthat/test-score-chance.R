test_that("the empty network has skill 0 and the truth 1, for every metric", {
  true <- read_luad_edges()
  for (metric in list_metrics()) {
    result <- compare_networks(
      true, list(true[0, ], true),
      metrics = metric, n = 99, normalize = TRUE
    )
    expect_identical(result$skill, c(0, 1))
    expect_identical(result$p_value, c(1, 0.01))
    expect_identical(result$beats_chance, c(FALSE, TRUE))
  }
})

test_that("guesses reach p <= 0.05 about 5% of the time", {
  withr::local_seed(3)
  true <- read_luad_edges()
  genes <- union(true$from, true$to)
  sample_signs <- \(count) sample(c(-1, 1), count, TRUE)
  sample_regulator_edges <- function() {
    order <- c(sample(unique(true$from)), setdiff(genes, true$from))
    candidates <- which(
      upper.tri(diag(24)) & row(diag(24)) <= 5, arr.ind = TRUE
    )
    ends <- candidates[sample.int(nrow(candidates), 40), ]
    data.frame(
      from = order[ends[, 1]], to = order[ends[, 2]], sign = sample_signs(40)
    )
  }
  sample_complete_dag <- function() {
    ends <- utils::combn(sample(genes), 2)
    data.frame(
      from = ends[1, ], to = ends[2, ], sign = sample_signs(ncol(ends))
    )
  }
  for (guess in list(sample_complete_dag, sample_regulator_edges)) {
    guesses <- replicate(300, guess(), simplify = FALSE)
    result <- suppress_transpose_warnings(
      compare_networks(true, guesses, metrics = "sSID")
    )
    significant_count <- sum(result$p_value <= 0.05)
    expect_gte(significant_count, stats::qbinom(0.001, 300, 0.05))
    expect_lte(significant_count, stats::qbinom(0.999, 300, 0.05))
    expect_lt(abs(mean(result$skill)), 0.03)
    expect_false(any(result$beats_chance))
  }
  # Free relabelling takes the list of regulators for a discovery.
  free <- compare_networks(true, guesses[1:20], regulators = character())
  expect_true(all(free$beats_chance))
})

test_that("half of TGF's edges beat chance, even among false ones", {
  edges <- utils::read.delim(get_shared_path("data", "pathway_references.tsv"))
  true <- as.matrix(as_signed_graph(edges[edges$pathway == "TGF", ]))
  withr::local_seed(4)
  for (false in c(0, 1, 3) * 112) {
    estimates <- replicate(
      20, sample_half_with_false_edges(true, false), simplify = FALSE
    )
    result <- compare_networks(true, estimates, metrics = "sSID")
    expect_gt(mean(result$beats_chance), 0.7)
  }
})

test_that("half of the shipped reference beats chance among false edges", {
  true <- as.matrix(as_signed_graph(read_luad_edges()))
  withr::local_seed(5)
  estimates <- replicate(
    20, sample_half_with_false_edges(true, 14), simplify = FALSE
  )
  expect_gt(mean(compare_networks(true, estimates)$beats_chance), 0.5)
})

test_that("beating chance is adjusted among one reference's estimates", {
  withr::local_seed(6)
  true <- list(
    a = sample_weight_matrix(12, 0.3), b = sample_weight_matrix(12, 0.3)
  )
  drop_random_edges <- \(x) replace(x, stats::runif(144) < 0.7 & !x %in% -1, 0)
  estimates <- replicate(8, drop_random_edges(true$a), simplify = FALSE)
  result <- compare_networks(true, estimates, lambda = c(0.2, 0.6))
  adjusted <- stats::ave(
    result$p_value, result$reference, result$lambda,
    FUN = \(p) stats::p.adjust(p, "BH")
  )
  expect_identical(result$beats_chance, adjusted <= 0.05)
  expect_setequal(result$beats_chance, c(TRUE, FALSE))
})

test_that("draws follow seed, and leave R's random numbers alone", {
  withr::local_seed(7)
  true <- sample_weight_matrix(30, 0.1)
  estimate <- sample_weight_matrix(30, 0.1)
  state <- .Random.seed
  first <- compare_networks(true, estimate)
  expect_identical(.Random.seed, state)
  expect_identical(first$draws, 999L)
  set.seed(8)
  withr::local_options(sSID.threads = 1)
  expect_identical(compare_networks(true[30:1, 30:1], estimate), first)
  expect_identical(
    compare_networks(true, list(true, estimate))$chance[2], first$chance
  )
  second <- compare_networks(true, estimate, seed = 2)
  expect_false(second$chance == first$chance)
  expect_false("skill" %in% names(compare_networks(true, estimate, n = 0)))
})

test_that("large references get fewer draws, and never under 199", {
  draws <- function(size) {
    star <- data.frame(from = "hub", to = paste0("g", 1:size))
    compare_networks(star, star[1:2, ], metrics = "SHD", cpdag = FALSE)$draws
  }
  expect_identical(vapply(c(4000, 6000, 16000), draws, 0L), c(999L, 499L, 199L))
})

test_that("regulators are checked", {
  true <- read_luad_edges()
  compute_chance <- \(...) compare_networks(true, true[1:9, ], ...)$chance
  expect_identical(
    compute_chance(regulators = c(true$from, "SOX2")), compute_chance()
  )
  expect_error(
    compute_chance(regulators = "Tp53"), "case",
    class = "ssid_node_mismatch"
  )
  expect_error(
    compute_chance(regulators = 1:3), "names", class = "ssid_argument"
  )
  expect_error(compute_chance(n = -1), "`n`")
  expect_error(compute_chance(seed = "a"), "`seed`")
  expect_error(compute_chance(rank_by = "F2"), "`rank_by`")
})
