#' Simulate a signed network, and data from a network
#'
#' `simulate_network()` draws a signed DAG. `simulate_data()` draws samples from
#' any network, and returns them with the weights that generated them.
#'
#' Neither the names nor the order of a simulated network's nodes and edges
#' depend on its causal order.
#'
#' @section The model:
#' A `bn.fit` is sampled as it is, by [bnlearn::rbn()]. In any other network,
#' each node is the weighted sum of its parents plus standard normal noise.
#' Unknown signs are drawn with equal probability, and missing magnitudes
#' uniformly from 0.5 to 1.
#'
#' * In a **DAG with only signs**, each node is standardised before its children
#'   are generated. Otherwise variance and R-squared grow along the causal
#'   order, and a learner can recover that order by sorting them. R-squared
#'   still grows with a node's degree, which in a real network can follow the
#'   causal order.
#' * In a **DAG with real weights**, which is one with a weight other than 1, -1
#'   or `NA`, the weights are used as they are and nothing is standardised.
#' * A **graph with cycles** gives the equilibrium of the model, with the
#'   weights scaled down to a spectral radius of at most 0.8. The columns are
#'   standardised afterwards.
#'
#' @param node_count,edge_count The numbers of nodes and of edges.
#' @param ... Must be empty.
#' @param topology `"scale_free"` makes hubs by preferential attachment. With
#'   `"uniform"`, all pairs of nodes are equally likely to be joined. Either way
#'   the edges follow a random order of the nodes, so a node's degree does not
#'   reveal its position in that order.
#' @param inhibition_rate The probability that an edge is an inhibition.
#' @param seed A whole number that determines the result.
#' @param x A network with directed edges: see [sSID-input]. Nodes without names
#'   get names in a random order.
#' @param sample_size The number of samples.
#' @returns `simulate_network()` returns a [signed_graph].
#'
#'   `simulate_data()` returns a list. `data` is a data frame with a row for
#'   each sample and a column for each node, in the order of the nodes of `x`.
#'   `truth` is a [signed_graph] whose weights are on the scale of `data`.
#' @seealso [benchmark_learners()] simulates, learns and scores in one call.
#' @examples
#' network <- simulate_network(20, 30)
#' simulation <- simulate_data(network, 500)
#' head(as.data.frame(simulation$truth), 3)
#' head(as.data.frame(fit_signs(network, simulation$data)), 3)
#' @export
#' @order 1
simulate_network <- function(node_count, edge_count, ...,
                             topology = "scale_free", inhibition_rate = 0.3,
                             seed = 1) {
  check_no_dots(...)
  check_count(node_count, min = 1)
  check_limit(node_count, "nodes", "nodes")
  check_count(edge_count, max = choose(node_count, 2))
  check_limit(edge_count, "edges", "edges")
  check_proportion(inhibition_rate)
  draw_edges <- switch(match_choice(topology, c("scale_free", "uniform")),
    scale_free = draw_scale_free_edges,
    uniform = draw_uniform_edges
  )
  with_fixed_rng(seed, {
    edges <- draw_edges(node_count, edge_count)
    ranks <- sample.int(node_count)
    causal_order <- sample.int(node_count)
    from <- causal_order[pmin(ranks[edges$from], ranks[edges$to])]
    to <- causal_order[pmax(ranks[edges$from], ranks[edges$to])]
    rows <- order(from, to)
    signs <- ifelse(stats::runif(edge_count) < inhibition_rate, -1, 1)
    new_signed_graph(from[rows], to[rows], signs, make_node_names(node_count))
  })
}

# Sets the generator's kinds too, as future's workers and users change them.
with_fixed_rng <- function(seed, code) {
  check_count(seed, min = -.Machine$integer.max)
  withr::with_seed(seed, code, "Mersenne-Twister", "Inversion", "Rejection")
}

make_node_names <- function(node_count) {
  sprintf("G%0*d", nchar(as.integer(node_count)), seq_len(node_count))
}

# Both generators return an undirected graph. This one decodes indices into the
# upper triangle of the adjacency matrix, counted column by column.
draw_uniform_edges <- function(node_count, edge_count) {
  cells <- sample.int(choose(node_count, 2), edge_count)
  column_offsets <- choose(seq_len(node_count), 2)
  to <- findInterval(cells - 1, column_offsets) + 1
  list(from = cells - column_offsets[to - 1], to = to)
}

# Each node attaches to earlier ones. Drawing uniformly from those nodes and the
# earlier edges' `from` weights a node by one plus the edges that it received.
draw_scale_free_edges <- function(node_count, edge_count) {
  attachment_counts <- draw_attachment_counts(node_count, edge_count)
  from <- integer(edge_count)
  drawn_count <- 0
  for (node in which(attachment_counts > 0)) {
    count <- attachment_counts[node]
    candidate_count <- node - 1
    neighbors <- sample.int(candidate_count + drawn_count, count, TRUE)
    is_copy <- neighbors > candidate_count
    neighbors[is_copy] <- from[neighbors[is_copy] - candidate_count]
    # Uniform draws replace duplicates, so dense graphs need no rejection loop.
    replacements <- sample.int(
      candidate_count, count,
      useHash = count <= candidate_count / 2
    )
    rows <- seq_len(count)
    from[drawn_count + rows] <- unique(c(neighbors, replacements))[rows]
    drawn_count <- drawn_count + count
  }
  list(from = from, to = rep(seq_len(node_count), attachment_counts))
}

# Counts that sum to `edge_count` and are as equal as possible, given that node
# j has only j - 1 earlier nodes.
draw_attachment_counts <- function(node_count, edge_count) {
  capacities <- seq_len(node_count) - 1
  base_count <- sum(cumsum(rev(capacities[-1])) <= edge_count)
  counts <- pmin(capacities, base_count)
  eligible <- which(capacities > base_count)
  chosen <- eligible[sample.int(length(eligible), edge_count - sum(counts))]
  replace(counts, chosen, base_count + 1)
}
