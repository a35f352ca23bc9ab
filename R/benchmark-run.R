# Executes a benchmark's runs: draws the data, calls each learner and scores it.

# The `work` of run_tasks(). Returns list columns with an element for each run.
execute_runs <- function(runs, job) {
  local_dependencies(job$dependencies)
  bind_rows(.mapply(execute_run, runs, list(job = job)))
}

execute_run <- function(reference, sample_size, replicate, job) {
  options <- job$references[[reference]]$options
  dataset <- draw_dataset(job$references[[reference]], sample_size, replicate)
  outcomes <- lapply(names(job$learners), function(learner) {
    seed <- derive_seed(dataset$seed, learner)
    outcome <- load_or_run_learner(learner, dataset, seed, job)
    scores <- load_or_compute(
      job$output_directory, "scores",
      list(outcome$estimate, dataset, options, getNamespaceVersion("sSID")),
      score_learner_estimate(outcome$estimate, dataset, options)
    )
    rows <- data.frame(
      reference, sample_size, replicate, learner,
      estimate = learner, scores$rows, seconds = outcome$seconds,
      error = outcome$error,
      warning = collapse_messages(c(outcome$warnings, scores$warnings)),
      check.names = FALSE
    )
    list(rows = rows, estimate = outcome$estimate, rank_by = scores$rank_by)
  })
  list(
    rows = list(stack_rows(lapply(outcomes, `[[`, "rows"))),
    rank_by = outcomes[[1]]$rank_by,
    graphs = list(list(
      truth = dataset$truth,
      estimates = stats::setNames(
        lapply(outcomes, `[[`, "estimate"), names(job$learners)
      )
    ))
  )
}

# Some columns, such as `k`, exist only for some estimates.
stack_rows <- function(tables) {
  data.table::setDF(data.table::rbindlist(tables, fill = TRUE))
}

collapse_messages <- function(messages) {
  if (length(messages) == 0) {
    return(NA_character_)
  }
  paste(utils::head(unique(messages), 10), collapse = " | ")
}
