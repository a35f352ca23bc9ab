# The signed_graph class, which every input becomes.

# Fewer edges than this, all positive, are read as a small signed example.
min_unsigned_edge_count <- 10L

# The only constructor of a signed_graph. It applies the rules on repeats,
# self-loops and reciprocal arcs.
#
# from, to     node indices, one pair per row
# weight       NA for an unknown sign; NULL if the source is unsigned
# nodes, size  names, or NULL and a count
# directed     FALSE for rows that are undirected edges
# reciprocal   whether A -> B with B -> A is a "cycle" or "undirected"
# lists_nodes  FALSE for a source, such as a table, that omits isolated nodes
# rows         the rows' numbers in the source, for messages and the audit
# audit        new_audit_rows() for rows that the caller already dropped
# score        one per row, or NULL; an edge keeps the best by `score_order`
#
# Optional fields:
#
# fitted        TRUE if its weights come from a least-squares fit
# refit         TRUE if this package made that fit, which a null then repeats
# learned       TRUE if it is a learner's own object
# unvouched     TRUE if its weights may be importances
# sign_columns  the unread columns of its table that have negative numbers
# ranked        TRUE if its edges are candidates, to be cut at the best k
# score         one per edge, with `score_order` if that is known
# score_columns the columns that could rank it, if it is not known which does
# score_table   its table, if as_ranking() could read another ranking from that
# source        the known source of its table
# columns       the column of its table that was read for each role
# case          "keep" if names that differ only in case are distinct nodes
new_signed_graph <- function(from, to, weight = NULL, nodes = NULL,
                             size = length(nodes), directed = NULL,
                             reciprocal = "cycle", lists_nodes = TRUE,
                             rows = seq_along(from), audit = NULL,
                             score = NULL, score_order = NULL) {
  edge_count <- length(from)
  check_limit(size, "nodes", "nodes")
  check_limit(edge_count, "edges", "edges")
  size <- as.integer(size)
  nodes <- validate_node_names(nodes)
  edges <- list(
    from = as.integer(from),
    to = as.integer(to),
    weight = as.double(weight %||% rep(NA_real_, edge_count)),
    directed = directed %||% rep(TRUE, edge_count)
  )
  priorities <- orient_scores(as.double(score), score_order %||% "size")
  merged <- rs_merge_edges(size, edges, priorities, reciprocal == "undirected")
  if (!is.null(merged)) {
    merged <- unwrap_rust_result(merged, nodes)
    audit <- rbind(audit, report_merged_rows(edges, nodes, merged, rows))
    edges <- merged$edges
    score <- score[merged$source_rows]
  }
  graph <- c(
    list(nodes = nodes, size = size), edges,
    list(lists_nodes = lists_nodes, audit = audit)
  )
  if (!is.null(score)) {
    graph$score <- score
    graph$score_order <- score_order
  }
  class(graph) <- "signed_graph"
  graph
}

validate_node_names <- function(nodes) {
  if (is.null(nodes)) {
    return(NULL)
  }
  nodes <- enc2utf8(as.character(nodes))
  if (anyNA(nodes) || !all(nzchar(nodes))) {
    abort_ssid(
      "Every node needs a name, but these have none:
       {format_truncated_list(which(is.na(nodes) | !nzchar(nodes)))}.",
      "node_names"
    )
  }
  if (anyDuplicated.default(nodes)) {
    abort_ssid(
      "Node names must be unique, but these are repeated:
       {format_truncated_list(unique(nodes[duplicated(nodes)]))}.",
      "node_names"
    )
  }
  nodes
}

# Rows of the source that did not become edges of their own, and why.
new_audit_rows <- function(row, from, to, weight, action) {
  if (length(row) > 0) {
    data.frame(row, from, to, weight, action, row.names = NULL)
  }
}

merge_actions <- c("self-loop", "repeat", "opposite signs", "different weights")

report_merged_rows <- function(edges, nodes, merged, rows) {
  index <- merged$dropped_rows
  audit <- new_audit_rows(
    rows[index],
    get_node_labels(nodes, edges$from[index]),
    get_node_labels(nodes, edges$to[index]),
    edges$weight[index], merge_actions[merged$reasons]
  )
  loop_nodes <- unique(audit$from[audit$action == "self-loop"])
  if (length(loop_nodes) > 0) {
    inform_ssid(
      "Dropped {length(loop_nodes)} self-loop{?s}, at
       {format_truncated_list(loop_nodes)}.",
      "self_loops"
    )
  }
  sign_only_rows <- audit[audit$action == "different weights", ]
  pairs <- unique(sprintf("%s -> %s", sign_only_rows$from, sign_only_rows$to))
  if (length(pairs) > 0) {
    inform_ssid(
      "Kept only the sign of {length(pairs)} edge{?s} whose rows have different
       weights: {format_truncated_list(pairs, 3)}.",
      "different_weights"
    )
  }
  audit
}

# Validates the fields, because users can save and edit the object.
check_signed_graph <- function(x) {
  check_intact("signed_graph", "it must be a list" = is.list(x))
  nodes <- x[["nodes"]]
  score <- x[["score"]]
  check_intact("signed_graph",
    "`lists_nodes` must be TRUE or FALSE" = rlang::is_bool(x[["lists_nodes"]]),
    "`size` must be one integer" =
      rlang::is_integer(x[["size"]], n = 1) && !is.na(x$size),
    "`nodes` must be NULL or {x$size} name{?s}" =
      is.null(nodes) || rlang::is_character(nodes, n = x$size),
    "`audit` must be NULL or a data frame" =
      is.null(x[["audit"]]) || is.data.frame(x[["audit"]]),
    "`score` must be NULL or {length(x$from)} double{?s}, one per edge" =
      is.null(score) || rlang::is_double(score, length(x[["from"]])),
    "`score_order` must be {.or {.val {score_orders}}}" =
      rlang::is_string(x[["score_order"]] %||% "size", score_orders)
  )
  check_limit(x$size, "nodes", "nodes")
  validate_node_names(nodes)
  unwrap_rust_result(rs_check_graph(x), nodes)
  invisible(x)
}

# A graph without edges counts as signed.
has_signs <- function(graph) {
  !anyNA(graph$weight) || length(which.max(graph$weight)) > 0
}
