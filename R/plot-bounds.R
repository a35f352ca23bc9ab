# The plot of score_bounds().

#' @rdname sSID-plots
#' @export
plot.ssid_bounds <- function(x, ...) {
  check_plot_arguments(x, c("metric", "lower", "upper"), "score_bounds", ...)
  if (nrow(x) == 0) {
    return(plot_empty_table())
  }
  bounds <- as.data.frame(x)
  bounds$metric <- as_appearance_factor(bounds$metric)
  endpoints <- pivot_scores_longer(bounds, character(), c("lower", "upper"))
  endpoints$hjust <- ifelse(endpoints$metric == "lower", 1, 0)
  endpoints$metric <- rep(bounds$metric, 2)
  endpoints$label <- paste0("  ", format_score(endpoints$score), "  ")
  class_size <- attr(x, "class_size")
  ggplot2::ggplot(endpoints, ggplot2::aes(.data$score, .data$metric)) +
    ggplot2::geom_line(colour = get_colour("blue"), linewidth = 1.5) +
    ggplot2::geom_point(colour = get_colour("blue"), size = 3) +
    ggplot2::geom_text(
      ggplot2::aes(label = .data$label, hjust = .data$hjust),
      size = 3.2
    ) +
    ggplot2::scale_x_continuous(
      limits = c(0, NA), expand = ggplot2::expansion(0.1)
    ) +
    ggplot2::scale_y_discrete(limits = rev) +
    ggplot2::labs(
      x = "Lowest and highest score (lower is better)", y = NULL,
      subtitle = if (!is.null(class_size)) {
        paste(
          "DAGs in the class:",
          format(class_size, big.mark = get_thousands_separator())
        )
      }
    ) +
    build_results_theme(bars = TRUE)
}
