# The speedup from a second thread on jobs of over 0.1 s, and its upper bound on
# this machine: the speedup of two independent processes. The target is 90% of
# that bound.

cases <- list(
  "1,000 nodes, 30% density, lacks 0.1%" =
    sample_thinned_pair(sample_uniform_dag(1000, 149850), 0.001),
  "8,000 nodes, 80,000 edges, lacks 1%" =
    sample_thinned_pair(sample_uniform_dag(8000, 80000), 0.01),
  "20,000 nodes, 200,000 edges, unrelated" =
    sample_unrelated_pair(sample_uniform_dag, 2e4, 2e5),
  "DoRothEA, lacks 10%" = read_dorothea_pair()
)
cases <- cases[lengths(cases) > 0]

measure_speedup <- function(metric, pair) {
  time_on_threads <- function(threads) {
    options(sSID.threads = threads)
    measure_seconds(function() metric(pair$true, pair$estimate), budget = 0.5)
  }
  if (time_on_threads(1) < 0.1) {
    return("under 0.1 s")
  }
  time_round <- function(...) {
    concurrent_seconds <- parallel::mclapply(
      c(1, 1), time_on_threads, mc.cores = 2
    )
    c(
      time_on_threads(1), time_on_threads(2),
      mean(unlist(concurrent_seconds)) / 2
    )
  }
  times <- apply(vapply(1:3, time_round, numeric(3)), 1, stats::median)
  speedups <- times[1] / times[-1]
  target_note <- if (speedups[1] < 0.9 * speedups[2]) {
    sprintf(" **target %.2fx**", 0.9 * speedups[2])
  }
  paste0(sprintf("%.2fx (%.2fx)", speedups[1], speedups[2]), target_note)
}

print_table("Two threads against one (two processes against one)", Map(
  function(label, pair) {
    metrics <- list(SID = SID, sSID = sSID, wsSID = wsSID)
    c(Graphs = label, vapply(metrics, measure_speedup, "", pair))
  },
  names(cases), cases
))
