# Which format a file is in.

# A pattern for the first lines of each format. Only lower-case names can be
# read.
format_patterns <- c(
  graphml = "(?s)^\\s*(<.*)?<graphml", kgml = "^\\s*<([?]xml|!|pathway)",
  tetrad = "(?im)^\\s*Graph Nodes:", gml = "(?m)^\\s*graph\\s*\\[",
  "Graphviz DOT" = "(?m)^\\s*(strict\\s+)?(di)?graph\\b[^\\n,;]*\\s*[{]",
  "BoolNet" = "(?im)^\\s*targets\\s*,\\s*(factors|functions)",
  "JSON" = '^\\s*(\\[\\s*)?[{]\\s*"', "Pajek" = "(?im)^[*]vertices",
  "Matrix Market" = "^%%MatrixMarket", "ARACNe" = "^>\\s+Input file",
  "NetworkX edge list" = "(?m)^[^\\s#]+\\s\\S+\\s[{]('|[}]$)"
)

# Formats that only their extension distinguishes from a table.
format_extensions <- c(
  bnet = "BoolNet", gmt = "gmt", adjlist = "NetworkX adjacency list"
)

detect_format <- function(path, head, table_options) {
  text <- paste(head$text, collapse = "\n")
  found <- names(which(vapply(format_patterns, grepl, NA, text, perl = TRUE)))
  extension <- tools::file_ext(sub("[.]gz$", "", convert_to_lower_ascii(path)))
  if (extension %in% names(format_extensions)) {
    found <- format_extensions[[extension]]
  }
  if (length(found) > 0 && found[1] != tolower(found[1])) {
    abort_ssid(
      c(
        "The file is in the {found[1]} format, which cannot be read.",
        i = "Save the network as a table of its edges, or as GraphML."
      ),
      "file"
    )
  }
  is_sif <- extension == "sif" && is.null(table_options) &&
    !has_sif_header(head$text[!head$is_skipped][1])
  c(found, if (is_sif) "sif", "table")[1]
}
