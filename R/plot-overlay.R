#' Draw a network, or an estimate over its reference
#'
#' `plot()` draws a graph from left to right in igraph's deterministic Sugiyama
#' layout. `plot_overlay()` draws two, with each edge styled by its status. Both
#' require ggplot2 and igraph.
#'
#' An activation ends in an arrow, an inhibition in a bar, and an edge of
#' unknown sign is dashed and ends in a circle. Undirected edges have no head.
#' In an unsigned graph, every arc is an arrow. An overlay shows the estimate's
#' sign, or the reference's for a missing edge, and counts these statuses:
#'
#' * `"correct"`, `"wrong sign"`, `"unknown sign"`: both networks have the edge,
#'   and its signs agree, differ or are not both known.
#' * `"reversed"`: the reference has the opposite direction.
#' * `"extra"`: only the estimate has the edge.
#' * `"missing"`: only the reference has it.
#'
#' Deep networks have adjacent layers merged. Above 100 edges, those with the
#' same source and style are bundled. Labels scale with the page and are omitted
#' if illegible, so above about 100 genes, use a larger page or `focus`.
#' [sSID-limits] gives the maximum size, which applies after `focus`.
#'
#' @inheritParams sSID
#' @param true,estimate The reference and the estimate: see [sSID-input].
#' @param x A [signed_graph].
#' @param focus Genes to highlight, by name or index. Only their neighbourhood
#'   is drawn.
#' @param steps The radius of that neighbourhood, upstream and downstream. 1
#'   draws only the edges of the `focus` genes.
#' @param isolated Whether to draw genes with no drawn edge.
#' @param show The statuses to draw. The default is all, but omits `"extra"` and
#'   `"missing"` above 200 edges.
#' @param signs `FALSE` needs no signs, and marks every shared edge `"correct"`.
#' @param nodes If the node sets differ, `"same"` raises an error and `"union"`
#'   draws all nodes.
#' @returns A ggplot.
#' @seealso [score_edges()] for what each edge costs.
#' @examplesIf rlang::is_installed(c("ggplot2", "igraph"))
#' reference <- data.frame(
#'   from = c("A", "B", "C", "A"), to = c("B", "C", "D", "E"),
#'   sign = c(-1, 1, 1, 1)
#' )
#' estimate <- data.frame(
#'   from = c("A", "B", "D", "E"), to = c("B", "C", "C", "C"), sign = 1
#' )
#' plot(as_signed_graph(reference), focus = "B")
#' plot_overlay(reference, estimate)
#' @export
#' @order 1
plot_overlay <- function(true, estimate, ..., data = NULL, show = NULL,
                         signs = TRUE, nodes = c("same", "union"),
                         focus = NULL, steps = 1, isolated = FALSE) {
  check_no_dots(...)
  check_flag(signs)
  styles <- get_status_styles()
  if (!is.null(show)) {
    show <- match_choices(show, rownames(styles))
  }
  scoring <- new_scoring_options(
    if (signs) "sSID" else "SID",
    nodes = match_choice(nodes, c("same", "union"))
  )
  pair <- prepare_pair(true, estimate, scoring, data)
  view <- new_network_view(pair$true, focus, steps, isolated)
  if (!signs) {
    pair$true$weight[] <- 1
    pair$estimate$weight[] <- 1
  }
  edges <- select_visible_edges(build_overlay_edges(pair), view)
  counts <- table(factor(edges$kind, rownames(styles)))
  rownames(styles) <- paste0(names(counts), " (", format_count(c(counts)), ")")
  # Above 200 edges, unshared edges would obscure the shared ones.
  hidden_by_default <- if (nrow(edges) > 200) c("extra", "missing")
  visible_kinds <- show %||% setdiff(names(counts), hidden_by_default)
  is_visible <- names(counts) %in% visible_kinds
  hidden_items <- rownames(styles)[!is_visible & counts > 0]
  edges <- edges[edges$kind %in% names(counts)[is_visible], ]
  edges$kind <- rownames(styles)[match(edges$kind, names(counts))]
  plot_network(edges, view, styles, hidden_items)
}

build_overlay_edges <- function(pair) {
  true <- pair$true
  estimate <- pair$estimate
  is_in_estimate <- !is.na(match_edges(true$from, true$to, estimate))
  # If `true` has both directions (a 2-cycle), neither counts as reversed.
  is_reversed <- !is.na(match_edges(true$to, true$from, estimate)) &
    is.na(match_edges(true$to, true$from, true))
  missing_edges <- subset_edges(true, !is_in_estimate & !is_reversed)
  combine_field <- \(field) c(estimate[[field]], missing_edges[[field]])
  data.frame(
    from = combine_field("from"), to = combine_field("to"),
    directed = combine_field("directed"),
    kind = c(
      classify_edges(pair), rlang::rep_along(missing_edges$from, "missing")
    ),
    head = sign_styles$head[classify_edge_signs(combine_field("weight"))]
  )
}
