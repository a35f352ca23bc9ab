# From a table with roles to its edges: the one route for data frames, files and
# the edge attributes of graphs.

# The edges with their weights, directions and scores, without the rows that are
# not edges.
parse_edges <- function(table, options) {
  roles <- table$roles
  edges <- table$edges
  blank <- if (anyNA(edges$from)) which(is.na(edges$from))
  columns <- roles[intersect(c("sign", "relation", "direction"), names(roles))]
  relations <- lapply(columns, \(index) parse_relations(table, index, options))
  weights <- if (!is.null(roles$weight)) parse_numbers(table, roles$weight)
  signs <- parse_signs(table, relations, blank)
  edges$score <- table$scores %||% weights
  edges$weight <- if (!isFALSE(options$signed)) {
    signs %||% weights %||% if (table$has_signed_scores) table$scores
  }
  directed <- parse_flags(table, roles$directed, blank)
  edges$directed <- if (isFALSE(table$source$directed)) {
    logical(table$row_count)
  } else if (!is.null(c(directed, edges$directed))) {
    (directed %||% TRUE) & (edges$directed %||% TRUE)
  }
  causal <- parse_flags(table, roles$causal, blank)
  dropped <- list(
    "blank" = blank,
    "no edge" = find_zero_rows(table, weights, relations[["sign"]], options),
    "not causal" = if (!is.null(causal)) which(!causal)
  )
  tested <- unlist(lapply(edges[c("from", "to")], `[`, dropped$`no edge`))
  for (parsed in relations) {
    # A network that has only binding is an undirected one.
    is_binding <- parsed$direction == "not causal"
    binding <- if (!all(is_binding)) find_rows(parsed, is_binding)
    dropped$`not causal` <- c(dropped$`not causal`, binding)
    edges <- apply_directions(edges, parsed, unlist(dropped))
  }
  index <- unlist(dropped, use.names = FALSE)
  reasons <- rep(names(dropped), lengths(dropped))[!duplicated(index)]
  edges <- move_edges_to_audit(edges, unique(index), reasons)
  # A pair without an edge was still tested, but a binding partner was not.
  if (length(dropped$`not causal`) > 0 && is.null(edges$size)) {
    edges <- drop_unused_nodes(edges, tested)
  }
  c(edges, has_sign_column = !is.null(signs))
}

# Each row's sign from the first column that has any, or NULL.
parse_signs <- function(table, relations, blank) {
  if (!is.null(table$roles$stimulation)) {
    difference <- parse_flags(table, table$roles$stimulation, blank) -
      parse_flags(table, table$roles$inhibition, blank)
    return(c(-1, NA, 1)[difference + 2])
  }
  parsed <- Find(\(parsed) !all(is.na(parsed$sign)), relations)
  if (!is.null(parsed)) parsed$sign[parsed$cells$index]
}

# The rows whose weight, score or sign of 0 says that there is no edge.
find_zero_rows <- function(table, weights, signs, options) {
  zeros <- options$zeros %||% table$source$zeros
  if (!is.null(zeros) && match_choice(zeros, c("drop", "keep")) == "keep") {
    return(NULL)
  }
  scores <- table$scores
  lowest <- min(scores, 1, na.rm = TRUE)
  is_thresholded <- isTRUE(table$source$is_thresholded)
  by_score <- if (lowest <= 0) which(scores == 0 | is_thresholded & scores < 0)
  by_sign <- find_rows(signs, signs$is_zero)
  if (is.null(zeros) && lowest == 0 && !isTRUE(table$order != "smallest")) {
    by_score <-
      if (is.null(table$order)) abort_zeros("a p-value", table, by_score)
  }
  # A sign of 0 is unknown, but 0 in a plain column of real numbers is no edge.
  is_plain <- is.null(table$source$columns)
  is_real <- is_plain && length(by_sign) > 0 && signs$is_real &&
    !table$keys[table$roles[["sign"]]] %in% unlist(plain_keys$sign)
  if (is.null(zeros) && length(by_sign) > 0 && !is_real) {
    ends <- lapply(table$edges[c("from", "to")], unique)
    pair_count <- prod(lengths(ends)) - sum(ends$from %in% ends$to)
    is_complete <- min(lengths(ends)) > 1 &&
      table$row_count >= max(pair_count, 4)
    by_sign <- if (is_plain && is_complete) {
      abort_zeros("an unknown sign", table, by_sign)
    }
  }
  c(which(weights == 0), by_score, by_sign)
}

abort_zeros <- function(meaning, table, index) {
  abort_ssid(
    c(
      "The 0 in row {table$rows[index[1]]} could be {meaning}, or mean that
       there is no edge.",
      i = format_advice("If such rows are edges", zeros = "keep"),
      i = format_advice("If they are not", zeros = "drop")
    ),
    "zeros"
  )
}
