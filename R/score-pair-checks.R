# Checks for aligned pairs whose score would be meaningless or misleading.

# Names that differ only in case, and an estimate that seems to be transposed.
check_plausible <- function(pair, sides = c("true", "estimate")) {
  is_graph <- !c(
    true = is_effects(pair$true), estimate = is_effects(pair$estimate)
  )
  collisions <- find_case_collisions(pair$nodes)
  for (side in sides[is_graph[sides]]) {
    check_case_collisions(
      pair[[side]], paste0("`", side, "`"), collisions = collisions
    )
  }
  # A learner's own object cannot have been read transposed.
  if (all(is_graph) && !isTRUE(pair$estimate[["learned"]])) {
    check_orientation(pair)
  }
}

check_has_pairs <- function(pair, rule) {
  if (is.null(pair$sources) && is.null(pair$targets)) {
    return(invisible())
  }
  all_indices <- seq_len(pair$size)
  ends <- unique(
    c(pair$sources %||% all_indices, pair$targets %||% all_indices)
  )
  if (length(ends) < 2) {
    abort_ssid(
      c(
        "There is no pair of nodes to score: only
         {get_node_labels(pair$nodes, ends)} is left.",
        i = if (rule != "common") {
          "Give {.arg interventions} or {.arg outcomes} another node."
        } else {
          'With {.code nodes = "common"}, both nodes of a pair must be in both
           graphs. Are their names spelt alike?'
        }
      ),
      "no_pairs"
    )
  }
}

# The approximate number of edges sampled to check a large graph's orientation.
orientation_sample_size <- 2000L

check_orientation <- function(pair) {
  graphs <- pair[c("true", "estimate")]
  step <- max(length(pair$true$from), length(pair$estimate$from)) %/%
    orientation_sample_size
  if (step > 1) {
    graphs <- lapply(graphs, function(graph) {
      indices <- rs_sample_edges(graph$from, graph$to, step)
      subset_edges(graph, unwrap_rust_result(indices))
    })
  }
  counts <- unwrap_rust_result(
    rs_compare_edges(graphs, "any", get_execution_options())
  )
  shared_count <- counts$shared
  reversed_count <- counts$reversed
  if (reversed_count < max(3, 4 * shared_count)) {
    return(invisible())
  }
  # A binomial test against orienting each edge at random.
  is_significant <- stats::pbinom(
    shared_count, shared_count + reversed_count, 0.5
  ) < 0.001
  if (is_significant || reversed_count >= 0.75 * length(graphs$estimate$from)) {
    percentage <- round(100 * reversed_count / (shared_count + reversed_count))
    rlang::warn(
      paste0(
        "`estimate` matches `true` far better transposed: ", percentage,
        "% of the edges that they share run the other way."
      ),
      c("ssid_transposed", "ssid_warning"),
      body = transposed_advice, use_cli_format = TRUE
    )
  }
}

transposed_advice <- c(
  i = paste(
    "Python's lingam, for one, puts the targets in a matrix's rows. Read such",
    "a graph with `as_signed_graph(x, transpose = TRUE)`."
  ),
  i = paste(
    "A pcalg <amat> that you have transposed yourself needs",
    "`transpose = FALSE`."
  )
)
