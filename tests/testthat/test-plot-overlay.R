skip_if_not_installed("ggplot2")
skip_if_not_installed("igraph")

true <- parse_signed_edges("A-B", "B+C", "C+D", "A+E")
estimate <- parse_signed_edges("A+B", "B+C", "D+C", "E+C")

format_overlay_edges <- function(true, estimate, ...) {
  plot <- plot_overlay(true, estimate, ...)
  genes <- ggplot2::layer_data(plot, 2)$node
  paste(genes[plot$data$from], genes[plot$data$to], plot$data$kind)
}

test_that("the overlay has each edge once, with its status", {
  expect_setequal(format_overlay_edges(true, estimate), c(
    "A B wrong sign (1)", "B C correct (1)", "D C reversed (1)",
    "E C extra (1)", "A E missing (1)"
  ))
  expect_contains(
    format_overlay_edges(true, estimate, signs = FALSE), "A B correct (2)"
  )
  expect_error(plot_overlay(true, estimate[1:2]), class = "ssid_no_signs")
})

test_that("an edge whose true sign is unknown is not labelled correct", {
  unknown_sign <- transform(true, sign = c(NA, 1, 1, 1))
  expect_contains(
    format_overlay_edges(unknown_sign, estimate), "A B unknown sign (1)"
  )
})

test_that("the missing edge of a 2-cycle is drawn", {
  expect_setequal(
    format_overlay_edges(
      parse_signed_edges("A+B", "B-A"), parse_signed_edges("A+B")
    ),
    c("A B correct (1)", "B A missing (1)")
  )
})

test_that("an overlay omits nodes without visible edges", {
  plot <- plot_overlay(true, estimate, show = "wrong sign")
  expect_identical(render_layers(plot)[[2]]$node, c("A", "B"))
  expect_match(plot$labels$caption, "3 other genes")
  expect_setequal(
    format_overlay_edges(true, estimate, focus = "E"),
    c("E C extra (1)", "A E missing (1)")
  )
  empty <- diag(0, 3)
  expect_match(render_layers(plot_overlay(empty, empty))[[1]]$label, "no edge")
})

test_that("above 200 edges, unshared edges are omitted and captioned", {
  withr::local_seed(1)
  graphs <- replicate(2, sample_weight_matrix(40, 0.2), simplify = FALSE)
  is_true_adjacency <- !(graphs[[1]] %in% 0 & t(graphs[[1]]) %in% 0)
  is_estimated <- !graphs[[2]] %in% 0
  default_plot <- plot_overlay(graphs[[1]], graphs[[2]])
  expect_identical(
    nrow(default_plot$data), sum(is_true_adjacency & is_estimated)
  )
  expect_match(default_plot$labels$caption, "Not drawn: extra .*, missing")
  extra_plot <- plot_overlay(graphs[[1]], graphs[[2]], show = "extra")
  expect_identical(
    nrow(extra_plot$data), sum(is_estimated & !is_true_adjacency)
  )
})
