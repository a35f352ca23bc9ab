# dagitty objects, which are text with one node or edge on each line. The
# package exports no accessor for the coefficients.

#' @export
as_signed_graph.dagitty <- function(x, ..., signed = NULL, reciprocal = NULL) {
  statements <- parse_dagitty_statements(x)
  is_edge <- nzchar(statements$arrow)
  edges <- statements[is_edge, ]
  edges$beta <- capture_groups(edges$options, '(?:^|,)beta="?([^",]*)')[, 1]
  table <- new_arrow_table(
    edges[c("from", "to", "arrow", "beta")], edges$row,
    statements$from[!is_edge]
  )
  convert_table_to_graph(
    table, ...,
    signed = signed, reciprocal = reciprocal, zeros = "keep"
  )
}

parse_dagitty_statements <- function(x) {
  check_intact("dagitty",
    "it must be one string" = is.character(x) && length(x) == 1 && !is.na(x)
  )
  lines <- clean_names(strsplit(clean_names(c(unclass(x))), "\n")[[1]])
  if (grepl("^(mag|pag)", lines[1])) {
    as_signed_graph.fciAlgo(x)
  }
  check_intact("dagitty",
    "its statements must be enclosed in braces" =
      endsWith(lines[1], "{") && lines[length(lines)] == "}"
  )
  row <- seq_along(lines)[-c(1, length(lines))]
  row <- row[nzchar(lines[row]) & !grepl("^[a-z]+=", lines[row])]
  name_pattern <- '("(?:[^"\\\\]|\\\\.)*"|[^\\s"]+)'
  groups <- capture_groups(lines[row], paste0(
    "^", name_pattern, "(?: ([-<>@]{2,3}) ", name_pattern, ")?(?: \\[(.*)\\])?$"
  ))
  check_intact("dagitty",
    "line {row[is.na(groups[, 1])][1]} is not a node or an edge" =
      !anyNA(groups)
  )
  data.frame(
    row,
    from = remove_quotes(groups[, 1]), arrow = groups[, 2],
    to = remove_quotes(groups[, 3]), options = groups[, 4]
  )
}
