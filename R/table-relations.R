# Parses a column of signs or arrows, and applies it to the edges.

# interpret_tokens() of a column, with its encoded `cells` and `is_zero`. In the
# `sign` column, any number stands for its sign. In others only 1 and -1 do,
# since RACIPE writes 2 for an inhibition.
parse_relations <- function(table, column, options) {
  is_sign <- column %in% table$roles[["sign"]]
  cells <- dictionary_encode(get_column(table, column))
  tokens <- normalize_tokens(cells$values)
  options$signs <- options$signs %||% table$source$signs
  custom <- match_user_signs(tokens, options$signs)
  dash <- if (table$keys[column] == "direction") "not causal" else "ambiguous"
  is_dash_sign <- is_sign || any(custom[tokens %in% "-"] > 0)
  parsed <- interpret_tokens(tokens, if (is_dash_sign) "forward" else dash)
  numbers <- convert_to_numbers(tokens)
  parsed$is_zero <- numbers %in% 0 & custom == 0
  if (any(custom > 0 & !is.na(numbers))) {
    parsed$sign[!is.na(numbers)] <- NaN
  } else {
    if (is_sign && !all(numbers %in% c(0:2, NA))) {
      parsed$sign[!is.na(numbers)] <- sign(numbers[!is.na(numbers)])
    }
    # Without any inhibition, 0 may be the code for one.
    is_coded <- all(numbers %in% c(0:2, NA)) && is.null(options$zeros) &&
      !any(parsed$sign < 0, na.rm = TRUE)
    parsed$sign[parsed$is_zero] <- if (is_coded) NaN else NA
  }
  parsed$sign[custom > 0] <- as.double(options$signs)[custom]
  parsed$direction[custom > 0 & parsed$direction != "backward"] <- "forward"
  check <- \(is_invalid, ...) check_cells(is_invalid, cells, table, column, ...)
  check(
    parsed$direction == "latent", "is neither directed nor undirected",
    "If it stands for a hidden confounder, add that as a node with an arc to
     each end.",
    "bidirected"
  )
  check(
    parsed$direction == "ambiguous", "could inhibit or be undirected",
    c(
      'Write "--" for an undirected edge.',
      format_advice("If it inhibits", signs = c("-" = -1))
    )
  )
  is_unknown <- is.nan(parsed$sign) & !isFALSE(options$signed)
  check(
    is_unknown, "is not a known sign",
    advise_signs(cells$values, is_unknown, numbers, table, column)
  )
  c(parsed, list(cells = cells, is_real = !all(numbers %in% c(-1:1, NA))))
}

# If one number is an unknown code, `signs` must define all the numbers.
advise_signs <- function(values, is_unknown, numbers, table, column) {
  is_code <- !is.na(numbers) & any(is_unknown & !is.na(numbers))
  undefined <- as.character(values[is_unknown | is_code])
  undefined <- utils::head(sort(undefined, method = "radix"), 6)
  weight <- names(table$cells)[table$roles$weight]
  c(
    format_advice(
      "To define each value, with 1 for an activation, -1 for an inhibition or
       NA for an unknown sign",
      signs = stats::setNames(rep(NA, length(undefined)), undefined)
    ),
    if (length(weight) > 0) {
      format_advice("To take the signs from the weights", weight = weight)
    },
    format_advice("To ignore all signs", signed = FALSE)
  )
}

find_rows <- function(relations, is_selected) {
  if (any(is_selected)) which(is_selected[relations$cells$index])
}

# Reverses rows, makes them undirected, and appends the second arc of each row
# with two heads that is not among `dropped_rows`.
apply_directions <- function(edges, relations, dropped_rows) {
  if (all(relations$direction == "forward")) {
    return(edges)
  }
  find <- \(...) find_rows(relations, relations$direction %in% c(...))
  edges$directed <- edges$directed %||% rep(TRUE, length(edges$from))
  edges$directed[find("undirected", "not causal")] <- FALSE
  both <- setdiff(find("both"), dropped_rows)
  added <- length(edges$from) + seq_along(both)
  edges <- slice_edges(edges, c(seq_along(edges$from), both))
  if (!is.null(edges$weight) && length(both) > 0) {
    edges$weight[added] <- relations$reverse_sign[relations$cells$index[both]]
  }
  reversed <- c(find("backward"), added)
  from <- edges$from[reversed]
  edges$from[reversed] <- edges$to[reversed]
  edges$to[reversed] <- from
  edges
}
