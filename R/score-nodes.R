#' @rdname score_pairs
#' @export
score_nodes <- function(true, estimate, ..., by = c("intervention", "outcome"),
                        lambda = 0.5, data = NULL,
                        metrics = c("SID", "sSID", "wsSID"),
                        sign_pairs = c("sid_correct", "all"),
                        interventions = NULL, outcomes = NULL,
                        nodes = c("same", "union", "common"),
                        normalize = FALSE) {
  check_no_dots(...)
  by <- match_choice(by, c("intervention", "outcome"))
  check_proportion(lambda)
  check_flag(normalize)
  metrics <- match_choices(metrics, list_pair_metrics())
  count_flags <- get_count_flags(metrics, sign_pairs)
  scoring <- new_scoring_options(
    metrics,
    interventions = interventions, outcomes = outcomes, nodes = nodes
  )
  pair <- prepare_pair(true, estimate, scoring, data)
  by_outcome <- by == "outcome"
  tally <- rs_score_nodes(
    pair, count_flags, by_outcome, get_execution_options()
  )
  tally <- unwrap_rust_result(tally, pair$nodes)
  tally <- lapply(tally, `/`, get_metric_divisor("SID", pair, normalize))
  columns <- c(
    list(node = get_node_ids(pair)),
    evaluate_metrics(tally, metrics, lambda[[1]]),
    tally[get_sign_terms(metrics)]
  )
  rows <- (if (by_outcome) pair$targets else pair$sources) %||%
    seq_len(pair$size)
  rows <- rows[order(-columns[[select_default_metric(metrics)]][rows], rows)]
  new_result(lapply(columns, `[`, rows), "ssid_nodes", by = by)
}
