# Edge tables: data frames, edge matrices and the edge attributes of graphs.

#' @rdname as_signed_graph
#' @export
as_signed_graph.data.frame <- function(x, ..., from = NULL, to = NULL,
                                       sign = NULL, weight = NULL,
                                       direction = NULL, source = NULL,
                                       signed = NULL, reciprocal = NULL,
                                       nodes = NULL, signs = NULL,
                                       zeros = NULL, consensus = FALSE) {
  convert_table_to_graph(
    as_cell_table(x), ...,
    from = from, to = to, sign = sign, weight = weight, direction = direction,
    source = source, signed = signed, reciprocal = reciprocal, nodes = nodes,
    signs = signs, zeros = zeros, consensus = consensus
  )
}

# The edge attributes of a graph whose edges have node indices.
new_attribute_table <- function(attributes, from, to, size, nodes) {
  # igraph's converters give every edge a weight of 1.
  weight <- attributes[["weight"]]
  table <- new_table(c(attributes, list(from = NULL, to = NULL)), length(from))
  table$has_default_weight <- length(weight) > 0 && is.atomic(weight) &&
    is.null(attributes[["directed"]]) &&
    isTRUE(all(suppressWarnings(as.double(weight)) == 1))
  table$edges <- list(
    from = as.integer(from), to = as.integer(to), rows = table$rows,
    nodes = if (length(nodes) > 0) as_names(nodes), size = size
  )
  table$lists_nodes <- TRUE
  table
}

# The table of a format with an arrow per edge, such as dagitty or Tetrad.
new_arrow_table <- function(edges, rows, nodes) {
  index <- which(!edges$arrow %in% c("->", "-->", "<-", "<--", "--", "---"))[1]
  if (!is.na(index)) {
    abort_ssid(
      c(
        "The edge {edges$from[index]} {edges$arrow[index]} {edges$to[index]} is
         neither directed nor undirected.",
        i = "If it stands for a hidden confounder, add that as a node with an
             arc to each end."
      ),
      "bidirected"
    )
  }
  c(new_table(as.list(edges), length(rows), rows), list(nodes = nodes))
}

# bnlearn's arcs() and igraph's as_edgelist() list edges in a matrix.
convert_edge_matrix_to_graph <- function(x, ...) {
  table <- as_cell_table(as.data.frame(x))
  table$merges_reciprocal <- is.character(x) &&
    identical(colnames(x), c("from", "to"))
  convert_table_to_graph(table, ...)
}
