skip_if_not_installed("ggplot2")

true <- parse_signed_edges("A-B", "B+C", "C+D", "A+E")
estimate <- parse_signed_edges("A+B", "B+C", "D+C", "E+C")

test_that("without draws, a comparison shows each score and marks the best", {
  estimates <- list(`{x} 1%` = estimate, same = true, failed = NULL)
  result <- suppressWarnings(
    compare_networks(true, estimates, metrics = "SID", n = 0)
  )
  expect_identical(
    render_layers(plot(result))[[2]]$label,
    c(paste(SID(true, estimate)), "0*", "NA")
  )
  expect_identical(get_axis_labels(plot(result, top = 2)), c("{x} 1%", "same"))
})

test_that("a comparison marks only the winner with an asterisk", {
  true <- read_luad_edges()
  result <- compare_networks(true, list(`{a}` = true[0, ], b = true))
  labels <- render_layers(plot(result))[[2]]$label
  expect_identical(grep("*", labels, fixed = TRUE, value = TRUE), "1.00*")
  expect_match(plot(result)$labels$subtitle, "^Best: b,")
  expect_no_match(render_layers(plot(result[1, ]))[[2]]$label, "[*]")
  expect_match(plot(result[1, ])$labels$subtitle, "^No network beats chance")
})

test_that("several lambdas give one line per estimate", {
  withr::local_seed(1)
  estimates <- replicate(10, sample_weight_matrix(6), simplify = FALSE)
  references <- list(a = sample_weight_matrix(6), b = sample_weight_matrix(6))
  result <- compare_networks(references, estimates, lambda = 0:2 / 2)
  points <- render_layers(plot(result))[[2]]
  expect_equal(sort(points$y), sort(c(result$skill, result$sSID, result$wsSID)))
  expect_length(unique(points$group), 10)
})

test_that("many references give a heat map; a summary shows intervals", {
  edges <- read_luad_edges()
  true <- lapply(1:8, \(row) edges[-row, ])
  result <- compare_networks(
    true, list(a = edges[1:14, ], b = edges[0, ]),
    metrics = "SID", nodes = "union"
  )
  layers <- render_layers(plot(result))
  expect_identical(nrow(layers[[1]]), 16L)
  expect_identical(nrow(layers[[2]]), sum(result$beats_chance))
  result_summary <- summary(result)
  expect_identical(
    render_layers(plot(result_summary))[[2]]$xmax, result_summary$upper
  )
})

test_that("a curve shows its scores, the null interval and the best k", {
  ranking <- cbind(rbind(true, estimate)[1:2], score = 8:1)
  curve <- score_curve(true, ranking, metrics = "SHD")
  layers <- render_layers(plot(curve))
  band <- layers[[1]][layers[[1]]$PANEL == 2, ]
  expect_equal(band$ymin, curve$chance_lower)
  expect_equal(band$ymax, curve$chance_upper)
  expect_identical(layers[[3]]$y, c(curve$skill, curve$SHD))
  expect_equal(c(layers[[4]]$x, layers[[4]]$y), c(4, 4, 1, 0))

  curve <- score_curve(true, ranking, metrics = "SHD", n = 0)
  layers <- render_layers(plot(curve))
  expect_identical(layers[[2]]$y, curve$SHD)
  expect_equal(c(layers[[3]]$x, layers[[3]]$y), c(4, 0))
  expect_length(render_layers(plot(curve[1, ])), 2)
})
