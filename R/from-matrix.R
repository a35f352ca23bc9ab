# Adjacency matrices, base and sparse.

#' @rdname as_signed_graph
#' @export
as_signed_graph.matrix <- function(x, ..., signed = NULL, transpose = NULL,
                                   reciprocal = NULL, coding = NULL,
                                   nodes = NULL) {
  is_edge_list <- is.character(x) ||
    identical(colnames(x)[1:2], c("from", "to"))
  if (is_edge_list) {
    return(convert_edge_matrix_to_graph(
      x, ...,
      signed = signed, transpose = transpose %||% FALSE,
      reciprocal = reciprocal, nodes = nodes
    ))
  }
  if (!is.numeric(x) && !is.logical(x)) {
    abort_ssid(
      "An adjacency matrix must be numeric or logical, not {typeof(x)}.",
      "matrix"
    )
  }
  if (!is.null(nodes)) {
    dimnames(x) <- build_dimnames(dim(x), dimnames(x), nodes)
  }
  # pcalg's as(x, "matrix") sets this attribute.
  if (is.character(attr(x, "type")) && is.null(coding)) {
    return(as_signed_graph.amat(
      x, ...,
      signed = signed, transpose = transpose, reciprocal = reciprocal
    ))
  }
  graph <- convert_matrix_to_graph(
    x, dim(x), dimnames(x), typeof(x), signed %||% attr(x, "signed"), transpose,
    reciprocal %||% attr(x, "reciprocal"), coding
  )
  finalize_graph(graph, ...)
}

#' @rdname as_signed_graph
#' @export
as_signed_graph.Matrix <- function(x, ..., signed = NULL, transpose = NULL,
                                   reciprocal = NULL, coding = NULL,
                                   nodes = NULL) {
  check_matrix_shape(attr(x, "Dim"), attr(x, "Dimnames"))
  type <- "double"
  if (class(x)[1] != "dgCMatrix") {
    rlang::check_installed("Matrix")
    # Matrix's conversions do not validate their input.
    validity <- methods::validObject(x, test = TRUE, complete = TRUE)
    check_intact("Matrix", "{validity[1]}" = isTRUE(validity))
    if (!methods::is(x, "dMatrix")) {
      type <- "logical"
    }
    for (target_class in c("dMatrix", "generalMatrix", "CsparseMatrix")) {
      x <- methods::as(x, target_class)
    }
  }
  slots <- attributes(x)
  dimnames <- x@Dimnames
  if (!is.null(nodes)) {
    dimnames <- build_dimnames(x@Dim, dimnames, nodes)
  }
  check_limit(length(slots[["i"]]), "edges", "edges")
  graph <- convert_matrix_to_graph(
    slots, x@Dim, dimnames, type, signed, transpose, reciprocal, coding
  )
  finalize_graph(graph, ...)
}

# R validates a base matrix's dimensions, but not the slots of a Matrix.
check_matrix_shape <- function(dim, dimnames) {
  has_valid_names <- function(margin) {
    names <- dimnames[[margin]]
    is.null(names) || (is.character(names) && length(names) == dim[margin])
  }
  check_intact("Matrix",
    "`Dim` must be 2 non-negative integers" =
      rlang::is_integer(dim, n = 2) && all(dim >= 0),
    "`Dimnames` must match the dimensions {dim[1]} by {dim[2]}" =
      rlang::is_list(dimnames, n = 2) &&
      has_valid_names(1) && has_valid_names(2)
  )
}

convert_matrix_to_graph <- function(cells, dim, dimnames, type, signed,
                                    transpose, reciprocal, coding) {
  check_reading_options(signed, reciprocal)
  edges <- extract_matrix_edges(cells, dim, dimnames, transpose)
  if (!is.null(coding)) {
    edges <- decode_edges(edges, coding)
    edges$weight <- resolve_weights(NULL, signed, length(edges$from))
    signed <- signed %||% FALSE
  } else if (!isTRUE(signed) && is.na(edges$unit_weight_count) &&
               !edges$is_bipartite) {
    check_not_coded(edges)
  }
  if (isTRUE(transpose)) {
    edges[c("from", "to")] <- edges[c("to", "from")]
  }
  is_binary <- type == "logical" || !is.na(edges$unit_weight_count)
  is_unsigned <- is_binary &&
    (type != "double" || edges$unit_weight_count >= min_unsigned_edge_count)
  merges_reciprocal <- is.null(coding) && !edges$is_bipartite &&
    !(signed %||% !is_binary)
  graph <- new_signed_graph(
    edges$from, edges$to,
    if (signed %||% !is_unsigned) resolve_weights(edges$weight, signed),
    edges$nodes, edges$size, edges$directed,
    reciprocal %||% if (merges_reciprocal) "undirected" else "cycle",
    lists_nodes = !edges$is_bipartite, rows = NA_integer_
  )
  # A small 0/1 matrix with undirected edges is unsigned too.
  if (is_binary && is.null(signed) && !all(graph$directed)) {
    graph$weight[] <- NA_real_
  }
  mark_signs_ambiguous(graph, signed)
}
