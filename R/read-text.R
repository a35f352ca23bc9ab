# From a path to UTF-8 bytes, and from those to the lines and cells that Rust
# splits.

read_bytes <- function(path) {
  check_path(path)
  size <- file.size(path)
  check_limit(size, "file_bytes", "bytes in the file")
  # Without `raw`, file() would decompress without verifying the checksum.
  connection <- file(normalizePath(path), "rb", raw = TRUE)
  on.exit(close(connection))
  bytes <- readBin(connection, "raw", size)
  if (has_magic_number(bytes, "1f8b")) {
    bytes <- unwrap_rust_result(
      rs_decompress_gzip(bytes, limits$file_bytes, get_execution_options())
    )
  }
  bytes
}

check_path <- function(path) {
  if (!rlang::is_string(path)) {
    abort_ssid("{.arg path} must be the path of one file.", "argument")
  }
  if (!utils::file_test("-f", path) || file.access(path, 4) != 0) {
    abort_ssid(
      c(
        "There is no file {path} that can be read.",
        i = if (grepl("^[a-z]+://", path)) {
          "Save it first, as with {.fn download.file}."
        }
      ),
      "file"
    )
  }
}

# The number of lines from which a file's format and layout are detected.
max_sniff_lines <- 100L

# A file as UTF-8 `bytes`, with its first lines in `head`. A workbook's `sheet`
# becomes tab-separated text.
read_text_file <- function(path, encoding = "UTF-8", sheet = NULL) {
  if (!rlang::is_string(encoding)) {
    abort_ssid("{.arg encoding} must be the name of an encoding.", "argument")
  }
  bytes <- read_bytes(path)
  if (is_workbook(bytes)) {
    bytes <- read_sheet(path, sheet)
  } else if (!is.null(sheet)) {
    abort_ssid("{.arg sheet} applies only to a workbook.", "argument")
  } else if (encoding != "UTF-8") {
    text <- tryCatch(iconv(list(bytes), encoding, "UTF-8"), error = \(e) NA)
    # split_lines() rejects a zero byte as an invalid encoding.
    bytes <- if (is.na(text)) raw(1) else charToRaw(text)
  }
  check_not_binary(bytes)
  head <- split_lines(bytes, max_sniff_lines)
  if (!any(grepl("\\S", head$text))) {
    abort_ssid("{path} is empty.", "file")
  }
  list(bytes = bytes, head = head)
}

get_lines <- function(file) {
  split_lines(file$bytes)$text
}

# The `text` of each line, and `is_skipped` for comments and blank lines.
split_lines <- function(bytes, count = .Machine$integer.max) {
  unwrap_rust_result(
    rs_split_lines(bytes, count, limits$edges, get_execution_options())
  )
}

split_line <- function(line, sep) {
  cells <- rs_split_line(charToRaw(line), sep, get_execution_options())
  remove_quotes(unwrap_rust_result(cells))
}

# The `columns` below line `skip`, the line of each row, and the `short` lines.
# A column is a factor, unless it has many distinct decimal numbers.
split_table <- function(bytes, sep, skip, all_text = FALSE) {
  split <- function(quoted) {
    unwrap_rust_result(rs_split_table(
      bytes, sep, quoted, skip, all_text, limits$edges, get_execution_options()
    ))
  }
  # Databases write unmatched quotes into tab-separated text. If all lines have
  # the same width, no quotes enclose a tab or a line break.
  cells <- split(quoted = sep != "\t")
  if (sep == "\t" && length(cells$short) > 0) {
    cells <- split(quoted = TRUE)
  }
  for (index in which(vapply(cells$columns, is.factor, NA))) {
    values <- levels(cells$columns[[index]])
    if (any(startsWith(values, '"'))) {
      levels(cells$columns[[index]]) <- remove_quotes(values)
    }
  }
  cells
}

# The non-comment `lines` of a format without fixed columns, as one element per
# field: its `text`, its line in `rows` and its `index` within that line.
split_fields <- function(lines, sep, drop_empty = FALSE) {
  rows <- which(grepl("\\S", lines) & !startsWith(lines, "#"))
  fields <- strsplit(lines[rows], sep, fixed = TRUE)
  text <- remove_quotes(clean_names(as.character(unlist(fields))))
  is_kept <- nzchar(text) | !drop_empty
  rows <- rep(rows, lengths(fields))[is_kept]
  list(text = text[is_kept], rows = rows, index = sequence(rle(rows)$lengths))
}
