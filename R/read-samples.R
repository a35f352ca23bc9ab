# Files of measurements, as opposed to edges.

# A file with a header, as a data frame whose first column is text and whose
# others are typed as read.csv() would. No row may be short.
read_data_frame <- function(path) {
  table <- read_file_table(path)
  if (table$row_count == 0) {
    abort_ssid("{path} has no data rows.", "file")
  }
  check_row_widths(table)
  convert_column <- function(index) {
    cells <- table$cells[[index]]
    if (is_numeric_column(table, index)) {
      return(parse_numbers(table, index))
    }
    # Python writes True and False.
    values <- sub("^(True|False)$", "\\U\\1", levels(cells), perl = TRUE)
    values <- utils::type.convert(values, as.is = TRUE)
    if (is.factor(cells)) values[cells] else cells
  }
  first <- as.character(get_name_column(table, 1))
  cells <- c(list(first), lapply(seq_along(table$cells)[-1], convert_column))
  list2DF(stats::setNames(cells, names(table$cells)), table$row_count)
}

# A path becomes a data frame with one row per sample. Any other value is
# returned unchanged.
read_samples <- function(data) {
  if (!rlang::is_string(data)) {
    return(data)
  }
  with_error_context(
    "Can't read {.arg data}.", parse_samples(read_file_table(data))
  )
}

# A first column of text has the row names. Any other column that is not numeric
# stays text, with the `parse_error` that a fit raises if it needs the column.
parse_samples <- function(table) {
  has_names <- !nzchar(names(table$cells)[1]) ||
    !has_entries(table$cells[[1]][1])
  columns <- setdiff(seq_along(table$cells), if (has_names) 1)
  samples <- lapply(columns, function(index) {
    tryCatch(parse_numbers(table, index), ssid_cell = function(error) {
      error$trace <- error$call <- NULL
      structure(as.character(table$cells[[index]]), parse_error = error)
    })
  })
  names(samples) <- names(table$cells)[columns]
  samples <- list2DF(samples, table$row_count)
  if (has_names) {
    rownames(samples) <- make.unique(paste(get_name_column(table, 1)))
  }
  samples
}
