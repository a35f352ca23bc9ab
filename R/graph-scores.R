# The scores of a graph's edges, and the order in which they rank.

score_orders <- c("largest", "smallest", "size")

# Whether a comparison cuts `graph` at its top k edges.
is_ranking <- function(graph) {
  isTRUE(graph[["ranked"]])
}

# One double per edge; larger is better. Without scores, the absolute weights
# rank, and an unknown weight ties with the smallest.
get_edge_scores <- function(graph) {
  check_score_column(graph)
  score <- graph[["score"]] %||% graph$weight
  order <- if (is.null(graph[["score"]])) "size" else graph[["score_order"]]
  score <- orient_scores(score, order %||% abort_unknown_order(score))
  if (!anyNA(score)) {
    return(score)
  }
  if (is_ranking(graph)) {
    abort_ssid(
      c(
        "The ranking has no score for
         {format_truncated_list(format_edge_labels(graph, which(is.na(score)),
                                                   '->'), 3)}.",
        i = "Drop the rows that have no score."
      ),
      "cell"
    )
  }
  known <- score[which(score != 0)]
  replace(score, is.na(score), if (length(known) > 0) min(known) else 1)
}

orient_scores <- function(score, order) {
  switch(order, largest = score, smallest = -score, size = abs(score))
}

check_score_column <- function(graph) {
  columns <- graph[["score_columns"]]
  if (is.character(columns)) {
    abort_ssid(
      c(
        "Cannot tell which column ranks the edges. The numeric columns are
         {format_truncated_list(columns, 12)}.",
        i = "Name it for the table or its path, as in
             {.code as_ranking(x, score = {deparse(columns[1])})}."
      ),
      "ranking"
    )
  }
}

abort_unknown_order <- function(score) {
  abort_ssid(
    c(
      "Cannot tell which scores are best. They range from
       {signif(min(score, Inf, na.rm = TRUE), 3)} to
       {signif(max(score, -Inf, na.rm = TRUE), 3)}.",
      i = 'For importances or probabilities, use
           {.code as_ranking(x, order = "largest")}.',
      i = 'For p-values, ranks or changes in a network score, use
           {.code as_ranking(x, order = "smallest")}.',
      i = 'For effects of either sign, use
           {.code as_ranking(x, order = "size")}.'
    ),
    "order"
  )
}
