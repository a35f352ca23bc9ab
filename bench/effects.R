# score_effects() on all of DoRothEA with its cycles, against igraph's unsigned
# distances; and a screen of 2,000 by 8,000 genes, from reading to score.

path <- find_data_file("dorothea_all.tsv.gz")
if (!is.null(path)) {
  edges <- utils::read.delim(path)
  tables <- list(edges, edges[stats::runif(nrow(edges)) < 0.9, ])
  graphs <- suppressMessages(lapply(tables, as_signed_graph))
  igraphs <- lapply(graphs, igraph::as.igraph)
  compute_distances <- function(graph) {
    regulators <- which(igraph::degree(graph, mode = "out") > 0)
    igraph::distances(graph, regulators, mode = "out", weights = NA)
  }
  baseline_seconds <- measure_seconds(
    function() lapply(igraphs, compute_distances)
  )
  weighted <- lapply(graphs, function(graph) {
    graph$weight <- graph$weight * stats::runif(length(graph$weight))
    graph
  })
  compare_with_igraph <- function(label, pair, target = 0, ...) {
    ssid_seconds <- measure_seconds(
      function() score_effects(pair[[1]], pair[[2]], ...)
    )
    c(
      Job = label,
      "Two calls of igraph::distances()" = format_time(baseline_seconds),
      "score_effects()" = format_speedup(baseline_seconds, ssid_seconds, target)
    )
  }
  print_table("All of DoRothEA, uncut, against 90% of it", list(
    compare_with_igraph("Signs", graphs, target = 5),
    compare_with_igraph("Signs, by gene", graphs, by = "intervention"),
    compare_with_igraph("Real weights", weighted)
  ))

  network <- graphs[[1]]
  genes <- utils::head(union(edges$tf, sample(network$nodes)), 8000)
  changes <- matrix(
    round(stats::rnorm(16e6), 3), 2000,
    dimnames = list(genes[1:2000], genes)
  )
  # A new process, so that its peak resident size includes the core's buffers.
  read_and_score <- function(label, screen) {
    input <- withr::local_tempfile()
    saveRDS(list(screen = screen, network = network), input, compress = FALSE)
    result <- callr::r(args = list(input), function(input) {
      get_megabytes <- function(field) {
        line <- grep(field, readLines("/proc/self/status"), value = TRUE)
        as.numeric(gsub("\\D", "", line)) / 1024
      }
      input <- readRDS(input)
      loadNamespace("sSID")
      baseline <- get_megabytes("VmRSS")
      reading <- system.time(
        effects <- sSID::as_effects(input$screen, "knockout", 2)
      )
      scoring <- system.time(sSID::score_effects(effects, input$network))
      list(
        reading = reading[["elapsed"]], scoring = scoring[["elapsed"]],
        peak = get_megabytes("VmHWM") - baseline
      )
    })
    matrix_megabytes <- length(changes) * 8 / 2^20
    c(
      Screen = label, "as_effects()" = format_time(result$reading),
      "score_effects()" = format_time(result$scoring),
      "Further memory" = sprintf("%.0f MB", result$peak),
      "Times the matrix" = sprintf("%.1f", result$peak / matrix_megabytes)
    )
  }
  file <- tempfile(fileext = ".tsv")
  utils::write.table(changes, file, sep = "\t", quote = FALSE)
  print_table("A screen of 2,000 by 8,000 genes, against DoRothEA", list(
    read_and_score("Matrix", changes),
    read_and_score("Matrix in a file", file),
    read_and_score("Long table", data.frame(
      knockout = genes[1:2000], gene = rep(genes, each = 2000),
      logFC = c(changes)
    ))
  ))
  unlink(file)
}
