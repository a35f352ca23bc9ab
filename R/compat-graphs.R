#' @rdname structIntervDist
#' @export
randomDAG <- function(p, probConnect,
                      causalOrder = sample(p, p, replace = FALSE)) {
  rlang::check_installed("Matrix")
  check_count(p, min = 1, max = limits$nodes)
  check_proportion(probConnect)
  check_limit(round(probConnect * choose(p, 2)), "edges", "edges to expect")
  if (!is.numeric(causalOrder) || length(causalOrder) != p ||
        !setequal(causalOrder, seq_len(p))) {
    abort_ssid(
      "{.arg causalOrder} must be a permutation of 1 to {p}.", "argument"
    )
  }
  parents <- lapply(seq_len(p - 1), function(rank) {
    candidate_count <- p - rank
    parent_count <- stats::rbinom(1, candidate_count, probConnect)
    # The SID package skips sample() for one candidate; match its RNG stream.
    offsets <- if (candidate_count > 1) {
      sample.int(candidate_count, parent_count)
    } else {
      seq_len(parent_count)
    }
    rank + offsets
  })
  Matrix::sparseMatrix(
    i = causalOrder[unlist(parents)],
    j = rep(causalOrder[-p], lengths(parents)),
    x = 1, dims = c(p, p)
  )
}

#' @rdname structIntervDist
#' @export
computePathMatrix <- function(G, spars = FALSE) {
  compute_reachability(G, integer(), spars)
}

#' @rdname structIntervDist
#' @export
computePathMatrix2 <- function(G, condSet, PathMatrix1, spars = FALSE) {
  if (length(condSet) == 0) {
    return(PathMatrix1)
  }
  compute_reachability(G, condSet, spars)
}

compute_reachability <- function(x, blocked_nodes, spars) {
  check_flag(spars)
  graph <- read_graph_argument(strip_matrix_metadata(x), "G")
  check_limit(graph$size, "matrix_nodes", "nodes for a matrix result")
  if (length(blocked_nodes) > 0) {
    names <- if (is.character(blocked_nodes)) graph$nodes
    blocked_nodes <- resolve_node_indices(
      blocked_nodes, names, graph$size, NULL, "condSet"
    )
  }
  from <- c(graph$from, graph$to[!graph$directed])
  to <- c(graph$to, graph$from[!graph$directed])
  is_unblocked <- !from %in% blocked_nodes
  arcs <- new_signed_graph(
    from[is_unblocked], to[is_unblocked], size = graph$size
  )

  paths <- unwrap_rust_result(
    rs_compute_path_matrix(arcs, get_execution_options())
  )
  names <- if (is_any_matrix(x)) dimnames(x) else list(graph$nodes, graph$nodes)
  if (any(lengths(names) > 0)) {
    dimnames(paths) <- names
  }
  if (!spars && !inherits(x, "Matrix")) {
    return(paths)
  }
  rlang::check_installed("Matrix")
  if (spars) {
    return(Matrix::Matrix(paths, sparse = TRUE, doDiag = FALSE))
  }
  # Set the slots directly: Matrix() would copy `paths`, up to gigabytes.
  dense <- methods::new("lgeMatrix")
  dense@Dim <- dim(paths)
  dense@Dimnames <- dimnames(paths) %||% list(NULL, NULL)
  attributes(paths) <- NULL
  dense@x <- paths
  dense
}
