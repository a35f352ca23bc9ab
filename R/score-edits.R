# The edits that score_edges() tries, and how edges compare with the reference.

edit_kinds <- c("drop", "flip", "reverse", "add")

# Sorted by target, as the edits of one target need the same effects.
list_candidate_edits <- function(pair, kinds) {
  true <- pair$true
  estimate <- pair$estimate
  estimate_index <- seq_along(estimate$from)
  missing <- which(is.na(match_edges(true$from, true$to, estimate)))
  # Indices into the estimate's edges followed by the reference's.
  edges <- list(
    drop = estimate_index, flip = which(estimate$weight != 0),
    reverse = estimate_index, add = length(estimate_index) + missing
  )[kinds]
  edge <- as.integer(unlist(edges, use.names = FALSE))
  column <- function(name) c(estimate[[name]], true[[name]])[edge]
  status <- c(classify_edges(pair), rlang::rep_along(true$from, "missing"))
  candidates <- list(
    from = column("from"), to = column("to"), weight = column("weight"),
    edit = rep(kinds, lengths(edges)), status = status[edge]
  )
  lapply(candidates, `[`, order(candidates$to))
}

# The status of each edge of the estimate, relative to the reference.
classify_edges <- function(pair) {
  true <- pair$true
  estimate <- pair$estimate
  true_index <- match_edges(estimate$from, estimate$to, true)
  true_sign <- sign(true$weight[true_index])
  estimate_sign <- sign(estimate$weight)
  status <- rlang::rep_along(true_index, "extra")
  status[!is.na(match_edges(estimate$to, estimate$from, true))] <- "reversed"
  status[!is.na(true_index)] <- "unknown sign"
  status[!is.na(true_sign + estimate_sign)] <- "correct"
  status[true_sign != 0 & true_sign != estimate_sign] <- "wrong sign"
  status
}
