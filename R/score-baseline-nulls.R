# The networks that score_baseline() compares an estimate with.

random_nulls <- c("relabel", "random_dag", "shuffle_signs")

# Each changes the pair that is scored for `metrics`.
fixed_nulls <- list(
  empty = \(pair, metrics) remove_estimate_edges(pair),
  all_activating = function(pair, metrics) {
    if (!any(needs_signs(metrics))) {
      return(pair)
    }
    replace_estimates(pair, lapply(pair$estimates, function(graph) {
      graph$weight[] <- 1
      graph
    }))
  }
)

# For each kernel, its `metrics`, its `pair` and the `groups` of nodes.
prepare_baseline <- function(estimate, reference, scoring, data) {
  forms <- prepare_estimate(estimate, reference, scoring)
  kernels <- lapply(split_by_kernel(scoring$metrics), function(metrics) {
    pair <- prepare_kernel_pair(forms, metrics, reference, scoring, data)
    list(
      metrics = metrics, pair = pair, groups = list_node_groups(reference, pair)
    )
  })
  list(kernels = kernels, scoring = scoring)
}

# A vector for each metric, from the pipeline's result for each kernel.
collect_scores <- function(job, compute) {
  scores <- lapply(job$kernels, \(kernel) compute(kernel)$scores)
  lapply(unlist(scores, recursive = FALSE)[job$scoring$metrics], as.vector)
}

score_fixed_null <- function(change_pair, job) {
  scores <- collect_scores(job, function(kernel) {
    pair <- change_pair(kernel$pair, kernel$metrics)
    compute_metrics(pair, kernel$metrics, job$scoring)
  })
  lapply(scores, mean)
}

score_random_nulls <- function(nulls, job) {
  draw_count <- job$scoring$draw_count
  seeds <- generate_seeds(job$scoring$seed, draw_count)
  tasks <- list(
    number = seq_len(draw_count), high = seeds[1, ], low = seeds[2, ]
  )
  lapply(stats::setNames(nm = nulls), function(null) {
    # Each chunk computes the signs of both graphs once.
    run_tasks(
      tasks, run_draw_tasks, c(job, null = null), "Drawing random networks",
      min_chunk_size = max(
        get_execution_options()[1], min(draw_count %/% 4, 128)
      )
    )
  })
}

run_draw_tasks <- function(tasks, job) {
  collect_scores(job, function(kernel) {
    compute_null(
      kernel$pair, kernel$metrics, job$scoring, job$null, kernel$groups,
      rbind(tasks$high, tasks$low), tasks$number[1]
    )
  })
}
