# Directs the most correlated pairs by the order of the columns.
learn_by_column_order <- function(data) {
  (abs(stats::cor(data)) > 0.4 & upper.tri(diag(ncol(data)))) * 1L
}

learn_random_dag <- function(data) {
  adjacency <- upper.tri(diag(ncol(data))) & stats::runif(ncol(data)^2) < 0.3
  dimnames(adjacency) <- rep(list(sample(names(data))), 2)
  adjacency
}

run_small_benchmark <- function(learners, ..., true = simulate_network(8, 10),
                                sample_sizes = 50, replicates = 2, n = 19) {
  benchmark_learners(
    true, learners, ...,
    sample_sizes = sample_sizes, replicates = replicates, n = n
  )
}

# The rows of `benchmark` without the timings, which vary between calls.
drop_timings <- function(benchmark) {
  list2DF(.subset(benchmark, setdiff(names(benchmark), "seconds")))
}

# A learner that appends a line to `log_path` at each call.
make_logging_learner <- function(log_path, learner = learn_random_dag) {
  force(log_path)
  force(learner)
  function(data) {
    cat("call\n", file = log_path, append = TRUE)
    learner(data)
  }
}

count_lines <- function(path) {
  if (file.exists(path)) length(readLines(path)) else 0L
}

capture_paragraph <- function(x) {
  paste(utils::capture.output(x), collapse = " ")
}
