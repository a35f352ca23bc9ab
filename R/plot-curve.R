# The plot of score_curve().

#' @rdname sSID-plots
#' @export
plot.ssid_curve <- function(x, ...) {
  metrics <- find_metric_columns(x)
  check_plot_arguments(x, c("k", metrics), "score_curve", ...)
  long <- pivot_scores_longer(x, "k", c(if (has_verdict(x)) "skill", metrics))
  long <- long[!is.na(long$score), ]
  if (nrow(long) == 0) {
    return(plot_message("No network was scored."))
  }
  best_rows <- if (has_verdict(x)) long[long$k %in% x$k[find_best_step(x)], ]
  ggplot2::ggplot(long, ggplot2::aes(.data$k, .data$score)) +
    build_chance_band(x, levels(long$metric)) +
    (if (anyDuplicated(long$metric)) {
      ggplot2::geom_line(colour = get_colour("blue"))
    }) +
    ggplot2::geom_point(colour = get_colour("blue"), size = 0.8) +
    ggplot2::geom_point(
      data = best_rows %||% select_best_scores(long),
      colour = get_colour("vermillion"), shape = 18, size = 4
    ) +
    ggplot2::facet_wrap(
      "metric",
      ncol = 2 + (nlevels(long$metric) > 4 || nlevels(long$metric) == 3),
      scales = "free_y"
    ) +
    ggplot2::labs(
      x = paste(
        "Edges taken (k).", format_metric_direction(levels(long$metric))
      ),
      y = NULL,
      subtitle = if (has_verdict(x)) wrap_sentences(describe_curve(x)),
      caption = if (has_verdict(x)) {
        "The grey band holds 95% of the relabelled networks."
      } else {
        "Diamonds mark the best raw scores, not tested against chance."
      }
    ) +
    build_results_theme()
}

select_best_scores <- function(long) {
  loss <- mapply(compute_loss, long$score, as.character(long$metric))
  long <- long[order(loss, long$k), ]
  long[!duplicated(long$metric), ]
}

# The null interval, in the panels of the `rank_by` metric and of skill.
# Converting to skill can swap the two bounds.
build_chance_band <- function(x, panel_names) {
  bound_columns <- c("chance_lower", "chance_upper")
  if (!has_verdict(x) || !all(bound_columns %in% names(x))) {
    return(NULL)
  }
  metric <- attr(x, "rank_by")
  x <- x[!is.na(x$chance), ]
  stack_with_skill <- function(column) {
    c(x[[column]], compute_skill(x[[column]], x$chance, metric))
  }
  band <- data.frame(
    k = rep(x$k, 2), bound_1 = stack_with_skill(bound_columns[1]),
    bound_2 = stack_with_skill(bound_columns[2]),
    metric = factor(rep(c(metric, "skill"), each = nrow(x)), panel_names)
  )
  ggplot2::geom_ribbon(
    ggplot2::aes(
      .data$k,
      ymin = pmin(.data$bound_1, .data$bound_2),
      ymax = pmax(.data$bound_1, .data$bound_2)
    ),
    band,
    fill = "grey80", alpha = 0.7, inherit.aes = FALSE
  )
}
