# The cost of reading a graph: from each class, and from a large file.

as_edge_table <- function(sparse) {
  edges <- as.data.frame(as_signed_graph(sparse))
  edges[sample(nrow(edges)), c("from", "to", "weight")]
}

# custom.fit() takes minutes to check a large network, so its nodes are made
# here as ?bn.fit-class describes them.
as_fit <- function(sparse) {
  edges <- as_edge_table(sparse)
  nodes <- rownames(sparse)
  incoming <- split(edges, factor(edges$to, nodes))
  children <- split(edges$to, factor(edges$from, nodes))
  fitted_nodes <- Map(function(arcs, node) {
    terms <- stats::setNames(c(0, arcs$weight), c("(Intercept)", arcs$from))
    structure(class = "bn.fit.gnode", list(
      node = node, parents = arcs$from, children = children[[node]],
      coefficients = terms, sd = 1
    ))
  }, incoming, nodes)
  structure(fitted_nodes, class = c("bn.fit", "bn.fit.gnet"))
}

input_converters <- list(
  "Sparse matrix" = identity,
  "Base matrix" = as.matrix,
  "bn.fit" = as_fit,
  "igraph" = function(sparse) {
    igraph::graph_from_data_frame(as_edge_table(sparse), TRUE, rownames(sparse))
  },
  "Table" = as_edge_table
)

# Tables list no isolated nodes, hence the union.
time_converters <- function(pair) {
  expected <- sSID(pair$true, pair$estimate)
  vapply(input_converters, function(convert) {
    true <- convert(pair$true)
    estimate <- convert(pair$estimate)
    score <- function() sSID(true, estimate, nodes = "union")
    stopifnot(score() == expected)
    c(
      read = measure_seconds(function() as_signed_graph(true)),
      score = measure_seconds(score)
    )
  }, c(read = 0, score = 0))
}

# "0.9x (5 ms)", marked where it is over the target.
format_time_ratio <- function(ssid_seconds, baseline_seconds, target) {
  has_target <- names(ssid_seconds) %in% c("bn.fit", "igraph", "Table")
  misses_target <- has_target & ssid_seconds > target * baseline_seconds
  paste0(
    signif(ssid_seconds / baseline_seconds, 2), "x (",
    format_time(ssid_seconds), ")",
    ifelse(misses_target, paste0(" **target ", target, "x**"), "")
  )
}

large <- time_converters(sample_unrelated_pair(sample_uniform_dag, 4000, 40000))
small_pair <- sample_unrelated_pair(sample_uniform_dag, 73, 146)
small <- time_converters(small_pair)
baseline_seconds <- time_gadjid(small_pair$true, small_pair$estimate)$seconds
print_table("sSID from each class", asplit(cbind(
  Class = names(input_converters),
  "4,000 nodes: one conversion" = format_time(large["read", ]),
  "sSID over a sparse matrix's" =
    format_time_ratio(large["score", ], large["score", 1], 2),
  "73 nodes: one conversion" = format_time(small["read", ]),
  "sSID over gadjid's SID" =
    format_time_ratio(small["score", ], baseline_seconds, 0.5)
), 1))

# fread() decompresses through R.utils.
compare_with_fread <- function(label, path, call) {
  baseline_seconds <- measure_seconds(
    function() data.table::fread(path, nThread = 1), 3
  )
  ssid_seconds <- measure_seconds(function() suppressMessages(call(path)), 3)
  c(
    Work = label, Time = format_time(ssid_seconds),
    fread = format_time(baseline_seconds),
    Ratio = paste0(
      signif(ssid_seconds / baseline_seconds, 2), "x",
      if (ssid_seconds > 2 * baseline_seconds) " **target 2x**"
    )
  )
}

ranking <- tempfile(fileext = ".tsv")
data.table::fwrite(sep = "\t", file = ranking, list(
  TF = paste0("G", rep(1:150, 20000)),
  target = paste0("G", rep(1:20000, each = 150)), importance = stats::rexp(3e6)
) |> lapply(`[`, sample(3e6)))
files <- list(
  compare_with_fread("as_ranking() on 3 million rows", ranking, as_ranking),
  compare_with_fread(
    "top_edges() on 3 million rows", ranking, \(path) top_edges(path, 1000)
  )
)
unlink(ranking)
path <- find_data_file("dorothea_all.tsv.gz")
if (!is.null(path) && requireNamespace("R.utils", quietly = TRUE)) {
  plain <- tempfile(fileext = ".tsv")
  writeLines(readLines(path), plain)
  files <- c(files, list(
    compare_with_fread(
      "read_network() on DoRothEA, gzipped", path, read_network
    ),
    compare_with_fread(
      "read_network() on DoRothEA, unpacked", plain, read_network
    )
  ))
  unlink(plain)
}
print_table("Reading files", files)

if (!is.null(path)) {
  read_dorothea <- function() suppressMessages(read_network(path))
  cyclic <- read_dorothea()
  arcs <- igraph::as.igraph(cyclic)
  cut_cycles <- function() suppressMessages(break_cycles(cyclic))
  cut_with_igraph <- function() igraph::feedback_arc_set(arcs, weights = NA)
  print_table("All of DoRothEA", list(
    c(
      Step = "read_network()",
      Time = format_time(measure_seconds(read_dorothea)), "Arcs cut" = ""
    ),
    c(
      "break_cycles()", format_time(measure_seconds(cut_cycles)),
      length(cyclic$from) - length(cut_cycles()$from)
    ),
    c(
      "igraph's default", format_time(measure_seconds(cut_with_igraph)),
      length(cut_with_igraph())
    )
  ))
}
