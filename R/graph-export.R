# From a signed_graph to a data frame or a matrix.

#' @rdname signed_graph
#' @export
as.data.frame.signed_graph <- function(x, row.names = NULL, # nolint
                                       optional = FALSE, ...) {
  check_signed_graph(x)
  edges <- data.frame(
    from = get_node_labels(x$nodes, x$from),
    to = get_node_labels(x$nodes, x$to),
    weight = x$weight, directed = x$directed, row.names = row.names
  )
  if (is_ranking(x)) {
    edges$score <- x[["score"]]
    attr(edges, "score_order") <- x[["score_order"]]
  }
  attr(edges, "unvouched") <- if (has_ambiguous_signs(x)) TRUE
  edges
}

#' @rdname signed_graph
#' @export
as.matrix.signed_graph <- function(x, ...) {
  check_no_dots(...)
  check_signed_graph(x)
  check_limit(x$size, "matrix_nodes", "nodes for a matrix")
  has_two_cycles <- any(has_reverse_edge(x))
  has_undirected <- !all(x$directed)
  check_matrix_representable(x, has_two_cycles && has_undirected)
  is_signed <- has_signs(x)
  arcs <- expand_to_arcs(x)
  cells <- matrix(if (is_signed) 0 else 0L, x$size, x$size)
  if (!is.null(x$nodes)) {
    dimnames(cells) <- list(x$nodes, x$nodes)
  }
  cells[cbind(arcs$from, arcs$to)] <- if (is_signed) arcs$weight else 1L

  # Attributes record what the entries do not determine.
  has_unit_weights <- is_signed && all(x$weight %in% 1)
  is_large <- length(x$weight) >= min_unsigned_edge_count
  has_activations <- is_large && is_all_positive(x$weight) &&
    !has_ambiguous_signs(x)
  would_read_unsigned <- has_unit_weights &&
    (is_large || has_two_cycles || has_undirected)
  if (would_read_unsigned || has_activations ||
        !is.null(detect_coding(c(arcs, size = x$size)))) {
    attr(cells, "signed") <- TRUE
  }
  if (if (is_signed) has_undirected else has_two_cycles) {
    attr(cells, "reciprocal") <- if (is_signed) "undirected" else "cycle"
  }
  cells
}

check_matrix_representable <- function(x, is_ambiguous) {
  index <- which(x$weight == 0)[1]
  if (is_ambiguous || !is.na(index)) {
    abort_ssid(
      c(
        if (is_ambiguous) {
          "A matrix cannot distinguish this graph's undirected edges from its
           cycles of two arcs."
        } else {
          "A matrix would lose the edge
           {get_node_labels(x$nodes, x$from[index])} ->
           {get_node_labels(x$nodes, x$to[index])}, whose weight is 0."
        },
        i = "{.fn as.data.frame} keeps every edge."
      ),
      "matrix"
    )
  }
}
