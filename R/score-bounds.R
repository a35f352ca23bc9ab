#' Lowest and highest scores over an equivalence class
#'
#' GES, PC and XGES return a partially directed graph, which stands for many
#' DAGs. `score_bounds()` gives the exact lowest and highest score among them,
#' and `bound_member()` a DAG that reaches a bound.
#'
#' @details
#' The DAGs are the estimate's consistent extensions: they keep its arcs, and
#' orient its other edges without a cycle or a new v-structure. The estimate
#' need not be a CPDAG. If it has no extension, the error names the nodes that
#' prevent one.
#'
#' A node's SID and sSID errors depend only on its parents, so those bounds are
#' found without enumerating the DAGs. Signed bounds are an error if any node's
#' parents are collinear in `data`. wsSID depends on every path, so each DAG is
#' scored. See [sSID-limits] for the sizes.
#'
#' A fitted effect that is 0 within rounding error, as is common with binary
#' data, has no sign. The graph from `bound_member()` records that it was
#' fitted, and so reproduces the bound. A matrix or table made from it may not.
#'
#' @inheritParams sSID
#' @param true,estimate The reference DAG, and a partially directed graph or
#'   DAG: see [sSID-input].
#' @param data Samples to fit each DAG to, as in [fit_signs()]. Without them
#'   only SID is bounded, unless the estimate is one signed DAG.
#' @param whole_class Take every DAG that is Markov equivalent to the estimate,
#'   even those that reverse its arcs.
#' @param max_members The most DAGs to score one by one for wsSID. For a larger
#'   class wsSID is left out, with a message.
#' @param seed A whole number that selects among DAGs that reach a bound.
#' @returns `score_bounds()`: a data frame with the columns `metric`, `lower`
#'   and `upper`. Its attribute `class_size` is the number of DAGs.
#'
#'   `bound_member()`: a `signed_graph`, with the fitted weights if there are
#'   any.
#' @examples
#' chain <- rbind(c(0, -1, 0), c(0, 0, 1), c(0, 0, 0))
#' undirected <- chain != 0 | t(chain) != 0
#' score_bounds(chain, undirected)
#'
#' set.seed(1)
#' a <- rnorm(100)
#' b <- rnorm(100) - a
#' samples <- cbind(a, b, rnorm(100) + b)
#' bounds <- score_bounds(chain, undirected, data = samples)
#' bounds
#' as.data.frame(bound_member(bounds, "sSID", "upper"))
#' @export
score_bounds <- function(true, estimate, data = NULL, ..., lambda = 0.5,
                         whole_class = FALSE, max_members = 10000,
                         sign_pairs = c("sid_correct", "all"),
                         interventions = NULL, outcomes = NULL,
                         nodes = c("same", "union", "common"),
                         normalize = FALSE, seed = 1) {
  check_no_dots(...)
  check_proportion(lambda)
  check_flag(whole_class)
  check_count(max_members, max = limits$listed_members)
  check_flag(normalize)
  check_count(seed, min = -.Machine$integer.max)
  scoring <- new_scoring_options("SID", lambda, sign_pairs)
  check_accepts_effects(true, "SID", "true")
  check_accepts_effects(estimate, "SID", "estimate")
  pair <- align_pair(true, estimate, interventions, outcomes, nodes)
  check_directed(pair$true, "true")
  if (!is.null(data)) {
    pair <- ensure_signs(pair, "true", data)
  }

  is_one_dag <- !whole_class && all(pair$estimate$directed)
  has_own_signs <- has_signs(pair$estimate) && has_signs(pair$true)
  result <- if (is_one_dag && has_own_signs) {
    score_single_dag(pair, scoring)
  } else if (is.null(data)) {
    unsigned <- list_pair_metrics()[!needs_signs(list_pair_metrics())]
    compute_class_bounds(
      pair, unsigned, lambda, whole_class = whole_class, seed = seed
    )
  } else {
    compute_fitted_bounds(
      pair, lambda, data, sign_pairs, whole_class, max_members, seed
    )
  }
  build_bounds_table(result, pair, lambda, normalize)
}

score_single_dag <- function(pair, scoring) {
  pair <- replace_estimates(pair, list(pair$estimate))
  tally <- compute_metrics(pair, list_pair_metrics(), scoring)$counts
  only <- list(tally = tally, graph = pair$estimate)
  both <- list(list(lower = only, upper = only))
  list(members = 1, bounds = rlang::rep_named(list_pair_metrics(), both))
}

compute_fitted_bounds <- function(pair, lambda, data, sign_pairs, whole_class,
                                  max_members, seed) {
  result <- compute_class_bounds(
    pair, list_pair_metrics(), lambda, build_sample_matrix(data, pair$estimate),
    sign_pairs, whole_class, max_members, seed
  )
  if (!all(is.na(pair$estimate$weight))) {
    inform_ssid(
      "Each DAG was fitted to {.arg data}, so the weights of {.arg estimate}
       play no part.",
      "refitted"
    )
  }
  omitted_metrics <- setdiff(list_pair_metrics(), names(result$bounds))
  if (length(omitted_metrics) > 0) {
    inform_ssid(
      "{omitted_metrics} is left out: it needs each of the class's
       {format(result$members, big.mark = get_thousands_separator())} DAGs, and
       {.arg max_members} is {format_count(max_members)}.",
      "no_wssid_bounds"
    )
  }
  result
}

build_bounds_table <- function(result, pair, lambda, normalize) {
  metrics <- names(result$bounds)
  sides <- lapply(c(lower = "lower", upper = "upper"), function(side) {
    lapply(result$bounds, `[[`, side)
  })
  score <- function(member, metric) {
    evaluate_metric(member$tally, metric, lambda) /
      get_metric_divisor(metric, pair, normalize)
  }
  scores <- lapply(sides, \(members) unname(mapply(score, members, metrics)))
  new_result(
    c(list(metric = metrics), scores), "ssid_bounds",
    class_size = result$members, members = lapply(sides, lapply, `[[`, "graph")
  )
}

#' @rdname score_bounds
#' @param bounds A result of `score_bounds()`.
#' @param metric,bound The bound to reach.
#' @export
bound_member <- function(bounds, metric = "SID", bound = c("lower", "upper")) {
  members <- attr(bounds, "members")
  if (!inherits(bounds, "ssid_bounds") || is.null(members)) {
    abort_ssid("{.arg bounds} must come from {.fn score_bounds}.", "argument")
  }
  members <- members[[match_choice(bound, c("lower", "upper"))]]
  members[[match_choice(metric, names(members))]]
}
