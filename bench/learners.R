# What benchmark_learners() costs beside the learner, in time and in memory.

network <- simulate_network(50, 100)
run_benchmark <- function(learner, replicates) {
  benchmark_learners(
    network, list(learner = learner),
    sample_sizes = 1000, replicates = replicates
  )
}

invisible(run_benchmark(bnlearn::hc, 1))
total_seconds <- system.time(
  benchmark <- run_benchmark(bnlearn::hc, 20)
)[["elapsed"]]
overhead <- 1 - sum(benchmark$seconds) / total_seconds
print_table("A benchmark of hc at 50 nodes and 1,000 samples", list(c(
  "hc, per run" = format_time(mean(benchmark$seconds)),
  "All else, per run" = format_time(overhead * total_seconds / 20),
  "Share of the time" = paste0(
    round(100 * overhead), "%", if (overhead > 0.25) " **target 25%**"
  )
)))

# The heap is sampled within the learner, after a full garbage collection, so it
# includes whatever earlier runs have retained. One data set is 0.4 MB.
measure_memory <- function(replicates, estimate) {
  get_heap_bytes <- \() sum(gc()[, "used"] * c(56, 8))
  call_count <- 0
  last_bytes <- NA
  learner <- function(data) {
    call_count <<- call_count + 1
    if (call_count == replicates) last_bytes <<- get_heap_bytes()
    estimate
  }
  initial_bytes <- get_heap_bytes()
  result <- run_benchmark(learner, replicates)
  format_megabytes <- \(bytes) sprintf("%.2f MB", bytes / 1e6)
  c(
    Replicates = replicates,
    "Heap growth by the end" = format_megabytes(last_bytes - initial_bytes),
    "The result" = format_megabytes(utils::object.size(result))
  )
}
print_table(
  "Memory of a benchmark",
  lapply(c(10, 40, 160), measure_memory, get_estimate(benchmark, 1))
)
