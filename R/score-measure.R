# The observed scores of a batch of estimates.

# For each of `batch`, a list of forms from prepare_estimate(), returns
#   results   for each metric that could be computed, its `pair` and the value
#             of compute_metrics()
#   problems  the errors of the other metrics
#   notes     the messages of preparing the pairs
measure_metrics <- function(batch, reference, scoring, data) {
  outcomes <- rep(list(list()), length(batch))
  for (metrics in split_by_kernel(scoring$metrics)) {
    joint <- measure_kernel(batch, metrics, reference, scoring, data)
    outcomes <- Map(function(earlier, outcome, forms) {
      if (is.null(outcome$problem) || length(metrics) == 1) {
        return(c(earlier, list(outcome)))
      }
      # An error in one metric must not cost the kernel's others.
      c(earlier, lapply(metrics, function(metric) {
        measure_kernel(list(forms), metric, reference, scoring, data)[[1]]
      }))
    }, outcomes, joint, batch)
  }
  lapply(outcomes, function(outcomes) {
    collect <- \(name) do.call(c, lapply(outcomes, `[[`, name))
    list(
      results = collect("value"), problems = unique(collect("problem")),
      notes = collect("notes")
    )
  })
}

# An outcome for each of `batch`. `metrics` share a kernel.
measure_kernel <- function(batch, metrics, reference, scoring, data) {
  prepared <- lapply(batch, function(forms) {
    capture_conditions(
      prepare_kernel_pair(forms, metrics, reference, scoring, data)
    )
  })
  pairs <- lapply(prepared, \(outcome) remove_used_samples(outcome$value))
  computed <- map_merged_pairs(pairs, function(pair, completion_counts) {
    result <- compute_metrics(pair, metrics, scoring)
    lapply(list_runs(completion_counts), function(rows) {
      list(
        counts = lapply(result$counts, `[`, rows),
        scores = lapply(result$scores, \(scores) scores[rows, , drop = FALSE])
      )
    })
  })
  Map(function(prepared, computed) {
    problem <- prepared$problem %||% computed$problem
    result <- c(list(pair = prepared$value), computed$value)
    list(
      value = if (is.null(problem)) rlang::rep_named(metrics, list(result)),
      problem = problem, notes = prepared$notes
    )
  }, prepared, computed)
}
