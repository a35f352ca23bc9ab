# Layered (Sugiyama) layout. Its vertices are the nodes, numbered 1 to `size`,
# followed by a dummy vertex wherever an edge crosses an intermediate layer.

# Assigns `size` nodes to layers, parents before children. `edges` has the
# columns `from`, `to` and `kind`. Returns a list of
#
# nodes        the `layer` of each node and its `y` coordinate, from 0 to 1.
# waypoints    the result of compute_waypoints(), plus `y` and `node`, which is
#              NA at a dummy vertex.
# node_height  the fraction of a layer's height reserved for each node.
compute_network_layout <- function(edges, size) {
  layer <- assign_node_layers(edges, size)
  waypoints <- compute_waypoints(edges, layer)
  is_dummy <- waypoints$vertex > size
  layer[waypoints$vertex[is_dummy]] <- waypoints$layer[is_dummy]
  # A segment joins consecutive waypoints of an edge in different layers.
  starts <- which(duplicated(waypoints$edge, fromLast = TRUE))
  starts <- starts[waypoints$layer[starts] != waypoints$layer[starts + 1]]
  segment_graph <- igraph::make_graph(
    c(rbind(waypoints$vertex[starts], waypoints$vertex[starts + 1])),
    n = length(layer), directed = FALSE
  )
  sugiyama <- igraph::layout_with_sugiyama(
    igraph::simplify(segment_graph), layer
  )
  heights <- compute_vertex_heights(layer, is_node = seq_along(layer) <= size)
  y <- resolve_vertex_overlaps(sugiyama$layout[, 1], layer, heights)
  waypoints$y <- y[waypoints$vertex]
  waypoints$node <- replace(waypoints$vertex, is_dummy, NA)
  nodes <- data.frame(layer, y)[seq_len(size), ]
  list(nodes = nodes, waypoints = waypoints, node_height = heights[1])
}

# Returns one row per vertex on each `edge`, from source to target, with its
# `layer` and the edge's `direction` there (1 is rightwards, -1 leftwards).
# Above 100 edges, those with the same source and kind share dummy vertices
# (edge bundling), which reduces clutter.
compute_waypoints <- function(edges, layer) {
  span <- layer[edges$to] - layer[edges$from]
  edge_order <- order(edges$from, edges$to)
  waypoint_counts <- pmax(abs(span[edge_order]), 1) + 1
  edge <- rep(edge_order, waypoint_counts)
  step <- sequence(waypoint_counts, 0)
  waypoint_layer <- layer[edges$from[edge]] + step * sign(span[edge])
  is_target <- !duplicated(edge, fromLast = TRUE)
  is_dummy <- step > 0 & !is_target
  vertex <- ifelse(is_target, edges$to[edge], edges$from[edge])
  bundle <- if (nrow(edges) > 100) paste(vertex, edges$kind[edge]) else edge
  dummy_key <- paste(bundle, waypoint_layer)[is_dummy]
  vertex[is_dummy] <- length(layer) + match(dummy_key, unique(dummy_key))
  # An edge within one layer leaves and enters on the right side of its nodes.
  direction <- ifelse(span[edge] == 0, 1 - 2 * is_target, sign(span[edge]))
  data.frame(edge, layer = waypoint_layer, vertex, direction)
}

# Longest-path layering, after which each root moves to the layer before its
# earliest child. igraph's default layering would put most targets in the last
# layer, far from their regulators.
assign_node_layers <- function(edges, size) {
  arcs <- new_signed_graph(edges$from, edges$to, size = size)
  cut_index <- find_feedback_arcs(arcs)
  arcs <- subset_edges(arcs, !seq_along(arcs$from) %in% cut_index)
  from <- arcs$from
  to <- arcs$to
  layer <- rep(1L, size)
  pending_arcs <- seq_along(from)
  while (length(pending_arcs) > 0) {
    children <- unique(to[pending_arcs])
    layer[children] <- layer[children] + 1L
    pending_arcs <- pending_arcs[from[pending_arcs] %in% children]
  }
  root_arcs <- which(!from %in% to)
  root_arcs <- root_arcs[order(layer[to[root_arcs]], decreasing = TRUE)]
  layer[from[root_arcs]] <- layer[to[root_arcs]] - 1L
  # Merge adjacent layers: a learned network can have nearly one per node.
  max_layer_count <- max(8, round(0.8 * sqrt(size)))
  layer <- ceiling(layer * min(max_layer_count, max(layer)) / max(layer))
  split_oversized_layers(layer, max_layer_size = max(20, 2.5 * sqrt(size)))
}

# Splits each layer of more than `max_layer_size` nodes round-robin.
split_oversized_layers <- function(layer, max_layer_size) {
  sublayer_counts <- ceiling(tabulate(layer) / max_layer_size)
  index_in_layer <- stats::ave(layer, layer, FUN = seq_along)
  (cumsum(sublayer_counts) - sublayer_counts)[layer] +
    index_in_layer %% sublayer_counts[layer] + 1
}

# Returns each vertex's height as a fraction of the layer's. igraph spaces dummy
# vertices as widely as nodes, which would make the labels too small to read.
compute_vertex_heights <- function(layer, is_node) {
  get_max_count <- \(is_counted) max(tabulate(layer[is_counted]), 6)
  dummy_height <- min(0.3, get_max_count(is_node) / get_max_count(!is_node) / 2)
  heights <- ifelse(is_node, 1, dummy_height)
  heights / max(rowsum(heights, layer), 8)
}

# Returns y coordinates from 0 to 1 that keep the order of `initial_y` within
# each layer. Isotonic regression finds the least shifts that avoid overlap.
resolve_vertex_overlaps <- function(initial_y, layer, heights) {
  y <- (rank(initial_y) - 0.5) / length(initial_y)
  for (rows in split(order(y), layer[order(y)])) {
    stacked_y <- cumsum(heights[rows]) - heights[rows] / 2
    offset <- stats::isoreg(y[rows] - stacked_y)$yf
    y[rows] <- stacked_y + pmax(pmin(offset, 1 - sum(heights[rows])), 0)
  }
  y
}
