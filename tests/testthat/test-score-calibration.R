# A guess that knows the reference's degrees, and nothing else, must reach
# p <= 0.05 about 5% of the time.

withr::local_seed(1)
gene_count <- 60
hub_edges <- cbind(
  from = sample.int(20, 110, TRUE, 1 / 1:20), to = sample(21:60, 110, TRUE)
)
network <- matrix(0, gene_count, gene_count)
network[rbind(hub_edges, cbind(1:10, 11:20))] <- sample(c(-1, 1, 1), 120, TRUE)
dimnames(network) <- rep(list(paste0("g", seq_len(gene_count))), 2)
padding <- paste0("pad", 1:20)
samples <- cbind(
  as.data.frame(
    matrix(
      stats::rnorm(50 * gene_count), 50
    ) %*% solve(diag(gene_count) - network)
  ),
  sample_noise(padding, 50)
)
names(samples) <- c(rownames(network), padding)
effects <- as.matrix(predict_effects(network))[1:20, ]
effects[is.na(effects)] <- 0
references <- list(
  network = network, screen = as_effects(effects, "overexpression", 0.5)
)

# The probability of each edge, up to a factor.
get_degree_products <- function(reference) {
  if (is_effects(reference)) {
    outer(c(rowSums(effects != 0), rep(0, 40)), colSums(effects != 0))
  } else {
    outer(rowSums(network != 0), colSums(network != 0))
  }
}

draw_guess <- function(reference, is_signed = TRUE, is_padded = FALSE) {
  order <- sample.int(gene_count)
  weights <- get_degree_products(reference) * outer(order, order, `<`)
  ends <- arrayInd(sample.int(gene_count^2, 80, prob = weights), dim(network))
  edges <- data.frame(
    from = rownames(network)[ends[, 1]], to = rownames(network)[ends[, 2]]
  )
  edges$sign <- if (is_signed) sample(c(-1, 1), 80, TRUE)
  as_signed_graph(edges, nodes = c(rownames(network), if (is_padded) padding))
}

# Scores with few distinct values tie with their draws, so a rate may be lower.
expect_nominal_rate <- function(p_values, lower = 0.01) {
  count <- length(p_values)
  testthat::expect_lte(
    sum(p_values <= 0.05), stats::qbinom(0.9995, count, 0.05)
  )
  testthat::expect_gte(mean(p_values <= 0.05), lower)
}

test_that("guesses are calibrated for every metric, truth, scope and sign", {
  withr::local_seed(2)
  settings <- expand.grid(
    nodes = c("same", "union", "common"), is_signed = c(TRUE, FALSE),
    stringsAsFactors = FALSE
  )
  for (reference in references) {
    metrics <- if (is_effects(reference)) "effect_cor" else list_metrics()
    expect_identical(
      compare_networks(reference, network, metrics = metrics[1], n = 1)$groups,
      "degrees"
    )
    p_values <- Map(function(nodes, is_signed) {
      replicate(60, suppress_transpose_warnings(score_baseline(
        reference, draw_guess(reference, is_signed, nodes != "same"), 19,
        metrics = metrics, nulls = "relabel", nodes = nodes, data = samples
      ))$p_value)
    }, settings$nodes, settings$is_signed)
    p_values <- array(unlist(p_values), c(length(metrics), 60, nrow(settings)))
    apply(p_values, 1, expect_nominal_rate)
    apply(p_values, c(1, 3), expect_nominal_rate, lower = 0)
  }
})

test_that("the same guesses win if relabellings ignore the degrees", {
  withr::local_seed(3)
  guesses <- replicate(40, draw_guess(network), simplify = FALSE)
  get_rate <- function(...) {
    result <- suppress_transpose_warnings(
      compare_networks(network, guesses, metrics = "F1", ...)
    )
    mean(result$beats_chance)
  }
  expect_gt(get_rate(keep_degrees = FALSE), 0.5)
  expect_identical(get_rate(), 0)
})

test_that("choosing the best k of a random ranking does not beat chance", {
  withr::local_seed(4)
  has_winner <- replicate(60, {
    scores <- get_degree_products(network) * stats::runif(gene_count^2)
    cells <- which(scores > 0 & row(scores) != col(scores), arr.ind = TRUE)
    ranking <- data.frame(
      from = rownames(network)[cells[, 1]], to = rownames(network)[cells[, 2]],
      score = scores[cells]
    )
    curve <- suppress_transpose_warnings(score_curve(
      network, ranking, samples, c(20, 40, 80, 160),
      metrics = "sSID", n = 199
    ))
    any(curve$beats_chance)
  })
  expect_lte(sum(has_winner), stats::qbinom(0.9995, 60, 0.05))
})

test_that("a quarter of a pathway's edges nearly always beat chance", {
  edges <- utils::read.delim(get_shared_path("data", "pathway_references.tsv"))
  withr::local_seed(5)
  beats_chance <- lapply(split(edges[-1], edges$pathway), function(true) {
    replicate(6, {
      quarter <- true[sample.int(nrow(true), ceiling(nrow(true) / 4)), ]
      compare_networks(true, quarter, metrics = "sSID")$beats_chance
    })
  })
  expect_gt(mean(unlist(beats_chance)), 0.85)
})

test_that("a quarter of a random network's edges nearly always beat chance", {
  withr::local_seed(6)
  cells <- which(network != 0)
  quarters <- replicate(40, simplify = FALSE, {
    replace(network, sample(cells, 0.75 * length(cells)), 0)
  })
  result <- compare_networks(network, quarters, metrics = "sSID")
  expect_gt(mean(result$beats_chance), 0.85)
})
