# Selects, matches and replaces the edges of a graph.

subset_edges <- function(graph, index) {
  graph <- slice_edges(graph, index)
  graph$score_table <- NULL
  graph
}

# The edges, with each undirected one as two arcs.
expand_to_arcs <- function(x) {
  undirected <- which(!x$directed)
  arcs <- x[intersect(edge_fields, names(x))]
  arcs <- slice_edges(arcs, c(seq_along(x$from), undirected))
  arcs$from <- c(x$from, x$to[undirected])
  arcs$to <- c(x$to, x$from[undirected])
  arcs
}

# The index of each arc `from` -> `to` in `graph`, or NA.
match_edges <- function(from, to, graph) {
  get_key <- \(from, to) from * as.double(graph$size) + to
  match(get_key(from, to), get_key(graph$from, graph$to))
}

has_reverse_edge <- function(x) {
  !is.na(match_edges(x$to, x$from, x))
}

# The graph with other edges or nodes, and its other fields unchanged.
replace_edges <- function(graph, from, to, weight = graph$weight,
                          directed = graph$directed, nodes = graph$nodes,
                          reciprocal = "cycle", score = graph[["score"]]) {
  rebuilt <- new_signed_graph(
    from, to, weight, nodes, if (is.null(nodes)) graph$size else length(nodes),
    directed, reciprocal, graph$lists_nodes, NA_integer_, graph$audit,
    score, graph[["score_order"]]
  )
  graph$score_table <- NULL
  graph[names(rebuilt)] <- rebuilt
  graph
}
