#' Which network is best, and does it beat chance?
#'
#' `compare_networks()` scores a list of estimates against one reference or
#' several, and tests each against random relabellings of itself. It stars the
#' highest skill among those that beat chance, as [sSID-chance] explains.
#' `best_networks()` says which estimate wins at every `lambda` from 0 to 1.
#'
#' @section What can be compared:
#' An estimate that is not a DAG stands for several DAGs, its *completions*, and
#' gets their mean score: what you would expect from one taken at random. A
#' metric that accepts the estimate as it is, as F1 accepts cycles, needs no
#' completion. A reference is never completed.
#'
#' * The completions of an **equivalence class**, as from GES, are its members,
#'   or a uniform sample of 100.
#' * **Any other graph with undirected edges or cycles**, as from PC or ARACNe,
#'   has its cycles cut by [break_cycles()]. Its undirected edges are then
#'   oriented along up to 100 random topological orders.
#' * A **ranking** (see [as_ranking()]) is cut at its top `k` edges, as in
#'   [score_curve()].
#' * **Effects**, such as a replicate screen from [as_effects()], are scored by
#'   `effect_cor`.
#'
#' All estimates of a reference are scored on the same pairs. With
#' `nodes = "common"`, these are pairs of the reference's genes that any
#' estimate has.
#'
#' A score that cannot be computed is `NA`, with a warning. An invalid reference
#' or option is an error.
#'
#' @inheritParams sSID
#' @inheritParams predict_effects
#' @param true A network (see [sSID-input]) or an experiment from
#'   [as_effects()], or a named list of such references.
#' @param estimates A named list of networks, each to be scored against every
#'   reference. To give each reference its own estimates, pass a list of such
#'   lists, named as `true` is.
#' @param lambda The weight of sign against structure: one or more numbers from
#'   0 to 1.
#' @param data Samples for fitting missing signs (see [fit_signs()]), or a list
#'   of them named as `true` is.
#' @param metrics Any metrics in [sSID-choosing]. The default is SID, sSID,
#'   wsSID and SHD, or `"effect_cor"` for an experiment.
#' @param rank_by The metric tested against chance: by default sSID if computed,
#'   else the first of `metrics`.
#' @param regulators,keep_degrees The regulators that the learners were given,
#'   and whether relabellings preserve degrees: see [sSID-chance].
#' @param max_length The maximum path length for `effect_cor`. Against an
#'   experiment, the default is the best of 1, 2, 3 and `Inf`, for each network
#'   and each relabelling.
#' @param n The number of relabellings, by default up to 999. `0` omits the
#'   verdict.
#' @param seed A whole number that determines relabellings, completions and
#'   ties.
#' @param k The number of top edges to take from each ranking. The default is
#'   the reference's number of edges, or of effects, among the scored pairs.
#' @param cpdag Whether SHD and `arrowhead_F1` compare equivalence classes.
#' @returns `compare_networks()` returns a data frame with a row for each
#'   reference, `lambda` and estimate. Printing leaves out some of its columns,
#'   and `as.data.frame()` shows them all:
#'
#'   * `reference` and `estimate` are their names, or their positions in an
#'     unnamed list.
#'   * Each of `metrics` has a column. If any estimate is an equivalence class,
#'     columns such as `sSID_lower` and `sSID_upper` have the exact bounds, or
#'     `NA` where these cannot be computed.
#'   * `edges` counts the estimate's scored edges. `TP` and `FP` count those
#'     that the reference has and lacks, and `FN` the edges that were missed. A
#'     reversed edge is both an FP and an FN.
#'   * `P` and `pair_count` count the scored genes and pairs, and
#'     `reference_pair_count` all the reference's pairs.
#'   * `signs_judged` is the share of the true signs that sSID could judge,
#'     because SID calls their pair correct. When it is small, sSID says little
#'     about signs.
#'   * `sign_errors` and `polarity_gap` are the terms that `lambda` weighs in
#'     sSID and wsSID.
#'   * `problem` says why a score is missing.
#'   * `chance`, `skill`, `z_score`, `p_value` and `beats_chance` are the
#'     verdict on `rank_by`, and `groups` is the grouping: `"degrees"`,
#'     `"regulators"` or `"none"`.
#'   * `chance_lower` and `chance_upper` bound the central 95% of the
#'     relabellings' scores, and `draws` is their number. `chance_at_0` and
#'     `chance_at_1` are chance at those two values of `lambda`.
#'   * `empty` is the score of the network without edges.
#'   * `testable` is `FALSE` if not even the truth could beat chance.
#'   * `completion_count` is the number of completions averaged,
#'     `undirected_count` the edges oriented and `cut_count` the edges cut.
#'   * `k` is the number of edges taken from a ranking, and `max_length` the
#'     path length chosen against an experiment, where these apply.
#'
#'   `best_networks()` returns a data frame of `reference`, `metric`,
#'   `estimate`, `lambda_from`, `lambda_to` and `beats_chance`, with a row for
#'   each range of `lambda` in which an estimate wins. Tied estimates each have
#'   a row. Only estimates that beat chance at the nearest computed `lambda` can
#'   win: by skill for `rank_by`, and by raw score for other metrics. If there
#'   are none, the row names the best raw score.
#' @seealso [summary()][summary.ssid_comparison] across references,
#'   [plot()][sSID-plots], and [sSID-limits] for parallel jobs.
#' @examples
#' shipped <- function(file) system.file("extdata", file, package = "sSID")
#' edges <- read.delim(shipped("luad_reference.tsv"))
#' estimates <- list(
#'   half = edges[c(TRUE, FALSE), ],
#'   wrong_signs = transform(edges, sign = -sign),
#'   guess = transform(edges[c(1:6, 9:14), ], to = rev(to))
#' )
#' comparison <- compare_networks(edges, estimates)
#' comparison
#' best_networks(comparison)
#' @export
#' @order 1
compare_networks <- function(true, estimates, ..., lambda = 0.5, data = NULL,
                             metrics = NULL, rank_by = NULL, regulators = NULL,
                             keep_degrees = NULL, n = NULL, seed = 1, k = NULL,
                             cpdag = TRUE,
                             sign_pairs = c("sid_correct", "all"), paths = NULL,
                             max_length = NULL, interventions = NULL,
                             outcomes = NULL,
                             nodes = c("same", "union", "common"),
                             normalize = FALSE) {
  check_no_dots(...)
  check_proportion(lambda, allow_vector = TRUE)
  if (!is.null(k)) {
    check_edge_counts(k)
  }
  references <- as_named_networks(true, "true", "reference")
  names <- names(references)
  map_references <- function(action) {
    Map(function(name, index) {
      with_reference_name(action(index), name, is_network_list(true))
    }, names, seq_along(names))
  }
  references <- map_references(\(index) read_reference(references[[index]]))
  scoring <- new_scoring_options(
    metrics %||% get_default_metrics(references), lambda, sign_pairs, cpdag,
    normalize, interventions, outcomes, nodes, new_path_rule(paths, max_length)
  )
  scoring <- add_verdict_options(scoring, rank_by, n, seed, keep_degrees)
  scoring$has_bounds <- TRUE
  tasks <- list_estimate_tasks(estimates, names)
  data <- read_samples_by_reference(data, names)
  regulators <- expand_by_reference(regulators, names, "regulators")
  references <- map_references(function(index) {
    parsed <- lapply(tasks$estimate[tasks$reference == index], `[[`, "value")
    prepare_reference(
      references[[index]], Filter(Negate(is.null), parsed), scoring,
      data[[index]], regulators[[index]]
    )
  })
  # Workers receive data that all references share only once.
  job <- list(
    scoring = scoring, references = references, k = k,
    data = if (length(unique(data)) == 1) data[1] else data
  )
  scored <- score_estimate_tasks(tasks, job)
  labels <- names(tasks$estimate)
  if (length(references) > 1) {
    labels <- paste0(labels, " (", names[tasks$reference], ")")
  }
  report_scoring(scored, labels)
  build_comparison(scored, tasks, references, scoring)
}

build_comparison <- function(scored, tasks, references, scoring) {
  tables <- lapply(seq_along(references), function(index) {
    is_own <- tasks$reference == index
    rows <- bind_rows(lapply(scored[is_own], `[[`, "rows"))
    if (scoring$has_verdict) {
      rows <- add_significance(rows, references[[index]], scoring)
    }
    estimate <- rep(
      names(tasks$estimate)[is_own], each = length(scoring$lambda)
    )
    reference <- rlang::rep_along(estimate, names(references)[index])
    rows <- c(list(reference = reference, estimate = estimate), rows)
    lapply(rows, `[`, order(match(rows$lambda, scoring$lambda)))
  })
  columns <- drop_unused_columns(bind_rows(tables), scoring)
  new_result(columns, "ssid_comparison", rank_by = scoring$rank_by)
}
