# A table, and the parser of its cells as names, numbers and flags.

# A table is a list of its columns (`cells`), their normalised headers (`keys`),
# the `row_count` and each row's number in its source. A file's table has `sep`.
new_table <- function(cells, count, rows = seq_len(count), sep = NULL) {
  if (!is.list(cells) || length(names(cells)) != length(cells)) {
    abort_ssid("The table is invalid: its columns have no names.", "damaged")
  }
  check_limit(count, "edges", "rows")
  list(
    cells = cells, keys = normalize_headers(names(cells)), row_count = count,
    rows = rows, sep = sep
  )
}

as_cell_table <- function(x) {
  table <- new_table(as.list(x), .row_names_info(x, 2L))
  table$attributes <- attributes(x)[c("method", "unvouched", "score_order")]
  table$row_names <- if (.row_names_info(x) > 0) attr(x, "row.names")
  table
}

subset_rows <- function(table, index) {
  table$cells[] <- lapply(table$cells, `[`, index)
  table$rows <- table$rows[index]
  table$row_count <- length(table$rows)
  table
}

check_row_widths <- function(table, advice = NULL) {
  if (length(table$short) > 0) {
    problem <- "Row {table$short[1]} has fewer cells than the expected
                {length(table$cells)}."
    abort_ssid(c(problem, i = advice), "file")
  }
}

# Removes letter case, punctuation and RegulonDB's numbering. read.delim() turns
# that numbering into "X1.".
normalize_headers <- function(names) {
  pattern <- "^[0-9]+[)]|^X[0-9]*[.](?=[A-Za-z])|[^A-Za-z0-9]"
  convert_to_lower_ascii(gsub(pattern, "", names, perl = TRUE, useBytes = TRUE))
}

get_column <- function(table, column) {
  cells <- table$cells[[column]]
  if (!is.atomic(cells) || length(cells) != table$row_count) {
    abort_ssid(
      "The column {names(table$cells)[column]} must hold one value per row.",
      "columns"
    )
  }
  if (!is.object(cells) || is.factor(cells)) {
    return(cells)
  }
  # A double cannot hold every integer64, and bit64's methods must be loaded.
  is_integer64 <- inherits(cells, "integer64") && requireNamespace("bit64")
  is_double <- is.numeric(cells) && !is_integer64
  if (is_double) as.double(cells) else as.character(cells)
}

# A file's column that was stored as numbers is split again, as text.
get_name_column <- function(table, column) {
  cells <- get_column(table, column)
  if (is.double(cells) && !is.null(table$read_text_columns)) {
    cells <- table$read_text_columns()[[column]]
  }
  # A failed lookup would merge all its genes into one node.
  names <- if (is.character(cells)) cells else as.character(levels(cells))
  if (any(data.table::chmatch(names, spreadsheet_errors, 0L) > 0L)) {
    encoded <- dictionary_encode(cells)
    is_error <- encoded$values %in% spreadsheet_errors
    check_cells(is_error, encoded, table, column, "is a spreadsheet error")
  }
  cells
}

spreadsheet_errors <- c(
  "#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#NULL!"
)

# Lower case, with the Unicode minus and the en dash as hyphens.
normalize_tokens <- function(cells) {
  tokens <- convert_to_lower_ascii(clean_names(as.character(cells)))
  gsub("[\u2212\u2013]", "-", tokens)
}

missing_tokens <- c(NA, "", "na", "n/a", "#n/a", "null", "nan")

# NA for a token that is not a number. A comma is a decimal mark.
convert_to_numbers <- function(tokens) {
  numbers <- suppressWarnings(as.numeric(sub(",", ".", tokens, fixed = TRUE)))
  replace(numbers, is.nan(numbers), NA)
}

# The distinct tokens of `cells`, if there are any and all pass `is_valid`.
get_valid_tokens <- function(cells, is_valid) {
  get_tokens <- function(values) {
    values <- iconv(enc2utf8(as.character(values)), "UTF-8", "UTF-8", "byte")
    setdiff(normalize_tokens(values), missing_tokens)
  }
  # The first cell rules out most columns without a pass over them.
  if (is.atomic(cells) && all(is_valid(get_tokens(cells[1])))) {
    tokens <- get_tokens(unique(cells))
    if (length(tokens) > 0 && all(is_valid(tokens))) tokens
  }
}

# Whether every cell is a number or missing, and at least one is a number.
is_numeric_column <- function(table, column) {
  cells <- table$cells[[column]]
  if (is.numeric(cells)) {
    return(!anyNA(cells) || !all(is.na(cells)))
  }
  !is.null(get_valid_tokens(cells, \(x) !is.na(convert_to_numbers(x))))
}

parse_numbers <- function(table, column) {
  cells <- get_column(table, column)
  if (is.numeric(cells)) {
    return(as.double(cells))
  }
  cells <- dictionary_encode(cells)
  # A wide file has thousands of columns, nearly all of them plain numbers.
  numbers <- if (is.character(cells$values) && all(validUTF8(cells$values))) {
    suppressWarnings(as.double(cells$values))
  }
  if (!is.null(numbers) && !anyNA(numbers)) {
    return(numbers[cells$index])
  }
  tokens <- normalize_tokens(cells$values)
  numbers <- convert_to_numbers(tokens)
  is_invalid <- is.na(numbers) & !tokens %in% missing_tokens
  check_cells(is_invalid, cells, table, column, "is not a number")
  is_grouped <- grepl("^[-+]?[1-9][0-9]{0,2},[0-9]{3}$", tokens, perl = TRUE)
  has_decimal_comma <- identical(table$sep, ";") ||
    any(grepl(",", tokens, fixed = TRUE) & !is_grouped)
  if (!has_decimal_comma || any(grepl(".", tokens, fixed = TRUE))) {
    check_cells(
      is_grouped, cells, table, column,
      "could have a decimal or a thousands comma",
      "Save the numbers with decimal points and no thousands mark."
    )
  }
  numbers[cells$index]
}

# NULL if `column` is NULL. Only `optional_rows` may lack a value.
parse_flags <- function(table, column, optional_rows = NULL) {
  cells <- if (!is.null(column)) get_column(table, column)
  if (is.null(cells) || (is.logical(cells) && !anyNA(cells))) {
    return(as.vector(cells))
  }
  cells <- dictionary_encode(cells)
  tokens <- normalize_tokens(cells$values)
  flags <- convert_to_numbers(tokens)
  flags[tokens %in% c("true", "t", "yes")] <- 1
  flags[tokens %in% c("false", "f", "no")] <- 0
  cells$index[optional_rows] <- NA
  check_cells(!flags %in% 0:1, cells, table, column, "is not TRUE or FALSE")
  flags[cells$index] %in% 1
}

# Raises an error at the first of the dictionary-encoded `cells` whose value
# `is_invalid`. `advice` is a cli template.
check_cells <- function(is_invalid, cells, table, column, problem,
                        advice = NULL, class = "cell") {
  index <- if (any(is_invalid)) which(is_invalid[cells$index])
  if (length(index) > 0) {
    values <- as.character(cells$values[unique(cells$index[index])])
    abort_ssid(
      c(
        "\"{values[1]}\" in row {table$rows[index[1]]} of the column
         {names(table$cells)[column]} {problem}.",
        x = if (length(values) > 1) {
          "Also invalid: {format_truncated_list(values[-1])}."
        },
        rlang::set_names(as.character(advice), "i")
      ),
      class
    )
  }
}
