# Whether the first row of a file is a header.

# Nodes may be called Gene1 and Gene2, but no column is called "+" or "0.5".
is_edge <- function(cells) {
  tokens <- setdiff(normalize_tokens(utils::head(cells, 3)[-1]), "")
  is_sign <- is_relation(tokens) & !tokens %in% c("directed", "activator")
  any(!is.na(convert_to_numbers(tokens))) ||
    any(is_sign & (!grepl("[a-z]", tokens) | any(grepl("[0-9]", cells))))
}

# Whether a row such as "Gene1,Gene2" is above nodes such as Gene3.
has_numbered_nodes <- function(first, below) {
  is_numbered <- \(cells) is_numbered_node(normalize_headers(cells))
  all(is_numbered(first)) && !is_matrix_header(first, below) &&
    (!length(below) || any(is_numbered(unlist(setdiff(below, list(first))))))
}

# For a first row with no known column names. `rows` are the cells of the lines.
is_header <- function(rows, named) {
  first <- rows[[1]]
  below <- rows[-1]
  if (is_square_matrix_header(first, below)) {
    # Three numbers above three rows may also be four edges.
    is_ambiguous <- length(first) <= 3 && !anyNA(convert_to_numbers(first))
    return(if (is_ambiguous) abort_ambiguous_header(first) else TRUE)
  }
  if (is_default_header(first, below) || is_matrix_header(first, below)) {
    return(TRUE)
  }
  if (is.character(named)) {
    return(!all(grepl("^V[0-9]+$", named)))
  }
  cells <- first[nzchar(first)]
  tokens <- normalize_tokens(cells[-1])
  ends <- unlist(lapply(below, utils::head, 3))
  if (any(is_relation(tokens) | is_entry(tokens)) ||
        any(cells[1:2] %in% ends)) {
    return(FALSE)
  }
  # Values that the first row lacks show that it is not an edge.
  tokens <- setdiff(normalize_tokens(unlist(below[1])[-1]), "")
  any(is_relation(tokens) | is_entry(tokens)) || abort_ambiguous_header(cells)
}

abort_ambiguous_header <- function(cells) {
  abort_ssid(
    c(
      "Cannot tell whether the first row is an edge or a header:
       {format_truncated_list(cells, 8)}.",
      i = format_advice("If it is an edge", header = FALSE),
      i = format_advice(
        "If it is a header, and {cells[1]} regulates {cells[2]}",
        header = TRUE, from = cells[1], to = cells[2]
      )
    ),
    "header"
  )
}

# R's V1, V2, ... and pandas' 0, 1, ... above columns without names.
is_default_header <- function(first, below) {
  labels <- first[nzchar(first)]
  start <- length(first) - length(labels) + 1
  sources <- normalize_tokens(vapply(below, `[`, "", start))
  (length(labels) > 2 && identical(labels, paste0("V", seq_along(labels)))) ||
    (is_sequence(labels) &&
       (anyNA(convert_to_numbers(sources)) || !nzchar(first[1])))
}

# Whether `first` has distinct labels for a square matrix: one whose rows begin
# with those labels, as write.table() writes it, or one with a zero diagonal.
is_square_matrix_header <- function(first, below) {
  size <- length(first)
  if (anyDuplicated(first) ||
        length(below) != min(size, max_sniff_lines - 1L)) {
    return(FALSE)
  }
  if (all(lengths(below) == size + 1)) {
    return(all(vapply(below, `[`, "", 1) %in% first))
  }
  diagonal <- normalize_tokens(mapply(`[`, below, seq_along(below)))
  all(lengths(below) == size) && has_entries(unique(unlist(below))) &&
    all(diagonal == "false" | convert_to_numbers(diagonal) %in% 0)
}

# Whether `first` has names above entries, perhaps beside a column of names.
is_matrix_header <- function(first, below) {
  names <- normalize_tokens(first[-1][nzchar(first[-1])])
  has_corner <- length(names) > 2 && !is_entry(first[1]) &&
    has_same_names(names, vapply(below, `[`, "", 1))
  length(below) > 0 && length(names) > 0 &&
    (!any(is_entry(names)) || !nzchar(first[1]) || has_corner) &&
    has_entries(unique(unlist(lapply(below, `[`, -1))))
}
