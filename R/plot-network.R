# Builds the ggplot of a network.

# edges         a data frame of `from`, `to`, `directed` and `kind`. An optional
#               column `head` overrides the arrowhead in `styles`.
# view          the result of new_network_view().
# styles        one row per edge kind, with the kind as row name, a `colour`, a
#               `linetype`, a `head` ("arrow", "bar", "circle" or "none") and an
#               optional `width_scale` that multiplies the line width.
# hidden_items  text for the caption's "Not drawn" list.
plot_network <- function(edges, view, styles, hidden_items = NULL) {
  rlang::check_installed(c("ggplot2", "igraph"), "to draw networks.")
  visible_nodes <- select_visible_nodes(edges, view)
  hidden_count <- length(view$labels) - length(visible_nodes)
  if (hidden_count > 0) {
    hidden_items <- c(
      hidden_items, format_quantity(hidden_count, "other gene{?s}")
    )
  }
  caption <- ggplot2::labs(
    caption = if (length(hidden_items) > 0) {
      paste("Not drawn:", toString(hidden_items))
    }
  )
  if (length(visible_nodes) == 0) {
    return(plot_message("There is no edge to draw.") + caption)
  }
  edges <- prepare_edge_data(edges, visible_nodes, styles)
  layout <- compute_network_layout(edges, length(visible_nodes))
  layout$labels <- view$labels[visible_nodes]
  layout$is_focus <- visible_nodes %in% view$focus
  aesthetics <- setdiff(names(styles), "shape")
  ggplot2::ggplot(edges) +
    build_edge_layer(layout, aesthetics) +
    build_node_layer(layout) +
    (if (nrow(edges) > 0) build_style_scales(styles, aesthetics)) +
    caption +
    ggplot2::theme_void() +
    ggplot2::theme(
      legend.position = "bottom", legend.key.width = grid::unit(8, "mm"),
      plot.background = ggplot2::element_rect("white", colour = NA),
      plot.margin = ggplot2::margin(6, 6, 6, 6)
    )
}

# Renumbers endpoints as indices into `visible_nodes`. Sorts edges by decreasing
# frequency of their kind, so that rare kinds are drawn on top.
prepare_edge_data <- function(edges, visible_nodes, styles) {
  edges[c("from", "to")] <- lapply(edges[c("from", "to")], match, visible_nodes)
  edges$kind <- factor(edges$kind, rownames(styles))
  edges$head_override <- as.character(edges[["head"]] %||% rep(NA, nrow(edges)))
  edges$head_override[!edges$directed] <- "none"
  edges <- edges[order(-tabulate(edges$kind)[edges$kind]), ]
  edges$id <- seq_len(nrow(edges))
  edges
}

build_edge_layer <- function(layout, aesthetics) {
  edge_columns <- c("from", "to", "id", "head_override")
  geom <- ggplot2::ggproto(
    "GeomSignedEdge", ggplot2::Geom,
    optional_aes = edge_columns,
    default_aes = ggplot2::aes(
      colour = "black", linetype = 1, head = "arrow", width_scale = 1
    ),
    draw_panel = function(data, ...) {
      new_delayed_grob(\() build_edge_grobs(data, layout))
    },
    draw_key = function(data, ...) {
      new_delayed_grob(\() build_legend_key_grobs(data))
    }
  )
  columns <- stats::setNames(
    c(edge_columns, rep("kind", length(aesthetics))),
    c(edge_columns, aesthetics)
  )
  mapping <- ggplot2::aes(!!!rlang::syms(columns))
  ggplot2::layer(geom, "identity", mapping = mapping, position = "identity")
}

build_node_layer <- function(layout) {
  geom <- ggplot2::ggproto(
    "GeomNamedNode", ggplot2::Geom,
    required_aes = "node",
    draw_panel = function(data, ...) {
      new_delayed_grob(\() build_node_grobs(layout))
    }
  )
  nodes <- data.frame(node = layout$labels)
  mapping <- ggplot2::aes(node = .data$node)
  ggplot2::layer(geom, "identity", nodes, mapping, "identity")
}
