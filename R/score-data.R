# The samples that weights are fitted to.

fit_weights <- function(graph, samples) {
  if (!is.null(samples) && length(graph$from) > 0) {
    weights <- rs_fit_weights(graph, samples, get_execution_options())
    graph$weight <- unwrap_rust_result(weights, graph$nodes)
    graph[c("fitted", "refit")] <- TRUE
    graph$score_table <- NULL
  }
  graph
}

# A matrix with a column for each of the graph's nodes. Nodes without edges are
# in no fit, so `data` need not have them; their columns are zeros.
build_sample_matrix <- function(data, graph, used_indices = NULL) {
  data <- read_samples(data)
  if (!is.data.frame(data) && !is.matrix(data)) {
    abort_ssid(
      "{.arg data} must be a data frame or a matrix with one row per sample,
       not {.obj_type_friendly {data}}.",
      "data"
    )
  }
  used_indices <- used_indices %||%
    which(tabulate(c(graph$from, graph$to), graph$size) > 0)
  columns <- find_data_columns(data, graph, used_indices)
  labels <- get_node_labels(graph$nodes, used_indices)
  if (is.matrix(data)) {
    values <- data[, columns, drop = FALSE]
    check_ordered(list(values), format_truncated_list(labels), NULL)
  } else {
    values <- .subset(data, columns)
    check_ordered(values, labels, nrow(data))
    values <- lapply(values, unclass)
  }
  samples <- matrix(0, nrow(data), graph$size)
  samples[, used_indices] <- as.double(unlist(values, use.names = FALSE))
  check_finite_samples(samples, graph$nodes)
  samples
}

# A slope needs values that have an order.
is_ordinal <- function(x) {
  is.numeric(x) || is.logical(x) || is.ordered(x)
}

# `row_count` is the length that each of `columns` must have, or NULL.
check_ordered <- function(columns, names, row_count) {
  invalid <- which(
    !vapply(columns, is_ordinal, NA) |
      lengths(columns) != (row_count %||% lengths(columns))
  )
  if (length(invalid) == 0) {
    return(invisible())
  }
  parse_error <- attr(columns[[invalid[1]]], "parse_error")
  if (!is.null(parse_error)) {
    abort_ssid("Can't read {.arg data}.", "data", parent = parse_error)
  }
  levels <- levels(columns[[invalid[1]]])
  abort_ssid(
    c(
      "{.arg data} must be numeric, logical or ordered to fit signs, but these
       columns are not: {format_truncated_list(names[invalid])}.",
      x = if (!is.null(levels)) {
        "The levels of {names[invalid[1]]} have no order:
         {format_truncated_list(levels)}."
      },
      i = if (!is.null(levels) || is.character(columns[[invalid[1]]])) {
        'List the levels from lowest to highest, as in
         {.code ordered(x, levels = c("low", "high"))}.'
      }
    ),
    "data"
  )
}

find_data_columns <- function(data, graph, used_indices) {
  if (is.null(graph$nodes)) {
    if (ncol(data) != graph$size) {
      abort_ssid(
        "The nodes have no names, so {.arg data} needs one column for each of
         the {graph$size}, not {ncol(data)}.",
        "data"
      )
    }
    return(used_indices)
  }
  required_nodes <- graph$nodes[used_indices]
  column_names <- as.character(colnames(data))
  missing_nodes <- setdiff(required_nodes, column_names)
  if (length(missing_nodes) > 0) {
    cause <- if (any(missing_nodes %in% rownames(data))) {
      "They are among its rows: transpose it, so that rows are samples."
    }
    abort_ssid(
      c(
        "{.arg data} has no column for {length(missing_nodes)} node{?s}:
         {format_truncated_list(missing_nodes)}.",
        i = cause %||%
          escape_cli_braces(diagnose_name_mismatch(missing_nodes, column_names))
      ),
      "data"
    )
  }
  duplicates <- intersect(
    required_nodes, column_names[duplicated(column_names)]
  )
  if (length(duplicates) > 0) {
    abort_ssid(
      "{.arg data} has more than one column for
       {format_truncated_list(duplicates)}.", "data"
    )
  }
  match(required_nodes, column_names)
}

check_finite_samples <- function(samples, nodes) {
  incomplete <- which(colSums(!is.finite(samples)) > 0)
  if (length(incomplete) > 0) {
    abort_ssid(
      c(
        "{.arg data} has missing or infinite values for
         {format_truncated_list(get_node_labels(nodes, incomplete))}.",
        i = "Drop or impute those samples first."
      ),
      "data"
    )
  }
}
