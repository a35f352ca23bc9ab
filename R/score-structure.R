#' Structural Hamming distance
#'
#' The number of pairs of nodes that two graphs join differently. Signs are
#' ignored.
#'
#' Observational data cannot determine the direction of some edges. As in the
#' paper, each graph is first replaced by its CPDAG, in which those edges are
#' undirected, so reversing one costs nothing. The result equals
#' `bnlearn::shd()`, except in two cases:
#'
#' * In a conditional Gaussian network, bnlearn keeps arcs from discrete to
#'   continuous nodes directed. `SHD()` ignores node types. To get bnlearn's
#'   value, apply `bnlearn::cpdag()` to both networks and pass `cpdag = FALSE`.
#' * A partially directed graph with no consistent DAG extension, as PC may
#'   return, keeps its v-structures and the arcs that Meek's rules imply. An
#'   edge that the rules orient both ways stays undirected, whereas bnlearn
#'   picks a direction.
#'
#' @inheritParams sSID
#' @param true,estimate DAGs or partially directed graphs: see [sSID-input].
#' @param cpdag `FALSE` compares the edges as given.
#' @param interventions,outcomes Count only edges, in either direction, between
#'   these two sets of nodes.
#' @param normalize Whether to divide by the number of scored unordered pairs.
#' @returns One number.
#' @examples
#' chain <- data.frame(from = c("A", "B"), to = c("B", "C"))
#' reversed <- data.frame(from = c("C", "B"), to = c("B", "A"))
#' SHD(chain, reversed)
#' SHD(chain, reversed, cpdag = FALSE)
#' @export
SHD <- function(true, estimate, cpdag = TRUE, ..., interventions = NULL,
                outcomes = NULL, nodes = c("same", "union", "common"),
                normalize = FALSE) {
  check_no_dots(...)
  compute_score(
    "SHD", true, estimate,
    cpdag = cpdag, normalize = normalize, interventions = interventions,
    outcomes = outcomes, nodes = nodes
  )
}

#' Adjustment identification distances
#'
#' The number of ordered pairs of genes for which the estimate implies an
#' adjustment set that is invalid in the reference, as in the gadjid package.
#' [sSID-metrics] explains adjustment. Signs are ignored.
#'
#' The undirected edges of a CPDAG leave some effects unidentifiable. An effect
#' that only one of the two graphs identifies is an error too.
#'
#' @inheritParams sSID
#' @param true,estimate DAGs or CPDAGs: see [sSID-input].
#' @param type The adjustment set. `"parent"` takes the perturbed gene's
#'   parents, which for two DAGs gives [SID()]. `"ancestor"` takes its
#'   ancestors, and so tests only the causal order. `"oset"` takes the optimal
#'   set, which gives the most precise estimate for each pair.
#' @returns One number.
#' @references Henckel, L., Würtzen, T. and Weichwald, S. (2024). Adjustment
#'   identification distance: a gadjid for causal structure learning.
#'   \doi{10.48550/arXiv.2402.08616}
#' @examples
#' chain <- rbind(c(0, 1, 0), c(0, 0, 1), c(0, 0, 0))
#' its_cpdag <- chain + t(chain)
#' AID(chain, t(chain), type = "ancestor")
#' AID(chain, its_cpdag)
#' AID(its_cpdag, its_cpdag, type = "oset")
#' @export
AID <- function(true, estimate, type = c("parent", "ancestor", "oset"), ...,
                interventions = NULL, outcomes = NULL,
                nodes = c("same", "union", "common"), normalize = FALSE) {
  check_no_dots(...)
  type <- match_choice(type, c("parent", "ancestor", "oset"))
  compute_score(
    paste0(type, "_AID"), true, estimate,
    normalize = normalize, interventions = interventions, outcomes = outcomes,
    nodes = nodes
  )
}
