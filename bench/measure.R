# Timing, of R calls and of gadjid, and printing the results.
#
# Every figure is a median of elapsed times, for sSID and for the baseline. A
# minimum would favour the side that is fast enough to be repeated more often.

# The median seconds of at least three warm calls, over about `budget` seconds.
# A call of over 5 s is timed once, as warming up changes it little.
measure_seconds <- function(call, budget = 1) {
  time_batch <- function(times) {
    start <- Sys.time()
    for (i in seq_len(times)) call()
    as.numeric(Sys.time() - start, units = "secs") / times
  }
  first <- time_batch(1)
  if (first > 5) {
    return(first)
  }
  # Short calls are timed in batches, which also amortises garbage collection.
  warm <- time_batch(1)
  batch <- max(1, floor(0.005 / warm))
  rounds <- min(200, max(3, floor(budget / (batch * warm))))
  stats::median(replicate(rounds, time_batch(batch)))
}

# gadjid's value and seconds on one thread. Only its call is timed.
time_gadjid <- function(true, estimate, distance = "sid") {
  graphs <- lapply(list(true, estimate), as_signed_graph)
  nodes <- graphs[[1]]$nodes
  files <- vapply(graphs, function(graph) {
    index <- seq_len(graph$size)
    if (!is.null(nodes)) index <- match(graph$nodes, nodes)
    file <- tempfile()
    writeLines(
      paste(index[graph$from], index[graph$to], 2 - graph$directed), file
    )
    file
  }, "")
  on.exit(unlink(files))
  output <- system2(
    Sys.getenv("PYTHON", "python3"),
    c("bench/time_gadjid.py", distance, graphs[[1]]$size, files),
    stdout = TRUE, env = "RAYON_NUM_THREADS=1"
  )
  as.list(
    stats::setNames(scan(text = output, quiet = TRUE), c("value", "seconds"))
  )
}

format_time <- function(seconds) {
  unit <- findInterval(seconds, c(1e-3, 1)) + 1
  paste(signif(seconds * c(1e6, 1e3, 1)[unit], 3), c("us", "ms", "s")[unit])
}

# "1,200x (5 ms)", marked where it misses a target.
format_speedup <- function(baseline_seconds, ssid_seconds, target = 0) {
  ratio <- baseline_seconds / ssid_seconds
  paste0(
    prettyNum(signif(ratio, 3), big.mark = ","), "x (",
    format_time(ssid_seconds), ")",
    ifelse(ratio < target, paste0(" **target ", target, "x**"), "")
  )
}

# `rows` is a list of named character vectors.
print_table <- function(title, rows) {
  cat("\n## ", title, "\n\n", sep = "")
  table <- do.call(rbind, rows)
  print_row <- function(cells) cat("|", paste(cells, collapse = " | "), "|\n")
  print_row(colnames(table))
  print_row(rep("---", ncol(table)))
  invisible(apply(table, 1, print_row))
}

# One row of SID, sSID and wsSID against gadjid's SID, which SID() must equal.
# A shared machine's speed drifts, so the two alternate for up to five rounds,
# within about five seconds of gadjid's time.
compare_with_gadjid <- function(label, pair, targets = c(1, 1, 1)) {
  metrics <- list(SID = SID, sSID = sSID, wsSID = wsSID)
  time_round <- function(...) {
    baseline <- time_gadjid(pair$true, pair$estimate)
    stopifnot(SID(pair$true, pair$estimate) == baseline$value)
    c(baseline$seconds, vapply(metrics, function(metric) {
      measure_seconds(function() metric(pair$true, pair$estimate), budget = 0.2)
    }, 0))
  }
  first <- time_round()
  extra_round_count <- if (first[1] < 1) 4 else if (first[1] < 2) 2 else 0
  rounds <- cbind(first, vapply(seq_len(extra_round_count), time_round, first))
  times <- apply(rounds, 1, stats::median)
  speedups <- format_speedup(times[1], times[-1], targets)
  names(speedups) <- names(metrics)
  row <- c(Graphs = label, gadjid = format_time(times[1]), speedups)
  structure(row, seconds = times[[1]])
}
