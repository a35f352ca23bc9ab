# From a table to a graph.

# A reader may have added to `table` the `nodes` that its file lists, its
# `edges` or `is_matrix`. With `merges_reciprocal`, unsigned arcs both ways are
# one edge.
convert_table_to_graph <- function(
  table, ..., from = NULL, to = NULL, sign = NULL, weight = NULL,
  direction = NULL, score = NULL, order = NULL, source = NULL, signed = NULL,
  signs = NULL, zeros = NULL, consensus = FALSE, reciprocal = NULL, nodes = NULL
) {
  options <- mget(setdiff(names(formals()), c("table", "...")))
  check_reading_options(signed, reciprocal, order)
  if (!is.null(nodes) && !is.null(table$edges) && is.null(table$roles)) {
    abort_ssid(
      "{.arg nodes} does not apply to a graph that lists its nodes.", "argument"
    )
  }
  is_edge_list <- !is.null(c(from, to, source)) || !is.null(table$edges) ||
    isFALSE(table$is_matrix)
  cells <- if (!is_edge_list) as_adjacency_matrix(table)
  if (!is.null(cells)) {
    options <- Filter(\(x) length(x) > 0, options[names(options) != "order"])
    options$consensus <- if (!isFALSE(consensus)) consensus
    return(
      rlang::exec(as_signed_graph, mark_zeros(cells, order), ..., !!!options)
    )
  }
  table <- prepare_table(table, options)
  edges <- parse_edges(table, options)
  graph <- finalize_graph(build_graph(table, edges, options), ...)
  check_case_collisions(graph, max_fraction = 0.1)
  record_unread_scores(graph, table, c(options, list(...)))
}

# Adds the `roles`, the `scores`, and `edges` with the two ends of each row.
prepare_table <- function(table, options) {
  table <- assign_roles(table, options)
  nodes <- options$nodes
  if (is.null(table$edges)) {
    listed <- c(table$nodes, if (!is.null(nodes)) parse_node_names(nodes))
    ends <- lapply(table$roles[c("from", "to")], get_name_column, table = table)
    table$edges <- index_named_edges(ends$from, ends$to, table$rows, listed)
    table$lists_nodes <- length(listed) > 0 || !is.null(nodes)
  }
  parse_scores(table, options)
}

build_graph <- function(table, edges, options) {
  roles <- table$roles
  weight <- resolve_weights(edges$weight, options$signed, length(edges$from))
  merges_reciprocal <- isTRUE(table$merges_reciprocal) && all(is.na(weight)) &&
    !any(c("directed", "direction", "score") %in% names(roles))
  graph <- new_signed_graph(
    edges$from, edges$to, weight, edges$nodes,
    edges$size %||% length(edges$nodes), edges$directed,
    options$reciprocal %||% if (merges_reciprocal) "undirected" else "cycle",
    table$lists_nodes, edges$rows, edges$audit, edges$score, table$order
  )
  is_effect <- edges$has_sign_column || is.null(roles$weight) ||
    table$keys[roles$weight] %in% c("effect", coefficient_keys) ||
    (isTRUE(table$source$has_effects) && is.null(table$attributes$unvouched))
  if (!is_effect) {
    graph <- mark_signs_ambiguous(graph, options$signed)
  }
  graph$ranked <- if (has_ranking_scores(table, options)) TRUE
  if (is.null(roles$score) && identical(graph[["score"]], graph$weight)) {
    graph[c("score", "score_order")] <- NULL
  }
  graph$source <- table$source$name
  graph$columns <- vapply(
    sort(unlist(roles)), \(index) names(table$cells)[index], ""
  )
  if (is.null(c(options[["sign"]], options$weight, options$signed))) {
    check_unread_signs(table, needs_fit(graph), all(graph$directed))
  }
  graph
}

# An unread column of sign words or arrows is an error if it would add to what
# the other columns give.
check_unread_signs <- function(table, lacks_signs, is_directed) {
  lacks_direction <- is_directed && is.null(table$roles$direction)
  for (index in setdiff(seq_along(table$keys), unlist(table$roles))) {
    if (!is_sign_column(table, index, "-")) {
      next
    }
    tokens <- get_valid_tokens(table$cells[[index]], is_relation)
    parsed <- interpret_tokens(tokens, "forward")
    is_direction <- lacks_direction && any(is_arrow(tokens)) &&
      !all(parsed$direction == "forward")
    if (is_direction || (lacks_signs && !all(is.na(parsed$sign)))) {
      arg <- if (is_direction) "direction" else "sign"
      abort_ssid(
        c(
          "The column {names(table$cells)[index]} has only sign words or arrows,
           but its name does not say that it describes the edges.",
          i = advise_column("If it does", arg, table, index),
          i = "If it does not, remove the column."
        ),
        "columns"
      )
    }
  }
}

# Records the columns that could rank the edges. If the edges alone do not
# determine every ranking, `score_table` has what as_ranking() must read again.
record_unread_scores <- function(graph, table, options) {
  unread <- find_unread_numbers(table)
  candidates <- sort(c(table$roles$score, table$roles$weight, unread))
  is_named <- table$keys[candidates] %in% c(score_keys, "weight")
  is_plain <- !table$has_declared_score && is.null(table$source$columns)
  if (is_plain && (length(unread) > 0 || length(candidates) > 1)) {
    graph$score_columns <- names(table$cells)[candidates[order(!is_named)]]
  }
  if (length(unread) > 0 && needs_fit(graph)) {
    is_signed <- \(index) has_negative_number(table$cells[[index]])
    hints <- names(table$cells)[Filter(is_signed, unread)]
    graph$sign_columns <- if (length(hints) > 0) hints
  }
  if (length(unread) > 0 || length(candidates) > 1 ||
        (!is.null(table$roles$score) && !is.null(graph$audit))) {
    table$cells[-c(unlist(table$roles), unread)] <- list(NULL)
    table[c("scores", "read_text_columns")] <- NULL
    table$source$prepare <- NULL
    graph$score_table <- list(table = table, options = options)
  }
  graph
}
