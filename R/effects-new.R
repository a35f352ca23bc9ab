# The signed_effects class: the directions in which genes respond to others.

# nodes, size  names, or NULL and a count
# from, to     the perturbed nodes and the measured ones, as indices
# inert        for each of `from`, whether all its effects are 0. Most genes of
#              a network regulate nothing, and such rows are not stored.
# signs        an integer matrix with a row for each other one of `from` and a
#              column for each of `to`; NA is not tested, or not known
# origin       "experiment", or the paths that a network's effects follow:
#              "all", "shortest", or "mixed" if that depends on the pair
# tied         optional: the indices in `signs` whose NA is a tied vote
# provenance   optional: the `source` and `columns` that a table was read by
new_effects <- function(signs, from, to, nodes, size, origin,
                        inert = logical(length(from))) {
  structure(
    list(
      nodes = nodes, size = as.integer(size), from = from, to = to,
      inert = inert, signs = signs, origin = origin
    ),
    class = "signed_effects"
  )
}

is_effects <- function(x) {
  inherits(x, "signed_effects")
}

allocate_signs <- function(row_count, column_count, sign = NA_integer_) {
  check_limit(
    as.double(row_count) * column_count, "effect_pairs", "pairs of genes"
  )
  matrix(sign, row_count, column_count)
}

# Validates the fields, because users can save and edit the object.
check_effects <- function(x) {
  are_indices <- function(index, size = x$size) {
    is.integer(index) && isTRUE(all(index >= 1 & index <= size)) &&
      !anyDuplicated(index)
  }
  check_intact("signed_effects",
    "`size` must be one integer" = is.list(x) && rlang::is_integer(x$size, 1)
  )
  check_limit(max(x$size, 0, na.rm = TRUE), "nodes", "genes")
  check_intact("signed_effects",
    "`nodes` must be NULL or {x$size} name{?s}" =
      is.null(x$nodes) || rlang::is_character(x$nodes, n = x$size),
    "`from` and `to` must be distinct indices from 1 to {x$size}" =
      are_indices(x$from) && are_indices(x$to),
    "`inert` must have {length(x$from)} logical value{?s}" =
      rlang::is_logical(x$inert, n = length(x$from)),
    "`signs` must be a {sum(!x$inert)} by {length(x$to)} integer matrix" =
      is.integer(x$signs) &&
      identical(dim(x$signs), c(sum(!x$inert), length(x$to))),
    "`tied` must be NULL or distinct indices into `signs`" =
      is.null(x$tied) || are_indices(x$tied, length(x$signs)),
    "`origin` must be experiment, all, shortest or mixed" =
      rlang::is_string(x$origin, c("experiment", "all", "shortest", "mixed"))
  )
  validate_node_names(x$nodes)
  invisible(x)
}

# The row and column indices at which `from` and `to` have the same node.
find_self_pairs <- function(from, to) {
  columns <- match(from, to)
  cbind(seq_along(from), columns)[!is.na(columns), , drop = FALSE]
}

# The nodes with an effect on another, or in a graph with an outgoing edge.
find_regulators <- function(x) {
  if (!is_effects(x)) {
    return(sort(unique(c(x$from, x$to[!x$directed]))))
  }
  sort(x$from[!x$inert][rowSums(x$signs != 0L, na.rm = TRUE) > 0])
}

#' @export
as_signed_graph.signed_effects <- function(x, ...) {
  abort_ssid(
    c(
      "These are total effects, which cannot be read as the edges of a graph.",
      i = "{.fn score_effects} scores a network against them."
    ),
    "effects"
  )
}
