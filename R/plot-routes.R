# Edge routing. An edge is horizontal within a column, where it passes between
# the nodes, and a Bezier curve between columns. Coordinates are complex
# numbers, in points.

# Returns the `points` of all routes, each from source to target, and the `edge`
# index of each point. `edges` has `head` and `id`, its index in `layout`.
compute_edge_routes <- function(edges, layout, boxes) {
  waypoints <- layout$waypoints
  waypoints$edge <- match(waypoints$edge, edges$id)
  waypoints <- waypoints[order(waypoints$edge), ]
  waypoints$y <- waypoints$y * boxes$panel_height
  waypoints$y <- waypoints$y +
    compute_port_offsets(waypoints, edges$head, boxes)

  centre <- boxes$column_x[waypoints$layer] + 1i * waypoints$y
  column_offset <- waypoints$direction * boxes$column_width[waypoints$layer] / 2
  border_offset <- waypoints$direction * Re(boxes$half_size)[waypoints$node]
  border_offset[is.na(border_offset)] <- 0
  # Reserve a straight segment before the target node for the arrowhead.
  head_offset <- 0.8 * boxes$font_size * waypoints$direction *
    !is.na(waypoints$node)
  control_offset <- 0.3 * boxes$column_gap * waypoints$direction
  sources <- which(duplicated(waypoints$edge, fromLast = TRUE))
  targets <- sources + 1
  start <- (centre + column_offset)[sources]
  end <- (centre - column_offset - head_offset)[targets]
  points <- rbind(
    (centre + border_offset)[sources],
    sample_bezier_curves(
      start, start + control_offset[sources], end - control_offset[targets], end
    ),
    (centre - border_offset)[targets]
  )
  list(
    points = c(points), edge = rep(waypoints$edge[sources], each = nrow(points))
  )
}

# Returns the y offset of each waypoint. Each side of a node has one port per
# arrowhead type and one for outgoing edges, so different arrowheads never
# overlap. Ports are sorted by the mean y of their adjacent waypoints.
compute_port_offsets <- function(waypoints, heads, boxes) {
  endpoint_rows <- which(!is.na(waypoints$node))
  is_target <- duplicated(waypoints$edge)[endpoint_rows]
  neighbour_offset <- ifelse(is_target, -1, 1)
  endpoints <- waypoints[endpoint_rows, ]
  # The node index, negated for the node's left side.
  side <- endpoints$node * endpoints$direction * neighbour_offset
  port <- paste(side, ifelse(is_target, heads[endpoints$edge], "tail"))
  neighbour_y <- waypoints$y[endpoint_rows + neighbour_offset]
  port_order <- order(stats::ave(neighbour_y, port), port)
  port_rank <- stats::ave(
    match(port, unique(port[port_order])), side,
    FUN = \(ports) match(ports, sort(unique(ports)))
  )
  port_count <- stats::ave(port_rank, side, FUN = max)
  port_spacing <- min(0.9 * boxes$font_size, boxes$node_height / 2) /
    pmax(port_count - 1, 1)^0.5
  offsets <- (port_rank - (port_count + 1) / 2) * port_spacing
  replace(numeric(nrow(waypoints)), endpoint_rows, offsets)
}

# `...` is four vectors of control points. Returns one column of points for each
# cubic curve.
sample_bezier_curves <- function(...) {
  control_points <- rbind(...)
  point_count <- if (ncol(control_points) > 10000) 4 else 20
  fractions <- seq(0, 1, length.out = point_count)
  outer(fractions, 0:3, \(t, k) stats::dbinom(k, 3, t)) %*% control_points
}
