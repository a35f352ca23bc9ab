# Each estimate against each of its references. A batch of them is one task.

# Longer batches share little more, and report progress less often.
max_estimates_per_batch <- 8

# The columns `reference` (an index) and `estimate` (the captured outcome of
# reading it).
list_estimate_tasks <- function(estimates, reference_names) {
  lists <- split_estimates_by_reference(estimates, reference_names) %||%
    list(estimates)
  outcomes <- lapply(lists, function(given) {
    networks <- as_named_networks(given, "estimates", "estimate")
    # An unreadable estimate is an error, unless it is one of a list.
    caught <- if (is_network_list(given)) "error" else character()
    lapply(
      networks, \(x) capture_conditions(read_estimate_or_effects(x), caught)
    )
  })
  outcomes <- rep_len(outcomes, length(reference_names))
  list(
    reference = rep(seq_along(reference_names), lengths(outcomes)),
    estimate = unlist(unname(outcomes), recursive = FALSE)
  )
}

# The `rows` and `notes` of each of `tasks`, from list_estimate_tasks().
score_estimate_tasks <- function(tasks, job) {
  by_reference <- split(unname(tasks$estimate), tasks$reference)
  batches <- Map(function(parsed, reference) {
    sizes <- vapply(parsed, \(one) get_estimate_size(one$value, reference), 0)
    indices <- split_into_batches(sizes, max_estimates_per_batch)
    lapply(indices, \(index) parsed[index])
  }, by_reference, job$references, USE.NAMES = FALSE)
  batch_tasks <- list(
    reference = rep(seq_along(batches), lengths(batches)),
    estimates = unlist(batches, recursive = FALSE)
  )
  run_tasks(batch_tasks, run_estimate_tasks, job, "Scoring networks")$scored
}

# See compute_batch_size(). The stored signs of 64 pairs count as one edge.
get_estimate_size <- function(estimate, reference) {
  if (is.null(estimate) || is_effects(estimate)) {
    return(length(estimate$signs) / 64)
  }
  # The ties of a ranking may become undirected edges.
  has_completions <- is_ranking(estimate) ||
    !all(estimate$directed %in% TRUE)
  compute_batch_size(reference, length(estimate$from), has_completions) +
    length(unique(estimate$from)) / 64 * reference$pair$size
}

run_estimate_tasks <- function(tasks, job) {
  data <- rep_len(job$data, length(job$references))
  scored <- Map(function(index, estimates) {
    reference <- job$references[[index]]
    score_parsed_estimates(estimates, reference, job, data[[index]])
  }, tasks$reference, tasks$estimates)
  list(scored = unlist(scored, recursive = FALSE))
}

score_parsed_estimates <- function(estimates, reference, job, data) {
  prepared <- lapply(estimates, function(parsed) {
    if (!is.null(parsed$problem)) {
      return(parsed["problem"])
    }
    capture_conditions(
      prepare_estimate(parsed$value, reference, job$scoring, job$k)
    )
  })
  batch <- lapply(prepared, `[[`, "value")
  is_valid <- lengths(batch) > 0
  scored <- vector("list", length(batch))
  scored[is_valid] <- score_estimates(
    batch[is_valid], reference, job$scoring, data
  )
  Map(function(parsed, prepared, scored) {
    list(
      rows = scored$rows %||%
        fill_rows(list(), reference, job$scoring, prepared$problem),
      notes = c(parsed$notes, prepared$notes, scored$notes)
    )
  }, estimates, prepared, scored)
}
