# Completions: the DAGs that stand for a graph with undirected edges or cycles.
# Results depend on `seed` and on a hash of the node names, never on the order
# of nodes or edges. R's random state is not used.

max_completion_count <- 100L

# Returns a list of:
#
# graphs     DAGs on the same nodes, whose edges keep their order and weights.
#            For a graph with consistent extensions, all of those if there are
#            at most `max_count`, else a uniform sample. For any other, cycles
#            are cut and undirected edges follow random topological orders.
# is_class   TRUE if `graph` has undirected edges and `graphs` are its
#            extensions, listed or sampled
# cut_index  the indices of the edges of `graph` that were cut
complete_graph <- function(graph, seed, max_count = max_completion_count) {
  result <- unwrap_rust_result(
    rs_complete_graph(
      graph, as.integer(seed), max_count, get_execution_options()
    ),
    graph$nodes
  )
  cut_index <- which(graph$directed)[result$is_cut]
  if (length(cut_index) > 0) {
    graph <- subset_edges(graph, -cut_index)
  }
  list(
    graphs = apply_orientations(graph, result$reversed),
    is_class = result$is_class, cut_index = cut_index
  )
}

# One DAG from a graph whose arcs are acyclic: its undirected edges follow a
# random topological order of the arcs.
orient_edges <- function(graph, seed) {
  reversed <- unwrap_rust_result(
    rs_orient_edges(graph, as.integer(seed), get_execution_options()),
    graph$nodes
  )
  apply_orientations(graph, list(reversed))[[1]]
}

# Each element of `orientations` indexes the undirected edges to reverse.
apply_orientations <- function(graph, orientations) {
  undirected_index <- which(!graph$directed)
  graph$directed[undirected_index] <- TRUE
  lapply(orientations, function(reversed) {
    index <- undirected_index[reversed]
    dag <- graph
    dag$from[index] <- graph$to[index]
    dag$to[index] <- graph$from[index]
    dag
  })
}
