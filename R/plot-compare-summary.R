# Plots of a comparison across many references.

#' @rdname sSID-plots
#' @export
plot.ssid_summary <- function(x, ..., top = 25) {
  check_plot_arguments(x, summary_columns, "summary", ..., top = top)
  if (nrow(x) == 0) {
    return(plot_empty_table())
  }
  if (all(is.na(x$mean_skill))) {
    return(plot_message("There is no skill to plot without random draws."))
  }
  ranked <- unique(x$estimate)
  shown <- x[x$estimate %in% utils::head(ranked, top) & !is.na(x$mean_skill), ]
  shown$estimate <- as_appearance_factor(shown$estimate)
  shown$label <- paste0(
    "beats chance ", shown$beats_chance, "/", shown$references, ", wins ",
    shown$wins
  )
  shown$end <- pmax(shown$upper, shown$mean_skill, 0, na.rm = TRUE)
  ggplot2::ggplot(shown, ggplot2::aes(.data$mean_skill, .data$estimate)) +
    ggplot2::geom_vline(xintercept = 0, colour = get_colour("grey")) +
    ggplot2::geom_linerange(
      ggplot2::aes(xmin = .data$lower, xmax = .data$upper),
      colour = get_colour("blue"), na.rm = TRUE
    ) +
    ggplot2::geom_point(colour = get_colour("blue"), size = 2.5) +
    ggplot2::geom_text(
      ggplot2::aes(max(.data$end), label = paste("  ", .data$label)),
      hjust = 0, size = 3
    ) +
    (if (has_distinct_values(x$lambda)) {
      ggplot2::facet_wrap("lambda", ncol = 1, labeller = ggplot2::label_both)
    }) +
    ggplot2::scale_x_continuous(expand = ggplot2::expansion(c(0.05, 0.55))) +
    ggplot2::scale_y_discrete(limits = rev) +
    ggplot2::labs(
      x = "Mean skill, with its 95% interval (0 is chance, 1 the truth)",
      y = NULL,
      subtitle = wrap_sentences(c(
        summary_text(x),
        format_top_note("best", top, length(ranked), "estimates")
      ))
    ) +
    build_results_theme(bars = TRUE)
}

# `long` has the skills of build_comparison_data().
plot_skill_tiles <- function(long) {
  long$mark <- factor(
    ifelse(long$is_starred, "wins", "beats chance"), c("wins", "beats chance")
  )
  ggplot2::ggplot(long, ggplot2::aes(.data$reference, .data$estimate)) +
    ggplot2::geom_tile(ggplot2::aes(fill = .data$score), colour = "white") +
    ggplot2::geom_point(
      ggplot2::aes(shape = .data$mark), long[long$is_highlighted, ],
      size = 1.2
    ) +
    ggplot2::scale_fill_gradient2(
      "Skill",
      low = get_colour("vermillion"), mid = "grey95", high = get_colour("sky"),
      na.value = "white"
    ) +
    ggplot2::scale_shape_manual(
      NULL,
      values = c(wins = 8, "beats chance" = 20)
    ) +
    ggplot2::scale_x_discrete(guide = build_axis_guide(angle = 90)) +
    ggplot2::scale_y_discrete(limits = rev) +
    ggplot2::labs(x = NULL, y = NULL) +
    build_results_theme() +
    ggplot2::theme(
      panel.grid = ggplot2::element_blank(),
      axis.text.x = ggplot2::element_text(size = 7),
      legend.key.width = grid::unit(10, "mm")
    )
}
