#' Which edges should be fixed first?
#'
#' Tries single edits of the estimate, and reports how each would change the
#' score:
#'
#' * `"drop"` removes an edge.
#' * `"flip"` negates an edge's weight, unless that is unknown or 0.
#' * `"reverse"` reverses an edge, which keeps its weight.
#' * `"add"` copies a missing edge and its weight from the reference.
#'
#' @details
#' Edits that would create a cycle are omitted, and nothing is refitted after an
#' edit. The changes are not additive, so call the function again after each
#' edit. Dropping a false edge can worsen the score, because it may substitute
#' for a regulator that two genes share.
#'
#' For sSID and SID, a few thousand edges take under a second. The time grows
#' faster than the number of edges, mostly for reversals. wsSID takes several
#' times as long. If the estimate has a path of over 64 edges, or about 10^15
#' paths between two genes, each edit can take nearly as long as [wsSID()].
#' Fewer `interventions` or `edits` save time.
#'
#' @inheritParams sSID
#' @param metric The score to change. `"SID"` needs no signs, and tries no
#'   flips.
#' @param edits The kinds of edit to try. By default, all.
#' @returns A data frame with one row for each edit, the most helpful first. Its
#'   columns are:
#'
#'   * `from` and `to`: the edge, as it points before the edit.
#'   * `edit`: the kind of edit.
#'   * `change`: the score after the edit minus the score before it. A negative
#'     change is an improvement.
#'   * `weight`: the edge's weight before the edit, or the weight with which it
#'     is added.
#'   * `status`: how the edge compares with the reference, as in
#'     [plot_overlay()].
#' @seealso [plot()][sSID-plots]
#' @examples
#' reference <- data.frame(
#'   from = c("A", "B", "C"), to = c("B", "C", "D"), sign = c(-1, 1, 1)
#' )
#' estimate <- data.frame(
#'   from = c("A", "B", "D"), to = c("B", "C", "C"), sign = 1
#' )
#' score_edges(reference, estimate)
#' @export
score_edges <- function(true, estimate, ...,
                        metric = c("sSID", "wsSID", "SID"),
                        edits = c("drop", "flip", "reverse", "add"),
                        lambda = 0.5, data = NULL,
                        sign_pairs = c("sid_correct", "all"),
                        interventions = NULL, outcomes = NULL,
                        nodes = c("same", "union", "common"),
                        normalize = FALSE) {
  check_no_dots(...)
  metric <- match_choice(metric, c("sSID", "wsSID", "SID"))
  edits <- match_choices(edits, edit_kinds)
  check_proportion(lambda)
  check_flag(normalize)
  count_flags <- get_count_flags(metric, sign_pairs)
  scoring <- new_scoring_options(
    metric,
    interventions = interventions, outcomes = outcomes, nodes = nodes
  )
  pair <- prepare_pair(true, estimate, scoring, data)
  divisor <- get_metric_divisor(metric, pair, normalize)
  kinds <- setdiff(edits, if (metric == "SID") "flip")
  candidates <- list_candidate_edits(pair, kinds)
  # Edits in one chunk share most of their work.
  changes <- run_tasks(
    candidates[c("from", "to", "edit")], score_edit_chunk,
    list(pair = pair, count_flags = count_flags), "Trying edits",
    min_chunk_size = 2^15
  )
  change <- compute_score_change(changes, metric, lambda[[1]]) / divisor
  labels <- get_node_ids(pair)
  columns <- list(
    from = labels[candidates$from], to = labels[candidates$to],
    edit = candidates$edit, change = change, weight = candidates$weight,
    status = candidates$status
  )
  rows <- order(
    signif(change, 12), candidates$from, candidates$to,
    match(candidates$edit, edit_kinds)
  )
  rows <- rows[changes$is_acyclic[rows]]
  new_result(lapply(columns, `[`, rows), "ssid_edges", metric = metric)
}

score_edit_chunk <- function(edits, job) {
  result <- rs_score_edits(
    job$pair, job$count_flags, edits, get_execution_options()
  )
  result <- unwrap_rust_result(result, job$pair$nodes)
  c(result$tally, result["is_acyclic"])
}

# A gain in structure and an equal loss in sign make 0, however they round.
compute_score_change <- function(changes, metric, lambda) {
  change <- evaluate_metric(changes, metric, lambda)
  size <- evaluate_metric(lapply(changes, abs), metric, lambda)
  replace(change, abs(change) <= 1e-13 * size, 0)
}
