# Queries of the metric table.

filter_metrics <- function(predicate) {
  names(Filter(predicate, metric_table))
}

list_metrics <- function() {
  names(metric_table)
}

# Sums over ordered pairs, which can be broken down by pair, node or edge.
list_pair_metrics <- function() {
  filter_metrics(\(metric) metric$kernel == "tally")
}

# The metrics in which lambda weighs sign against structure.
list_lambda_metrics <- function() {
  filter_metrics(\(metric) metric$has_lambda)
}

# The default `rank_by`.
select_default_metric <- function(metrics) {
  if ("sSID" %in% metrics) "sSID" else metrics[1]
}

# The metrics that a result has, or else the first, for an error to name.
find_metric_columns <- function(x, metrics = list_metrics()) {
  present <- intersect(metrics, names(x))
  if (length(present) > 0) present else metrics[1]
}

get_metric_field <- function(metrics, field) {
  # A plain score asks for one metric many times, and lapply() is slow for that.
  if (length(metrics) == 1) {
    return(metric_table[[metrics]][[field]])
  }
  unlist(lapply(metric_table[metrics], `[[`, field), use.names = FALSE)
}

needs_signs <- function(metrics) {
  get_metric_field(metrics, "needs_signs")
}

accepts_only <- function(metrics, graph_kinds) {
  get_metric_field(metrics, "accepts") %in% graph_kinds
}

split_by_kernel <- function(metrics) {
  unname(
    split(metrics, as_appearance_factor(get_metric_field(metrics, "kernel")))
  )
}

# The count that lambda weighs against SID, named by its metric.
get_sign_terms <- function(metrics = list_metrics()) {
  signed <- metric_table[intersect(metrics, list_lambda_metrics())]
  vapply(signed, \(metric) setdiff(metric$counts, "sid"), "")
}

# `counts` may have one row or many.
evaluate_metric <- function(counts, metric, lambda) {
  metric <- metric_table[[metric]]
  arguments <- counts[metric$counts]
  if (metric$has_lambda) {
    arguments$lambda <- lambda
  }
  do.call(metric$formula, arguments)
}

evaluate_metrics <- function(counts, metrics, lambda) {
  lapply(
    stats::setNames(nm = metrics), evaluate_metric, counts = counts, lambda
  )
}

# The coefficient of each count in a metric that sums over pairs.
get_metric_coefficients <- function(metric, lambda) {
  counts <- c("sid", "sign_errors", "polarity_gap")
  ones <- lapply(stats::setNames(nm = counts), \(count) 1 * (counts == count))
  stats::setNames(evaluate_metric(ones, metric, lambda), counts)
}

# The distance of each of `scores` from the perfect score.
compute_loss <- function(scores, metric) {
  abs(scores - metric_table[[metric]]$perfect)
}

get_metric_divisor <- function(metric, pair, normalize) {
  divisor <- metric_table[[metric]]$divisor
  if (!normalize || divisor == "none") {
    return(1)
  }
  count <- unwrap_rust_result(rs_count_scored_pairs(pair, divisor == "ordered"))
  if (count == 0) {
    abort_ssid("There is no pair of nodes to normalise by.", "argument")
  }
  count
}

# The flags that tell the breakdown kernels which counts `metrics` need.
get_count_flags <- function(metrics, sign_pairs = "sid_correct") {
  counts <- get_metric_field(metrics, "counts")
  c(
    any(c("sign_errors", "signs_judged") %in% counts),
    "polarity_gap" %in% counts,
    match_choice(sign_pairs, c("sid_correct", "all")) == "all"
  )
}
