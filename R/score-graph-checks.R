# Errors for graphs that a metric does not accept.

undirected_advice <- c(
  true = "The reference must be directed; {.fn AID} and {.fn SHD} take a
          CPDAG.",
  estimate = "It stands for several DAGs: {.fn compare_networks} gives their
              mean score, and {.fn score_bounds} the lowest and highest.",
  x = "Direct them first, as {.code bnlearn::cextend()} does."
)

check_directed <- function(graph, arg = "x") {
  undirected <- which(!graph$directed)
  if (length(undirected) > 0) {
    abort_ssid(
      c(
        "{.arg {arg}} has {length(undirected)} undirected edge{?s}:
         {format_truncated_list(format_edge_labels(graph, undirected, '--'),
                                3)}.",
        i = undirected_advice[[arg]],
        i = 'If arcs both ways mean feedback, read the graph with
             {.code as_signed_graph(x, reciprocal = "cycle")}.'
      ),
      "undirected"
    )
  }
}

check_accepts_effects <- function(x, metrics, arg) {
  unsuited <- if (is_effects(x)) metrics[!accepts_only(metrics, "directed")]
  if (length(unsuited) > 0) {
    abort_ssid(
      c(
        "{unsuited} need{?s/} a graph, but {.arg {arg}} holds total effects.",
        i = '{.fn score_effects} scores effects, and so does
             {.code metrics = "effect_cor"} in a comparison.'
      ),
      "effects"
    )
  }
}
