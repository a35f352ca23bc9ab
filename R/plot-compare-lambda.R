# The plot of a comparison at several lambdas.

# The seven estimates with the most wins get a colour each; the others are grey.
plot_lambda_lines <- function(long) {
  long <- long[!is.na(long$score), ]
  win_counts <- tapply(long$is_starred, long$estimate, sum)
  top_estimates <- utils::head(names(sort(-win_counts)), 7)
  long$legend_key <- factor(long$estimate, top_estimates)
  colours <- get_colour(
    c("blue", "vermillion", "green", "orange", "purple", "sky", "ink")
  )
  format_labels <- \(names) replace(names, is.na(names), "others")
  facet_columns <- c(if (nlevels(long$reference) > 1) "reference", "metric")
  long$draw_order <- -xtfrm(addNA(long$legend_key)) * nlevels(long$estimate) +
    xtfrm(long$estimate)
  ggplot2::ggplot(long, ggplot2::aes(
    .data$lambda, .data$score,
    group = .data$draw_order, colour = .data$legend_key,
    shape = .data$legend_key
  )) +
    ggplot2::geom_line() +
    ggplot2::geom_point(size = 2) +
    ggplot2::geom_text(
      data = long[long$is_starred, ], label = "*", colour = get_colour("ink"),
      size = 5, vjust = 0
    ) +
    ggplot2::facet_wrap(
      facet_columns,
      scales = "free_y", labeller = \(x) ggplot2::label_value(x, FALSE),
      ncol = nlevels(long$metric) * ceiling(sqrt(nlevels(long$reference)) / 2)
    ) +
    ggplot2::scale_colour_manual(
      NULL,
      values = colours, na.value = "grey80", labels = format_labels
    ) +
    ggplot2::scale_shape_manual(
      NULL,
      values = c(16, 17, 15, 3, 4, 1, 2), na.value = 20, labels = format_labels
    ) +
    ggplot2::labs(
      x = paste(
        "lambda, the weight of sign.",
        format_metric_direction(levels(long$metric))
      ),
      y = NULL
    ) +
    build_results_theme()
}
