# The plot of score_nodes().

#' @rdname sSID-plots
#' @export
plot.ssid_nodes <- function(x, ..., top = 25) {
  # sSID and wsSID are sums of these terms, so they are only a fallback.
  terms <- intersect(c("SID", "sign_errors", "polarity_gap"), names(x))
  terms <- if (length(terms) > 0) terms else find_metric_columns(x)
  check_plot_arguments(x, c("node", terms), "score_nodes", ..., top = top)
  long <- stats::na.omit(pivot_scores_longer(x, "node", terms))
  if (!any(long$score > 0)) {
    return(plot_message("No gene in the table carries any error."))
  }
  long <- long[order(-long$score), ]
  panels <- lapply(split(long, long$metric), function(genes) {
    is_sid <- genes$metric[1] == "SID"
    if (is_sid) bin_genes_by_sid(genes) else select_worst_genes(genes, top)
  })
  bars <- do.call(rbind, panels)
  bars$title <- as_appearance_factor(bars$title)
  bars$row <- factor(seq_len(nrow(bars)))
  ggplot2::ggplot(bars, ggplot2::aes(.data$bar_length, .data$row)) +
    ggplot2::geom_col(fill = get_colour("sky"), width = 0.75) +
    ggplot2::geom_text(
      ggplot2::aes(0, label = .data$gene_names),
      hjust = 0, size = 2.6, lineheight = 0.9
    ) +
    ggplot2::facet_wrap("title", nrow = 1, scales = "free") +
    ggplot2::scale_x_continuous(
      breaks = compute_sparse_breaks, guide = build_axis_guide()
    ) +
    ggplot2::scale_y_discrete(
      limits = rev, labels = stats::setNames(bars$label, bars$row)
    ) +
    ggplot2::labs(
      x = NULL, y = NULL,
      subtitle = paste("Errors of each gene as the", attr(x, "by") %||% "node")
    ) +
    build_results_theme(bars = TRUE)
}

# The genes with the highest SID are wrong on nearly every pair, so their scores
# barely differ. A histogram of all genes is more informative than a ranking.
bin_genes_by_sid <- function(genes) {
  group <- ceiling(6 * genes$score / max(genes$score, 1e-300))
  groups <- split(genes, -group)
  format_groups <- \(formatter) vapply(groups, formatter, "")
  data.frame(
    title = "Wrong structure (SID):\nnumber of genes",
    bar_length = vapply(groups, nrow, 1L),
    label = format_groups(function(genes) {
      paste(
        "SID", paste(unique(format_score(range(genes$score))), collapse = "-")
      )
    }),
    gene_names = format_groups(function(genes) {
      paste(
        "", strwrap(format_truncated_list(genes$node, 3), 18), collapse = "\n"
      )
    })
  )
}

select_worst_genes <- function(genes, top) {
  term <- as.character(genes$metric[1])
  titles <- c(sign_errors = "Sign errors", polarity_gap = "Polarity gap")
  genes <- genes[genes$score > 0, ]
  top_genes <- utils::head(genes, top)
  if (nrow(top_genes) > 0) {
    data.frame(
      title = paste0(
        c(titles, stats::setNames(nm = term))[[term]], "\nof ",
        if (nrow(genes) > top) paste("the worst", top) else "each gene"
      ),
      bar_length = top_genes$score, label = paste(top_genes$node),
      gene_names = ""
    )
  }
}
