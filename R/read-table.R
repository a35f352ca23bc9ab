# The one route from a file's text to a table.

# `named` are the columns that the user selected, which identify a header.
read_table <- function(file, named = NULL, header = NULL, sep = NULL) {
  if (!is.null(header)) {
    check_flag(header)
  }
  sep <- if (!is.null(sep)) match_choice(sep, c(separators, ":"))
  layout <- detect_layout(file$head, named, header, sep)
  split <- split_table(file$bytes, layout$sep, layout$skip)
  inform_commented_rows(file$bytes, layout, split)
  columns <- split$columns
  names <- layout$names
  if (!is.null(names)) {
    for (index in setdiff(seq_along(names), seq_along(columns))) {
      columns[[index]] <- factor(character(length(split$rows)))
    }
    names <- align_header(names, columns, split$rows)
  }
  is_used <- vapply(columns, \(x) !is.factor(x) || any(nzchar(levels(x))), NA)
  is_kept <- if (is.null(names)) {
    cumsum(is_used) > 0 & rev(cumsum(rev(is_used))) > 0
  } else {
    is_used | nzchar(names)
  }
  names <- names[is_kept]
  # pandas numbers the columns that have no names from 0.
  if (is.null(names) || identical(names, paste(seq_along(names) - 1)) &&
        length(split$rows) != length(names)) {
    names <- paste0("V", seq_len(sum(is_kept)))
  }
  columns <- stats::setNames(columns[is_kept], names)
  table <- new_table(columns, length(split$rows), split$rows, layout$sep)
  table$short <- split$short
  table$read_text_columns <- function() {
    split_table(file$bytes, layout$sep, layout$skip, TRUE)$columns[is_kept]
  }
  check_complete_rows(table, file$bytes)
  if (is.null(layout$names)) table else drop_repeated_headers(table)
}

# A file whose first row is a header.
read_file_table <- function(path) {
  read_table(read_text_file(path), header = TRUE)
}

# A line that starts with "#" is a comment, but read.delim() takes it for a row.
inform_commented_rows <- function(bytes, layout, split) {
  count <- length(split$rows)
  header_line <- if (is.null(layout$names)) 0 else layout$skip
  # Most files skip no line, and are not split again.
  has_gap <- count == 0 || split$rows[count] > header_line + count
  searched <- if (has_gap) bytes else utils::tail(bytes, max_sniff_characters)
  if (length(grepRaw("#", searched, fixed = TRUE)) == 0) {
    return(invisible())
  }
  lines <- split_lines(bytes)
  rows <- which(lines$is_skipped & grepl('^[ "]*#[^ #]', lines$text))
  rows <- rows[rows > header_line]
  widths <- lengths(lapply(lines$text[rows], split_line, sep = layout$sep))
  rows <- rows[widths == max(length(split$columns), length(layout$names))]
  if (length(rows) > 0) {
    inform_ssid(
      "Skipped {length(rows)} row{?s} that start{?s/} with {.val #}:
       {format_truncated_list(rows)}. To read them, remove that character.",
      "commented_rows"
    )
  }
}

# A name for each column. write.table() gives its row names no header.
align_header <- function(names, columns, rows) {
  has_value <- \(cells) nzchar(as.character(cells))
  extra <- seq_along(columns)[-seq_along(names)]
  extra <- Filter(\(index) any(has_value(columns[[index]])), extra)
  if (length(extra) == 1 && has_row_names(columns)) {
    names <- c("", names)
  } else if (length(extra) > 0) {
    abort_ssid(
      c(
        "Row {rows[has_value(columns[[extra[1]]])][1]} has more cells than the
         {length(names)} of the header.",
        i = "Name every column, and quote the cells that hold the separator."
      ),
      "file"
    )
  }
  c(names, character(length(columns) - length(names)))
}

has_row_names <- function(columns) {
  first <- as.character(columns[[1]])
  is_integer <- \(cells) grepl("^[0-9]+$", cells)
  !anyDuplicated(first) && (
    is_sequence(first) || all(vapply(columns[-1], has_entries, NA)) ||
      (all(is_integer(first)) && !any(is_integer(columns[[2]])))
  )
}

# Spaces cannot show which cell of a row is missing, and a file that ends within
# its only short row is truncated.
check_complete_rows <- function(table, bytes) {
  is_truncated <- table$row_count > 2 &&
    identical(table$short, table$rows[table$row_count]) &&
    !bytes[length(bytes)] %in% charToRaw("\r\n")
  if (is_truncated) {
    check_row_widths(table, "The file ends there, so it may be truncated.")
  } else if (table$sep == " ") {
    check_row_widths(table)
  }
}

# Concatenated files repeat their header.
drop_repeated_headers <- function(table) {
  names <- names(table$cells)
  codes <- Map(\(cells, name) match(name, levels(cells)), table$cells, names)
  if (anyNA(codes) || is_sequence(names)) {
    return(table)
  }
  differs <- Map(\(cells, code) as.integer(cells) != code, table$cells, codes)
  subset_rows(table, Reduce(`|`, differs))
}
