# The scored pairs of an aligned pair, and the reference's edges among them.

# Whether each node is the `source`, and the `target`, of a scored pair.
get_scope_flags <- function(pair) {
  nodes <- seq_len(pair$size)
  flag_nodes <- function(chosen, tested) {
    nodes %in% (chosen %||% nodes) &
      (!is_effects(pair$true) | nodes %in% tested)
  }
  list(
    source = flag_nodes(
      pair$sources, if (is_effects(pair$true)) pair$true$from
    ),
    target = flag_nodes(pair$targets, if (is_effects(pair$true)) pair$true$to)
  )
}

# The indices of the edges of `graph` that join a scored pair.
find_scored_edges <- function(graph, pair) {
  scope <- get_scope_flags(pair)
  is_scored <- function(from, to) {
    scope$source[from] & scope$target[to] & !is_untested(pair$true, from, to)
  }
  scored <- is_scored(graph$from, graph$to)
  undirected <- which(!graph$directed & !scored)
  scored[undirected] <- is_scored(graph$to[undirected], graph$from[undirected])
  which(scored)
}

# Whether `true` is a screen with an NA for each `from` and `to`.
is_untested <- function(true, from, to) {
  if (!is_effects(true) || !anyNA(true$signs)) {
    return(FALSE)
  }
  row <- match(from, true$from[!true$inert])
  !is.na(row) & is.na(true$signs[cbind(row, match(to, true$to))])
}

# The reference's edges, or a screen's effects, among the scored pairs.
get_scored_true_edges <- function(pair) {
  true <- pair$true
  if (is_effects(true)) {
    true <- list_screen_cells(true, which(true$signs != 0L))
  }
  subset_edges(true, find_scored_edges(true, pair))
}

# The `cells` of a screen's matrix, as edges.
list_screen_cells <- function(screen, cells) {
  position <- arrayInd(cells, dim(screen$signs))
  list(
    from = screen$from[!screen$inert][position[, 1]],
    to = screen$to[position[, 2]], weight = screen$signs[cells],
    directed = rep(TRUE, length(cells))
  )
}

# The pairs within the scope for which a screen has an NA, as edges.
list_untested_pairs <- function(pair) {
  scope <- get_scope_flags(pair)
  cells <- list_screen_cells(pair$true, which(is.na(pair$true$signs)))
  is_in_scope <- scope$source[cells$from] & scope$target[cells$to]
  subset_edges(cells, which(is_in_scope & cells$from != cells$to))
}

# The ordered pairs that are scored, less those that a screen did not test.
count_tested_pairs <- function(pair) {
  scope <- get_scope_flags(pair)
  untested <- if (is_effects(pair$true)) list_untested_pairs(pair)
  as.double(sum(scope$source)) * sum(scope$target) -
    sum(scope$source & scope$target) - length(untested$from)
}
