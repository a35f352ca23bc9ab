# Matrices whose entries are codes for edge types, not weights.

# The coding that a matrix's entries fit, or NULL.
detect_coding <- function(edges) {
  weight <- edges$weight
  min_weight <- if (weight[1] %in% c(-1, 1, 2)) min(weight) else NA
  if (isTRUE(min_weight == -1)) {
    # Equal sums are a fast necessary condition for a symmetric pattern.
    is_symmetric <- sum(edges$from) == sum(edges$to) &&
      all(has_reverse_edge(edges))
    if (is_symmetric && all(weight %in% c(-1, 1, 2))) "causal-learn"
  } else if (min_weight %in% 1:2 && max(weight) == 2 && all(weight %in% 1:2)) {
    "gadjid"
  }
}

check_not_coded <- function(edges) {
  coding <- detect_coding(edges)
  if (!is.null(coding)) {
    abort_ssid(
      c(
        "The entries of this matrix could be weights, or {coding}'s codes.",
        i = switch(coding,
          gadjid = "gadjid writes 1 for an arc and 2 for an undirected edge.",
          "causal-learn writes -1 for an edge's tail and 1 for its head."
        ),
        i = format_advice("If they are codes", coding = coding),
        i = format_advice("If they are weights", signed = TRUE)
      ),
      "coding"
    )
  }
}

decode_edges <- function(edges, coding) {
  coding <- match_choice(coding, c("gadjid", "causal-learn"))
  code <- edges$weight
  reverse_code <- code[match_edges(edges$to, edges$from, edges)]
  # In causal-learn, [i, j] is the mark at i of the edge between i and j.
  is_valid <- switch(coding,
    gadjid = code %in% 2 & !reverse_code %in% 1 |
      code %in% 1 & is.na(reverse_code),
    code %in% c(-1, 1) & reverse_code %in% c(-1, 1) & code + reverse_code < 2
  )
  index <- which(!is_valid)[1]
  if (!is.na(index)) {
    abort_ssid(
      c(
        "The entries between {get_node_labels(edges$nodes, edges$from[index])}
         and {get_node_labels(edges$nodes, edges$to[index])} are not {coding}'s
         code for a directed or an undirected edge.",
        i = "The scores take DAGs and CPDAGs, but no hidden confounders."
      ),
      "bidirected"
    )
  }
  is_undirected <- if (coding == "gadjid") code == 2 else code == reverse_code
  is_duplicate <- is_undirected & !is.na(reverse_code) & edges$from > edges$to
  edges$directed <- !is_undirected
  slice_edges(edges, !is_duplicate & (coding == "gadjid" | code == -1))
}
