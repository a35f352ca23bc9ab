# An edge list: `nodes`, and for each edge `from`, `to` and its source row in
# `rows`, with `weight`, `directed` and `score` where known.

edge_fields <- c("from", "to", "rows", "weight", "directed", "score")

# Nodes are sorted in C order, so the result is independent of the row order.
# Rows that name no node have NA at both ends.
index_named_edges <- function(from, to, rows, listed_nodes = NULL) {
  ends <- lapply(list(from = from, to = to), dictionary_encode)
  names <- lapply(ends, \(end) clean_names(as_names(end$values)))
  nodes <- unique(c(names$from, names$to, listed_nodes))
  nodes <- sort(nodes[!is_blank(nodes)], method = "radix")
  edges <- Map(
    \(end, names) data.table::chmatch(names, nodes)[end$index], ends, names
  )
  edges <- c(edges, list(rows = rows, nodes = nodes, listed = listed_nodes))
  check_edge_endpoints(edges, anyNA(names, recursive = TRUE))
  edges
}

check_edge_endpoints <- function(edges, has_na) {
  multiline_nodes <- grep("\n", edges$nodes, fixed = TRUE, useBytes = TRUE)
  rows <- if (length(multiline_nodes) > 0) {
    edges$rows[edges$from %in% multiline_nodes | edges$to %in% multiline_nodes]
  }
  if (length(rows) > 0) {
    abort_ssid(
      c(
        "A name in row {rows[1]} has a line break.",
        i = "An unmatched quote can join the rows of a file."
      ),
      "cell"
    )
  }
  index <- if (anyNA(edges$from) || anyNA(edges$to)) {
    which(is.na(edges$from) != is.na(edges$to))
  }
  if (length(index) > 0) {
    abort_ssid(
      c(
        "An edge needs two endpoints, but one is missing in
         {cli::qty(length(index))}row{?s}
         {format_truncated_list(edges$rows[index])}.",
        i = if (has_na) {
          "If a node is called NA, pass the path of the file instead."
        },
        i = "Remove such rows. The option {.arg nodes} of {.fn as_signed_graph}
             lists isolated nodes."
      ),
      "table"
    )
  }
}

slice_edges <- function(edges, index) {
  for (field in intersect(edge_fields, names(edges))) {
    edges[[field]] <- edges[[field]][index]
  }
  edges
}

# Moves the edges at `index` to the audit, with the `reason` for each.
move_edges_to_audit <- function(edges, index, reason) {
  if (length(index) == 0) {
    return(edges)
  }
  get_labels <- \(end) get_node_labels(edges$nodes, end[index])
  edges$audit <- rbind(edges$audit, new_audit_rows(
    edges$rows[index], get_labels(edges$from), get_labels(edges$to),
    edges$weight[index] %||% NA_real_, reason
  ))
  slice_edges(edges, -index)
}

# Keeps the endpoints, the listed nodes and the nodes at `kept_indices`.
drop_unused_nodes <- function(edges, kept_indices) {
  indices <- c(edges$from, edges$to, kept_indices)
  is_used <- tabulate(indices, length(edges$nodes)) > 0
  is_used <- is_used | edges$nodes %in% edges$listed
  edges$nodes <- edges$nodes[is_used]
  edges$from <- cumsum(is_used)[edges$from]
  edges$to <- cumsum(is_used)[edges$to]
  edges
}
