# A benchmark's references and their data sets, validated before a learner runs.

# Each reference is a list of
#   name, seed  which determine its data sets
#   true        a signed_graph, bn.fit, signed_effects or function
#   data        real samples of its nodes, or NULL
#   options     further arguments of compare_networks()
prepare_benchmark_references <- function(true, data, options, seed) {
  if (!rlang::is_dictionaryish(options)) {
    abort_ssid("Each argument in {.arg ...} needs a unique name.", "argument")
  }
  true <- as_named_networks(true, "true", "reference")
  if (is.null(data)) {
    options$keep_degrees <- options[["keep_degrees"]] %||% FALSE
  }
  Map(
    function(name, true, data, regulators) {
      options$regulators <- regulators
      reference <- with_error_context(
        "Can't use the reference {name}.", read_benchmark_reference(true, data)
      )
      c(reference, list(name = name, seed = seed, options = options))
    },
    names(true), true, read_samples_by_reference(data, names(true)),
    expand_by_reference(options[["regulators"]], names(true), "regulators")
  )
}

read_benchmark_reference <- function(true, data) {
  if (is.null(data) && is_effects(true)) {
    abort_ssid(
      "Data cannot be simulated from an experiment. Pass {.arg data}.",
      "argument"
    )
  }
  if (is.null(data) && (is.function(true) || inherits(true, "bn.fit"))) {
    return(list(true = true, data = NULL))
  }
  if (is.function(true)) {
    abort_ssid(
      "A function in {.arg true} generates its own data, so {.arg data} must be
       NULL.",
      "argument"
    )
  }
  true <- read_reference(true)
  if (!is.null(data)) {
    is_node <- colnames(data) %in% true$nodes
    if (!any(is_node)) {
      abort_ssid(
        "No column name of {.arg data} is a node name of {.arg true}. Samples
         must be in rows.",
        "data"
      )
    }
    data <- as_sample_frame(data)[is_node]
  }
  list(true = true, data = data)
}

as_sample_frame <- function(data) {
  if (!is.data.frame(data) && !is.matrix(data)) {
    abort_ssid(
      "{.arg data} must be a data frame or a matrix, not
       {.obj_type_friendly {data}}.",
      "data"
    )
  }
  validate_node_names(colnames(data) %||% character(ncol(data)))
  as.data.frame(data)
}

resolve_sample_sizes <- function(sample_sizes, references) {
  row_count <- min(unlist(lapply(references, \(x) nrow(x$data))), Inf)
  sample_sizes <- sample_sizes %||%
    if (is.finite(row_count)) ceiling(0.8 * row_count) else 1000
  max_size <- min(row_count, .Machine$integer.max)
  if (length(sample_sizes) == 0 ||
        !rlang::is_integerish(sample_sizes, finite = TRUE) ||
        !is.numeric(sample_sizes) ||
        any(sample_sizes < 2 | sample_sizes > max_size)) {
    abort_ssid(
      "{.arg sample_sizes} must be whole numbers from 2 to
       {format_count(max_size)}.",
      "argument"
    )
  }
  sort(unique(as.integer(sample_sizes)))
}

# Scores the empty network on one data set of each reference, which raises the
# errors in references and options. Returns `references` with default metrics.
validate_scoring <- function(references, sample_size) {
  for_reference <- function(reference, code) {
    with_error_context("Can't use the reference {reference$name}.", code)
  }
  datasets <- lapply(references, function(reference) {
    row_count <- nrow(reference$data) %||% sample_size
    for_reference(reference, draw_dataset(reference, row_count, 1))
  })
  metrics <- choose_benchmark_metrics(lapply(datasets, `[[`, "truth"))
  Map(function(reference, dataset) {
    options <- reference$options
    options$metrics <- options[["metrics"]] %||% metrics
    for_reference(reference, score_empty_network(dataset, options))
    replace(reference, "options", list(options))
  }, references, datasets)
}

# NULL selects the default of compare_networks().
choose_benchmark_metrics <- function(truths) {
  if (any(vapply(truths, is_effects, NA))) {
    return(NULL)
  }
  if (any(vapply(truths, is_cyclic_graph, NA))) {
    c(
      "effect_cor", "precision", "recall", "F1", "MCC", "signed_F1",
      "skeleton_F1", "arrowhead_F1", "AUPRC", "AUROC", "early_precision"
    )
  }
}

# One run's `data` with shuffled columns, its `truth`, and its `seed`.
draw_dataset <- function(reference, sample_size, replicate) {
  seed <- derive_seed(reference$seed, reference$name, replicate, sample_size)
  true <- reference$true
  dataset <- with_fixed_rng(seed, if (is.function(true)) {
    read_generated_dataset(true(sample_size), sample_size)
  } else if (is.null(reference$data)) {
    simulate_data(true, sample_size, seed = seed)
  } else {
    rows <- sort(sample.int(nrow(reference$data), sample_size))
    list(data = reference$data[rows, , drop = FALSE], truth = true)
  })
  columns <- sort(names(dataset$data), method = "radix")
  columns <- with_fixed_rng(derive_seed(seed, "columns"), sample(columns))
  list(data = dataset$data[columns], truth = dataset$truth, seed = seed)
}

read_generated_dataset <- function(dataset, sample_size) {
  if (!is.list(dataset) || !all(c("data", "truth") %in% names(dataset)) ||
        NROW(dataset$data) != sample_size) {
    abort_ssid(
      "A function in {.arg true} must return {.code list(data = , truth = )},
       with {sample_size} rows in {.field data}.",
      "argument"
    )
  }
  list(
    data = as_sample_frame(dataset$data),
    truth = read_graph_argument(dataset$truth, "truth")
  )
}

# A polynomial hash of whole numbers and names. rlang::hash() may change between
# its versions, which would change the results for a given `seed`.
derive_seed <- function(...) {
  parts <- lapply(list(...), \(x) if (is.numeric(x)) as.integer(x) else x)
  bytes <- as.integer(charToRaw(enc2utf8(paste(parts, collapse = "\n"))))
  Reduce(\(hash, byte) (hash * 65599 + byte) %% .Machine$integer.max, bytes, 0)
}
