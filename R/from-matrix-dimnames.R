# Maps the rows and the columns of a matrix to nodes.

# The entries that are not 0, from row to column, with their `nodes` and `size`.
# If `is_bipartite`, one dimension has the regulators and the other the targets.
extract_matrix_edges <- function(cells, dim, dimnames, transpose) {
  if (!is.null(transpose)) {
    check_flag(transpose)
  }
  rows <- dimnames[[1]]
  columns <- dimnames[[2]]
  nodes <- rows %||% columns
  names_differ <- !is.null(rows) && !is.null(columns) &&
    !identical(rows, columns)
  is_bipartite <- dim[1] != dim[2] ||
    (names_differ && !setequal(rows, columns))
  if (is_bipartite) {
    check_bipartite_dimnames(dim, rows, columns, transpose)
  }
  if (is.null(transpose) && !is.null(names(dimnames))) {
    check_dimension_labels(dimnames)
  }
  if (names_differ) {
    nodes <- union(validate_node_names(rows), validate_node_names(columns))
  }
  entries <- rs_read_matrix_entries(dim, cells, limits$edges)
  if (names_differ && identical(entries$kind, "not_finite")) {
    entries$nodes[2] <- match(columns[entries$nodes[2]], nodes)
  }
  edges <- unwrap_rust_result(entries, nodes)$edges
  if (names_differ) {
    edges$to <- match(columns, nodes)[edges$to]
    weights <- edges$weight[edges$from != edges$to]
    entries$ones <- if (isTRUE(all(weights == 1))) length(weights) else NA
  }
  c(edges, list(
    nodes = nodes, size = max(dim[1], length(nodes)),
    is_bipartite = is_bipartite,
    unit_weight_count = entries$ones
  ))
}

check_bipartite_dimnames <- function(dim, rows, columns, transpose) {
  if (is.null(rows) || is.null(columns)) {
    abort_ssid(
      "A matrix of {dim[1]} by {dim[2]} needs names for its rows and its
       columns, since it is not square.",
      "matrix"
    )
  }
  has_name_mismatch <- if (dim[1] == dim[2]) {
    !is.null(diagnose_name_mismatch(rows, columns))
  } else {
    any(make.names(setdiff(rows, columns)) %in% columns)
  }
  if (has_name_mismatch) {
    abort_ssid(
      c(
        "A matrix's rows and columns must use the same node names.",
        format_mismatch_bullets(rows, columns, "the rows", "the columns")
      ),
      "node_mismatch"
    )
  }
  if (is.null(transpose)) {
    # as_ranking() takes the restart, since learners return regulators by genes.
    withRestarts(ssid_assume_rows = \() NULL, abort_ssid(
      c(
        "Which dimension of this {dim[1]} by {dim[2]} matrix holds the
         regulators?",
        i = format_advice(
          "For its rows ({format_truncated_list(rows, 3)})", transpose = FALSE
        ),
        i = format_advice(
          "For its columns ({format_truncated_list(columns, 3)})",
          transpose = TRUE
        )
      ),
      "matrix",
      is_wide = dim[1] < dim[2]
    ))
  }
}

# xtabs() and pandas' pivot() label the dimensions.
check_dimension_labels <- function(dimnames) {
  keys <- normalize_headers(names(dimnames))
  # A corner cell may label both dimensions, as in "target\\regulator".
  is_target <- grepl("target", keys[1]) ||
    keys[1] %in% setdiff(endpoint_keys$to, "gene")
  if (is_target || keys[2] %in% endpoint_keys$from) {
    abort_ssid(
      c(
        "The labels of this matrix suggest that its targets are in the rows.",
        i = format_advice("If they are", transpose = TRUE),
        i = format_advice("If they are not", transpose = FALSE)
      ),
      "matrix"
    )
  }
}

# The dimnames that `nodes` gives to a square matrix without names.
build_dimnames <- function(dim, dimnames, nodes) {
  nodes <- parse_node_names(nodes)
  if (length(unlist(dimnames)) > 0) {
    abort_ssid(
      "{.arg nodes} applies only to a matrix without names.", "argument"
    )
  }
  if (any(dim != length(nodes))) {
    abort_ssid(
      "{.arg nodes} has {length(nodes)} name{?s}, but the matrix is {dim[1]} by
       {dim[2]}.",
      "argument"
    )
  }
  list(nodes, nodes)
}
