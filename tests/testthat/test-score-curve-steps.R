test_that("a curve's shared draws give each step's own verdict", {
  withr::local_seed(1)
  true <- simulate_network(40, 80)
  data <- simulate_data(true, 60)$data
  signed <- expand.grid(
    from = true$nodes, to = true$nodes, stringsAsFactors = FALSE
  )
  signed <- signed[sample(which(signed$from != signed$to), 150), ]
  signed$score <- stats::runif(150)
  signed$sign <- sample(c(-1, 1), 150, replace = TRUE)
  columns <- c("chance", "z_score", "p_value", "chance_at_0", "chance_at_1")
  steps <- c(10, 11, 60, 100)
  for (ranking in list(as_ranking(signed), as_ranking(signed[1:3]))) {
    for (metric in c("sSID", "wsSID")) {
      curve <- score_curve(true, ranking, data, steps, metrics = metric, n = 30)
      for (step in seq_along(steps)) {
        alone <- compare_networks(
          true, list(ranking),
          data = data, k = steps[step], metrics = metric, n = 30
        )
        expect_equal(unlist(curve[step, columns]), unlist(alone[columns]))
      }
    }
  }
})

test_that("steps with undirected edges share draws, in batches of any size", {
  withr::local_seed(2)
  columns <- c("chance", "z_score", "p_value", "chance_at_0", "chance_at_1")
  steps <- c(0, 1, 4, 9, 10)
  # The relabellings of 5 nodes are listed, and those of 12 are sampled.
  for (size in c(5, 12)) {
    true <- simulate_network(size, size + 1)
    data <- simulate_data(true, 60)$data
    ranking <- suppressMessages(as_ranking(abs(stats::cor(data))))
    expected <- lapply(steps * (size %/% 4), function(k) {
      suppressMessages(compare_networks(
        true, list(ranking),
        data = data, k = k, metrics = "sSID", n = 130
      ))
    })
    for (batch_size in c(1, 6000, Inf)) {
      local_mocked_bindings(max_batch_size = batch_size)
      curve <- suppressMessages(score_curve(
        true, ranking, data, steps * (size %/% 4),
        metrics = "sSID", n = 130
      ))
      expect_gt(max(curve$completion_count), 1)
      for (step in seq_along(steps)) {
        expect_equal(
          unlist(curve[step, columns]), unlist(expected[[step]][columns])
        )
      }
    }
  }
})
