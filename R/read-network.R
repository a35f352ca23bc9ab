#' Read a network from a file
#'
#' Reads a database download, a learner's output or a table saved from a
#' spreadsheet, plain or gzipped. The format, the separator and the columns are
#' recognised from the content. Where a file could be read in two ways, the
#' error names the option that decides. See [sSID-input] and [list_sources()]
#' for the conventions.
#'
#' Title lines above a header, `#` comments, blank rows, padded cells, decimal
#' commas, a byte-order mark and Windows line ends change nothing. Every name is
#' read as text, so `NA`, `007` and `NKX2-1` stay as they are. Rows in messages
#' and in `summary()` are the file's lines. A row that starts with `#` but has
#' all its fields is skipped with a message. A gzip file that was truncated or
#' altered is an error.
#'
#' Excel workbooks need the readxl package, GraphML needs xml2 and GML needs
#' igraph. Nodes are named by the attribute `name` or `label`, by yEd's labels,
#' or else by `id`. Nested graphs are read as one. A GMT file lists regulons: a
#' regulator, with `(+)` or `(-)` for a sign, then a note and its targets.
#'
#' @section KEGG pathways:
#' A KGML file gives a symbol for only the first gene of each entry, so nodes
#' are named by their KEGG identifiers, such as `hsa:7157`. For humans, the
#' number is the Entrez identifier. `symbols = "labels"` uses the symbols that
#' the file does have, and the other genes keep their identifiers.
#'
#' A relation joins every gene or compound of one entry or group to every one of
#' the other. Activation and expression are activating, inhibition and
#' repression inhibiting, and other relations have unknown signs. Binding or
#' dissociation, missing interactions and links to other maps are dropped. This
#' needs the xml2 package.
#'
#' @param path The path of a local file.
#' @param ... Options of [as_signed_graph()].
#' @param format `"table"` (of edges, or an adjacency matrix), `"matrix"` (for
#'   one that could also be a list of edges), `"sif"`, `"gmt"`, `"kgml"`,
#'   `"tetrad"`, `"graphml"` or `"gml"`. By default it is recognised from the
#'   content, or for SIF and GMT from the extension.
#' @param header Whether a table's first row names its columns. You need this
#'   only if an error asks for it.
#' @param sep The character between a table's cells. By default it is found from
#'   the top of the file.
#' @param encoding The file's encoding, such as `"latin1"`, or `"UTF-16"` for
#'   Excel's "Unicode Text".
#' @param symbols For KGML, new names for the nodes: `"labels"`, or a character
#'   vector named by KEGG identifiers, with or without their prefix.
#' @param sheet For a workbook with several sheets, the name or number of one.
#' @returns A [signed_graph].
#' @examples
#' read_network(system.file("extdata", "luad_reference.tsv", package = "sSID"))
#' @export
read_network <- function(path, ..., format = NULL, header = NULL, sep = NULL,
                         encoding = "UTF-8", symbols = NULL, sheet = NULL) {
  file <- with_option_advice(read_text_file(path, encoding, sheet))
  named <- unlist(list(...)[c("from", "to")])
  format <- match_choice(
    format %||% detect_format(path, file$head, c(header, sep, named)),
    c("table", "matrix", "sif", "gmt", "kgml", "tetrad", "graphml", "gml"),
    "format"
  )
  check_format_options(format, header, sep, symbols, ...)
  table <- with_option_advice(switch(format,
    table = , matrix = read_table(file, named, header, sep),
    sif = read_sif(get_lines(file)),
    gmt = read_gmt(get_lines(file)),
    kgml = read_kgml(get_lines(file), symbols),
    tetrad = read_tetrad(get_lines(file)),
    graphml = read_graphml(get_lines(file)),
    gml = read_gml(get_lines(file))
  ))
  table$is_matrix <- switch(format, matrix = TRUE, table = NULL, FALSE)
  convert_table_to_graph(table, ...)
}

check_format_options <- function(format, header, sep, symbols, ...) {
  is_table <- format %in% c("table", "matrix")
  has_attributes <- is_table || format %in% c("graphml", "gml")
  given <- names(Filter(Negate(is.null), list(
    header = header, sep = sep, symbols = symbols, ...
  )))
  invalid <- intersect(given, c(
    if (!is_table) c("header", "sep", "from", "to"),
    if (!has_attributes) c("sign", "weight", "direction", "score", "source"),
    if (format != "kgml") "symbols"
  ))
  if (length(invalid) > 0) {
    abort_ssid(
      "{.arg {invalid}} {?does/do} not apply to the format {.val {format}}.",
      "argument"
    )
  }
}

# Adds the options that only read_network() has to the errors that they resolve.
with_option_advice <- function(code) {
  withCallingHandlers(code, ssid_error = function(error) {
    advise <- \(...) format_advice(..., user_call = error$call)
    advice <- if (inherits(error, "ssid_encoding")) {
      c(
        advise("For a CSV file from Excel on Windows", encoding = "latin1"),
        advise("For Excel's Unicode Text", encoding = "UTF-16")
      )
    } else if (!is.null(error$sheets)) {
      advise("To read the first", sheet = error$sheets[1])
    }
    if (!is.null(advice)) {
      lines <- escape_cli_braces(c(error$message, error$body))
      rethrow_error(error, c(lines, rlang::set_names(advice, "i")))
    }
  })
}
