#' Make a network acyclic
#'
#' [sSID()] and its relatives need acyclic graphs, and most databases have
#' feedback loops. `break_cycles()` removes a small set of arcs that leaves no
#' cycle, and reports the share of effects lost, which is often large.
#' [score_effects()] needs no cut.
#'
#' The cut is minimal: restoring any arc closes a cycle. Finding the minimum is
#' NP-hard, so the heuristic of Eades, Lin and Smyth (1993) is refined by local
#' search from several starts.
#'
#' No cut is the biologically right one. Protect arcs with `keep`, or give a
#' `confidence`: an arc is then cut only from a cycle whose other arcs all have
#' at least its confidence. Score the cuts of several seeds to see how much the
#' choice matters.
#'
#' Signs, weights and the order of rows or nodes do not affect the cut. A seeded
#' hash of the node names, or of the indices of unnamed nodes, breaks ties.
#' Undirected edges are kept: if symmetric 1s in a 0/1 matrix are a feedback
#' loop, pass `reciprocal = "cycle"`.
#'
#' @param x Any input in [sSID-input].
#' @param ... Options for reading `x`, passed to [as_signed_graph()].
#' @param keep Arcs of `x` that must not be cut, as a table with the columns
#'   `from` and `to`, or any other graph.
#' @param confidence The name of a column or edge attribute of `x`, or a value
#'   for each row of `x` (of `as.data.frame(as_signed_graph(x))` if `x` is not a
#'   table). Values are numbers, DoRothEA's levels (`"A"` is highest) or an
#'   ordered factor. `NA` is lowest, and a repeated arc takes its highest value.
#' @param seed A whole number. Different seeds may give different cuts.
#' @returns A [signed_graph] with the same nodes. Its `summary()` lists the
#'   removed arcs, with the action `"cut"`. If any was cut, its element
#'   `effects_lost` is the share of connected pairs of genes that lost every
#'   directed path. In a network with over `r format_count(max_sampled_sources)`
#'   regulators, this is estimated from that many of them.
#' @references Eades P, Lin X, Smyth WF (1993). A fast and effective heuristic
#'   for the feedback arc set problem. *Information Processing Letters* 47,
#'   319--323.
#' @examples
#' loop <- data.frame(
#'   from = c("ATM", "TP53", "MDM2"),
#'   to = c("TP53", "MDM2", "TP53"),
#'   sign = c(1, 1, -1)
#' )
#' acyclic <- break_cycles(loop)
#' summary(acyclic)
#'
#' summary(break_cycles(loop, keep = data.frame(from = "MDM2", to = "TP53")))
#'
#' loop$papers <- c(40, 25, 60)
#' summary(break_cycles(loop, confidence = "papers"))
#' @export
break_cycles <- function(x, ..., keep = NULL, confidence = NULL, seed = 1) {
  seed <- seed %||% 1
  check_count(seed, min = -.Machine$integer.max)
  graph <- as_signed_graph(x, ...)
  levels <- rank_arc_confidence(confidence, x, graph, ...)
  kept <- match_kept_arcs(keep, graph)
  levels[kept] <- max(levels, 1L) + 1L
  cut <- find_feedback_arcs(graph, levels, seed)
  if (length(cut) == 0) {
    return(graph)
  }
  check_kept_arcs(graph, intersect(cut, kept))
  acyclic <- subset_edges(graph, -cut)
  acyclic$audit <- rbind(graph$audit, new_audit_rows(
    rep(NA_integer_, length(cut)),
    get_node_labels(graph$nodes, graph$from[cut]),
    get_node_labels(graph$nodes, graph$to[cut]), graph$weight[cut], "cut"
  ))
  acyclic$effects_lost <- estimate_effects_lost(graph, acyclic)
  inform_ssid(
    c(
      "Cut {format_count(length(cut))} {cli::qty(length(cut))}arc{?s}, which
       loses {format_percent(acyclic$effects_lost)} of the network's effects.",
      i = "{.fn score_effects} takes a network with its feedback."
    ),
    "cut"
  )
  acyclic
}

# The indices of the edges to cut. Arcs of lower `levels` are cut first.
find_feedback_arcs <- function(graph, levels = rep(1L, length(graph$from)),
                               seed = 1) {
  flags <- rs_find_feedback_arcs(
    graph, levels[graph$directed], as.integer(seed), get_execution_options()
  )
  which(graph$directed)[unwrap_rust_result(flags, graph$nodes)]
}

max_sampled_sources <- 4096L

estimate_effects_lost <- function(graph, acyclic) {
  sources <- unique(c(graph$from, graph$to[!graph$directed]))
  ranks <- unwrap_rust_result(rs_rank_nodes(graph, 1L))
  sources <- sources[order(ranks[sources])]
  count <- min(length(sources), max_sampled_sources)
  sources <- sources[round(seq(1, length(sources), length.out = count))]
  count_reachable_pairs <- function(x) {
    unwrap_rust_result(
      rs_count_reachable_pairs(x, sources, get_execution_options())
    )
  }
  1 - count_reachable_pairs(acyclic) / count_reachable_pairs(graph)
}

format_percent <- function(share) {
  paste0(format(100 * share, digits = 2, scientific = FALSE), "%")
}
