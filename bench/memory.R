# The peak memory of a whole R process that loads two graphs and scores them.

measure_peak_memory <- function(metric, file) {
  callr::r(args = list(metric, file), function(metric, file) {
    pair <- readRDS(file)
    options(sSID.threads = 2)
    score <- getExportedValue("sSID", metric)
    time <- system.time(score(pair$true, pair$estimate))[["elapsed"]]
    peak <- grep("VmHWM", readLines("/proc/self/status"), value = TRUE)
    sprintf("%.0f MB (%.1f s)", as.numeric(gsub("\\D", "", peak)) / 1024, time)
  })
}

cases <- list(
  "DoRothEA, lacks 10%" = read_dorothea_pair(),
  "50,000 nodes, 500,000 edges, unrelated" =
    sample_unrelated_pair(sample_uniform_dag, 5e4, 5e5),
  "200,000 nodes, 2 million edges, unrelated" =
    sample_unrelated_pair(sample_uniform_dag, 2e5, 2e6)
)
cases <- cases[lengths(cases) > 0]
print_table("Peak memory on two threads", Map(
  function(label, pair) {
    file <- tempfile()
    on.exit(unlink(file))
    saveRDS(lapply(pair, as_signed_graph), file, compress = FALSE)
    # wsSID would take many minutes on the largest.
    metrics <- c("SID", "sSID", if (nrow(pair$true) < 1e5) "wsSID")
    peaks <- c(SID = "", sSID = "", wsSID = "")
    peaks[metrics] <- vapply(metrics, measure_peak_memory, "", file)
    c(Graphs = label, peaks)
  },
  names(cases), cases
))
