# Aligns a reference and an estimate on the same nodes.

# The pair is a list of
#   nodes, size       all nodes (names, or NULL) and their number
#   true, estimate    signed_graphs or signed_effects that index those nodes
#   sources, targets  the ends of the scored pairs, or NULL for all nodes
#
# `sorted` puts named nodes in C order. Sums over parents then run in one
# order, however the user's nodes were arranged, and so round in one way.
align_pair <- function(true, estimate, interventions = NULL, outcomes = NULL,
                       nodes = "same", sorted = TRUE) {
  rule <- match_choice(nodes, c("same", "union", "common"))
  true <- read_graph_or_effects(true, "true")
  estimate <- read_graph_or_effects(estimate, "estimate")
  names <- merge_node_sets(true, estimate, rule)
  if (sorted && length(names) > 1) {
    names <- names[order(names, method = "radix")]
  }
  common <- if (rule == "common" && !is.null(names)) {
    which(names %in% true$nodes & names %in% estimate$nodes)
  }
  size <- if (is.null(names)) true$size else length(names)
  pair <- list(
    nodes = names,
    size = size,
    true = reindex_nodes(true, names),
    estimate = reindex_nodes(estimate, names),
    sources = resolve_node_indices(
      interventions, names, size, common, "interventions"
    ),
    targets = resolve_node_indices(outcomes, names, size, common, "outcomes")
  )
  check_has_pairs(pair, rule)
  check_plausible(pair)
  pair
}

merge_node_sets <- function(true, estimate, rule) {
  if (is.null(true$nodes) || is.null(estimate$nodes)) {
    check_unnamed(true, estimate)
    return(NULL)
  }
  if (identical(true$nodes, estimate$nodes)) {
    return(true$nodes)
  }
  if (is_effects(true) && estimate$size > 0) {
    rule <- get_screen_node_rule(true, estimate, rule)
  }
  extra <- estimate$nodes[is.na(match(estimate$nodes, true$nodes))]
  shared_count <- estimate$size - length(extra)
  lacks_nodes <- !isFALSE(estimate$lists_nodes) && shared_count < true$size
  if (rule == "same" && (length(extra) > 0 || lacks_nodes)) {
    abort_node_mismatch(
      true, estimate, "{.arg true} and {.arg estimate} have different nodes",
      'If that is meant, {.code nodes = "union"} takes a missing node as
       isolated, and {.code nodes = "common"} scores only the nodes in both.'
    )
  }
  if (rule == "common" && shared_count == 0) {
    abort_node_mismatch(
      true, estimate, "{.arg true} and {.arg estimate} share no node"
    )
  }
  c(true$nodes, extra)
}

check_unnamed <- function(true, estimate) {
  if (!is.null(true$nodes) || !is.null(estimate$nodes)) {
    abort_ssid(
      c(
        "{.arg {if (is.null(true$nodes)) 'true' else 'estimate'}} has no node
         names, but the other graph has.",
        i = "Nodes are matched by name: name them in both graphs or in neither.
             {.code as_signed_graph(x, nodes = names)} names a bare matrix."
      ),
      "node_mismatch"
    )
  }
  if (true$size != estimate$size) {
    abort_ssid(
      c(
        "{.arg true} has {true$size} node{?s} and {.arg estimate} has
         {estimate$size}.",
        i = "Without names, nodes are matched by position."
      ),
      "node_mismatch"
    )
  }
}

abort_node_mismatch <- function(true, estimate, problem, advice = NULL) {
  abort_ssid(
    c(
      paste(problem, "({true$size} and {estimate$size})."),
      format_mismatch_bullets(
        true$nodes, estimate$nodes, "`true`", "`estimate`"
      ),
      i = advice
    ),
    "node_mismatch"
  )
}

# Re-indexes a graph to `names`, which include all of its own.
reindex_nodes <- function(graph, names) {
  if (!identical(graph$nodes, names)) {
    index <- data.table::chmatch(graph$nodes, names)
    graph[c("nodes", "size", "from", "to")] <-
      list(names, length(names), index[graph$from], index[graph$to])
  }
  graph
}

resolve_node_indices <- function(chosen, names, size, common, arg) {
  if (is.null(chosen)) {
    return(common)
  }
  is_named <- is.character(chosen) || is.factor(chosen)
  has_valid_type <- if (is.null(names)) is.numeric(chosen) else is_named
  if (!has_valid_type || length(chosen) == 0) {
    abort_ssid(
      paste(
        "{.arg {arg}} must be one or more node",
        if (is.null(names)) "numbers, as the nodes have no names." else "names."
      ),
      "argument"
    )
  }
  index <- match(chosen, names %||% seq_len(size))
  unmatched <- as.character(chosen[!index %in% (common %||% seq_len(size))])
  if (length(unmatched) > 0) {
    abort_ssid(
      c(
        "{.arg {arg}} has nodes that are not in
         {if (is.null(common)) 'the' else 'both'} graphs:
         {format_truncated_list(unmatched)}.",
        i = escape_cli_braces(
          diagnose_name_mismatch(unmatched, names %||% character())
        )
      ),
      "node_mismatch"
    )
  }
  unique(index)
}
