# The graphs that each kernel scores for an estimate: itself or its completions,
# with signs.

# The pair for `metrics`, which share a kernel. `forms` is from
# prepare_estimate().
prepare_kernel_pair <- function(forms, metrics, reference, scoring, data) {
  accepts <- metric_table[[metrics[1]]]$accepts
  graph <- if (accepts %in% c("dag", "acyclic")) forms$acyclic else forms$graph
  pair <- replace_estimates(reference$pair, list(graph))
  check_accepts_effects(graph, metrics, "estimate")
  if (is_effects(graph)) {
    return(pair)
  }
  if (accepts == "ranking") {
    return(replace_estimates(pair, list(weigh_by_rank(forms$ranked))))
  }
  is_signed <- any(needs_signs(metrics))
  is_fitted <- is_signed && !is.null(data) &&
    (needs_fit(graph) || isTRUE(graph[["refit"]]))
  if (needs_completion(pair, metrics, is_fitted, scoring)) {
    completion <- memoize(forms$cache, "completion", graph, {
      complete_graph(graph, scoring$seed)
    })
    if (accepts %in% c("directed", "any")) {
      completion <- restore_cut_edges(completion, graph)
    }
    pair <- replace_estimates(pair, completion$graphs)
    pair$completion <- c(completion[-1], list(graph = graph))
  }
  if (is_signed) {
    # Rust fits any further completions, from `samples`.
    pair$estimate <- memoize(forms$cache, "signs", pair$estimate, {
      prepare_graph(pair, "estimate", metrics, data)$estimate
    })
    pair$estimates[[1]] <- pair$estimate
  }
  pair$samples <- if (is_fitted) reference$samples
  pair
}

# The `value` of the operation `name` on `input`, evaluated once for `cache`.
memoize <- function(cache, name, input, value) {
  entry <- Find(\(entry) identical(entry$input, input), cache[[name]])
  if (is.null(entry)) {
    entry <- list(input = input, value = value)
    cache[[name]] <- c(cache[[name]], list(entry))
  }
  entry$value
}

needs_completion <- function(pair, metrics, is_fitted, scoring) {
  switch(metric_table[[metrics[1]]]$accepts,
    dag = TRUE,
    # Only the kernel can tell whether a partly directed graph suits it.
    acyclic = all(pair$estimate$directed) || !is.null(capture_conditions(
      compute_metrics(remove_true_edges(pair), metrics, scoring),
      c("ssid_cycle", "ssid_not_cpdag", "ssid_no_extension")
    )$problem),
    directed = !all(pair$estimate$directed),
    any = is_fitted && !all(pair$estimate$directed)
  )
}

remove_true_edges <- function(pair) {
  pair$true <- remove_edges(pair$true)
  pair
}

# A kernel that accepts cycles needs only the undirected edges oriented.
restore_cut_edges <- function(completion, graph) {
  cut_edges <- subset_edges(graph, completion$cut_index)
  completion$graphs <- lapply(completion$graphs, function(completed) {
    for (field in c("from", "to", "weight", "directed")) {
      completed[[field]] <- c(completed[[field]], cut_edges[[field]])
    }
    completed
  })
  completion$cut_index <- integer()
  completion
}

# The ranking kernel takes finite weights, which are larger for better edges.
weigh_by_rank <- function(graph) {
  graph$weight <- as.double(rank_keys(get_edge_scores(graph)))
  graph
}
