# Raises the errors that Rust returns as values.

# `nodes` names the nodes that the failure may point to.
unwrap_rust_result <- function(result, nodes = NULL) {
  # Only a failure has a class.
  if (!is.object(result)) {
    return(result)
  }
  if (result$kind == "interrupted") {
    resignal_interrupt(result$condition)
  }
  named <- get_node_labels(nodes, result$nodes)
  template_values <- list(
    graph = switch(result$graph,
      x = "The graph",
      paste0("`", result$graph, "`")
    ),
    named = named,
    counts = result$counts
  )
  abort_ssid(
    failure_messages[[result$kind]],
    c(stats::na.omit(failure_classes[result$kind]), result$kind)[[1]],
    nodes = named, env = list2env(template_values, parent = environment())
  )
}

# Rust stopped on Ctrl-C, or on an error such as setTimeLimit()'s.
resignal_interrupt <- function(condition) {
  if (inherits(condition, "error")) {
    stop(condition)
  }
  rlang::interrupt()
  # Reached only if a handler resumed, which leaves no result to return.
  abort_ssid("The call was interrupted.", "interrupted")
}

format_cycle <- function(named, max_count = 20) {
  shown <- c(
    utils::head(named, max_count), if (length(named) > max_count) "..."
  )
  paste(c(shown, named[1]), collapse = " -> ")
}

# The condition class of each failure whose class is not its kind.
failure_classes <- c(
  corrupt_gzip = "file", unclosed_quote = "file", too_many_fields = "file",
  too_many_bytes = "too_large", too_many_lines = "too_large"
)

failure_messages <- list(
  corrupt_gzip = c(
    "The gzip file cannot be read: it is truncated or corrupt.",
    i = "Download or copy it again."
  ),
  too_many_bytes = "Too many bytes in the decompressed file: the limit is
                    {format_count(limits$file_bytes)}.",
  too_many_lines = "Too many lines in the file: the limit is
                    {format_count(limits$edges)}.",
  encoding = c(
    "The file is corrupt, or is not text in the expected encoding.",
    i = "Save it as UTF-8."
  ),
  unclosed_quote = "The file has a quote that is never closed, in
                    row {counts}.",
  too_many_fields = "Row {counts} has far more cells than the others.",
  bad_option = "The option {graph} has a value that cannot be used.",
  damaged = c(
    "{graph} is damaged: its node indices are out of range or repeated, or its
     fields differ in length.",
    i = "If it was edited by hand, edit a table of its edges instead."
  ),
  undirected = "{graph} must be a DAG, but has the undirected edge {named[1]} --
                {named[2]}.",
  not_finite = c(
    "The edge {named[1]} -> {named[2]} has a weight that is Inf or NaN.",
    i = "Weights must be finite; NA stands for an unknown sign."
  ),
  cycle = c(
    "{graph} has a cycle: {format_cycle(named)}.",
    i = '{.fn score_effects} accepts cycles, unless {.code paths = "all"}.',
    i = 'So do {.code metrics = c("effect_cor", "F1")} in a comparison.',
    i = "The other scores need acyclic graphs: {.fn break_cycles} makes one."
  ),
  no_extension = c(
    "{graph} has no consistent DAG extension: every orientation of its
     undirected edges creates a cycle or a new v-structure.",
    x = "The conflict is among {format_truncated_list(named, 10)}.",
    i = "Direct or drop an edge between these nodes."
  ),
  not_cpdag = c(
    "{graph} is partly directed but not a CPDAG.",
    x = "Its equivalence class has another edge between {named[1]} and
         {named[2]}.",
    i = "{.fn score_bounds} takes any partly directed estimate."
  ),
  class_too_large = c(
    "The equivalence class of {graph} has too many DAGs to search.",
    x = "The most costly undirected component has {length(named)}
         nodes: {format_truncated_list(named)}.",
    i = "Direct some of those edges, or score one member of the class."
  ),
  rank_deficient = c(
    "Signed bounds need fits of full rank, but in some member of the class the
     parents of {named} are collinear or constant in {.arg data}.",
    i = "Drop the redundant columns, or leave out {.arg data} for bounds on
         SID."
  ),
  too_few_rows = c(
    "{.arg data} has too few rows to fit {named} on its {counts} parent{?s}.",
    i = "That takes at least {counts + 2} rows, one per sample."
  ),
  too_many_paths = c(
    "{graph} has too many paths from {named} (over 1e600 of one length) to
     compute their polarity.",
    i = "{.fn sSID} has no such limit."
  ),
  too_large = c(
    "The result would pass the limit of {format_count(limits$table_rows)} edges
     or rows.",
    i = "See {.help sSID-limits}."
  ),
  out_of_memory = "Not enough memory: {format_count(ceiling(counts / 2^20))} MB
                   more could not be allocated."
)
