#' @rdname plot_overlay
#' @export
plot.signed_graph <- function(x, ..., focus = NULL, steps = 1,
                              isolated = FALSE) {
  check_no_dots(...)
  check_signed_graph(x)
  view <- new_network_view(x, focus, steps, isolated)
  edges <- data.frame(x[c("from", "to", "directed")])
  if (has_signs(x)) {
    edges$kind <- classify_edge_signs(x$weight)
    styles <- sign_styles
  } else {
    edges$kind <- rep("unsigned", nrow(edges))
    styles <- unsigned_style
  }
  plot_network(select_visible_edges(edges, view), view, styles)
}
