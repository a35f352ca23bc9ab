# Selects the subgraph to draw.

# Larger graphs are illegible at any page size.
plot_size_limits <- c(nodes = 2000L, edges = 20000L)

# Validates the subgraph arguments, and converts `focus` to node indices.
new_network_view <- function(graph, focus, steps, isolated) {
  check_count(steps, min = 1)
  check_flag(isolated)
  list(
    labels = get_node_labels(graph$nodes, seq_len(graph$size)),
    node_order = order(graph$nodes %||% seq_len(graph$size), method = "radix"),
    focus = resolve_node_indices(focus, graph$nodes, graph$size, NULL, "focus"),
    steps = steps, isolated = isolated
  )
}

# Breadth-first search from `view$focus` to depth `view$steps`, ignoring edge
# direction. Returns the rows of `edges` that it traverses.
select_visible_edges <- function(edges, view) {
  if (is.null(view$focus)) {
    return(edges)
  }
  reached <- view$focus
  for (step in seq_len(view$steps)) {
    is_incident <- edges$from %in% reached | edges$to %in% reached
    frontier <- setdiff(
      c(edges$from[is_incident], edges$to[is_incident]), reached
    )
    if (length(frontier) == 0) break
    reached <- c(reached, frontier)
  }
  edges[is_incident, ]
}

# Returns node indices sorted by name, so that the layout is independent of the
# input order.
select_visible_nodes <- function(edges, view) {
  required_nodes <- c(edges$from, edges$to, view$focus)
  is_visible <- view$isolated | view$node_order %in% required_nodes
  check_plot_size(sum(is_visible), nrow(edges))
  view$node_order[is_visible]
}

check_plot_size <- function(node_count, edge_count) {
  if (any(c(node_count, edge_count) > plot_size_limits)) {
    abort_ssid(
      c(
        "A plot can show at most
         {format_count(plot_size_limits[['nodes']])} nodes and
         {format_count(plot_size_limits[['edges']])} edges, not
         {format_count(node_count)} and {format_count(edge_count)}.",
        i = "Select a neighbourhood with {.arg focus}, or extract a subgraph
             with {.fn pathway_reference}."
      ),
      "too_large"
    )
  }
}
