# Batches: estimates of one reference that each kernel scores in one call. They
# share the true effects, the permutations and the work of equal parent sets.

# The nodes, edges and draws of the graphs in one batch, at about 40 bytes each.
max_batch_size <- 2^24

# An upper bound on the size that an estimate adds to its batch.
compute_batch_size <- function(reference, edge_count, has_completions) {
  graph_count <- ifelse(has_completions, max_completion_count, 1)
  graph_count * (as.double(edge_count) + reference$pair$size +
                   reference$draw_count)
}

# Splits the indices of `sizes` into runs of at most `max_length`. With future
# workers the runs are shorter, so that each worker gets several.
split_into_batches <- function(sizes, max_length) {
  worker_count <- count_workers()
  if (worker_count > 1) {
    max_length <- min(max_length, max(1, length(sizes) %/% worker_count %/% 4))
  }
  shares <- pmax(sizes / max_batch_size, 1 / max_length)
  unname(split(seq_along(sizes), ceiling(cumsum(shares) - 1e-9)))
}

# For each of `pairs`, the outcome of `compute` as capture_conditions() gives
# it, or NULL for NULL. `compute(pair, completion_counts)` takes the estimates
# of several pairs in consecutive runs, and returns a value for each run.
map_merged_pairs <- function(pairs, compute) {
  outcomes <- vector("list", length(pairs))
  indices <- which(lengths(pairs) > 0)
  get_kind <- function(pair) {
    paste(is.null(pair[["samples"]]), is_effects(pair$estimate))
  }
  for (members in split(indices, vapply(pairs[indices], get_kind, ""))) {
    outcomes[members] <- compute_merged_pair(pairs[members], compute)
  }
  outcomes
}

compute_merged_pair <- function(pairs, compute) {
  estimates <- lapply(pairs, `[[`, "estimates")
  merged <- pairs[[1]]
  merged$estimates <- unlist(unname(estimates), recursive = FALSE)
  outcome <- capture_conditions(compute(merged, lengths(estimates)))
  if (is.null(outcome$problem)) {
    lapply(outcome$value, \(value) list(value = value))
  } else if (length(pairs) == 1) {
    list(outcome)
  } else {
    # Only the estimates that cause the error may report it.
    lapply(pairs, \(pair) compute_merged_pair(list(pair), compute)[[1]])
  }
}

# The indices of consecutive runs of these lengths.
list_runs <- function(run_lengths) {
  run_ids <- rep(seq_along(run_lengths), run_lengths)
  unname(split(seq_along(run_ids), run_ids))
}
