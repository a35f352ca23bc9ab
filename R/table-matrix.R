# Adjacency matrices that arrive as tables, as they do from a CSV file.

# The matrix in `table`, or NULL if it lists edges.
as_adjacency_matrix <- function(table) {
  width <- length(table$cells)
  count <- table$row_count
  is_declared <- isTRUE(table$is_matrix)
  has_ends <- !is_declared && has_endpoint_headers(table$keys)
  if (count == 0 || width == 0 || (has_ends && abs(width - count) > 1)) {
    return(NULL)
  }
  header <- if (!is_headerless(table)) clean_names(names(table$cells))
  # The row names are in the first column, or in the table's `row_names`.
  has_name_column <- width > 1 && !is.null(header) && count <= limits$nodes &&
    (!nzchar(header[1]) || !has_entries(table$cells[[1]]) ||
       (width == count + 1 && has_same_names(header[-1], table$cells[[1]])))
  columns <- if (has_name_column) 2:width else seq_len(width)
  rows <- if (has_name_column) get_name_column(table, 1) else table$row_names
  rows <- if (!is.null(rows)) clean_names(as_names(rows))
  header <- (header %||% if (!is.null(rows)) names(table$cells))[columns]
  is_square <- length(columns) == count
  is_labelled <- is_square && has_same_names(header, rows)
  if (!is_declared && !is_labelled && !is_numeric_block(table, columns, rows)) {
    return(NULL)
  }
  check_limit(min(count, width), "matrix_nodes", "nodes for a matrix")
  sides <- list(
    if (is_labelled || !is_square || !is_sequence(rows)) rows, header
  )
  names(sides) <- if (has_name_column) c(names(table$cells)[1], "")
  matrix(parse_entries(table, columns), count, dimnames = sides)
}

# Whether `columns` are a matrix although their headers are not its `rows`.
is_numeric_block <- function(table, columns, rows) {
  is_numbered <- all(is_numbered_node(table$keys[columns]))
  if ((has_endpoint_headers(table$keys) && !is_numbered) ||
        !all(vapply(table$cells[columns], has_entries, NA))) {
    return(FALSE)
  }
  is_square <- length(columns) == table$row_count && length(table$short) == 0
  if (!is.null(rows) && (columns[1] == 2 || is.character(table$row_names))) {
    return(is_square || (!anyDuplicated(rows) && length(columns) > 1))
  }
  if (is_square && length(columns) > 1) {
    check_not_edge_list(table)
  }
  is_square
}

# Without a known header, the numbers of nodes look like entries.
check_not_edge_list <- function(table) {
  ends <- lapply(table$cells[1:2], \(cells) convert_to_numbers(paste(cells)))
  numbers <- unlist(ends)
  is_small <- table$row_count <= 3 && is_headerless(table)
  if (isTRUE(all(numbers == trunc(numbers) & numbers >= 0)) &&
        (is_small || (all(ends[[1]] != ends[[2]]) && max(numbers) > 1))) {
    abort_ssid(
      c(
        "These {table$row_count} rows of {table$row_count} numbers could be an
         adjacency matrix, or a list of edges between numbered nodes.",
        i = if (is.null(table$sep)) {
          "For a matrix, convert the table with {.fn as.matrix}."
        } else {
          format_advice("For a matrix", format = "matrix")
        },
        i = format_advice("For edges", from = 1, to = 2)
      ),
      "columns"
    )
  }
}

is_entry <- function(tokens) {
  tokens %in% c("true", "false") | !is.na(convert_to_numbers(tokens))
}

# Whether the first `cells` could be entries of an adjacency matrix.
has_entries <- function(cells) {
  is.numeric(cells) || is.atomic(cells) && all(is_entry(setdiff(
    normalize_tokens(unique(utils::head(cells, 1000))), missing_tokens
  )))
}

# Whether `labels` count from 0, as pandas does, or from 1, as R does.
is_sequence <- function(labels) {
  index <- seq_along(labels)
  length(labels) > 0 &&
    isTRUE(all(labels == index) || all(labels == index - 1L))
}

# Whether most of `header` is among `rows`, allowing for read.csv()'s changes.
has_same_names <- function(header, rows) {
  rows <- normalize_headers(as_names(rows))
  length(header) > 0 &&
    mean(normalize_headers(header) %in% c(rows, paste0("x", rows))) > 0.5
}

# In a file, an empty cell is no edge, and 0 and 1 alone are unsigned.
parse_entries <- function(table, columns) {
  check_row_widths(table)
  cells <- lapply(columns, get_column, table = table)
  is_text <- !vapply(cells, \(x) is.numeric(x) || is.logical(x), NA)
  cells[is_text] <- Map(function(cells, name) {
    cells <- dictionary_encode(cells)
    index <- match(normalize_tokens(cells$values), c("", "false", "true"), 0L)
    cells$values[index > 0] <- c("0", "0", "1")[index]
    table$cells <- stats::setNames(list(cells$values[cells$index]), name)
    parse_numbers(table, 1)
  }, cells[is_text], names(table$cells)[columns[is_text]])
  cells <- unlist(cells, use.names = FALSE)
  if (any(is_text) && all(cells %in% c(0, 1, NA))) as.integer(cells) else cells
}
