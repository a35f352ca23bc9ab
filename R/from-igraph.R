# Conversions from igraph and tidygraph objects, and to igraph.

#' @rdname as_signed_graph
#' @export
as_signed_graph.igraph <- function(x, ..., sign = NULL, weight = NULL,
                                   signed = NULL, reciprocal = NULL,
                                   signs = NULL, zeros = NULL,
                                   consensus = FALSE) {
  if (!isNamespaceLoaded("igraph")) {
    rlang::check_installed("igraph")
  }
  convert_table_to_graph(
    as_igraph_table(x, igraph::vertex_attr(x)[["name"]]), ...,
    sign = sign, weight = weight, signed = signed, reciprocal = reciprocal,
    signs = signs, zeros = zeros, consensus = consensus
  )
}

as_igraph_table <- function(x, nodes) {
  ends <- igraph::as_edgelist(x, names = FALSE)
  # All attributes at once: selecting one by name is thirty times slower.
  table <- new_attribute_table(
    igraph::edge_attr(x), ends[, 1], ends[, 2], igraph::vcount(x), nodes
  )
  table$attributes <- igraph::graph_attr(x)
  table$edges$directed <- if (!igraph::is_directed(x)) logical(nrow(ends))
  table$merges_reciprocal <- TRUE
  table
}

#' @rdname signed_graph
#' @rawNamespace S3method(igraph::as.igraph, signed_graph)
#' @rawNamespace S3method(bnlearn::as.igraph, signed_graph)
#' @method as.igraph signed_graph
as.igraph.signed_graph <- function(x, ...) {
  check_no_dots(...)
  check_signed_graph(x)
  rlang::check_installed("igraph")
  arcs <- expand_to_arcs(x)
  graph <- igraph::make_graph(c(rbind(arcs$from, arcs$to)), n = x$size)
  if (!is.null(x$nodes)) {
    graph <- igraph::set_vertex_attr(graph, "name", value = x$nodes)
  }
  if (has_signs(x)) {
    graph <- igraph::set_edge_attr(graph, "weight", value = arcs$weight)
  }
  if (has_ambiguous_signs(x)) {
    graph <- igraph::set_graph_attr(graph, "unvouched", TRUE)
  }
  igraph::set_edge_attr(graph, "directed", value = arcs$directed)
}
