# Helpers shared by the functions that return tables of scores.

new_result <- function(columns, class, ...) {
  class <- c(class, "ssid_result", "data.frame")
  structure(list2DF(columns), ..., class = class)
}

# A data frame loses its attributes when columns are chosen, as subset() does.
#' @export
`[.ssid_result` <- function(x, ...) {
  subset <- NextMethod()
  if (is.data.frame(subset)) {
    dropped <- setdiff(names(attributes(x)), names(attributes(subset)))
    attributes(subset)[dropped] <- attributes(x)[dropped]
  }
  subset
}

# Nodes as `interventions` and `outcomes` take them: names, or else numbers.
get_node_ids <- function(pair) {
  pair$nodes %||% seq_len(pair$size)
}

# Equal scores can round differently, as 0.7 * 3 and 0.3 * 7 do.
is_less_or_close <- function(x, y) {
  x <= y + 1e-11 * abs(y)
}

# Users may drop columns from a result before they pass it on.
check_columns <- function(x, columns, function_name, arg = "x") {
  missing_columns <- setdiff(columns, names(x))
  if (!is.data.frame(x) || length(missing_columns) > 0) {
    abort_ssid(
      c(
        "{.arg {arg}} must be a result of {.fn {function_name}}.",
        x = if (is.data.frame(x)) {
          "It lacks the column{?s} {.field {missing_columns}}."
        }
      ),
      "argument"
    )
  }
}

remove_edges <- function(graph) {
  new_signed_graph(integer(), integer(), NULL, graph$nodes, graph$size)
}

as_appearance_factor <- function(x) {
  factor(x, unique(x))
}

format_score <- function(score) {
  trimws(
    formatC(
      score, digits = 4, format = "fg", big.mark = get_thousands_separator()
    )
  )
}

has_distinct_values <- function(column) {
  length(unique(column[!is.na(column)])) > 1
}

divide_or_zero <- function(numerator, divisor) {
  ifelse(divisor > 0, numerator / divisor, 0)
}
