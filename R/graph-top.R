# The best edges of a ranking.

# Selects the `k` edges of `graph` with the largest `score`. A seeded hash of an
# edge's node names breaks ties. An arc that ties with its reverse becomes one
# undirected edge. With `acyclic`, an arc that closes a directed cycle with the
# arcs before it is skipped. Returns a list of:
#
# graph    the selected edges in rank order, so that a prefix is a smaller top
# index    each one's index in the input
# skipped  the cumulative number of candidates skipped before each
select_top_edges <- function(graph, score, k, seed, acyclic) {
  max_count <- as.integer(min(k, length(score)))
  selected <- unwrap_rust_result(
    rs_select_top_edges(
      graph, as.double(score), max_count, as.integer(seed), acyclic,
      get_execution_options()
    ),
    graph$nodes
  )
  top <- subset_edges(graph, selected$index)
  tied <- which(!is.na(selected$reverse_index))
  reverse_weight <- graph$weight[selected$reverse_index[tied]]
  has_same_sign <- sign(top$weight[tied]) == sign(reverse_weight)
  top$weight[tied[!has_same_sign %in% TRUE]] <- NA
  top$directed[tied] <- FALSE
  list(graph = top, index = selected$index, skipped = selected$skipped)
}
