# Samples from the linear Gaussian model of a network.

max_spectral_radius <- 0.8

#' @rdname simulate_network
#' @export
simulate_data <- function(x, sample_size, ..., seed = 1) {
  check_no_dots(...)
  check_count(sample_size, min = 2)
  graph <- as_signed_graph(x)
  check_directed(graph)
  check_limit(
    as.double(sample_size) * graph$size, "simulated_values", "simulated values"
  )
  with_fixed_rng(seed, if (inherits(x, "bn.fit")) {
    rlang::check_installed("bnlearn", "to sample from a <bn.fit>.")
    list(data = bnlearn::rbn(x, sample_size), truth = graph)
  } else {
    simulate_linear_model(graph, sample_size)
  })
}

simulate_linear_model <- function(graph, sample_size) {
  nodes <- graph$nodes %||% make_node_names(graph$size)[sample.int(graph$size)]
  # Draws follow the sorted names, so the input's row order has no effect.
  name_ranks <- order(order(nodes, method = "radix"))
  rows <- order(name_ranks[graph$from], name_ranks[graph$to])
  edges <- lapply(graph[c("from", "to", "weight")], `[`, rows)
  has_only_signs <- all(edges$weight %in% c(-1, 1, NA))
  edges$weight <- draw_weights(edges$weight, has_only_signs)
  noise <- lapply(nodes, \(node) stats::rnorm(sample_size))[name_ranks]
  node_order <- sort_topologically(graph)
  model <- if (length(node_order) < graph$size) {
    solve_equilibrium(edges, noise)
  } else {
    propagate_noise(edges, noise, node_order, standardize = has_only_signs)
  }
  is_finite <- vapply(model$columns, \(column) all(is.finite(column)), NA)
  if (!all(is_finite)) {
    abort_ssid(
      "The weights of {.arg x} make the values of
       {format_truncated_list(nodes[!is_finite])} overflow. Use smaller
       weights.",
      "simulation"
    )
  }
  weights <- model$weights[order(rows)]
  list(
    data = list2DF(stats::setNames(model$columns, nodes), sample_size),
    truth = new_signed_graph(graph$from, graph$to, weights, nodes)
  )
}

draw_weights <- function(weights, has_only_signs) {
  magnitudes <- stats::runif(length(weights), 0.5, 1)
  signs <- sample(c(-1, 1), length(weights), replace = TRUE)
  known_weights <- if (has_only_signs) weights * magnitudes else weights
  ifelse(is.na(weights), signs * magnitudes, known_weights)
}

# Kahn's algorithm. The result omits the nodes on or downstream of a cycle.
sort_topologically <- function(graph) {
  children <- split(graph$to, factor(graph$from, seq_len(graph$size)))
  in_degrees <- tabulate(graph$to, graph$size)
  queue <- which(in_degrees == 0)
  index <- 0
  while (index < length(queue)) {
    index <- index + 1
    targets <- children[[queue[index]]]
    in_degrees[targets] <- in_degrees[targets] - 1
    sources <- targets[in_degrees[targets] == 0]
    queue[length(queue) + seq_along(sources)] <- sources
  }
  queue
}

is_cyclic_graph <- function(graph) {
  length(sort_topologically(graph)) < graph$size
}

# Adds the weighted parents to the noise of each node in `node_order`. Returns
# the `columns` and the edges' `weights` on the scale of those columns.
propagate_noise <- function(edges, columns, node_order, standardize) {
  weights <- edges$weight
  incoming <- split(seq_along(weights), factor(edges$to, seq_along(columns)))
  for (node in node_order) {
    values <- columns[[node]]
    rows <- incoming[[node]]
    for (row in rows) {
      values <- values + weights[row] * columns[[edges$from[row]]]
    }
    if (standardize) {
      weights[rows] <- weights[rows] / stats::sd(values)
      values <- standardize_values(values)
    }
    columns[[node]] <- values
  }
  list(columns = columns, weights = weights)
}

# Solves X = XW + noise. Only nodes with outgoing edges can be on a cycle, so
# the dense system is restricted to them.
solve_equilibrium <- function(edges, columns) {
  regulators <- unique(edges$from)
  size <- length(regulators)
  check_limit(size, "cyclic_regulators", "regulators in a graph with cycles")
  cells <- cbind(match(edges$from, regulators), match(edges$to, regulators))
  is_internal <- !is.na(cells[, 2])
  coupling <- matrix(0, size, size)
  coupling[cells[is_internal, , drop = FALSE]] <- edges$weight[is_internal]
  radius <- max(Mod(eigen(coupling, FALSE, only.values = TRUE)$values))
  shrinkage <- min(1, max_spectral_radius / radius)
  edges$weight <- edges$weight * shrinkage
  # The system is never singular, but large weights fail the default `tol`.
  solution <- solve(
    diag(size) - shrinkage * t(coupling), do.call(rbind, columns[regulators]),
    tol = 0
  )
  columns[regulators] <- lapply(seq_len(size), \(row) solution[row, ])
  targets <- setdiff(seq_along(columns), regulators)
  columns <- propagate_noise(edges, columns, targets, FALSE)$columns
  deviations <- vapply(columns, stats::sd, 0)
  list(
    columns = lapply(columns, standardize_values),
    weights = edges$weight * deviations[edges$from] / deviations[edges$to]
  )
}

standardize_values <- function(values) {
  (values - mean(values)) / stats::sd(values)
}
