# Plots of compare_networks().

#' @rdname sSID-plots
#' @export
plot.ssid_comparison <- function(x, ..., top = 25) {
  id_columns <- c("reference", "estimate", "lambda")
  metrics <- find_metric_columns(x)
  check_plot_arguments(
    x, c(id_columns, metrics), "compare_networks", ..., top = top
  )
  if (all(is.na(x[metrics]))) {
    return(plot_message("No network was scored."))
  }
  has_many_references <- length(unique(x$reference)) > max_printed_references
  lambda_metrics <- intersect(metrics, list_lambda_metrics())
  by_lambda <- has_distinct_values(x$lambda) && length(lambda_metrics) > 0 &&
    !has_many_references
  if (by_lambda) {
    metrics <- lambda_metrics
  } else {
    x <- x[x$lambda == x$lambda[1], ]
  }
  ranked_estimates <- unique(summary(x)$estimate)
  long <- build_comparison_data(x, id_columns, metrics)
  long <- long[long$estimate %in% utils::head(ranked_estimates, top), ]
  long$estimate <- factor(long$estimate, utils::head(ranked_estimates, top))
  base_plot <- if (by_lambda) {
    plot_lambda_lines(long)
  } else if (has_many_references && has_verdict(x)) {
    plot_skill_tiles(long[long$metric == "skill", ])
  } else {
    plot_score_bars(long)
  }
  base_plot + ggplot2::labs(
    subtitle = wrap_sentences(c(
      format_comparison_subtitle(x),
      format_top_note("best", top, length(ranked_estimates), "estimates")
    )),
    caption = wrap_sentences(describe_star(x), 90)
  )
}

# Returns one row per score, with `label`, `is_starred` and `is_highlighted`.
build_comparison_data <- function(x, id_columns, metrics) {
  long <- pivot_scores_longer(
    x, id_columns, c(if (has_verdict(x)) "skill", metrics)
  )
  long$reference <- as_appearance_factor(long$reference)
  long$label <- unlist(lapply(levels(long$metric), function(metric) {
    if (metric == "skill") format_skill(x$skill) else format_score(x[[metric]])
  }))
  if (has_verdict(x)) {
    is_skill <- long$metric == "skill"
    long$is_starred <- is_skill & is_winner(x)
    long$is_highlighted <- is_skill & x$beats_chance %in% TRUE
  } else {
    long$is_starred <- unlist(lapply(metrics, is_best, x = x))
    long$is_highlighted <- long$is_starred
  }
  long
}

format_comparison_subtitle <- function(x) {
  if (!has_verdict(x)) {
    return(NULL)
  }
  if (nlevels(get_comparison_groups(x)) == 1) {
    describe_verdict(x, x$estimate)
  } else if (!has_distinct_values(x$reference) &&
               length(describe_winner_changes(x)) > 0) {
    paste0(describe_winner_changes(x), ".")
  } else {
    summary_text(summary(x))
  }
}

# References differ in size, so raw scores are scaled to each panel's maximum
# and every bar is labelled with its value.
plot_score_bars <- function(long) {
  panel_max <- stats::ave(
    long$score, long$reference, long$metric,
    FUN = \(scores) max(scores, 1e-300, na.rm = TRUE)
  )
  long$bar_length <- pmax(long$score / panel_max, 0, na.rm = TRUE)
  is_skill <- long$metric == "skill"
  long$bar_length[is_skill] <- pmax(long$score[is_skill], 0, na.rm = TRUE)
  long$label <- paste0(long$label, ifelse(long$is_starred, "*", ""))
  ggplot2::ggplot(long, ggplot2::aes(.data$bar_length, .data$estimate)) +
    ggplot2::geom_col(
      ggplot2::aes(fill = .data$is_highlighted),
      width = 0.75, orientation = "y", show.legend = FALSE
    ) +
    ggplot2::geom_text(
      ggplot2::aes(label = .data$label),
      hjust = 0, nudge_x = 0.03, size = 2.8
    ) +
    ggplot2::facet_grid(
      reference ~ metric,
      scales = "free_y", space = "free_y"
    ) +
    ggplot2::scale_fill_manual(
      values = c("TRUE" = get_colour("blue"), "FALSE" = "grey75")
    ) +
    ggplot2::scale_x_continuous(
      breaks = NULL, limits = c(0, max(1.5, 1 + nchar(long$label) / 9))
    ) +
    ggplot2::scale_y_discrete(limits = rev) +
    ggplot2::coord_cartesian(clip = "off") +
    ggplot2::labs(
      x = wrap_sentences(c(
        if (any(long$is_highlighted & is_skill)) "Blue beats chance.",
        format_metric_direction(levels(long$metric))
      )),
      y = NULL
    ) +
    build_results_theme(bars = TRUE) +
    ggplot2::theme(
      panel.spacing = grid::unit(2, "mm"),
      strip.text.y = if (nlevels(long$reference) > 1) {
        ggplot2::element_text(angle = 0, hjust = 0)
      } else {
        ggplot2::element_blank()
      }
    )
}
