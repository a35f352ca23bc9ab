# The plot of benchmark_learners().

#' @rdname sSID-plots
#' @export
plot.ssid_benchmark <- function(x, ..., metrics = NULL) {
  check_plot_arguments(x, benchmark_columns, "benchmark_learners", ...)
  if (nrow(x) == 0) {
    return(plot_empty_table())
  }
  choices <- intersect(c("skill", list_metrics(), "seconds"), names(x))
  metrics <- match_choices(metrics %||% choices, choices)
  lambda_note <- if (has_distinct_values(x$lambda)) {
    paste0("Lambda is ", x$lambda[1], ".")
  }
  x <- x[x$lambda == x$lambda[1], ]
  totals <- summary(x)
  means <- compute_benchmark_means(as_run_table(x, "x"), metrics)
  # The legend lists the best learner at the largest sample size first.
  learners <- unique(totals$learner[order(-totals$sample_size)])
  means$learner <- factor(means$learner, learners)
  # The lines of many learners would hide their points.
  is_crowded <- length(learners) > 6
  dodge <- ggplot2::position_dodge(if (is_crowded) 0.85 else 0.5)
  ggplot2::ggplot(means, ggplot2::aes(
    factor(.data$sample_size), .data$mean,
    colour = .data$learner, shape = .data$learner, group = .data$learner
  )) +
    (if (anyDuplicated(totals$learner) && !is_crowded) {
      ggplot2::geom_line(position = dodge, alpha = 0.35, na.rm = TRUE)
    }) +
    ggplot2::geom_linerange(
      ggplot2::aes(ymin = .data$lower, ymax = .data$upper),
      position = dodge, na.rm = TRUE, show.legend = FALSE
    ) +
    ggplot2::geom_point(position = dodge, size = 1.8, na.rm = TRUE) +
    ggplot2::facet_wrap("metric", scales = "free_y") +
    build_style_scales(make_learner_styles(learners), c("colour", "shape")) +
    ggplot2::labs(
      x = "Sample size", y = "Mean, with its 95% interval",
      caption = wrap_sentences(c(
        format_metric_direction(setdiff(metrics, "seconds")), lambda_note,
        attr(totals, "observation_note"), describe_failures(totals)
      ), 100)
    ) +
    build_results_theme() +
    ggplot2::theme(panel.grid.major.x = ggplot2::element_blank())
}

# A row for each metric, sample size and learner.
compute_benchmark_means <- function(runs, metrics) {
  tables <- lapply(split_by_setting(runs), function(rows) {
    stack_rows(lapply(metrics, function(metric) {
      observations <- collect_observations(rows, metric)
      tests <- test_column_means(observations)
      # Student's interval can extend past the values that a metric can take.
      is_distance <- metric == "seconds" ||
        identical(metric_table[[metric]]$perfect, 0)
      data.frame(
        metric = factor(metric, metrics), sample_size = rows$sample_size[1],
        learner = colnames(observations), mean = tests$mean,
        lower = pmax(tests$lower, if (is_distance) 0 else -Inf),
        upper = pmin(tests$upper, if (is_distance) Inf else 1)
      )
    }))
  })
  stack_rows(tables)
}

# Seven colours and six shapes give 42 distinct pairs.
make_learner_styles <- function(learners) {
  colors <- c("blue", "vermillion", "green", "orange", "purple", "sky", "ink")
  data.frame(
    colour = rep_len(get_colour(colors), length(learners)),
    shape = rep_len(c(16, 17, 15, 1, 2, 0), length(learners)),
    row.names = learners
  )
}
