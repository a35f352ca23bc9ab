# Screens that come as a matrix of changes, or as a table of that shape.

# `x` is a matrix or a cell table.
read_matrix_screen <- function(x, options) {
  unused <- c("source", "from", "to", "change", "significant", "unlisted")
  check_unused_options(options, unused, "a matrix")
  changes <- parse_changes_matrix(x, options)
  significant <- parse_p_value_matrix(options$p_value, options$alpha, changes)
  genes <- get_matrix_genes(changes)
  if (is.null(options$transpose)) {
    inform_tall_matrix(changes)
  }
  transpose <- isTRUE(options$transpose)
  experiments <- if (transpose) genes$columns else genes$rows
  measured <- if (transpose) genes$rows else genes$columns
  if (is.character(measured)) {
    validate_node_names(measured)
    # A gene may be perturbed twice, but each experiment needs a name.
    validate_node_names(if (any(is_blank(experiments))) experiments)
  }
  perturbed <- unique(experiments)
  from <- match(experiments, perturbed)
  is_knockout <- parse_perturbations(options$perturbation, perturbed, from)
  columns <- changes$columns
  to <- seq_along(measured)
  batches <- if (length(columns) == 0) {
    list()
  } else if (transpose) {
    Map(new_batch, columns, from, list(to), is_knockout, significant)
  } else {
    Map(new_batch, columns, list(from), to, list(is_knockout), significant)
  }
  list(
    perturbed = perturbed, measured = measured, batches = batches,
    is_filtered = FALSE, may_be_ratios = TRUE
  )
}

# A table of unknown header is tried as a matrix, but may be a long table.
parse_changes_matrix <- function(x, options) {
  if (!rlang::is_bare_list(x) || is.matrix(x)) {
    return(split_matrix_columns(x, "x"))
  }
  withCallingHandlers(split_table_columns(x), ssid_cell = function(error) {
    unresolved <- list(from = integer(), to = integer(), change = integer())
    call <- suggest_screen_call(x, unresolved, options)
    rethrow_error(error, c(
      "Can't read {.arg x} as a matrix of changes.",
      i = "The columns are {format_truncated_list(names(x$cells), 20)}.",
      i = "Correct the cell, or drop its column if that is not a gene.",
      i = if (!is.null(call) && is.name(call[[2]])) {
        "If {.arg x} is a long table, name its columns. For example:
         {deparse1(call, '')}"
      }
    ), parent = `[[<-`(error, "call", NULL))
  })
}

# For each column of `changes`, which of its rows are significant.
parse_p_value_matrix <- function(p_value, alpha, changes) {
  if (is.null(alpha)) {
    return(list(TRUE))
  }
  if (is.null(p_value)) {
    abort_ssid(
      "{.arg alpha} needs a matrix of adjusted p-values in {.arg p_value}.",
      "columns"
    )
  }
  p_values <- if (is.data.frame(p_value) || is_path(p_value)) {
    split_table_columns(as_screen_table(p_value))
  } else {
    split_matrix_columns(p_value, "p_value")
  }
  has_same_names <- identical(p_values$dimnames, changes$dimnames) ||
    all(lengths(p_values$dimnames) == 0)
  if (!has_same_names || p_values$row_count != changes$row_count ||
        length(p_values$columns) != length(changes$columns)) {
    abort_ssid(
      "{.arg p_value} must have the rows and columns of {.arg x}, in the same
       order.",
      "matrix"
    )
  }
  headers <- changes$dimnames[[2]] %||% seq_along(changes$columns)
  Map(apply_alpha, p_values$columns, alpha, headers)
}

# As in a graph, one set of names serves both sides of a square matrix.
get_matrix_genes <- function(changes) {
  rows <- changes$dimnames[[1]]
  columns <- changes$dimnames[[2]]
  if (is.null(rows) || is.null(columns)) {
    if (changes$row_count != length(changes$columns)) {
      abort_ssid(
        "A matrix that is not square needs row names, for the perturbed genes,
         and column names, for the measured ones.",
        "node_names"
      )
    }
    rows <- columns <- rows %||% columns
  }
  if (is.null(rows)) {
    indices <- seq_len(changes$row_count)
    return(list(rows = indices, columns = indices))
  }
  list(rows = clean_names(rows), columns = clean_names(columns))
}

# limma and most expression tools put the measured genes in rows.
inform_tall_matrix <- function(changes) {
  column_count <- length(changes$columns)
  if (length(unique(changes$dimnames[[1]])) > 2 * column_count) {
    inform_ssid(
      c(
        "The {format_count(changes$row_count)} rows of {.arg x} are read as the
         perturbed genes, and its {column_count} column{?s} as the measured
         ones.",
        i = "If the columns are the perturbed genes, pass
             {.code transpose = TRUE}."
      ),
      "tall_matrix"
    )
  }
}
