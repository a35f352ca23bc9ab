# Adjustment distances, the SID package's functions, classes and fits.

large <- sample_unrelated_pair(sample_uniform_dag, 1000, 10000)
small <- sample_unrelated_pair(sample_uniform_dag, 256, 2560)
classes <- lapply(
  sample_unrelated_pair(sample_uniform_dag, 1000, 2000), compute_cpdag
)
print_table("AID against gadjid's", Map(
  function(label, pair, type, target) {
    baseline <- time_gadjid(pair$true, pair$estimate, paste0(type, "_aid"))
    score <- function() AID(pair$true, pair$estimate, type)
    stopifnot(score() == baseline$value)
    c(
      Graphs = label, Type = type, gadjid = format_time(baseline$seconds),
      AID = format_speedup(baseline$seconds, measure_seconds(score), target)
    )
  },
  rep(
    c(
      "1,000 nodes, 10,000 edges", "256 nodes, 2,560 edges",
      "CPDAGs, 1,000 nodes, 2,000 edges"
    ),
    c(2, 1, 3)
  ),
  list(large, large, small, classes, classes, classes),
  rep(c("parent", "ancestor", "oset"), 2), c(100, 100, 20, 1, 1, 1)
))

if (nzchar(system.file(package = "SID"))) {
  pair <- lapply(
    sample_unrelated_pair(sample_uniform_dag, 73, 146),
    function(x) unname(1 * as.matrix(x != 0))
  )
  run_baseline <- function() SID::structIntervDist(pair$true, pair$estimate)
  run_ssid <- function() structIntervDist(pair$true, pair$estimate)
  stopifnot(all(run_baseline()$incorrectMat == run_ssid()$incorrectMat))
  baseline_seconds <- measure_seconds(run_baseline, budget = 5)
  print_table("structIntervDist() against the SID package's", list(c(
    Graphs = "73 nodes, 146 edges", SID = format_time(baseline_seconds),
    sSID = format_speedup(baseline_seconds, measure_seconds(run_ssid), 1000)
  )))
} else {
  message("Skipped: the SID package is not installed.")
}

get_skeleton <- function(dag) dag != 0 | Matrix::t(dag) != 0
shapes <- list(
  "Random tree of 200" = sample_scale_free_dag(200, 1),
  "Path of 200" = sample_banded_dag(200, 1),
  "Star of 2,000" = build_shuffled_dag(2000, rep(1, 1999), 2:2000),
  "Random tree of 1,500" = sample_scale_free_dag(1500, 1),
  "Band of 200, three wide" = sample_banded_dag(200, 3),
  "Clique of 12" = sample_banded_dag(12, 11),
  "Clique of 14" = sample_banded_dag(14, 13),
  "Clique of 30" = sample_banded_dag(30, 29)
)
print_table("Exact bounds on SID and sSID, 500 samples", Map(
  function(label, dag) {
    true <- sample_uniform_dag(nrow(dag), 2 * nrow(dag))
    data <- sample_noise(rownames(dag))
    class <- get_skeleton(dag)
    members <- "refused"
    time <- measure_seconds(function() {
      try(silent = TRUE, {
        bounds <- score_bounds(true, class, data, max_members = 0)
        members <<- format(attr(bounds, "class_size"), big.mark = ",")
      }) |> suppressMessages()
    })
    c(Class = label, Members = members, Time = format_time(time))
  },
  names(shapes), shapes
))

hubs <- list(
  "100,000 nodes, one edge" =
    sample_unrelated_pair(build_shuffled_dag, 1e5, 1, 2),
  "200 regulators of 5,000" =
    sample_thinned_pair(sample_regulatory_dag(5000, 200, 15000)),
  "200 regulators of 20,000" =
    sample_thinned_pair(sample_regulatory_dag(20000, 200, 60000)),
  "200 regulators of 80,000" =
    sample_thinned_pair(sample_regulatory_dag(80000, 200, 240000))
)
print_table("AID with optimal sets on networks of hubs", Map(
  function(label, pair) {
    time <- measure_seconds(function() AID(pair$true, pair$estimate, "oset"))
    c(Graphs = label, Time = format_time(time))
  },
  names(hubs), hubs
))

time_clique_shd <- function(size) {
  clique <- diag(size) == 0
  read_seconds <- measure_seconds(function() as_signed_graph(clique))
  time <- measure_seconds(function() SHD(diag(0, size), clique))
  c(
    Nodes = size, Reading = format_time(read_seconds), SHD = format_time(time),
    "Ratio (target under 10)" = signif(time / read_seconds, 2)
  )
}
print_table(
  "SHD() of an undirected clique", lapply(c(1000, 2000), time_clique_shd)
)

# A time limit interrupts Rust through the same code path as Ctrl-C.
measure_interrupt_latency <- function(call, timeout = 0.5) {
  start <- Sys.time()
  setTimeLimit(elapsed = timeout)
  on.exit(setTimeLimit())
  stopifnot(inherits(try(call(), silent = TRUE), "try-error"))
  as.numeric(Sys.time() - start, units = "secs") - timeout
}
in_star <- build_shuffled_dag(2501, 1:2500, rep(2501, 2500))
data <- sample_noise(rownames(in_star), 3000)
wide <- sample_unrelated_pair(sample_regulatory_dag, 25000, 500, 50000)
long_calls <- list(
  "One regression on 2,500 parents" = function() fit_signs(in_star != 0, data),
  "Filling a matrix of 25,000 nodes" = function() {
    signedIntervDist(wide$true, wide$estimate)
  }
)
print_table("Time to stop when interrupted", Map(
  function(label, call) {
    c(Work = label, Delay = format_time(measure_interrupt_latency(call)))
  },
  names(long_calls), long_calls
))
