#' Which pairs and genes carry the error?
#'
#' `score_pairs()` splits the scores among pairs of genes: an intervention on
#' `from`, and its total effect on `to`. `score_nodes()` sums them by gene. Each
#' metric's column adds up to its score.
#'
#' @details
#' A pair's `reason` is the first of these that applies. [sSID-metrics] defines
#' the terms.
#'
#' * `"wrong structure"`: the pair is a SID error.
#' * `"opposite sign"`: the two effects have opposite signs.
#' * `"missed effect"`: the reference has an effect, and the estimate has none.
#' * `"unknown sign"`: only the reference gives the effect a known sign.
#' * `"false effect"`: the estimate has an effect, and the reference has none.
#'   Only wsSID charges for this.
#' * `"path balance"`: the polarities differ. Only wsSID charges for this.
#' * `"correct"`: the pair adds nothing to any of the `metrics`.
#'
#' @inheritParams sSID
#' @param metrics Any of `"SID"`, `"sSID"` and `"wsSID"`. `"SID"` needs no
#'   signs, and `"wsSID"` takes most of the time.
#' @param every_pair Whether to list the correct pairs too.
#' @param max_rows The maximum number of rows. Each takes 60 bytes, and twice
#'   that while the table is built.
#' @param by Which gene of a pair gets its cost. By `"intervention"`, a high SID
#'   means that the gene's regulators are wrong. `"outcome"` shows whose
#'   responses are predicted worst.
#' @returns A data frame with a column for each of `metrics`.
#'
#'   `score_pairs()` has a row for each pair, with `from`, `to`, `reason` and
#'   `sid_error`. `sign_error` (for sSID) and `polarity_gap` (for wsSID) are
#'   what the pair is charged for its sign. `true_sign` and `estimate_sign` are
#'   its effect in each network: 1, -1, 0 or `NA`.
#'
#'   `score_nodes()` has a row for each `node`, with the sums `sign_errors` and
#'   `polarity_gap`. The worst gene comes first, by sSID if computed and
#'   otherwise by the first score.
#' @seealso [score_edges()], [plot()][sSID-plots]
#' @examples
#' reference <- data.frame(
#'   from = c("A", "B", "C"), to = c("B", "C", "D"), sign = c(-1, 1, 1)
#' )
#' estimate <- data.frame(
#'   from = c("A", "B", "D"), to = c("B", "C", "C"), sign = 1
#' )
#' pairs <- score_pairs(reference, estimate)
#' pairs
#' sum(pairs$sSID) == sSID(reference, estimate)
#' score_nodes(reference, estimate)
#' @export
#' @order 1
score_pairs <- function(true, estimate, ..., lambda = 0.5, data = NULL,
                        metrics = c("sSID", "wsSID"),
                        every_pair = FALSE, max_rows = 1e7,
                        sign_pairs = c("sid_correct", "all"),
                        interventions = NULL, outcomes = NULL,
                        nodes = c("same", "union", "common"),
                        normalize = FALSE) {
  check_no_dots(...)
  check_proportion(lambda)
  check_flag(every_pair)
  check_count(max_rows, max = limits$table_rows)
  check_flag(normalize)
  metrics <- match_choices(metrics, list_pair_metrics())
  count_flags <- get_count_flags(metrics, sign_pairs)
  scoring <- new_scoring_options(
    metrics,
    interventions = interventions, outcomes = outcomes, nodes = nodes
  )
  pair <- prepare_pair(true, estimate, scoring, data)
  listed <- list_scored_pairs(pair, count_flags, every_pair, max_rows)
  tally <- list(
    sid = listed$sid_error, sign_errors = listed$sign_error,
    polarity_gap = listed$polarity_gap
  )
  costs <- evaluate_metrics(tally, metrics, lambda[[1]])
  costs <- lapply(costs, `/`, get_metric_divisor("SID", pair, normalize))
  labels <- get_node_ids(pair)
  ends <- list(from = labels[listed$from], to = labels[listed$to])
  reason <- list(reason = classify_pair_errors(listed, metrics))
  new_result(
    c(ends, reason, listed[get_pair_column_names(metrics)], costs), "ssid_pairs"
  )
}

get_pair_column_names <- function(metrics) {
  terms <- get_sign_terms(metrics)
  c(
    "sid_error", if ("sign_errors" %in% terms) "sign_error",
    if ("polarity_gap" %in% terms) "polarity_gap",
    if (length(terms) > 0) c("true_sign", "estimate_sign")
  )
}

list_scored_pairs <- function(pair, count_flags, every_pair, max_rows) {
  limit <- as.integer(max_rows)
  listed <- rs_list_pairs(
    pair, count_flags, every_pair, limit, get_execution_options()
  )
  if (identical(listed$kind, "too_large")) {
    abort_ssid(
      c(
        "The table would have more than {format_count(max_rows)} rows.",
        i = "Choose some {.arg interventions} or {.arg outcomes}:
             {.fn score_nodes} shows which carry the error.",
        i = "Or raise {.arg max_rows}, up to {format_count(limits$table_rows)}."
      ),
      "too_large"
    )
  }
  unwrap_rust_result(listed, pair$nodes)
}

reasons <- c(
  "wrong structure", "opposite sign", "missed effect", "unknown sign",
  "false effect", "path balance", "correct"
)

# Later assignments take precedence.
classify_pair_errors <- function(listed, metrics) {
  get_code <- function(reason) match(reason, reasons)
  codes <- rlang::rep_along(listed$from, get_code("correct"))
  gap_rows <- which(listed$polarity_gap > 0)
  is_false <- listed$true_sign[gap_rows] == 0 &
    listed$estimate_sign[gap_rows] != 0
  codes[gap_rows] <- get_code("path balance")
  codes[gap_rows[is_false]] <- get_code("false effect")
  sign_error_rows <- which(listed$sign_error)
  if (!"sign_errors" %in% get_sign_terms(metrics)) {
    sign_error_rows <- intersect(sign_error_rows, gap_rows)
  }
  sign_codes <- get_code(c("opposite sign", "missed effect", "unknown sign"))
  codes[sign_error_rows] <- sign_codes[
    match(abs(listed$estimate_sign[sign_error_rows]), c(1L, 0L, NA))
  ]
  codes[listed$sid_error] <- get_code("wrong structure")
  structure(codes, levels = reasons, class = "factor")
}
