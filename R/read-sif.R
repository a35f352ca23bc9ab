# Formats with one statement on each line: Cytoscape's SIF and Tetrad's graphs.

# A line is one node, or a source, a relation and one or more targets. As in
# Cytoscape, spaces separate them only if the file has no tabs.
read_sif <- function(lines) {
  lines <- clean_names(lines)
  has_tabs <- any(grepl("\t", lines, fixed = TRUE) & !startsWith(lines, "#"))
  fields <- split_fields(lines, if (has_tabs) "\t" else " ", drop_empty = TRUE)
  widths <- tabulate(fields$rows)
  short <- which(widths == 2)[1]
  if (!is.na(short)) {
    abort_ssid(
      c(
        "Row {short} has two cells: {lines[short]}",
        i = "In SIF a line is one node, or a source, a relation and targets."
      ),
      "file"
    )
  }
  text <- fields$text
  check_no_scores(text, fields$index, fields$rows)
  target <- which(fields$index > 2)
  source <- target - fields$index[target] + 1
  edges <- list(from = text[source], to = text[target], sign = text[source + 1])
  table <- new_table(edges, length(target), fields$rows[target])
  c(table, list(nodes = text[widths[fields$rows] == 1]))
}

# Numbers after named targets are a column of scores, not further targets.
check_no_scores <- function(fields, index, rows) {
  is_numeric <- \(is_selected) !anyNA(convert_to_numbers(fields[is_selected]))
  extra <- which(index > 3)
  if (length(extra) > 0 && is_numeric(extra) && !is_numeric(index == 3)) {
    abort_ssid(
      c(
        "In SIF, {fields[extra[1]]} in row {rows[extra[1]]} would be a node.",
        i = format_advice(
          "If it is a score", format = "table", from = 1, sign = 2, to = 3
        )
      ),
      "file"
    )
  }
}

# Nodes may be called node1 and node2, but no relation is called "interaction".
has_sif_header <- function(line) {
  keys <- normalize_headers(strsplit(line, "[\t,; ]+")[[1]])
  values <- c(unlist(plain_keys[c("sign", "relation", "weight")]), score_keys)
  has_endpoint_headers(keys) && (length(keys) == 2 || any(keys %in% values))
}

# "Graph Nodes:", the nodes, "Graph Edges:", then lines such as "1. A --> B".
read_tetrad <- function(lines) {
  lines <- clean_names(lines)
  rows <- which(nzchar(lines))
  is_heading <- grepl("^[A-Za-z][^;,]*:$|^Graph [A-Za-z ]+:", lines[rows])
  section <- c("", tolower(lines[rows][is_heading]))[cumsum(is_heading) + 1]
  get_section_rows <- \(title) rows[!is_heading & startsWith(section, title)]
  if (!all(c("graph nodes:", "graph edges:") %in% section)) {
    abort_ssid(
      'A Tetrad graph needs the lines "Graph Nodes:" and "Graph Edges:".',
      "file"
    )
  }
  nodes <- as.character(
    unlist(strsplit(lines[get_section_rows("graph nodes")], "[;,]"))
  )
  rows <- get_section_rows("graph edges")
  pattern <- "^[0-9]+[.]\\s+(\\S+)\\s+([-<>o]{3})\\s+(\\S+)"
  parts <- capture_groups(lines[rows], pattern)
  invalid <- rows[is.na(parts[, 1])]
  if (length(invalid) > 0) {
    abort_ssid(
      "Expected an edge such as {.code 1. A --> B} in row {invalid[1]}, not
       {lines[invalid[1]]}.",
      "cell"
    )
  }
  # Brackets mark a latent node.
  remove_brackets <- \(names) sub("^[(](.*)[)]$", "\\1", clean_names(names))
  new_arrow_table(
    list(
      from = remove_brackets(parts[, 1]), to = remove_brackets(parts[, 3]),
      arrow = parts[, 2]
    ),
    rows, setdiff(remove_brackets(nodes), "")
  )
}
