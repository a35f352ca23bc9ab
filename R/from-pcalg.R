# pcalg's objects, read through their documented slots and fields, so that the
# package is not loaded for it.

#' @export
as_signed_graph.pcAlgo <- function(x, ..., signed = NULL, reciprocal = NULL) {
  check_reading_options(signed, reciprocal)
  arcs <- extract_slot_arcs(attr(x, "graph"))
  check_no_conflicts(any(arcs$weight %in% 2))
  graph <- new_signed_graph(
    arcs$from, arcs$to, resolve_weights(NULL, signed, length(arcs$from)),
    arcs$nodes,
    reciprocal = reciprocal %||% "undirected", rows = NA_integer_
  )
  finalize_learned_graph(graph, ...)
}

# pc(solve.confl = TRUE) marks with a 2 the edges that it could not orient.
check_no_conflicts <- function(has_conflicts) {
  if (has_conflicts) {
    abort_ssid(
      c(
        "The graph has edges <->, where the PC algorithm found conflicting
         orientations.",
        i = "Run it with {.code solve.confl = FALSE}, or direct those edges."
      ),
      "bidirected"
    )
  }
}

#' @export
as_signed_graph.amat <- function(x, ..., signed = NULL, transpose = NULL,
                                 reciprocal = NULL) {
  check_reading_options(signed, reciprocal)
  check_intact("amat", "it must be a matrix" = is.matrix(x) && is.atomic(x))
  is_cpdag <- rlang::is_string(attr(x, "type"), c("cpdag", "amat.cpdag"))
  # as(lingam(), "amat") has the type PAG, but is logical and row to column.
  if (!is_cpdag && !is.logical(x)) {
    as_signed_graph.fciAlgo(x)
  }
  check_no_conflicts(any(x == 2, na.rm = TRUE))
  graph <- as_signed_graph(
    array(x, dim(x), dimnames(x)), ...,
    signed = FALSE, transpose = transpose %||% is_cpdag,
    reciprocal = reciprocal
  )
  as_signed_graph(graph, signed = signed)
}

#' @export
as_signed_graph.fciAlgo <- function(x, ...) {
  abort_ssid(
    "A PAG or MAG allows for hidden confounders, which the scores do not: they
     take DAGs and CPDAGs.",
    "bidirected"
  )
}

#' @export
as_signed_graph.EssGraph <- function(x, ..., signed = NULL, reciprocal = NULL) {
  check_reading_options(signed, reciprocal)
  graph <- convert_in_edges_to_graph(
    x, NULL, signed, reciprocal %||% "undirected"
  )
  finalize_learned_graph(graph, ...)
}

#' @export
as_signed_graph.GaussParDAG <- function(x, ..., signed = NULL) {
  check_reading_options(signed, NULL)
  # Each node's parameters begin with its error variance and its intercept.
  parameters <- get_object_field(x, ".params")
  weight <- unlist(lapply(parameters, `[`, -(1:2)), use.names = FALSE)
  parent_counts <- lengths(get_object_field(x, ".in.edges"), use.names = FALSE)
  check_intact("GaussParDAG",
    "`.params` must be numeric" = is.numeric(weight %||% 0),
    "`.params` must have 2 values per node and 1 per parent" =
      identical(lengths(parameters, use.names = FALSE), parent_counts + 2L)
  )
  graph <- convert_in_edges_to_graph(x, weight, signed, "cycle")
  finalize_learned_graph(graph, ...)
}

convert_in_edges_to_graph <- function(x, weight, signed, reciprocal) {
  nodes <- get_object_field(x, ".nodes")
  parents <- get_object_field(x, ".in.edges")
  arcs <- flatten_index_lists(parents, nodes, class(x)[1])
  weight <- resolve_weights(weight, signed, length(arcs$node))
  new_signed_graph(
    arcs$neighbour, arcs$node, weight, nodes,
    reciprocal = reciprocal, rows = NA_integer_
  )
}

# `$` would load the package that defines the reference class.
get_object_field <- function(x, name) {
  check_intact(class(x)[1], "it must be an environment" = is.environment(x))
  get0(name, as.environment(x), inherits = FALSE)
}

# ges(), gies() and pdag2dag() return a list without a class.
#' @export
as_signed_graph.list <- function(x, ...) {
  is_pdag2dag_result <- identical(names(x), c("graph", "success"))
  if (is_pdag2dag_result && !isTRUE(x$success)) {
    abort_ssid(
      "{.fn pdag2dag} found no DAG for its graph, and directed the edges at
       random.",
      "no_extension"
    )
  }
  graph <- x[[if (is_pdag2dag_result) "graph" else "essgraph"]]
  if (is.null(graph)) NextMethod() else as_signed_graph(graph, ...)
}

#' @rdname as_signed_graph
#' @export
as_signed_graph.LINGAM <- function(x, ..., signed = TRUE, nodes = NULL) {
  weights <- if (is.list(x)) x[["Bpruned"]]
  check_intact("LINGAM", "`Bpruned` must be a matrix" = is.matrix(weights))
  if (!is.null(nodes)) {
    nodes <- parse_node_names(nodes)
    if (any(dim(weights) != length(nodes))) {
      abort_ssid("{.arg nodes} must name {nrow(weights)} node{?s}.", "argument")
    }
    dimnames(weights) <- list(nodes, nodes)
  }
  graph <- as_signed_graph(weights, signed = signed, transpose = TRUE)
  finalize_learned_graph(graph, ...)
}
