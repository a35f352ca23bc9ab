# Splits a matrix, or a table of that shape, into columns of numbers.

# Returns the `columns` as doubles, their `row_count`, and their `dimnames`.
split_matrix_columns <- function(x, arg) {
  if (inherits(x, "Matrix")) {
    rlang::check_installed("Matrix")
    check_limit(prod(dim(x)), "effect_pairs", "pairs of genes")
    x <- Matrix::as.matrix(x)
  }
  if (!is.matrix(x) || !(is.numeric(x) || is.character(x))) {
    abort_ssid(
      "{.arg {arg}} must be a matrix of numbers, not {.obj_type_friendly {x}}.",
      "matrix"
    )
  }
  convert <- if (is.numeric(x)) as.double else unname
  columns <- lapply(seq_len(ncol(x)), \(index) convert(x[, index]))
  if (is.character(x)) {
    names(columns) <- colnames(x) %||% seq_along(columns)
    table <- as_cell_table(list2DF(columns, nrow(x)))
    columns <- lapply(seq_along(columns), parse_numbers, table = table)
  }
  list(
    columns = columns, row_count = nrow(x),
    dimnames = list(rownames(x), colnames(x))
  )
}

# As split_matrix_columns(), for a cell table. Empty rows are dropped.
split_table_columns <- function(table) {
  has_names <- has_name_column(table)
  rows <- if (has_names) get_name_column(table, 1) else table$row_names
  rows <- if (!is.null(rows)) as_names(rows)
  indices <- setdiff(seq_along(table$cells), if (has_names) 1)
  columns <- lapply(indices, parse_numbers, table = table)
  is_empty <- \(row) all(is.na(vapply(columns, `[`, 0, row)))
  # A footnote is a short row without numbers.
  candidates <- union(which(is_blank(rows)), which(table$rows %in% table$short))
  empty_rows <- Filter(is_empty, candidates)
  if (length(empty_rows) > 0) {
    columns <- lapply(columns, `[`, -empty_rows)
    rows <- rows[-empty_rows]
  }
  check_no_total_row(rows)
  list(
    columns = columns, row_count = table$row_count - length(empty_rows),
    dimnames = list(rows, names(table$cells)[indices])
  )
}

check_no_total_row <- function(row_names) {
  last <- utils::tail(row_names, 1)
  if (any(normalize_headers(last) %in% c("total", "grandtotal", "sum"))) {
    abort_ssid(
      c(
        "The last row, {last}, is a spreadsheet's total and not a gene.",
        i = "Drop that row."
      ),
      "table"
    )
  }
}

# Whether the first column names the rows: by its header, or because no cell of
# it is a number.
has_name_column <- function(table) {
  if (table$keys[1] %in% c("", "id", screen_keys$from, screen_keys$gene)) {
    return(!is.character(table$row_names) || !is_numeric_column(table, 1))
  }
  cells <- get_column(table, 1)
  (is.character(cells) || is.factor(cells)) &&
    all(is.na(convert_to_numbers(normalize_tokens(unique(cells)))))
}
