#' Signed structural intervention distances
#'
#' `SID()` counts the ordered pairs of genes whose intervention effect the
#' estimate's structure gets wrong. `sSID()` also counts effects of the wrong
#' sign, and `wsSID()` instead adds the error in the balance of activating and
#' inhibiting paths. Lower is better, and 0 is perfect. [sSID-metrics] has the
#' formulas and their properties.
#'
#' These scores need two DAGs, and depend on a network's density as much as on
#' its accuracy. [compare_networks()] corrects for that, and also takes
#' estimates with undirected edges or cycles.
#'
#' @param true,estimate The reference DAG and the estimated DAG, as any input in
#'   [sSID-input].
#' @param lambda The weight of sign against structure, from 0 to 1.
#' @param data Samples for fitting missing signs: see [fit_signs()].
#' @param ... Must be empty.
#' @param sign_pairs Which pairs are charged for their sign: see [sSID-metrics].
#' @param interventions,outcomes The perturbed and the responding genes to
#'   score. By default, all.
#' @param nodes How to treat different node sets: see [sSID-input].
#' @param normalize Whether to divide by the number of scored pairs.
#' @returns One number.
#' @seealso [score_pairs()] locates the errors, and [score_bounds()] bounds the
#'   scores of an equivalence class.
#' @examples
#' # A inhibits B, which activates C.
#' reference <- data.frame(
#'   from = c("A", "B"), to = c("B", "C"), sign = c(-1, 1)
#' )
#' all_activating <- transform(reference, sign = 1)
#'
#' SID(reference, all_activating)
#' sSID(reference, all_activating)
#' wsSID(reference, all_activating)
#' sSID(reference, all_activating, interventions = "B")
#'
#' @examplesIf requireNamespace("bnlearn", quietly = TRUE)
#' samples <- bnlearn::gaussian.test
#' true_dag <- bnlearn::model2network("[A][B][E][G][C|A:B][D|B][F|A:D:E:G]")
#' true_bn <- bnlearn::bn.fit(true_dag, samples)
#' learned <- bnlearn::hc(samples[1:15, ])
#'
#' sSID(true_bn, bnlearn::bn.fit(learned, samples))
#' sSID(true_bn, learned, data = samples)
#' @export
sSID <- function(true, estimate, lambda = 0.5, data = NULL, ...,
                 sign_pairs = c("sid_correct", "all"), interventions = NULL,
                 outcomes = NULL, nodes = c("same", "union", "common"),
                 normalize = FALSE) {
  check_no_dots(...)
  compute_score(
    "sSID", true, estimate, lambda, data,
    sign_pairs = sign_pairs, normalize = normalize,
    interventions = interventions, outcomes = outcomes, nodes = nodes
  )
}

#' @rdname sSID
#' @export
wsSID <- function(true, estimate, lambda = 0.5, data = NULL, ...,
                  sign_pairs = c("sid_correct", "all"), interventions = NULL,
                  outcomes = NULL, nodes = c("same", "union", "common"),
                  normalize = FALSE) {
  check_no_dots(...)
  compute_score(
    "wsSID", true, estimate, lambda, data,
    sign_pairs = sign_pairs, normalize = normalize,
    interventions = interventions, outcomes = outcomes, nodes = nodes
  )
}

#' @rdname sSID
#' @export
SID <- function(true, estimate, ..., interventions = NULL, outcomes = NULL,
                nodes = c("same", "union", "common"), normalize = FALSE) {
  check_no_dots(...)
  compute_score(
    "SID", true, estimate,
    normalize = normalize, interventions = interventions, outcomes = outcomes,
    nodes = nodes
  )
}
