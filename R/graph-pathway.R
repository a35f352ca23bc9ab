#' Extract a pathway's reference from a database
#'
#' Keeps the interactions that touch a set of genes, as Sato et al. (2025) do to
#' build a reference for each pathway. Apply it twice to ask for sources in one
#' set and targets in another. The result may have cycles: pass it to
#' [break_cycles()].
#'
#' @param interactions Any input in [sSID-input], with named nodes.
#' @param genes The names of the pathway's genes. They need not all be in
#'   `interactions`, but one must be. A complex such as `FOS_JUN` counts only
#'   under its own name, and a message lists those that have a member here.
#' @param keep Which end of an edge must be in `genes`: `"either"`, the
#'   `"source"`, the `"target"` or `"both"`. Each end of an undirected edge
#'   counts as a source and as a target.
#' @param measured If given, only edges between these genes are kept: their
#'   names, or a matrix, data frame or file with one column per gene.
#' @param largest_component Whether to keep only the weakly connected component
#'   with the most nodes. The first node name in the C locale breaks ties.
#' @returns A [signed_graph] of the kept edges and the nodes at their ends.
#' @examples
#' interactions <- data.frame(
#'   tf = c("STAT3", "STAT3", "MYC", "TP53", "SP1"),
#'   target = c("MYC", "SOCS3", "TERT", "MYC", "VEGFA"),
#'   mor = c(1, 1, 1, -1, 1)
#' )
#' pathway <- c("STAT3", "SOCS3", "MYC")
#' pathway_reference(interactions, pathway)
#'
#' interactions |>
#'   pathway_reference(pathway, keep = "target") |>
#'   break_cycles() |>
#'   as.data.frame()
#' @export
pathway_reference <- function(interactions, genes,
                              keep = c("either", "source", "target", "both"),
                              measured = NULL, largest_component = FALSE) {
  keep <- match_choice(keep, c("either", "source", "target", "both"))
  check_flag(largest_component)
  graph <- as_signed_graph(interactions)
  is_in_pathway <- is_listed_node(graph, genes, "genes")
  inform_omitted_complexes(graph$nodes[!is_in_pathway], parse_node_names(genes))
  has_source <- is_in_pathway[graph$from]
  has_target <- is_in_pathway[graph$to]
  is_kept <- switch(keep,
    either = has_source | has_target,
    source = has_source | (has_target & !graph$directed),
    target = has_target | (has_source & !graph$directed),
    both = has_source & has_target
  )
  if (is_path(measured) && utils::file_test("-f", measured)) {
    measured <- read_samples(measured)
  }
  if (!is.null(measured)) {
    measured <- colnames(measured) %||% measured
    is_measured <- is_listed_node(graph, measured, "measured")
    is_kept <- is_kept & is_measured[graph$from] & is_measured[graph$to]
  }
  graph <- drop_isolated_nodes(subset_edges(graph, is_kept))
  if (largest_component && graph$size > 0) {
    component <- unwrap_rust_result(rs_label_weak_components(graph))
    sizes <- tabulate(component)[component]
    largest <- component[order(-sizes, graph$nodes, method = "radix")[1]]
    is_kept <- component[graph$from] == largest
    graph <- drop_isolated_nodes(subset_edges(graph, is_kept))
  }
  graph
}

# Which nodes are among `names`, the value of the argument `arg`.
is_listed_node <- function(graph, names, arg) {
  if (is.null(graph$nodes)) {
    abort_ssid("{.arg interactions} must have named nodes.", "node_names")
  }
  names <- parse_node_names(names, arg)
  is_listed <- graph$nodes %in% names
  if (!any(is_listed) && graph$size > 0) {
    abort_ssid(
      c(
        "No name in {.arg {arg}} is a node of {.arg interactions}.",
        format_mismatch_bullets(
          names, graph$nodes, paste0("`", arg, "`"), "`interactions`"
        )
      ),
      "node_mismatch"
    )
  }
  is_listed
}

# OmniPath and CollecTRI name a complex by its members, as in FOS_JUN.
inform_omitted_complexes <- function(other_nodes, genes) {
  complexes <- grep(
    "_", other_nodes, fixed = TRUE, value = TRUE, useBytes = TRUE
  )
  members <- strsplit(sub("^COMPLEX:", "", complexes), "_", fixed = TRUE)
  member_complexes <- rep(complexes, lengths(members))
  omitted <- unique(member_complexes[unlist(members) %in% genes])
  if (length(omitted) > 0) {
    inform_ssid(
      c(
        "Omitted {length(omitted)} complex{?es} with a member in {.arg genes}:
         {format_truncated_list(omitted)}.",
        i = "To count a complex as part of the pathway, add it to {.arg genes}."
      ),
      "complexes"
    )
  }
}

# The audit keeps only the rows between the remaining nodes.
drop_isolated_nodes <- function(graph) {
  is_used <- tabulate(c(graph$from, graph$to), graph$size) > 0
  nodes <- graph$nodes[is_used]
  audit <- graph$audit
  audit <- audit[audit$from %in% nodes & audit$to %in% nodes, ]
  index <- cumsum(is_used)
  graph["audit"] <- list(if (NROW(audit) > 0) audit)
  graph$lists_nodes <- FALSE
  replace_edges(graph, index[graph$from], index[graph$to], nodes = nodes)
}
