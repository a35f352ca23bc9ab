# GML, which igraph parses.

read_gml <- function(lines) {
  rlang::check_installed("igraph", "to read GML.")
  # igraph's parser takes only a plain file, and rejects networkx's "1.E-07".
  path <- tempfile()
  on.exit(unlink(path))
  lines <- sub("^(\\s*\\w+\\s+[-+]?[0-9]+[.])([Ee])", "\\10\\2", lines)
  writeLines(lines, path, useBytes = TRUE)
  graph <- with_parse_errors(
    "valid GML", suppressWarnings(igraph::read_graph(path, "gml"))
  )
  names <- select_node_names(igraph::vertex_attr(graph))
  table <- as_igraph_table(graph, decode_entities(as_names(names)))
  # igraph gives NaN to an edge that lacks a number.
  table$cells[] <- lapply(
    table$cells, \(cells) replace(cells, is.na(cells), NA)
  )
  table$merges_reciprocal <- FALSE
  table
}

# networkx writes a non-ASCII letter as its code point, as in "TGF&#946;".
decode_entities <- function(names) {
  matches <- gregexpr("&#[0-9]+;", names)
  regmatches(names, matches) <- lapply(regmatches(names, matches), \(codes) {
    intToUtf8(as.integer(gsub("\\D", "", codes)), multiple = TRUE)
  })
  names
}
