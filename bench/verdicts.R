# Verdicts, curves and single draws, against one SID of the same reference by
# gadjid. Its SID of DoRothEA takes about four minutes, and is timed once.

time_call <- function(call, budget = 1) {
  call <- substitute(call)
  caller <- parent.frame()
  measure_seconds(\() suppressMessages(eval(call, caller)), budget)
}

format_row <- function(work, rival_seconds, our_seconds, target = 0) {
  c(
    Work = work, gadjid = format_time(rival_seconds),
    sSID = format_speedup(rival_seconds, our_seconds, target)
  )
}

read_acyclic <- function(name) {
  path <- find_data_file(name)
  if (!is.null(path)) {
    as_sparse(suppressMessages(break_cycles(read_network(path))))
  }
}

make_six_estimates <- function(true) {
  lapply(c(0.1, 0.2, 0.3, 0.5, 0.7, 0.9), function(share) {
    sample_thinned_pair(true, share, sample_signs)$estimate
  })
}

time_dorothea <- function(true) {
  six <- make_six_estimates(true)
  rival <- time_gadjid(true, six[[1]])
  stopifnot(SID(true, six[[1]]) == rival$value)
  one_thread <- time_call(compare_networks(true, six))
  rlang::local_options(sSID.threads = 2)
  two_threads <- time_call(compare_networks(true, six))
  print_table("The verdict on DoRothEA, on two threads", list(c(
    "One thread" = format_time(one_thread),
    "Two threads" = format_speedup(one_thread, two_threads, 1.7)
  )))
  list(format_row("Six estimates of DoRothEA", rival$seconds, one_thread, 20))
}

time_collectri <- function(true) {
  six <- make_six_estimates(true)
  rival <- time_gadjid(true, six[[1]])$seconds
  verdict <- time_call(compare_networks(true, six, n = 199))
  draws <- time_call(
    compare_networks(true, six[1], n = 199, metrics = "wsSID")
  )
  list(
    format_row("Six estimates of CollecTRI, 199 draws", rival, verdict, 3),
    format_row("One wsSID draw on CollecTRI", rival, draws / 199, 400)
  )
}

# CollecTRI among 1,200 LUAD genes, against their correlations. Each pair of
# regulators keeps one direction, so that every step is one DAG, except in the
# last row.
time_curves <- function(collectri, path) {
  data <- utils::read.delim(path, row.names = 1, check.names = FALSE)
  data <- as.matrix(Filter(stats::sd, data))
  set.seed(1)
  genes <- sample(intersect(rownames(collectri), colnames(data)), 1200)
  true <- collectri[genes, genes]
  data <- data[, genes]
  regulators <- genes[Matrix::rowSums(true != 0) > 0]
  pairs <- expand.grid(from = regulators, to = genes, stringsAsFactors = FALSE)
  correlations <- as.vector(stats::cor(data[, regulators], data))
  signed <- cbind(pairs, score = abs(correlations), sign = sign(correlations))
  is_forward <- match(pairs$from, genes) < match(pairs$to, genes)
  signed <- signed[is_forward | !pairs$to %in% regulators, ]
  unsigned <- signed[c("from", "to", "score")]
  top <- as.data.frame(top_edges(unsigned, sum(true != 0)))[c("from", "to")]
  rival <- time_gadjid(true, as_signed_graph(top, nodes = genes))$seconds
  list(
    format_row(
      "A curve on 1,200 genes, fitted signs, 199 draws", rival,
      time_call(score_curve(true, unsigned, data, n = 199)), 1
    ),
    format_row(
      "The same, own signs", rival,
      time_call(score_curve(true, signed, n = 199))
    ),
    format_row(
      "All absolute correlations, with undirected ties, 999 draws", rival,
      time_call(score_curve(true, abs(stats::cor(data)), data))
    )
  )
}

# The weights of a refitted draw come from noise with the LUAD data's 576 rows.
time_tgf_draws <- function(path, draw_count = 10000) {
  edges <- utils::read.delim(path)
  true <- as_signed_graph(edges[edges$pathway == "TGF", ])
  learned <- utils::read.delim(
    system.file("extdata", "paper", "networks.tsv.gz", package = "sSID")
  )
  data <- sample_noise(true$nodes, 576)
  unlist(recursive = FALSE, lapply(c("MMHC_0.01", "GES"), function(learner) {
    edges <- learned[learned$pathway == "TGF" & learned$algorithm == learner, ]
    own <- as_signed_graph(edges, nodes = true$nodes)
    unsigned <- as_signed_graph(edges[c("from", "to")], nodes = true$nodes)
    rival <- time_gadjid(true, own)$seconds
    time_draw <- function(signs, estimate, data, target) {
      total <- time_call(score_baseline(
        true, estimate, draw_count,
        data = data, metrics = "sSID", nulls = "relabel"
      ))
      work <- paste0("One relabelling of ", learner, " on TGF, ", signs)
      format_row(work, rival, total / draw_count, target)
    }
    list(
      time_draw("own signs", own, NULL, 140),
      time_draw("refitted signs", unsigned, data, 25)
    )
  }))
}

# The default calls, with the peak memory of a forked process on Linux.
time_hub_calls <- function(calls) {
  inputs <- build_hub_inputs(20000)
  lapply(calls, function(call) {
    measured <- parallel::mccollect(parallel::mcparallel(list(
      seconds = time_call(eval(call, inputs)),
      status = grep("^VmHWM", readLines("/proc/self/status"), value = TRUE)
    )))[[1]]
    megabytes <- round(as.numeric(gsub("\\D", "", measured$status)) / 1024)
    c(
      Call = paste0("`", deparse1(call), "`"),
      Time = paste0(
        format_time(measured$seconds),
        if (measured$seconds > 20) " **target 20 s**"
      ),
      Memory = paste0(
        megabytes, " MB", if (megabytes > 2048) " **target 2 GB**"
      )
    )
  })
}

print_table("20,000 hub-shaped nodes", time_hub_calls(
  alist(compare_networks(true, six), score_curve(true, ranking, data))
))
dorothea <- read_acyclic("dorothea_all.tsv.gz")
collectri <- read_acyclic("collectri.tsv.gz")
luad_path <- find_data_file("tcga_luad_log2rsem.tsv.gz")
pathways_path <- find_data_file("pathway_references.tsv")
rows <- c(
  if (!is.null(dorothea)) time_dorothea(dorothea),
  if (!is.null(collectri)) time_collectri(collectri),
  if (!is.null(collectri) && !is.null(luad_path)) {
    time_curves(collectri, luad_path)
  },
  if (!is.null(pathways_path)) time_tgf_draws(pathways_path)
)
if (length(rows) > 0) {
  print_table("Verdicts, curves and draws, against one SID by gadjid", rows)
}
