# The known sources of screens. The first row that matches a header is used.
#
# is_filtered  the tool omits genes by default, so `unlisted` is required
# row_names    the column in which the tool can put its row names

#' @include table-source.R
NULL

screen_sources <- list(
  new_source(
    "Seurat", "screen", c("avg_log2FC|avg_logFC", "p_val_adj"),
    c(
      from = "cluster", to = "gene", change = "avg_log2FC|avg_logFC",
      p_value = "p_val_adj"
    ),
    "It omits genes by default, so `unlisted` is required.",
    is_filtered = TRUE
  ),
  new_source(
    "scanpy", "screen", c("names", "logfoldchanges"),
    c(
      from = "group", to = "names", change = "logfoldchanges",
      p_value = "pvals_adj"
    )
  ),
  new_source(
    "pdex", "screen", c("target", "feature", "log2_fold_change|fold_change"),
    c(
      from = "target", to = "feature", change = "log2_fold_change|fold_change",
      p_value = "fdr"
    ),
    "Older versions write ratios, which need `ratio = TRUE`."
  ),
  new_source(
    "sceptre", "screen", c("response_id", "grna_target", "log_2_fold_change"),
    c(
      from = "grna_target", to = "response_id", change = "log_2_fold_change",
      significant = "significant"
    ),
    "Only significant changes are effects, unless `alpha` is given."
  ),
  new_source(
    "DESeq2", "screen", c("baseMean", "log2FoldChange"),
    c(change = "log2FoldChange", p_value = "padj"),
    row_names = "row"
  ),
  new_source(
    "limma", "screen", c("logFC", "AveExpr"),
    c(change = "logFC", p_value = "adj.P.Val"),
    row_names = "ID"
  ),
  new_source(
    "edgeR", "screen", c("logFC", "logCPM"),
    c(change = "logFC", p_value = "FDR"),
    row_names = "genes"
  )
)
