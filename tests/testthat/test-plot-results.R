skip_if_not_installed("ggplot2")

true <- parse_signed_edges("A-B", "B+C", "C+D", "A+E")
estimate <- parse_signed_edges("A+B", "B+C", "D+C", "E+C")

test_that("a baseline shows the draws, the estimate and the fixed networks", {
  withr::local_seed(2)
  result <- score_baseline(true, estimate, 200, metrics = "sSID")
  layers <- render_layers(plot(result))
  counts <- table(attr(result, "draws")$relabel$sSID)
  bars <- layers[[1]][layers[[1]]$PANEL == 1, ]
  expect_equal((bars$xmin + bars$xmax) / 2, as.numeric(names(counts)))
  expect_equal(bars$ymax, as.vector(counts / max(counts)))
  expect_setequal(layers[[2]]$x, c(result$observed, result$mean[4:5]))
  expect_identical(nrow(render_layers(plot(result[2, ]))[[3]]), 1L)
  expect_match(render_layers(plot(result[4:5, ]))[[1]]$label, "no random draws")
})

test_that("the heat map has a tile for each pair, with sign errors first", {
  result <- score_pairs(true, estimate)
  tiles <- render_layers(plot(result))[[1]]
  expect_identical(
    match(tiles$fill, tiles$fill), match(result$reason, result$reason)
  )
  expect_identical(get_axis_labels(plot(result, top = 1)), "A")
  unsigned <- score_pairs(true[1:2], estimate[1:2], metrics = "SID")
  expect_equal(nrow(render_layers(plot(unsigned))[[1]]), SID(true, estimate))
})

test_that("the gene plot counts all genes by SID, and ranks them by sign", {
  nodes <- new_result(
    list(
      node = LETTERS[1:8], SID = c(12, 12, 11, 11, 11, 5, 0, 0),
      sign_errors = c(0, 0, 0, 0, 0, 1, 3, 2)
    ),
    "ssid_nodes"
  )
  plot <- plot(nodes, top = 2)
  expect_equal(render_layers(plot)[[1]]$x, c(5, 1, 2, 3, 2))
  expect_identical(get_axis_labels(plot), c("SID 0", "SID 5", "SID 11-12"))
  expect_match(plot$data$gene_names[1], "A, B, C and 2")
  expect_identical(get_axis_labels(plot, panel = 2), c("H", "G"))
  ssid_only <- score_nodes(true, estimate)[c("node", "sSID")]
  expect_equal(sum(render_layers(plot(ssid_only))[[1]]$x), sSID(true, estimate))
})

test_that("only edits that improve the score are drawn, best first", {
  edges <- score_edges(true, estimate)
  expect_true(any(edges$change > 0))
  points <- render_layers(plot(edges[rev(seq_len(nrow(edges))), ]))[[3]]
  expect_identical(points$x[order(-points$y)], edges$change[edges$change < 0])
  expect_contains(get_axis_labels(plot(edges)), "flip A -> B")
  expect_match(render_layers(plot(score_edges(true, true)))[[1]]$label, "^No ")
})

test_that("rows of NA, which filtering by `[` can leave, are not drawn", {
  result <- score_pairs(true, estimate)
  expect_identical(nrow(render_layers(plot(result[c(1, NA, 2), ]))[[1]]), 2L)
})

test_that("the bounds plot has a point at each lower and upper bound", {
  bounds <- score_bounds(true, true[1:2], whole_class = TRUE)
  points <- render_layers(plot(bounds))[[2]]
  expect_identical(points$x, c(bounds$lower, bounds$upper))
})

test_that("a perfect estimate can be plotted; invalid arguments are errors", {
  for (result in list(score_pairs(true, true), score_nodes(true, true))) {
    expect_match(render_layers(plot(result))[[1]]$label, "^No ")
    expect_error(plot(result, top = 0), "`top`")
    expect_error(plot(result, tpo = 3), "tpo")
    expect_error(plot(result[1]), "lacks", class = "ssid_argument")
  }
  empty <- diag(0, 3)
  expect_length(render_layers(plot(score_baseline(empty, empty, 5))), 3)
  expect_match(
    render_layers(plot(score_edges(empty, empty)))[[1]]$label, "^No "
  )
})

test_that("results print and plot after subsetting and dplyr verbs", {
  skip_if_not_installed("dplyr")
  withr::local_seed(1)
  ranking <- cbind(rbind(true, estimate)[1:2], score = 8:1)
  expect_robust_result(compare_networks(true, list(a = estimate, b = true)))
  expect_robust_result(score_baseline(true, estimate, 20, metrics = "sSID"))
  expect_robust_result(score_curve(true, ranking, metrics = "SID"))
  expect_robust_result(score_bounds(true, true[1:2], whole_class = TRUE))
  expect_robust_result(score_pairs(true, estimate))
  expect_robust_result(score_nodes(true, estimate))
  expect_robust_result(score_edges(true, estimate))
})

test_that("subsetting keeps the attributes that plots use", {
  nodes <- score_nodes(true, estimate, by = "outcome")
  expect_identical(attr(subset(nodes, SID > 0), "by"), "outcome")
  expect_identical(nodes[, "SID"], nodes$SID)
})

test_that("the thousands separator differs from the decimal mark", {
  expect_identical(format_score(1234.5), "1,234")
  withr::local_options(OutDec = ",")
  expect_identical(
    expect_silent(format_score(c(0.25, 1234))), c("0,25", "1.234")
  )
  expect_identical(expect_silent(format_count(1e6)), "1.000.000")
})
