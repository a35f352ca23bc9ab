# Other shapes of graph, and estimates that are nearly correct.

nearly_empty <- list(
  true = sample_uniform_dag(2000, 20000),
  estimate = sample_uniform_dag(2000, 20)
)

print_table("Other shapes, against gadjid's SID", list(
  compare_with_gadjid(
    "Scale-free, 3,000 nodes, unrelated",
    sample_unrelated_pair(sample_scale_free_dag, 3000, 3)
  ),
  compare_with_gadjid(
    "Scale-free, 3,000 nodes, lacks 10%",
    sample_thinned_pair(sample_scale_free_dag(3000, 3))
  ),
  compare_with_gadjid(
    "200 regulators of 5,000 genes, lacks 10%",
    sample_thinned_pair(sample_regulatory_dag(5000, 200, 40000))
  ),
  compare_with_gadjid(
    "Chain of 3,000, lacks 1%",
    sample_thinned_pair(sample_banded_dag(3000, 1), 0.01)
  ),
  compare_with_gadjid(
    "Braid of 1,000 (two parents each), reweighted",
    sample_thinned_pair(sample_banded_dag(1000, 2), 0)
  ),
  compare_with_gadjid(
    "The same with weights of 1 and -1",
    sample_thinned_pair(
      sample_banded_dag(1000, 2, sample_signs), 0, sample_signs
    )
  ),
  compare_with_gadjid(
    "500 nodes, 30% density, weights of 1 and -1, lacks 0.1%",
    sample_thinned_pair(
      sample_uniform_dag(500, 37425, sample_signs), 0.001, sample_signs
    ), c(1, 1, 8)
  ),
  compare_with_gadjid(
    "4,000 nodes, 40,000 edges, lacks 1%",
    sample_thinned_pair(sample_uniform_dag(4000, 40000), 0.01), c(1, 50, 10)
  ),
  compare_with_gadjid("2,000 nodes, 20,000 edges against 20", nearly_empty)
))

measure_edits <- function(label, pair, metric, target) {
  calls <- list(
    function() match.fun(metric)(pair$true, pair$estimate),
    function() score_edges(pair$true, pair$estimate, metric = metric)
  )
  # The untimed first calls warm both up.
  edit_count <- nrow(lapply(calls, \(call) call())[[2]])
  times <- vapply(calls, measure_seconds, 0, budget = 3)
  ratio <- times[2] / times[1]
  c(
    Graphs = label, Edits = edit_count, "score_edges()" = format_time(times[2]),
    "In calls of the metric" = paste0(
      round(ratio), if (ratio > target) paste0(" **target ", target, "**")
    )
  )
}

report_edits <- function(metric, node_count, edge_count, target) {
  pairs <- list(
    "Lacks 10%" = sample_thinned_pair(
      sample_uniform_dag(node_count, edge_count)
    ),
    "Lacks 1%" = sample_thinned_pair(
      sample_uniform_dag(node_count, edge_count), 0.01
    ),
    Unrelated = sample_unrelated_pair(
      sample_uniform_dag, node_count, edge_count
    )
  )
  print_table(
    sprintf(
      "Every edit of %d nodes and %d edges, for %s",
      node_count, edge_count, metric
    ),
    Map(measure_edits, names(pairs), pairs, metric, target)
  )
}

report_edits("sSID", 1000, 7000, target = 100)
report_edits("wsSID", 500, 2000, target = 300)
report_edits("wsSID", 500, 3500, target = 300)
