#' @rdname sSID-plots
#' @export
plot.signed_effects <- function(x, ..., top = 40) {
  check_plot_arguments(data.frame(), NULL, "as_effects", ..., top = top)
  check_effects(x)
  has_effect <- x$signs != 0L
  select_top_indices <- function(counts) {
    utils::head(order(-counts), min(top, sum(counts > 0)))
  }
  rows <- select_top_indices(rowSums(has_effect, na.rm = TRUE))
  if (length(rows) == 0) {
    return(plot_message("No gene has an effect on another."))
  }
  columns <- select_top_indices(
    colSums(has_effect[rows, , drop = FALSE], na.rm = TRUE)
  )
  from <- get_node_labels(x$nodes, x$from[!x$inert][rows])
  to <- get_node_labels(x$nodes, x$to[columns])
  directions <- c(
    "up", "down", "no change",
    if (x$origin == "experiment") "not tested" else "unknown", "tied"
  )
  codes <- replace(x$signs, x$tied, 2L)[rows, columns]
  cells <- expand.grid(from = factor(from, rev(from)), to = factor(to, to))
  cells$direction <- factor(c(codes), c(1, -1, 0, NA, 2), directions, NULL)
  cells <- cells[as.character(cells$from) != as.character(cells$to), ]
  fills <- c(get_colour(c("blue", "vermillion")), "grey93", "grey65", "grey25")
  ggplot2::ggplot(
    cells, ggplot2::aes(.data$to, .data$from, fill = .data$direction)
  ) +
    ggplot2::geom_tile(colour = "white") +
    ggplot2::scale_fill_manual(
      NULL, values = stats::setNames(fills, directions)
    ) +
    ggplot2::guides(x = build_axis_guide(angle = 90), y = build_axis_guide()) +
    ggplot2::labs(
      title = paste("Effects", effect_origins[[x$origin]]),
      subtitle = paste(
        length(from), "of", format_count(length(x$from)), "perturbed and",
        length(to), "of", format_count(length(x$to)),
        "responding genes: those with the most effects"
      ),
      x = "Responding gene", y = "Gene that is raised"
    ) +
    build_results_theme() +
    ggplot2::theme(panel.grid = ggplot2::element_blank())
}

#' @rdname sSID-plots
#' @export
plot.ssid_effects <- function(x, ..., top = 25) {
  counts <- c("pairs", "effects", "predicted", "right", "opposite")
  check_plot_arguments(x, counts, "score_effects", ..., top = top)
  if (nrow(x) == 0) {
    return(plot_empty_table())
  }
  # rbind() keeps the first result's `total`, which may be that of another row.
  total <- attr(x, "total")
  if (identical(.subset(x, counts), total[counts])) {
    plot_confusion_matrix(total)
  } else {
    plot_outcome_bars(x, top)
  }
}

get_outcome_colours <- function() {
  c(
    right = get_colour("green"), opposite = get_colour("vermillion"),
    missed = get_colour("sky"), "falsely predicted" = get_colour("orange"),
    "no effect" = "grey90"
  )
}

# The scored pairs by their true effect and their predicted one.
compute_confusion_matrix <- function(counts) {
  directions <- c("down", "no change", "up")
  confusion <- matrix(
    0, 3, 3, dimnames = list(predicted = directions, true = directions)
  )
  split_by_direction <- function(name) {
    up <- counts[[paste0(name, "_up")]]
    c(counts[[name]] - up, up)
  }
  confusion[cbind(c(1, 3), c(1, 3))] <- split_by_direction("right")
  confusion[cbind(c(1, 3), c(3, 1))] <- split_by_direction("opposite")
  confusion[2, -2] <- split_by_direction("effects") - colSums(confusion)[-2]
  confusion[-2, 2] <- split_by_direction("predicted") - rowSums(confusion)[-2]
  confusion[2, 2] <- counts$pairs - sum(confusion)
  as.data.frame.table(confusion, responseName = "pairs")
}

plot_confusion_matrix <- function(counts) {
  cells <- compute_confusion_matrix(counts)
  fills <- get_outcome_colours()
  cells$outcome <- factor(names(fills))[c(1, 3, 2, 4, 5, 4, 2, 3, 1)]
  max_count <- max(cells$pairs[-5], 1)
  cells$opacity <- pmin(0.1 + 0.9 * sqrt(cells$pairs / max_count), 1)
  scores <- compute_effect_columns(counts)
  ggplot2::ggplot(cells, ggplot2::aes(.data$true, .data$predicted)) +
    ggplot2::geom_tile(
      ggplot2::aes(fill = .data$outcome, alpha = I(.data$opacity)),
      width = 0.97, height = 0.97
    ) +
    ggplot2::geom_text(ggplot2::aes(
      label = paste0(format_count(.data$pairs), "\n", .data$outcome)
    )) +
    ggplot2::scale_fill_manual(values = fills, guide = "none") +
    ggplot2::labs(
      title = "Pairs of genes, by what raising one does to the other",
      subtitle = toString(paste(
        c("Correlation", "precision", "recall"),
        round(c(scores$effect_cor, scores$precision, scores$recall), 2)
      )),
      x = "True effect", y = "Predicted effect"
    ) +
    build_results_theme() +
    ggplot2::theme(panel.grid = ggplot2::element_blank())
}

plot_outcome_bars <- function(x, top) {
  top_rows <- utils::head(x, top)
  overlap <- top_rows$right + top_rows$opposite
  outcomes <- names(get_outcome_colours())[1:4]
  bars <- data.frame(
    row = factor(seq_len(nrow(top_rows)), rev(seq_len(nrow(top_rows)))),
    outcome = factor(rep(outcomes, each = nrow(top_rows)), outcomes),
    pairs = c(
      top_rows$right, top_rows$opposite, top_rows$effects - overlap,
      top_rows$predicted - overlap
    )
  )
  has_nodes <- !is.null(x[["node"]])
  labels <- as.character(top_rows[["node"]] %||% rownames(top_rows))
  ggplot2::ggplot(bars, ggplot2::aes(.data$pairs, .data$row)) +
    ggplot2::geom_col(
      ggplot2::aes(fill = .data$outcome),
      position = ggplot2::position_stack(reverse = TRUE)
    ) +
    ggplot2::scale_fill_manual(NULL, values = get_outcome_colours()) +
    ggplot2::scale_y_discrete(
      labels = rev(labels), guide = build_axis_guide()
    ) +
    ggplot2::labs(
      title = "True and predicted effects",
      subtitle = format_top_note("first", top, nrow(x), "rows"),
      x = "Responding genes", y = if (has_nodes) "Perturbed gene"
    ) +
    build_results_theme(bars = TRUE)
}
