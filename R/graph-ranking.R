# Makes a graph a ranking of candidate edges.

# Makes `graph` a ranking by its scores, or else by its weights.
rank_by_scores <- function(graph, order = NULL) {
  graph$ranked <- TRUE
  if (is.null(graph[["score"]])) {
    roles <- if (!isTRUE(graph[["refit"]])) names(graph[["columns"]])
    if (!has_signs(graph) || (length(roles) > 0 && !"weight" %in% roles)) {
      check_score_column(graph)
      abort_ssid("A ranking needs a column of scores, or weights.", "ranking")
    }
    graph$score <- graph$weight
    graph$score_order <- if (!could_be_p_values(graph$weight)) "size"
    graph$score[graph$score == zero_score_marker] <- 0
    graph$weight <- graph$score
  } else if (is.null(order) || identical(order, graph[["score_order"]])) {
    return(graph)
  }
  graph$score_order <- order %||% graph[["score_order"]]
  is_from_score <- identical(graph$weight, graph$score)
  if (is_from_score || !has_signs(graph)) {
    is_effect <- is_from_score && !has_ambiguous_signs(graph)
    is_signed <- is_signed_score(graph$score, graph[["score_order"]], is_effect)
    graph$weight <- graph$score
    if (!is_signed) {
      graph$weight[] <- NA_real_
    }
  }
  graph
}

# Whether scores also give signs. Positive ones do only if they `are_effects`.
is_signed_score <- function(score, order, are_effects) {
  identical(order, "size") && (are_effects || min(score, 0, na.rm = TRUE) < 0)
}

# Importances are rarely below 1e-10, but the p-values of strong edges are.
could_be_p_values <- function(score) {
  score <- score[seq.int(
    1, length(score), length.out = min(length(score), 1000)
  )]
  score <- score[which(score > 0)]
  length(score) > 0 && max(score) <= 1 && mean(score < 1e-10) >= 0.01
}

# A matrix has no edge where it is 0, so a p-value of 0 is read as the smallest
# positive double, which rank_by_scores() restores.
zero_score_marker <- 2^-1074

mark_zeros <- function(x, order) {
  if (identical(order, "smallest") && is.matrix(x) && is.numeric(x)) {
    x[which(x == 0)] <- zero_score_marker
  }
  x
}

# Whether `graph` has a number for too many pairs to be a thresholded network.
has_dense_scores <- function(graph) {
  score <- graph[["score"]] %||% graph$weight
  count <- length(score)
  if (count < 6 || anyNA(score)) {
    return(FALSE)
  }
  is_source <- tabulate(graph$from, graph$size) > 0 | graph$lists_nodes
  is_target <- tabulate(graph$to, graph$size) > 0 | graph$lists_nodes
  is_shared <- is_source & is_target
  shared_count <- sum(is_shared)
  pair_count <- as.double(sum(is_source)) * sum(is_target) - shared_count
  is_complete <- sum(is_source) > 1 && count >= 0.9 * pair_count
  # No DAG has over half of the pairs, but a small feedback circuit has all.
  max_dag_edges <- max(choose(shared_count, 2), 3) + shared_count
  exceeds_dag <- count > max_dag_edges &&
    sum(is_shared[graph$from] & is_shared[graph$to]) > max_dag_edges
  is_dense <- if (min(score) < 0) {
    is_complete && exceeds_dag
  } else {
    (is_complete || exceeds_dag) && needs_fit(graph)
  }
  is_dense && !all(score %in% -1:2)
}

# Version 0.2.0 stored the candidate rows in `ranking`, beside the edges. The
# edges that remain in the graph get their scores from it.
migrate_ranking <- function(graph) {
  stored <- graph[["ranking"]]
  if (is.null(stored)) {
    return(graph)
  }
  check_intact("signed_graph",
    "`ranking` must list the factors `from` and `to` and the double `value`" =
      is.list(stored) && is.factor(stored$from) && is.factor(stored$to) &&
      is.double(stored$value)
  )
  labels <- get_node_labels(graph$nodes, seq_len(graph$size))
  ends <- lapply(stored[c("from", "to")], \(x) match(levels(x), labels)[x])
  oriented <- orient_scores(stored$value, stored$order %||% "size")
  rows <- order(oriented, decreasing = TRUE)
  candidates <- c(slice_edges(ends, rows), size = graph$size)
  index <- match_edges(graph$from, graph$to, candidates)
  graph$ranking <- NULL
  graph$score <- stored$value[rows][index]
  graph$score_order <- stored$order
  graph$ranked <- TRUE
  graph
}
