# Parses the `keep` and `confidence` arguments of break_cycles().

# The indices in `graph` of the arcs whose ends index `nodes`, or NA.
match_named_arcs <- function(graph, nodes, from, to) {
  node_index <- match(nodes, get_node_labels(graph$nodes, seq_len(graph$size)))
  match_edges(node_index[from], node_index[to], graph)
}

match_kept_arcs <- function(keep, graph) {
  if (is.null(keep)) {
    return(integer())
  }
  if (is.vector(keep) && is.atomic(keep)) {
    abort_ssid(
      '{.arg keep} must be a table of arcs, such as
       {.code data.frame(from = "RB1", to = "E2F1")}.',
      "argument"
    )
  }
  keep <- as_signed_graph(keep)
  nodes <- get_node_labels(keep$nodes, seq_len(keep$size))
  kept <- match_named_arcs(graph, nodes, keep$from, keep$to)
  if (anyNA(kept)) {
    abort_ssid(
      c(
        "{.arg keep} has arcs that {.arg x} has not:
         {format_truncated_list(format_edge_labels(keep, is.na(kept), '->'))}.",
        i = escape_cli_braces(
          diagnose_name_mismatch(nodes, graph$nodes %||% character())
        )
      ),
      "node_mismatch"
    )
  }
  kept
}

format_edge_labels <- function(graph, edges, separator) {
  paste(
    get_node_labels(graph$nodes, graph$from[edges]), separator,
    get_node_labels(graph$nodes, graph$to[edges])
  )
}

check_kept_arcs <- function(graph, cut_index) {
  if (length(cut_index) > 0) {
    abort_ssid(
      c(
        "The arcs in {.arg keep} form a cycle themselves, which
         {format_edge_labels(graph, cut_index[1], '->')} closes.",
        i = "Leave one of its arcs out of {.arg keep}, or keep all feedback and
             use {.fn score_effects}."
      ),
      "cycle"
    )
  }
}

# For each edge of `graph`, which was read from `x` with the options in `...`,
# the rank of its confidence, from 1.
rank_arc_confidence <- function(confidence, x, graph, ...) {
  levels <- rep(1L, length(graph$from))
  if (is.null(confidence)) {
    return(levels)
  }
  mapping <- map_rows_to_arcs(x, graph, ...)
  table <- mapping$table
  if (rlang::is_string(confidence)) {
    confidence <- get_column(table, resolve_column(table, confidence))
    # The columns of a file are factors, whatever their cells are.
    if (is.character(x)) {
      confidence <- utils::type.convert(as.character(confidence), as.is = TRUE)
    }
  }
  if (!is.atomic(confidence) || length(confidence) != table$row_count) {
    abort_ssid(
      "{.arg confidence} must be the name of a column, or have a value for each
       of the {format_count(table$row_count)} rows of {.arg x}.",
      "argument"
    )
  }
  values <- parse_confidence(confidence)
  ranks <- match(values, sort(unique(values)))[mapping$rows] + 1L
  # Ascending, so that the last value assigned to an arc is its highest.
  ascending <- order(ranks, mapping$arcs, na.last = NA)
  levels[mapping$arcs[ascending]] <- ranks[ascending]
  match(levels, sort(unique(levels)))
}

# The `table` that `confidence` is parallel to, and which of its `rows` gave
# which of the graph's `arcs`. The options are those that the graph was read
# with.
map_rows_to_arcs <- function(x, graph, ..., transpose = FALSE, case = NULL) {
  table <- if (inherits(x, "igraph")) {
    as_cell_table(igraph::as_data_frame(x))
  } else if (is.data.frame(x)) {
    as_cell_table(x)
  } else if (rlang::is_string(x) && file.exists(x)) {
    read_table(read_text_file(x))
  }
  if (is.null(table)) {
    rows <- seq_along(graph$from)
    table <- as_cell_table(as.data.frame(graph))
    return(list(table = table, rows = rows, arcs = rows))
  }
  edges <- parse_edges(prepare_table(table, list(...)), list(...))
  if (identical(case, "merge")) {
    merged <- match(toupper(edges$nodes), toupper(graph$nodes))
    edges$nodes <- graph$nodes[merged]
  }
  ends <- edges[if (transpose) c("to", "from") else c("from", "to")]
  arcs <- match_named_arcs(graph, edges$nodes, ends[[1]], ends[[2]])
  # A file numbers its rows by line.
  list(table = table, rows = match(edges$rows, table$rows), arcs = arcs)
}

# Converts `confidence` to numbers that increase with confidence.
parse_confidence <- function(confidence) {
  if (is.numeric(confidence) || is.logical(confidence)) {
    return(as.double(confidence))
  }
  distinct <- unique(as.character(confidence))
  tokens <- toupper(trimws(distinct))
  tokens[tokens %in% c("", "NA")] <- NA
  # OmniPath lists an arc's levels, as in "A;D". The best counts.
  if (all(grepl("^[A-E]([;, ]+[A-E])*$", tokens) | is.na(tokens))) {
    best <- vapply(strsplit(tokens, "[;, ]+"), min, "")
    return(-match(best, LETTERS)[match(confidence, distinct)])
  }
  if (!is.ordered(confidence)) {
    abort_ssid(
      c(
        "{.arg confidence} must be numbers, DoRothEA's levels A to E or an
         ordered factor, not {format_truncated_list(distinct)}.",
        i = 'List other levels from least to most sure, as in
             {.code ordered(x, levels = c("low", "high"))}.'
      ),
      "argument"
    )
  }
  as.integer(confidence)
}
