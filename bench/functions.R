# Every exported function that computes, on networks of hubs of three sizes.

calls <- alist(
  read_network(file),
  as_signed_graph(true),
  break_cycles(cyclic),
  pathway_reference(true, hubs),
  fit_signs(unsigned, data),
  SID(true, estimate),
  sSID(true, estimate),
  wsSID(true, estimate),
  SHD(true, estimate),
  AID(true, estimate, "ancestor"),
  AID(true, estimate, "oset"),
  score_bounds(true, unsigned, data, whole_class = TRUE, max_members = 0),
  compare_networks(true, six),
  score_baseline(true, estimate, 100),
  score_nodes(true, estimate),
  score_pairs(true, estimate, max_rows = 5e7),
  score_edges(true, estimate),
  top_edges(ranking, size),
  score_curve(true, ranking, data),
  as_effects(changes, "knockout", 2),
  predict_effects(cyclic),
  score_effects(effects, estimate),
  score_effects(cyclic, estimate),
  structIntervDist(true, estimate),
  signedIntervDist(true, estimate),
  hammingDist(true, estimate),
  computePathMatrix(true),
  randomDAG(size, 8 / size),
  as_ranking(ranking),
  simulate_network(size, 2 * size),
  simulate_data(true, 200),
  benchmark_learners(true, learners, sample_sizes = 200, replicates = 1),
  run_shell_comparison(file)
)

# Includes the start of R.
run_shell_comparison <- function(file) {
  command <- system.file("exec", "ssid", package = "sSID")
  arguments <- c("compare", file, file, "--output", tempfile(fileext = ".tsv"))
  stopifnot(system2(command, shQuote(arguments), stderr = FALSE) == 0)
}

# A call is stopped after `timeout` seconds, so that it cannot block the rest.
time_with_timeout <- function(call, input, timeout = 20) {
  invisible(gc())
  on.exit(setTimeLimit())
  evaluate_call <- function() {
    setTimeLimit(elapsed = timeout)
    eval(call, input)
  }
  tryCatch(
    format_time(suppressMessages(measure_seconds(evaluate_call, 0.2))),
    ssid_error = function(error) class(error)[1],
    error = function(error) {
      if (!grepl("time limit", conditionMessage(error))) stop(error)
      paste("over", timeout, "s")
    }
  )
}

sizes <- c("100 nodes" = 100, "1,000" = 1000, "20,000" = 20000)
inputs <- lapply(sizes, build_hub_inputs)
print_table("Every function on networks of hubs", lapply(calls, function(call) {
  times <- vapply(inputs, time_with_timeout, "", call = call)
  c(Call = paste0("`", deparse1(call), "`"), times)
}))
