# The groups of nodes within which a relabelling permutes.

# Returns the group `id` of each node, and the `kind` of grouping: "degrees",
# "regulators" or "none". `edges` are the reference's scored edges.
assign_node_groups <- function(pair, edges, true_nodes, regulators,
                               keep_degrees) {
  scope <- get_scope_flags(pair)
  keys <- list(
    !get_node_ids(pair) %in% resolve_regulators(regulators, pair$true),
    scope$source, scope$target, get_node_ids(pair) %in% true_nodes
  )
  is_free <- !is.null(regulators) && length(regulators) == 0
  if (keep_degrees %||% !is_free) {
    # A screen's degrees count scored pairs only, so they replace its default
    # regulators.
    degree_keys <- c(
      if (is.null(regulators)) keys[-1] else keys, count_degrees(pair, edges)
    )
    id <- rank_keys(degree_keys)
    if (isTRUE(keep_degrees) || !is_determined_by_groups(edges, id)) {
      return(list(id = id, kind = "degrees"))
    }
  }
  list(id = rank_keys(keys), kind = if (is_free) "none" else "regulators")
}

# Equal rows of the columns `keys` get equal ranks.
rank_keys <- function(keys) {
  data.table::frankv(keys, ties.method = "dense")
}

count_degrees <- function(pair, edges) {
  ends <- if (is_effects(pair$true)) {
    # Well-studied genes also have more tied votes, which are not scored.
    untested <- list_untested_pairs(pair)
    list(
      edges$from, edges$to[edges$weight > 0], edges$to[edges$weight < 0],
      untested$from, untested$to
    )
  } else {
    expand_to_arcs(pair$true)[c("from", "to")]
  }
  lapply(unname(ends), tabulate, pair$size)
}

# Whether a relabelling within the groups `id` is expected to map over two
# thirds of `edges` onto edges, and fewer than 100 elsewhere. The groups then
# reveal the reference, and leave the test no power.
is_determined_by_groups <- function(edges, id) {
  arcs <- expand_to_arcs(edges)
  from <- id[arcs$from]
  to <- id[arcs$to]
  block <- rank_keys(list(from, to))
  sizes <- as.double(tabulate(id))
  densities <- tabulate(block)[block] /
    (sizes[from] * (sizes[to] - (from == to)))
  weights <- ifelse(arcs$directed, 1, 0.5)
  kept_count <- sum(weights * densities)
  kept_count > 2 / 3 * sum(weights) && sum(weights) - kept_count < 100
}

# The regulators by name, or by number if the nodes have no names. A list of
# transcription factors may have genes that the networks lack.
resolve_regulators <- function(regulators, true) {
  known <- get_node_ids(true)
  if (is.null(regulators)) {
    return(known[find_regulators(true)])
  }
  if (length(regulators) == 0) {
    return(known[0])
  }
  is_named <- is.character(regulators) || is.factor(regulators)
  if (if (is.null(true$nodes)) !is.numeric(regulators) else !is_named) {
    abort_ssid(
      "{.arg regulators} must be node
       {if (is.null(true$nodes)) 'numbers' else 'names'}, or
       {.code character()} for none.",
      "argument"
    )
  }
  regulators <- as.vector(regulators)
  if (!any(regulators %in% known)) {
    abort_ssid(
      c(
        "None of the {.arg regulators} is in the reference:
         {format_truncated_list(regulators)}.",
        i = escape_cli_braces(
          diagnose_name_mismatch(as.character(regulators), as.character(known))
        )
      ),
      "node_mismatch"
    )
  }
  regulators
}

# The groups as lists of nodes. A refitted edge must not move to a gene without
# samples.
list_node_groups <- function(reference, pair) {
  id <- reference$groups$id
  if (!is.null(pair[["samples"]])) {
    id <- rank_keys(list(id, reference$has_samples))
  }
  unname(split(seq_along(id), id))
}
