# Scores the top of a ranking at each k.

# One pass fits the steps of a batch, whose weights are all held at once.
max_steps_per_batch <- 64

# The `rows` and `notes` of each `k`. `job$tops` is from select_tops().
score_steps <- function(k, job) {
  is_directed <- job$tops$acyclic$graph$directed
  has_completions <- k >= match(FALSE, is_directed, nomatch = max(k) + 1)
  batches <- split_into_batches(
    compute_batch_size(job$reference, k, has_completions), max_steps_per_batch
  )
  tasks <- list(k = lapply(batches, \(steps) k[steps]))
  run_tasks(tasks, run_step_tasks, job, "Scoring the top edges")$scored
}

run_step_tasks <- function(tasks, job) {
  list(scored = unlist(recursive = FALSE, lapply(tasks$k, function(k) {
    batch <- list_step_forms(k, job)
    score_estimates(batch, job$reference, job$scoring, job$data)
  })))
}

# For each `k`, the forms that prepare_estimate() would give.
list_step_forms <- function(k, job) {
  graphs <- lapply(job$tops, `[[`, "graph")
  is_signed <- needs_signs(job$scoring$metrics)
  needs_dag <- accepts_only(job$scoring$metrics, "dag")
  if (identical(graphs$graph, graphs$acyclic)) {
    tops <- acyclic_tops <- list_tops(graphs$graph, k, any(is_signed), job$data)
  } else {
    tops <- list_tops(graphs$graph, k, any(is_signed & !needs_dag), job$data)
    acyclic_tops <- list_tops(
      graphs$acyclic, k, any(is_signed & needs_dag), job$data
    )
  }
  Map(new_estimate_forms, tops, acyclic_tops)
}

# The first `k` edges of `graph`, for each `k`. One pass fits their signs,
# unless undirected edges leave the parents open.
list_tops <- function(graph, k, is_signed, data) {
  sizes <- as.integer(pmin(k, length(graph$from)))
  tops <- lapply(sizes, \(size) subset_edges(graph, seq_len(size)))
  if (!is_signed || !needs_fit(graph) || !all(graph$directed)) {
    return(tops)
  }
  fits <- unwrap_rust_result(rs_fit_steps(
    graph, sizes, build_sample_matrix(data, graph), get_execution_options()
  ))
  Map(function(top, weights) {
    # After a failure the step is fitted again, which reports the cause.
    if (is.double(weights)) {
      top[c("weight", "fitted", "refit")] <- list(weights, TRUE, TRUE)
    }
    top
  }, tops, fits)
}
