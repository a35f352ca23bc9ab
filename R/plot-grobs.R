# The grid grobs of a network. Coordinates are complex numbers, in points.

# Calls `draw` at render time, because label sizes depend on the device.
new_delayed_grob <- function(draw) {
  grid::delayGrob(draw(), list(draw = draw))
}

build_node_grobs <- function(layout) {
  boxes <- compute_node_boxes(layout)
  centre <- boxes$centre
  default_fill <- if (boxes$has_labels) "#F4F4F4" else get_colour("ink")
  fill <- ifelse(layout$is_focus, get_colour("yellow"), default_fill)
  grid::grobTree(
    grid::rectGrob(
      Re(centre), Im(centre), 2 * Re(boxes$half_size), 2 * Im(boxes$half_size),
      default.units = "pt",
      gp = grid::gpar(fill = fill, lwd = boxes$font_size / 16)
    ),
    if (boxes$has_labels) {
      grid::textGrob(
        layout$labels, Re(centre), Im(centre),
        default.units = "pt", gp = grid::gpar(fontsize = boxes$font_size)
      )
    },
    gp = grid::gpar(col = get_colour("ink"))
  )
}

build_edge_grobs <- function(edges, layout) {
  boxes <- compute_node_boxes(layout)
  edges$head <- ifelse(
    is.na(edges$head_override), edges$head, edges$head_override
  )
  build_route_grobs(
    compute_edge_routes(edges, layout, boxes), edges, boxes$font_size
  )
}

build_legend_key_grobs <- function(style) {
  points <- 0.5i * get_panel_size()[2] + c(0.1, 0.9) * get_panel_size()[1]
  route <- list(points = points, edge = c(1, 1))
  build_route_grobs(route, style, font_size_range[["max"]])
}

# Arrowhead polygons for a rightward edge with its tip at 0, in em.
head_outlines <- list(
  arrow = c(0, -0.7 + 0.27i, -0.7 - 0.27i),
  bar = c(0.38i, -0.17 + 0.38i, -0.17 - 0.38i, -0.38i),
  circle = 0.24 * (exp(2i * pi * (1:12) / 12) - 1)
)

# Above 100 edges, lines are translucent; arrowheads stay opaque.
build_route_grobs <- function(routes, styles, font_size) {
  points <- routes$points
  last_indices <- which(!duplicated(routes$edge, fromLast = TRUE))
  heading <- exp(1i * Arg(points[last_indices] - points[last_indices - 1]))
  tip <- points[last_indices] -
    heading * font_size * 0.15 * (styles$head != "none")
  # End the line inside the arrowhead, or its width would cover the point.
  points[last_indices] <- tip -
    heading * font_size * 0.5 * (styles$head == "arrow")
  lines <- build_path_grob(
    grid::polylineGrob, points, routes$edge,
    col = styles$colour, lty = styles$linetype,
    lwd = styles$width_scale * (font_size + 3) / 11,
    lineend = "butt", alpha = if (length(tip) > 100) 0.6 else 1
  )
  heads <- lapply(intersect(names(head_outlines), styles$head), function(head) {
    edge_indices <- which(styles$head == head)
    outlines <- outer(font_size * head_outlines[[head]], heading[edge_indices])
    build_path_grob(
      grid::polygonGrob, c(outlines) + tip[edge_indices][col(outlines)],
      c(col(outlines)),
      col = styles$colour[edge_indices], lwd = font_size / 12,
      fill = if (head == "circle") "white" else styles$colour[edge_indices]
    )
  })
  do.call(grid::grobTree, c(list(lines), heads))
}

build_path_grob <- function(grob_function, points, path_ids, ...) {
  grob_function(
    Re(points), Im(points),
    id = path_ids, default.units = "pt", gp = grid::gpar(...)
  )
}
