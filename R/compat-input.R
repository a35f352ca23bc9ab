# Reads graphs as the SID package does: nodes match by position, and entry
# [i, j] is the edge from i to j.

align_pair_by_position <- function(true, estimate,
                                   arg_names = c("trueGraph", "estGraph")) {
  by_position <- is_positional(true) && is_positional(estimate)
  true <- read_graph_argument(strip_matrix_metadata(true), arg_names[1])
  estimate <- read_graph_argument(strip_matrix_metadata(estimate), arg_names[2])
  if (by_position || is.null(true$nodes) || is.null(estimate$nodes)) {
    if (!identical(true$nodes, estimate$nodes) &&
          length(intersect(true$nodes, estimate$nodes)) > 0) {
      cli::cli_warn(
        "The graphs' node names differ in order or content, but nodes are
         matched by position. {.fn SID} and {.fn sSID} match them by name.",
        class = "ssid_position"
      )
    }
    true["nodes"] <- estimate["nodes"] <- list(NULL)
  }
  # The SID package does not warn about transposed input, so neither does this.
  suppressWarnings(
    align_pair(true, estimate, sorted = FALSE),
    classes = "ssid_transposed"
  )
}

# TRUE for the graph classes that the SID package accepts.
is_positional <- function(x) {
  is_any_matrix(x) || inherits(x, "graphNEL")
}

is_any_matrix <- function(x) {
  is.matrix(x) || inherits(x, "Matrix")
}

# The SID package reads only a matrix's entries. Removes pcalg's `amat` class
# and `type` attribute, which survive t() and would reverse the edges, and any
# dimnames that are not valid node names.
strip_matrix_metadata <- function(x) {
  if (inherits(x, "Matrix")) {
    check_matrix_shape(attr(x, "Dim"), attr(x, "Dimnames"))
  } else if (!is.matrix(x)) {
    return(x)
  } else if (inherits(x, "amat") || !is.null(attr(x, "type"))) {
    x <- structure(unclass(x), type = NULL)
  }
  names <- rownames(x) %||% colnames(x)
  has_valid_names <- !anyDuplicated(names) && !anyNA(names) &&
    all(nzchar(names))
  if (!has_valid_names || !identical(names, colnames(x) %||% names)) {
    dimnames(x) <- list(NULL, NULL)
  }
  x
}
