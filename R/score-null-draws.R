# The random networks of a null, as Rust takes them, and their scores.

# The scores of a large graph's draws vary little, and take long.
get_default_draw_count <- function(size) {
  if (size <= 10000) 999L else if (size <= 30000) 499L else 199L
}

# A matrix with a column of two integers for each draw.
generate_seeds <- function(seed, draw_count) {
  matrix(unwrap_rust_result(rs_generate_seeds(seed, as.integer(draw_count))), 2)
}

# Draws take the completions of an estimate in turn.
select_completion <- function(draw_number, completion_count) {
  as.integer((draw_number - 1L) %% completion_count + 1L)
}

# As compute_metrics(), with a row for each column of `seeds`, starting from
# draw number `first`. `estimate_index` overrides each draw's completion.
compute_null <- function(pair, metrics, scoring, null, groups, seeds,
                         first = 1L, estimate_index = NULL) {
  draw_numbers <- first - 1L + seq_len(ncol(seeds))
  compute_metrics(pair, metrics, scoring, list(
    null = null, groups = groups, seeds = as.vector(seeds),
    estimate_index = estimate_index %||%
      select_completion(draw_numbers, length(pair$estimates))
  ))
}

# For each estimate, the `scores` of its relabellings by `scoring$rank_by`, with
# a column for each `scoring$lambda`, then for 0 and 1. `pair$estimates` has the
# estimates' completions in consecutive runs, of lengths `completion_counts`.
#
# If there are no more relabellings than draws, they are `is_listed`: each is
# taken once and averaged over the completions, with the identity first.
score_relabellings <- function(pair, completion_counts, reference, scoring) {
  plan <- plan_relabellings(pair, scoring, reference)
  run_lengths <- completion_counts
  averaged_runs <- as.list(seq_along(completion_counts))
  if (plan$is_listed) {
    run_lengths <- rep(1L, sum(completion_counts))
    averaged_runs <- list_runs(completion_counts)
  }
  # Draws with one seed are consecutive, so that Rust shares their work.
  runs <- rep(seq_along(run_lengths), ncol(plan$seeds))
  draws <- rep(seq_len(ncol(plan$seeds)), each = length(run_lengths))
  offsets <- cumsum(run_lengths) - run_lengths
  scoring$lambda <- c(scoring$lambda, 0, 1)
  scores <- compute_null(
    pair, scoring$rank_by, scoring, plan$null, plan$groups,
    plan$seeds[, draws, drop = FALSE],
    estimate_index = offsets + select_completion(draws, run_lengths)
  )$scores[[1]]
  by_run <- split.data.frame(scores, runs)
  lapply(averaged_runs, function(indices) {
    list(
      scores = Reduce(`+`, by_run[indices]) / length(indices),
      is_listed = plan$is_listed
    )
  })
}

plan_relabellings <- function(pair, scoring, reference) {
  groups <- list_node_groups(reference, pair)
  permutation_count <- round(exp(sum(lfactorial(lengths(groups)))))
  is_listed <- permutation_count <= reference$draw_count + 1
  seeds <- if (is_listed) {
    rbind(0L, seq_len(permutation_count) - 1L)
  } else {
    generate_seeds(scoring$seed, reference$draw_count)
  }
  null <- if (is_listed) "listed_relabel" else "relabel"
  list(null = null, groups = groups, seeds = seeds, is_listed = is_listed)
}
