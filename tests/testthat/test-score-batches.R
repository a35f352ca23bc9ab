test_that("an estimate's rows do not depend on the others in its batch", {
  withr::local_seed(1)
  # The relabellings of 5 nodes are listed, and those of 80 are sampled.
  for (size in c(5, 80)) {
    simulated <- simulate_data(simulate_network(size, 2 * size - 3), 100)
    true <- simulated$truth
    edges <- as.data.frame(true)[c("from", "to", "weight")]
    thin <- \(columns) edges[sample(nrow(edges), 0.8 * nrow(edges)), columns]
    estimates <- list(
      signed = thin(1:3), unsigned = thin(1:2), also_signed = thin(1:3),
      unreadable = mean, also_unsigned = thin(1:2),
      flipped = transform(edges, weight = -weight),
      correlation = abs(stats::cor(simulated$data)),
      effects = predict_effects(true)
    )
    compare <- function(estimates) {
      comparison <- suppressWarnings(suppressMessages(compare_networks(
        true, estimates,
        data = simulated$data, n = 130, lambda = c(0.2, 0.5),
        metrics = c("SID", "sSID", "wsSID", "SHD", "effect_cor", "AUPRC")
      )))
      as.data.frame(comparison)
    }
    together <- compare(estimates)
    expect_identical(
      unique(together$estimate[is.na(together$sSID)]),
      c("unreadable", "effects")
    )
    for (name in names(estimates)) {
      alone <- compare(estimates[name])
      # These are adjusted for the number of estimates.
      columns <- setdiff(names(alone), c("beats_chance", "testable"))
      expect_equal(
        together[together$estimate == name, columns], alone[columns],
        ignore_attr = TRUE
      )
    }
  }
})

test_that("a kernel's error is reported only for the estimate that causes it", {
  true <- parse_signed_edges("A+B", "B+C")
  estimates <- list(
    right = true, cyclic = parse_signed_edges("A+B", "B+C", "C+A"),
    short = parse_signed_edges("A+B")
  )
  expect_warning(
    comparison <- compare_networks(
      true, estimates, metrics = "effect_cor", paths = "all", n = 0
    ),
    class = "ssid_unscored"
  )
  # Of 6 pairs, 3 have a true effect, and `short` predicts 1 of those.
  expected <- stats::cor(c(1, 1, 1, 0, 0, 0), c(1, 0, 0, 0, 0, 0))
  expect_equal(comparison$effect_cor, c(1, NA, expected))
  expect_identical(is.na(comparison$problem), c(TRUE, FALSE, TRUE))
})

test_that("an edited, invalid graph costs only its own row", {
  true <- as_signed_graph(parse_signed_edges("A+B", "B+C"))
  for (directed in list(c(TRUE, NA), c("a", "b"))) {
    invalid <- true
    invalid$directed <- directed
    expect_warning(
      comparison <- compare_networks(true, list(invalid, true), n = 0),
      class = "ssid_unscored"
    )
    expect_identical(comparison$SID, c(NA, 0))
  }
})

test_that("batches keep the order, and are limited in length and size", {
  expect_identical(split_into_batches(rep(1, 7), 3), list(1:3, 4:6, 7L))
  sizes <- max_batch_size * c(0.5, 0.5, 3, 0.25)
  expect_identical(split_into_batches(sizes, 8), list(1:2, 3L, 4L))
})
