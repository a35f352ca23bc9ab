# The plot of score_pairs().

#' @rdname sSID-plots
#' @export
plot.ssid_pairs <- function(x, ..., top = 50) {
  columns <- c("from", "to", "reason")
  check_plot_arguments(x, columns, "score_pairs", ..., top = top)
  x <- stats::na.omit(x[columns])
  if (nrow(x) == 0) {
    return(plot_message("No pair in the table costs anything."))
  }
  sign_reasons <- c("opposite sign", "missed effect", "unknown sign")
  error_flags <- cbind(x$reason %in% sign_reasons, x$reason != "correct") + 0
  ranked_nodes <- lapply(x[c("from", "to")], function(nodes) {
    counts <- rowsum(error_flags, nodes, reorder = FALSE)
    rownames(counts)[order(-counts[, 1], -counts[, 2])]
  })
  top_nodes <- lapply(ranked_nodes, utils::head, top)
  tiles <- x[x$from %in% top_nodes$from & x$to %in% top_nodes$to, columns]
  tiles[names(top_nodes)] <- Map(factor, tiles[names(top_nodes)], top_nodes)
  # Structural errors often fill whole rows; grey keeps sign errors visible.
  fills <- c(
    "grey78", get_colour(c("vermillion", "blue", "ink", "yellow", "sky")),
    "white"
  )
  font_size <- max(4, min(9, 300 / max(lengths(top_nodes))))
  ggplot2::ggplot(tiles, ggplot2::aes(.data$to, .data$from)) +
    ggplot2::geom_tile(ggplot2::aes(fill = .data$reason)) +
    ggplot2::scale_fill_manual(NULL, values = stats::setNames(fills, reasons)) +
    ggplot2::scale_x_discrete(
      limits = top_nodes$to, guide = build_axis_guide(angle = 90)
    ) +
    ggplot2::scale_y_discrete(
      limits = rev(top_nodes$from), guide = build_axis_guide()
    ) +
    ggplot2::labs(
      x = "Outcome", y = "Intervention",
      subtitle = format_top_note(
        "first", top, max(lengths(ranked_nodes)), "genes"
      )
    ) +
    build_results_theme() +
    ggplot2::theme(
      axis.text = ggplot2::element_text(size = font_size),
      panel.grid.major = ggplot2::element_blank(),
      panel.border = ggplot2::element_rect(NA, "grey50")
    )
}
