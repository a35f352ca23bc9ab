#' Does a network predict how genes respond?
#'
#' Compares the effects that an estimate [predicts][predict_effects] with those
#' that an experiment measured or a reference network predicts. Either network
#' may have cycles. This goes beyond Sato et al. (2025), whose scores need two
#' DAGs.
#'
#' An *effect* is 1 if raising one gene raises another, -1 if it lowers it, and
#' 0 otherwise. Every pair of different genes is scored, unless its true effect
#' is untested or unknown. An unknown direction in the estimate counts as 0.
#'
#' Unlike [sSID()], this judges the sign of every predicted effect. It does not
#' distinguish direct effects from indirect ones.
#'
#' Paths may run through genes that an experiment neither perturbed nor
#' measured. If the experiment has genes that the network lacks,
#' `nodes = "common"` leaves them out, and `"union"` counts their effects as
#' missed.
#'
#' @inheritParams sSID
#' @inheritParams predict_effects
#' @param true An experiment from [as_effects()], or a network: see
#'   [sSID-input].
#' @param estimate The network to judge, or effects from [predict_effects()] or
#'   [as_effects()].
#' @param by `"total"` for one row, or `"intervention"` for a row for each
#'   perturbed gene.
#' @returns A data frame with these columns:
#'
#'   | Column | Meaning |
#'   |---|---|
#'   | `pairs` | The pairs of genes that were scored. |
#'   | `effects` | Those with a true effect, up or down. |
#'   | `predicted` | Those for which the estimate predicts an effect. |
#'   | `right` | True effects that are predicted in the right direction. |
#'   | `opposite` | True effects that are predicted in the wrong direction. |
#'   | `precision` | `right / predicted` |
#'   | `recall` | `right / effects` |
#'   | `sign_accuracy` | `right / (right + opposite)` |
#'   | `effect_cor` | Pearson's correlation of true and predicted effects. |
#'
#'   A ratio with a divisor of 0 is `NA`. `effect_cor` is 1 for a perfect
#'   estimate, about 0 for a guess, and 0 if either side is constant.
#'
#'   With `by = "intervention"`, the column `node` names the perturbed gene. The
#'   gene with the most pairs wrong comes first.
#' @seealso [plot()][sSID-plots], [compare_networks()] for a test against
#'   chance, and `vignette("experiments")`.
#' @examples
#' path <- function(file) system.file("extdata", file, package = "sSID")
#' network <- read_network(path("dream4_network.tsv"))
#' knockouts <- as_effects(path("dream4_knockouts.tsv.gz"), "knockout", 4)
#'
#' score_effects(knockouts, network)
#' score_effects(knockouts, network, max_length = 2)
#' head(score_effects(knockouts, network, by = "intervention"))
#' @export
score_effects <- function(true, estimate, ..., by = c("total", "intervention"),
                          data = NULL, paths = NULL, max_length = Inf,
                          interventions = NULL, outcomes = NULL,
                          nodes = c("same", "union", "common")) {
  check_no_dots(...)
  by_source <- match_choice(by, c("total", "intervention")) == "intervention"
  scoring <- new_scoring_options(
    "effect_cor",
    interventions = interventions, outcomes = outcomes, nodes = nodes,
    path_rule = new_path_rule(paths, max_length)
  )
  pair <- prepare_pair(read_reference(true), estimate, scoring, data)
  counts <- count_effects(pair, by_source)
  columns <- compute_effect_columns(counts)
  if (!by_source) {
    return(new_result(columns, "ssid_effects", total = counts))
  }
  error_counts <- counts$effects + counts$predicted - 2 * counts$right -
    counts$opposite
  rows <- order(-error_counts, -counts$effects)
  rows <- rows[counts$pairs[rows] > 0]
  columns <- c(list(node = get_node_ids(pair)[counts$source]), columns)
  new_result(lapply(columns, `[`, rows), "ssid_effects")
}

# The counts of a pair, in all or for each perturbed node in `source`.
count_effects <- function(pair, by_source) {
  result <- rs_count_effects(pair, by_source, get_execution_options())
  result <- unwrap_rust_result(result, pair$nodes)
  if (sum(result$counts$pairs) == 0) {
    abort_no_tested_pairs()
  }
  c(result$counts, list(source = result$sources))
}

compute_effect_columns <- function(counts) {
  divide_right <- \(total) ifelse(total > 0, counts$right / total, NA_real_)
  c(
    counts[c("pairs", "effects", "predicted", "right", "opposite")],
    list(
      precision = divide_right(counts$predicted),
      recall = divide_right(counts$effects),
      sign_accuracy = divide_right(counts$right + counts$opposite),
      effect_cor = evaluate_metric(counts, "effect_cor")
    )
  )
}
