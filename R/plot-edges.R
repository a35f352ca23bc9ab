# The plot of score_edges().

#' @rdname sSID-plots
#' @export
plot.ssid_edges <- function(x, ..., top = 25) {
  columns <- c("from", "to", "edit", "change", "weight", "status")
  check_plot_arguments(x, columns, "score_edges", ..., top = top)
  edits <- as.data.frame(x)[which(x$change < 0), ]
  if (nrow(edits) == 0) {
    return(plot_message("No edit in the table improves the score."))
  }
  edits <- edits[order(signif(edits$change, 12)), ]
  subtitle <- format_top_note(
    "best", top, nrow(edits), "edits that improve the score"
  )
  edits <- utils::head(edits, top)
  # If all weights are NA, "->" denotes direction only, not activation.
  unknown_arrow <- if (all(is.na(x$weight))) "->" else "-o"
  arrows <- c(
    "->", "-|", unknown_arrow, unknown_arrow
  )[classify_edge_signs(edits$weight)]
  labels <- paste(edits$edit, edits$from, arrows, edits$to)
  edits$row <- factor(seq_along(labels))
  styles <- get_status_styles()
  edits$status <- factor(edits$status, rownames(styles))
  ggplot2::ggplot(edits, ggplot2::aes(
    .data$change, .data$row,
    colour = .data$status, shape = .data$status
  )) +
    ggplot2::geom_vline(xintercept = 0, colour = get_colour("grey")) +
    ggplot2::geom_segment(ggplot2::aes(xend = 0, yend = .data$row)) +
    ggplot2::geom_point(size = 2.8) +
    build_style_scales(styles, c("colour", "shape"), "Edge") +
    ggplot2::scale_y_discrete(
      limits = rev, labels = stats::setNames(labels, edits$row)
    ) +
    ggplot2::labs(
      x = paste(
        "Change in", attr(x, "metric") %||% "the score", "after this edit alone"
      ),
      y = NULL, subtitle = subtitle
    ) +
    build_results_theme(bars = TRUE)
}
