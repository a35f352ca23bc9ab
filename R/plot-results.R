# The help page and shared helpers of the score plots.

#' Plot the results
#'
#' Each result has `plot()` and [ggplot2::autoplot()] methods, which require
#' ggplot2 and use the colour-blind-safe Okabe-Ito palette.
#'
#' @details
#' * [compare_networks()] shows skill, coloured if it beats chance and starred
#'   if it wins, beside the raw scores. Several `lambda` values give lines, and
#'   more than six references give a heat map.
#' * Its [summary()][summary.ssid_comparison] shows mean skill with intervals.
#' * [benchmark_learners()] shows means against sample size, with 95% intervals,
#'   for the first `lambda`.
#' * [score_baseline()] shows the null distributions, with lines for the
#'   estimate and the fixed networks.
#' * [score_pairs()] shows a heat map of error reasons, with the most sign
#'   errors at the top left. Overlapping labels are omitted: 200 genes need a
#'   14-inch square page.
#' * [score_nodes()] shows the genes with the most sign errors, and a histogram
#'   of SID with example genes. SID is not ranked, because one wrong parent
#'   often invalidates nearly all of a gene's effects, so the worst genes differ
#'   little.
#' * [score_edges()] shows only edits that improve the score, best first. `->`
#'   activates, `-|` inhibits, and `-o` has an unknown sign.
#' * [score_curve()] shows skill and scores against `k`, with the best `k` and a
#'   band that holds 95% of the relabellings.
#' * [score_bounds()] shows each score's range over the class.
#' * [as_effects()] and [predict_effects()] show a heat map of the genes with
#'   the most effects.
#' * [score_effects()] shows a confusion matrix of true and predicted effects.
#'   With `by = "intervention"`, each gene has a bar of right, opposite, missed
#'   and false effects.
#'
#' @param x A result, or some of its rows.
#' @param ... Must be empty.
#' @param top The maximum number of estimates, genes or edits. `Inf` shows all.
#' @param metrics The benchmark's columns to draw. The default is `"skill"`,
#'   every metric and `"seconds"`.
#' @returns A ggplot, which [ggplot2::ggsave()] can save.
#' @seealso [plot_overlay()] draws networks.
#' @examplesIf rlang::is_installed("ggplot2")
#' path <- system.file("extdata", "luad_reference.tsv", package = "sSID")
#' reference <- read.delim(path)
#' estimate <- transform(reference[-(1:3), ], sign = 1)
#'
#' plot(score_pairs(reference, estimate))
#' plot(score_edges(reference, estimate), top = 10)
#' @name sSID-plots
#' @importFrom rlang .data
#' @order 1
NULL

check_plot_arguments <- function(x, columns, source_function, ..., top = 1) {
  check_no_dots(...)
  rlang::check_installed("ggplot2", "to draw plots.")
  check_columns(x, columns, source_function)
  if (!identical(top, Inf)) {
    check_count(top, min = 1)
  }
}

# Pivots the `metrics` columns of `x` into the columns `metric` and `score`.
pivot_scores_longer <- function(x, id_columns, metrics) {
  list2DF(c(
    lapply(.subset(x, id_columns), rep, length(metrics)),
    list(
      metric = factor(rep(metrics, each = nrow(x)), metrics),
      score = unlist(.subset(x, metrics), use.names = FALSE)
    )
  ))
}

# `bars = TRUE` removes the grid lines parallel to horizontal bars.
build_results_theme <- function(bars = FALSE) {
  blank <- ggplot2::element_blank()
  ggplot2::theme_minimal() +
    ggplot2::theme(
      plot.background = ggplot2::element_rect("white", colour = NA),
      plot.title.position = "plot", legend.position = "bottom",
      panel.grid.minor = blank, panel.grid.major.y = if (bars) blank,
      panel.spacing = grid::unit(5, "mm"),
      strip.text = ggplot2::element_text(face = "bold"),
      axis.text = ggplot2::element_text(colour = get_colour("ink"))
    )
}

# About three axis breaks, so that their labels fit a narrow panel.
compute_sparse_breaks <- function(limits) {
  pretty(limits, 3)
}

build_axis_guide <- function(...) {
  ggplot2::guide_axis(check.overlap = TRUE, ...)
}

# Returns e.g. "The best 25 of 200 estimates", or NULL if `top` omits nothing.
format_top_note <- function(adjective, top, total_count, noun) {
  if (total_count > top) {
    paste("The", adjective, top, "of", format_count(total_count), noun)
  }
}

# A placeholder for results with no data to draw, such as a perfect estimate.
plot_message <- function(text) {
  ggplot2::ggplot() +
    ggplot2::annotate("text", 0, 0, label = text) +
    ggplot2::theme_void()
}

plot_empty_table <- function() {
  plot_message("The table has no rows.")
}

# Registered as the autoplot() method of every class with a plot() method, when
# ggplot2 is loaded.
#' @evalNamespace sprintf(
#'   "S3method(ggplot2::autoplot,%s,plot_object)",
#'   sub("plot.", "", ls(pattern = "^plot[.]"), fixed = TRUE)
#' )
plot_object <- function(object, ...) {
  plot(object, ...)
}

# Joins `sentences` and wraps them at `width`. Returns NULL if there are none.
wrap_sentences <- function(sentences, width = 75) {
  if (length(sentences) > 0) {
    paste(strwrap(paste(sentences, collapse = " "), width), collapse = "\n")
  }
}

# Returns a sentence stating whether lower or higher is better for `metrics`.
format_metric_direction <- function(metrics) {
  distances <- filter_metrics(\(metric) metric$perfect == 0)
  higher_is_better <- setdiff(metrics, distances)
  if (length(higher_is_better) == 0) {
    "Lower is better."
  } else if (length(higher_is_better) == length(metrics)) {
    "Higher is better."
  } else {
    cli::pluralize("Lower is better, except for {higher_is_better}.")
  }
}
