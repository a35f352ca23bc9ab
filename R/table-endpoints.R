# The endpoint columns of a table without a header, or with an unknown one.

# Without a header, the endpoints are the first two columns that have no role. A
# third column holds sign words, weights if one is negative, or else scores.
add_positional_roles <- function(table, roles, signs) {
  unused <- setdiff(seq_along(table$keys), unlist(roles))
  is_edge_list <- is.null(roles$from) && is.null(roles$to)
  # As in SIF, the relation may be in the middle.
  if (is_edge_list && identical(unused, 1:3) && is_sign_column(table, 2)) {
    return(list(from = 1L, to = 3L, relation = 2L))
  }
  if (is_edge_list && length(unused) > 1) {
    roles[c("from", "to")] <- as.list(unused[1:2])
    unused <- unused[-(1:2)]
  }
  if (length(unused) == 0 || any(names(roles) %in% c(sign_roles, "score"))) {
    return(roles)
  }
  is_numeric <- is.null(signs) && is_numeric_column(table, unused[1])
  numbers <- if (is_numeric) parse_numbers(table, unused[1])
  role <- if (!is_numeric) "relation" else
    if (any(numbers < 0, na.rm = TRUE)) "weight" else "score"
  # Further columns may hold the endpoints or, as in PANDA, the real score.
  first_cell <- normalize_tokens(table$cells[[unused[1]]][1])
  is_signed <- role == "weight" || !is.null(signs) ||
    (role == "relation" && is_relation(first_cell))
  is_unclear <- !is_signed || is_sign_column(table, roles$to %||% unused[1])
  if (is_edge_list && length(unused) > 1 && is_unclear) {
    abort_unknown_endpoints(table, list())
  }
  if (is_edge_list || length(unused) == 1) {
    roles[[role]] <- unused[1]
  }
  roles
}

# Whether every cell is a sign word or an arrow, other than only 1 or only a
# `placeholder` for a missing value.
is_sign_column <- function(table, column, placeholder = NULL) {
  tokens <- get_valid_tokens(table$cells[[column]], is_relation)
  !all(convert_to_numbers(tokens) %in% 1) && !identical(tokens, placeholder)
}

check_endpoint_roles <- function(table) {
  if (is.null(table$roles$from) || is.null(table$roles$to)) {
    abort_unknown_endpoints(table, table$roles)
  }
  if (table$roles$from == table$roles$to) {
    abort_ssid("{.arg from} and {.arg to} are the same column.", "columns")
  }
}

# The cells only suggest a call, which the user must confirm by making it.
abort_unknown_endpoints <- function(table, roles) {
  unused <- setdiff(which(nzchar(table$keys)), unlist(roles))
  signs <- Filter(\(index) is_sign_column(table, index, "-"), unused)
  unused <- Filter(\(index) !is_sign_column(table, index), unused)
  is_numeric <- vapply(unused, is_numeric_column, NA, table = table)
  is_symbol <- grepl("symbol|^name|name$", table$keys[unused])
  unused <- unused[order(is_numeric, !is_symbol)]
  from <- roles$from %||% unused[1]
  unused <- setdiff(unused, from)
  # Some regulators are usually targets too.
  shared_counts <- vapply(table$cells[unused], function(cells) {
    sum(paste(cells) %in% paste(table$cells[[from]]))
  }, 0)
  call <- c(from = from, to = roles$to %||% unused[order(-shared_counts)][1])
  call <- c(call, sign = if (length(signs) > 0) signs[1])
  labels <- if (!anyNA(call)) lapply(call, get_column_label, table = table)
  abort_ssid(
    c(
      "Cannot tell which columns hold the endpoints of the edges.",
      i = if (is_headerless(table)) {
        "There is no header, and the first row is
         {format_truncated_list(lapply(table$cells, \\(cells) paste(cells[1])),
         12)}."
      } else {
        "The columns are {format_truncated_list(names(table$cells), 20)}."
      },
      i = if (!is.null(labels)) {
        format_advice(
          "If column {labels$from} regulates column {labels$to}", !!!labels
        )
      },
      i = if (!is.null(labels)) {
        "That call is a guess, and runs even if it is wrong: check its columns,
         and name others with {.arg sign}, {.arg weight} and {.arg score}."
      },
      i = if (is.null(table$sep) && !is_headerless(table)) {
        "If those names are a row of data, pass the path of the file instead."
      },
      i = "An adjacency matrix needs a row and a column for each node, or names
           for both its rows and its columns."
    ),
    "columns"
  )
}
