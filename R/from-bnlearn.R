# bnlearn's networks, read through the fields that ?bn-class and ?bn.fit-class
# describe. Its accessors validate their input again for each node.

#' @rdname as_signed_graph
#' @export
as_signed_graph.bn <- function(x, ..., signed = NULL, reciprocal = NULL) {
  check_reading_options(signed, reciprocal)
  check_intact("bn", "it must be a list" = is.list(x))
  nodes <- names(x[["nodes"]])
  arcs <- x[["arcs"]]
  check_intact("bn",
    "`arcs` must be a matrix of 2 columns" = is.matrix(arcs) && ncol(arcs) == 2,
    "`nodes` must have names" = !is.null(nodes)
  )
  endpoints <- match(arcs, nodes)
  dim(endpoints) <- dim(arcs)
  graph <- new_signed_graph(
    endpoints[, 1], endpoints[, 2],
    resolve_weights(NULL, signed, nrow(endpoints)), nodes,
    reciprocal = reciprocal %||% "undirected"
  )
  finalize_learned_graph(graph, ...)
}

#' @rdname as_signed_graph
#' @export
as_signed_graph.bn.fit <- function(x, ..., signed = NULL) {
  check_reading_options(signed, NULL)
  check_intact("bn.fit", "it must be a list" = is.list(x))
  # One list of all the nodes' fields is much faster to search than each node.
  fields <- unlist(unname(unclass(x)), recursive = FALSE)
  get_field <- function(name) unname(fields[names(fields) == name])
  parents <- get_field("parents")
  parent_names <- as.character(unlist(parents))
  from <- match(parent_names, names(x))
  to <- rep(seq_along(parents), lengths(parents))
  check_intact("bn.fit",
    "each node must have a vector of `parents`" = is.list(parents) &&
      length(parents) == length(x) && length(from) == length(to),
    "the parent {parent_names[is.na(from)][1]} is not a node" = !anyNA(from)
  )
  weights <- extract_gaussian_weights(
    get_field("coefficients"), parents, parent_names
  )
  is_unordered <- logical(length(x))
  if (is.null(weights)) {
    fit <- unclass(x)
    is_unordered <- vapply(fit, inherits, NA, "bn.fit.dnode") & !isTRUE(signed)
    weights <- lapply(unname(fit), compute_node_weights, fit)
    weights <- c(numeric(), unlist(weights))
    weights[is_unordered[from] | is_unordered[to]] <- NA
  }
  graph <- new_signed_graph(
    from, to, resolve_weights(weights, signed), names(x),
    rows = NA_integer_
  )
  graph$fitted <- TRUE
  graph$unordered <- if (any(is_unordered)) TRUE
  finalize_learned_graph(graph, ...)
}

# All weights at once, if each node has an intercept and then a coefficient for
# each of its parents in order, as in a Gaussian network. Otherwise NULL.
extract_gaussian_weights <- function(terms, parents, parent_names) {
  if (identical(lengths(terms), lengths(parents) + 1L)) {
    slopes <- unlist(terms)[lengths(parents) - cumsum(lengths(terms))]
    if (is.numeric(slopes) && identical(names(slopes), parent_names)) slopes
  }
}
