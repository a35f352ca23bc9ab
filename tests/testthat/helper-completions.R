# Graphs and a brute-force oracle for the tests of completions and ties.

# "A>B" is an arc and "A-B" an undirected edge.
parse_mixed_graph <- function(...) {
  edges <- c(...)
  from <- sub("[->].*", "", edges)
  to <- sub(".*[->]", "", edges)
  nodes <- unique(c(from, to))
  new_signed_graph(
    match(from, nodes), match(to, nodes), seq_along(edges), nodes,
    directed = grepl(">", edges, fixed = TRUE)
  )
}

sample_mixed_graph <- function(node_count, edge_count, arc_rate) {
  pairs <- utils::combn(node_count, 2)
  pairs <- apply(pairs[, sample(ncol(pairs), edge_count)], 2, sample)
  new_signed_graph(
    pairs[1, ], pairs[2, ], seq_len(edge_count), paste0("g", 1:node_count),
    directed = stats::runif(edge_count) < arc_rate
  )
}

# The same graph, with its nodes, edges and undirected edges' ends permuted.
shuffle_graph <- function(graph) {
  position <- sample.int(graph$size)
  graph$nodes[position] <- graph$nodes
  ends <- cbind(position[graph$from], position[graph$to])
  is_swapped <- !graph$directed & stats::runif(nrow(ends)) < 0.5
  ends[is_swapped, ] <- ends[is_swapped, 2:1]
  graph[c("from", "to")] <- list(ends[, 1], ends[, 2])
  subset_edges(graph, sample.int(nrow(ends)))
}

# One string that identifies a DAG by its node names and weights.
format_arcs <- function(graph) {
  labels <- paste(graph$nodes[graph$from], graph$nodes[graph$to], graph$weight)
  paste(sort(labels, method = "radix"), collapse = ",")
}

build_arc_matrix <- function(graph, index = graph$directed) {
  arcs <- matrix(FALSE, graph$size, graph$size)
  arcs[cbind(graph$from, graph$to)[index, , drop = FALSE]] <- TRUE
  arcs
}

is_acyclic_naive <- function(graph) {
  arcs <- build_arc_matrix(graph)
  !any(arcs & t(compute_naive_reachability(arcs)))
}

# Tries every orientation, and keeps those with no cycle or new v-structure.
list_extensions_naive <- function(graph) {
  skeleton <- build_arc_matrix(graph, TRUE)
  is_nonadjacent <- !(skeleton | t(skeleton) | diag(graph$size))
  count_v_structures <- function(x) {
    sum(tcrossprod(build_arc_matrix(x))[is_nonadjacent])
  }
  undirected <- which(!graph$directed)
  dags <- lapply(seq_len(2^length(undirected)) - 1, function(bits) {
    index <- undirected[bitwAnd(bits, 2^(seq_along(undirected) - 1)) > 0]
    dag <- graph
    dag$from[index] <- graph$to[index]
    dag$to[index] <- graph$from[index]
    dag$directed[] <- TRUE
    dag
  })
  Filter(function(dag) {
    count_v_structures(dag) == count_v_structures(graph) &&
      is_acyclic_naive(dag)
  }, dags)
}
