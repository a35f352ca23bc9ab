# Binary files: workbooks, and formats that are only reported by name.

has_magic_number <- function(bytes, hex) {
  startsWith(paste(utils::head(bytes, 8), collapse = ""), hex)
}

is_workbook <- function(bytes) {
  has_magic_number(bytes, "d0cf11e0") ||
    (has_magic_number(bytes, "504b0304") &&
       length(grepRaw("xl/workbook", bytes, fixed = TRUE)) > 0)
}

# Evaluates `code`, which calls another package's parser of `format`.
with_parse_errors <- function(format, code) {
  tryCatch(code, error = function(error) {
    message <- c("The file is not {format}.", x = "{conditionMessage(error)}")
    abort_ssid(message, "file")
  })
}

# A sheet as tab-separated text, with each row on the line of its number.
read_sheet <- function(path, sheet) {
  rlang::check_installed("readxl", "to read a workbook.")
  read_cells <- function(sheet) {
    as.matrix(readxl::read_excel(
      path, sheet,
      range = readxl::cell_limits(c(1, 1), c(NA, NA)), col_names = FALSE,
      col_types = "text", .name_repair = "minimal", progress = FALSE
    ))
  }
  sheets <- with_parse_errors("a valid workbook", {
    sapply(sheet %||% readxl::excel_sheets(path), read_cells, simplify = FALSE)
  })
  sheets <- sheets[lengths(sheets) > 0]
  if (length(sheets) > 1) {
    abort_ssid(
      c(
        "The workbook has several sheets:
         {format_truncated_list(names(sheets))}.",
        i = "Save the one to read as a file of its own."
      ),
      "file", sheets = names(sheets)
    )
  }
  if (length(sheets) == 0) {
    return(raw())
  }
  cells <- sheets[[1]]
  cells[] <- gsub("[\t\r\n]", " ", replace(cells, is.na(cells), ""))
  lines <- do.call(paste, c(asplit(unname(cells), 2), sep = "\t"))
  charToRaw(enc2utf8(paste0(lines, "\n", collapse = "")))
}

# The magic number, name and remedy of other binary formats.
binary_formats <- list(
  c("504b0304", "a zip archive", "Decompress it first."),
  c("425a6839", "compressed with bzip2", "Decompress it first."),
  c("fd377a585a", "compressed with xz", "Decompress it first."),
  c("5041523115", "a Parquet table", "Read it with arrow::read_parquet()."),
  c("934e554d5059", "a NumPy array", "Save it with numpy.savetxt()."),
  c("89484446", "an HDF5 file", "Save its edges as CSV."),
  c("524458330a", "a saved R workspace", "Open it with load()."),
  c("580a00", "a saved R object", "Open it with readRDS().")
)

check_not_binary <- function(bytes) {
  for (format in binary_formats) {
    if (has_magic_number(bytes, format[1])) {
      abort_ssid(c("The file is {format[2]}.", i = "{format[3]}"), "file")
    }
  }
}
