# Converts a layout to device coordinates: complex numbers x + iy, in points.

font_size_range <- c(min = 3.5, max = 11)

get_panel_size <- function() {
  full_extent <- grid::unit(1, "npc")
  c(
    grid::convertWidth(full_extent, "pt", valueOnly = TRUE),
    grid::convertHeight(full_extent, "pt", valueOnly = TRUE)
  )
}

# Each layer is drawn as a column. Returns a list of
#
# font_size     the largest that fits the panel.
# has_labels    FALSE if `font_size` is too small to read.
# centre        the centre of each node's box.
# half_size     the offset from `centre` to the box's top right corner.
# node_height   the vertical space reserved for each node.
# column_x      the x coordinate of each column's centre.
# column_width  the width of each column's widest box.
# column_gap    the space between adjacent columns.
# panel_height  the height of the panel.
compute_node_boxes <- function(layout) {
  panel_size <- get_panel_size()
  layer <- layout$nodes$layer
  layer_count <- max(layer)
  text_width <- grid::convertWidth(grid::stringWidth(layout$labels), "pt", TRUE)
  width_em <- text_width / grid::get.gpar("fontsize")$fontsize + 0.6
  node_height <- layout$node_height * panel_size[2]
  font_size <- min(
    font_size_range[["max"]], node_height / 1.7,
    panel_size[1] / sum(tapply(width_em, layer, max) + 2.6)
  )
  has_labels <- font_size >= font_size_range[["min"]]
  half_size <- font_size * (width_em / 2 + 0.7i)
  if (!has_labels) {
    marker_size <- min(node_height, panel_size[1] / layer_count, 6)
    half_size[] <- marker_size * (0.3 + 0.3i)
  }
  column_width <- as.vector(tapply(2 * Re(half_size), layer, max))
  column_gap <- (panel_size[1] - sum(column_width)) / layer_count
  column_x <- cumsum(column_width + column_gap) - 0.7 * column_gap -
    column_width / 2
  list(
    font_size = font_size, has_labels = has_labels,
    centre = column_x[layer] + 1i * layout$nodes$y * panel_size[2],
    half_size = half_size, node_height = node_height, column_x = column_x,
    column_width = column_width, column_gap = column_gap,
    panel_height = panel_size[2]
  )
}
