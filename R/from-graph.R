# The graph package's graphNEL and graphAM, read through their slots.

#' @rdname as_signed_graph
#' @export
as_signed_graph.graphNEL <- function(x, ..., signed = NULL, reciprocal = NULL) {
  check_reading_options(signed, reciprocal)
  arcs <- extract_slot_arcs(x)
  is_unweighted <- all(arcs$weight %in% 1)
  weight <- if (signed %||% !is_unweighted) arcs$weight
  mode <- as.list(attr(x, "graphData"))[["edgemode"]]
  merges_reciprocal <- identical(mode, "undirected") || is.null(weight)
  default <- if (merges_reciprocal) "undirected" else "cycle"
  graph <- new_signed_graph(
    arcs$from, arcs$to, weight, arcs$nodes,
    reciprocal = reciprocal %||% default, rows = NA_integer_
  )
  finalize_graph(mark_signs_ambiguous(graph, signed), ...)
}

#' @export
as_signed_graph.graphAM <- as_signed_graph.graphNEL

extract_slot_arcs <- function(x) {
  cells <- attr(x, "adjMat")
  nodes <- attr(x, "nodes") %||% colnames(cells)
  targets <- if (is.matrix(cells)) {
    lapply(seq_len(nrow(cells)), \(row) which(cells[row, ] != 0))
  } else {
    pluck_field(attr(x, "edgeL"), "edges")
  }
  arcs <- flatten_index_lists(targets, nodes, class(x)[1])
  data <- attr(attr(x, "edgeData"), "data")
  defaults <- as.list(attr(attr(x, "edgeData"), "defaults"))
  keys <- paste(nodes[arcs$node], nodes[arcs$neighbour], sep = "|")
  weight <- pluck_field(as.list(data)[match(keys, names(data))], "weight")
  weight[lengths(weight) == 0] <- list(defaults[["weight"]] %||% 1)
  weight <- unlist(weight, use.names = FALSE) %||% double()
  check_intact(class(x)[1],
    "the edge weights must be numeric" =
      is.numeric(weight) || all(is.na(weight)),
    "it has {length(weight)} weight{?s} for {length(keys)} edge{?s}" =
      length(weight) == length(keys)
  )
  list(from = arcs$node, to = arcs$neighbour, weight = weight, nodes = nodes)
}

pluck_field <- function(lists, name) {
  lapply(lists, \(fields) if (is.list(fields)) fields[[name]])
}

# Flattens a list that holds a vector of node indices for each node.
flatten_index_lists <- function(lists, nodes, class) {
  indices <- unlist(lists, use.names = FALSE) %||% integer()
  check_intact(class,
    "it must have one adjacency list per node" =
      is.list(lists) && is.atomic(nodes) && length(lists) == length(nodes),
    "its adjacency lists must hold indices from 1 to {length(nodes)}" =
      all(indices %in% seq_along(nodes)) &&
      length(indices) == sum(lengths(lists))
  )
  list(
    node = rep(seq_along(nodes), lengths(lists)),
    neighbour = as.integer(indices)
  )
}
