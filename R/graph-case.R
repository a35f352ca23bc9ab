# Names that differ only in letter case, as RegulonDB's protein AcrR and its
# gene acrR do.

# The `index` of each name that equals another ignoring case, and a `key` that
# equal names share. NULL if there are none.
find_case_collisions <- function(nodes) {
  nodes <- as.character(nodes)
  first_index <- unwrap_rust_result(rs_find_case_collisions(nodes))
  if (!is.null(first_index)) {
    index <- which(tabulate(first_index, length(first_index))[first_index] > 1)
    list(index = index, key = first_index[index])
  }
}

# For each of the `collisions`, the node of its key with the most parents.
find_canonical_nodes <- function(graph, collisions) {
  parent_counts <- tabulate(graph$to, graph$size)[collisions$index]
  names <- graph$nodes[collisions$index]
  ordering <- order(-parent_counts, names, method = "radix")
  collisions$index[ordering][match(collisions$key, collisions$key[ordering])]
}

# Rejects a gene that is a source under one spelling and a sink under another,
# which breaks every path through it. Up to `max_fraction` of the source nodes
# are allowed, as a database of several species has a few.
check_case_collisions <- function(
  graph, label = "The graph", max_fraction = 0,
  collisions = find_case_collisions(graph$nodes)
) {
  if (identical(graph[["case"]], "keep") || is.null(collisions)) {
    return(invisible())
  }
  has_children <- tabulate(graph$from, graph$size) > 0
  if (!any(has_children[collisions$index])) {
    return(invisible())
  }
  role <- has_children - (tabulate(graph$to, graph$size) > 0)
  canonical <- find_canonical_nodes(graph, collisions)
  is_disconnected <- role[collisions$index] == 1 & role[canonical] == -1
  pairs <- paste(graph$nodes[collisions$index], "and", graph$nodes[canonical])
  pairs <- pairs[is_disconnected]
  if (length(pairs) > max_fraction * sum(role == 1)) {
    abort_ssid(
      c(
        "{label} has names that differ only in case:
         {format_truncated_list(pairs, 3)}.",
        x = "One only regulates and the other is only regulated, so no path
             runs through them.",
        i = format_advice("If they are one gene", case = "merge"),
        i = format_advice("If they are two", case = "keep")
      ),
      "case"
    )
  }
}

merge_case_collisions <- function(graph) {
  collisions <- find_case_collisions(graph$nodes)
  if (is.null(collisions)) {
    return(graph)
  }
  canonical <- seq_len(graph$size)
  canonical[collisions$index] <- find_canonical_nodes(graph, collisions)
  kept_nodes <- sort(unique(canonical))
  index <- match(canonical, kept_nodes)
  replace_edges(
    graph, index[graph$from], index[graph$to],
    nodes = graph$nodes[kept_nodes]
  )
}
