# Graphs and data for the paper's simulations (Figures 1C and 1D, Table 1).

draw_signs <- function(count) sample(c(-1, 1), count, replace = TRUE)

sample_fraction <- function(x, fraction) {
  x[sample.int(length(x), round(fraction * length(x)))]
}

# Edges lie above the diagonal, so the columns are in topological order.
draw_signed_dag <- function(node_count, edge_probability) {
  nodes <- paste0("V", seq_len(node_count))
  graph <- matrix(0, node_count, node_count, dimnames = list(nodes, nodes))
  edges <- upper.tri(graph) & stats::runif(node_count^2) < edge_probability
  replace(graph, edges, draw_signs(sum(edges)))
}

# Each new edge takes either direction with equal probability, unless one of the
# two would close a cycle.
add_edges <- function(graph, fraction) {
  node_count <- nrow(graph)
  absent <- which(upper.tri(graph) & graph == 0 & t(graph) == 0)
  for (cell in sample_fraction(absent, fraction)) {
    endpoints <- sample(c(arrayInd(cell, dim(graph))))
    path_counts <- solve(diag(node_count) - abs(graph))
    closes_cycle <- path_counts[endpoints[2], endpoints[1]] > 0.5
    if (closes_cycle) endpoints <- rev(endpoints)
    graph[endpoints[1], endpoints[2]] <- draw_signs(1)
  }
  graph
}

flip_signs <- function(graph, fraction) {
  flipped <- sample_fraction(which(graph != 0), fraction)
  replace(graph, flipped, -graph[flipped])
}

drop_edges <- function(graph, fraction) {
  replace(graph, sample_fraction(which(graph != 0), fraction), 0)
}

# `path_count` paths source -> M -> target, `negative_count` of which start by
# inhibiting.
build_parallel_paths <- function(path_count, negative_count) {
  middle <- paste0("M", seq_len(path_count))
  data.frame(
    from = c(rep("source", path_count), middle),
    to = c(middle, rep("target", path_count)),
    sign = rep(c(-1, 1), c(negative_count, 2 * path_count - negative_count))
  )
}

# One replicate of Table 1: samples from a linear model, and its weight matrix.
simulate_barabasi <- function(node_count, sample_size = 300) {
  draw_weights <- function(edge_count) {
    draw_signs(edge_count) * stats::rexp(edge_count, rate = 1 / 0.08)
  }
  dag <- pcalg::randDAG(
    node_count,
    d = 3, method = "barabasi", wFUN = draw_weights
  )
  weights <- methods::as(dag, "matrix")
  nodes <- paste0("V", seq_len(node_count))
  dimnames(weights) <- list(nodes, nodes)

  # rmvDAG() requires parents first, and they have more descendants than their
  # children. benchmark_learners() shuffles the columns again.
  descendants <- rowSums(solve(diag(node_count) - (weights != 0)) > 0.5)
  edges <- which(weights != 0, arr.ind = TRUE)
  model <- graph::ftM2graphNEL(
    matrix(nodes[edges], ncol = 2),
    W = weights[edges], V = nodes[order(-descendants)]
  )
  list(data = pcalg::rmvDAG(sample_size, model), truth = weights)
}
