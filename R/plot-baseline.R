# The plot of score_baseline().

#' @rdname sSID-plots
#' @export
plot.ssid_baseline <- function(x, ...) {
  columns <- c("metric", "null", "observed", "mean", "p_value")
  check_plot_arguments(x, columns, "score_baseline", ...)
  if (nrow(x) == 0) {
    return(plot_empty_table())
  }
  draws <- attr(x, "draws")
  rows <- data.frame(
    metric = as_appearance_factor(x$metric),
    null = as_appearance_factor(x$null),
    x[columns[-(1:2)]]
  )
  random_rows <- rows[rows$null %in% names(draws), ]
  if (nrow(random_rows) == 0) {
    return(plot_message("These rows have no random draws."))
  }
  lines <- build_baseline_lines(rows[rows$metric %in% random_rows$metric, ])
  rows_by_metric <- split(random_rows, random_rows$metric, drop = TRUE)
  bins <- lapply(rows_by_metric, function(rows) {
    metric <- as.character(rows$metric[1])
    scores <- lapply(draws[as.character(rows$null)], `[[`, metric)
    score_range <- range(unlist(scores), lines$score[lines$metric == metric])
    cbind(
      metric = rows$metric[1],
      compute_null_histograms(scores, diff(score_range))
    )
  })
  bins <- do.call(rbind, bins)
  bins$null <- factor(bins$null, levels(rows$null))
  styles <- get_baseline_styles()
  ggplot2::ggplot() +
    ggplot2::geom_rect(
      ggplot2::aes(
        xmin = .data$left, xmax = .data$right, ymin = 0, ymax = .data$height
      ),
      bins,
      fill = "grey70"
    ) +
    ggplot2::geom_segment(
      ggplot2::aes(
        .data$score, 0,
        xend = .data$score, yend = 1.05,
        colour = .data$network, linetype = .data$network
      ),
      lines,
      linewidth = 0.7
    ) +
    ggplot2::geom_text(
      ggplot2::aes(-Inf, 1.2, label = paste("p =", signif(.data$p_value, 2))),
      random_rows,
      hjust = 0, size = 3
    ) +
    ggplot2::facet_grid(null ~ metric, scales = "free_x") +
    ggplot2::scale_colour_manual(NULL, values = styles$colour) +
    ggplot2::scale_linetype_manual(NULL, values = styles$linetype) +
    ggplot2::scale_x_continuous(
      breaks = compute_sparse_breaks, labels = format_score,
      guide = build_axis_guide(angle = 45)
    ) +
    ggplot2::scale_y_continuous(breaks = NULL) +
    ggplot2::labs(
      x = format_metric_direction(levels(rows$metric)), y = "Random networks"
    ) +
    build_results_theme() +
    ggplot2::theme(legend.key.width = grid::unit(10, "mm"))
}

get_baseline_styles <- function() {
  networks <- c("estimate", names(fixed_nulls))
  styles <- list(
    colour = get_colour(c("vermillion", "blue", "ink")),
    linetype = c("solid", "42", "12")
  )
  lapply(styles, stats::setNames, networks)
}

build_baseline_lines <- function(rows) {
  observed_rows <- rows[!duplicated(rows$metric), ]
  fixed_rows <- rows[rows$null %in% names(fixed_nulls), ]
  data.frame(
    metric = c(observed_rows$metric, fixed_rows$metric),
    score = c(observed_rows$observed, fixed_rows$mean),
    network = as_appearance_factor(
      c(rep("estimate", nrow(observed_rows)), as.character(fixed_rows$null))
    )
  )
}

# Scores are discrete, so the bin width is a multiple of their minimum spacing.
# Any other width gives bins unequal numbers of possible values (aliasing).
compute_null_histograms <- function(scores, score_range) {
  values <- sort(unique(signif(unlist(scores, use.names = FALSE), 10)))
  target_width <- score_range / 50
  step <- if (length(values) > 1) min(diff(values)) else max(target_width, 1e-9)
  width <- step * max(1, round(target_width / step))
  start <- values[1] - step / 2
  bins <- Map(function(null, scores) {
    counts <- table(floor((scores - start) / width))
    left <- start + as.numeric(names(counts)) * width
    height <- as.vector(counts) / max(counts)
    data.frame(null, left, right = left + width, height)
  }, names(scores), scores)
  do.call(rbind, unname(bins))
}
