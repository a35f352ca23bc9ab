# A table's scores, and the order in which they rank.

ascending_pattern <- paste0(
  "^(adj|adjusted|raw|perm|emp)?([pqe](val|value)s?|[pq][sv]?|p?(bh|holm))",
  "(adj|adjust|adjusted|perm|emp)?$|^pr[tzf]$|rank(ing)?$",
  "|^(?!1|.*(log|minus)).*(pval|qval|padj|fdr|fwer|bonf)"
)

# Adds the `scores`, their `order` or NULL, and `has_signed_scores`.
parse_scores <- function(table, options) {
  column <- table$roles$score
  table$has_signed_scores <- FALSE
  table$order <- if (!is.null(table$roles$weight)) options$order %||% "size"
  if (is.null(column)) {
    return(table)
  }
  scores <- parse_numbers(table, column)
  key <- table$keys[column]
  order <- NULL
  if (identical(column, find_source_columns(table, table$source)$score)) {
    for (multiplier in table$roles$multiplier) {
      scores <- scores * parse_numbers(table, multiplier)
    }
    order <- table$source$order
    order <- if (is.function(order)) order(table$attributes) else order
  }
  order <- options$order %||% order %||% get_plain_order(key, scores)
  table$scores <- scores
  table$order <- order
  table$has_signed_scores <- isTRUE(options$signed) ||
    is_signed_score(scores, order, key %in% coefficient_keys)
  table
}

# The order that a column's name implies. Any other name ranks from the largest,
# unless its scores could be effects or p-values.
get_plain_order <- function(key, scores) {
  if (grepl(ascending_pattern, key, perl = TRUE)) {
    "smallest"
  } else if (key %in% c("weight", "edgeweight", "effect", coefficient_keys)) {
    "size"
  } else if (key != "strength" && min(scores, 0, na.rm = TRUE) == 0 &&
               (key == "importance" || !could_be_p_values(scores))) {
    "largest"
  }
}

# Whether the scores rank candidate edges, as opposed to annotating a network.
has_ranking_scores <- function(table, options) {
  column <- table$roles$score
  if (is.null(column) || !is.null(options[["score"]])) {
    return(!is.null(column))
  }
  if (table$has_declared_score) {
    return(table$source$kind == "ranking")
  }
  # DREAM's gold standards have no header, and hold 0 and 1.
  !table$keys[column] %in% p_value_keys &&
    !(is_headerless(table) && all(table$scores %in% 0:1))
}

# The numeric columns that have no role. An index column of pandas or R is none.
find_unread_numbers <- function(table) {
  unread <- setdiff(seq_along(table$keys), unlist(table$roles))
  is_index <- unread == 1 & table$keys[1] %in% index_column_keys
  Filter(\(index) is_numeric_column(table, index), unread[!is_index])
}

has_negative_number <- function(cells) {
  if (!is.numeric(cells)) {
    cells <- convert_to_numbers(normalize_tokens(unique(cells)))
  }
  any(cells < 0, na.rm = TRUE)
}
