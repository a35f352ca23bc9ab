#' Scores along a ranked list of edges
#'
#' GENIE3, GRNBoost2 and `bnlearn::boot.strength()` rank edges and leave the
#' cut-off to you. `score_curve()` scores the network of the top `k` edges for
#' many `k`, and says at which `k` it is furthest from chance. `top_edges()`
#' gives one DAG for one `k`.
#'
#' @details
#' Edges are taken best first, among the scored pairs. For the metrics that need
#' an acyclic graph, an edge that would close a cycle is skipped and does not
#' count towards `k`. A ranking keeps any signs that came with it, and otherwise
#' has them fitted to `data` at each `k`.
#'
#' A seeded hash of the names breaks ties, so neither alphabetical nor row order
#' helps. If A -> B ties with B -> A, as in a correlation matrix, they are one
#' undirected edge, which `top_edges()` orients by that hash.
#'
#' Raw scores rise or fall with `k` whatever the edges are, so each `k` gets the
#' verdict that [sSID-chance] describes. The best `k` has the highest skill,
#' which is optimistic, because the reference was used to select it.
#'
#' @inheritParams sSID
#' @param true A network (see [sSID-input]) or an experiment from
#'   [as_effects()].
#' @param ranking Candidate edges with a score each: anything that
#'   [as_ranking()] takes.
#' @param k Numbers of edges. The default is up to 50 steps from 0 to three
#'   times the reference's edges. A number past the end of the ranking, such as
#'   `Inf`, stands for all its edges.
#' @param metrics,rank_by,n,seed As in [compare_networks()].
#' @param regulators,keep_degrees,cpdag,paths,max_length As in
#'   [compare_networks()].
#' @param from,to,score,order How to read `ranking`, as in [as_ranking()].
#' @returns `score_curve()` returns a data frame with a row for each `k`. Its
#'   columns are `k`, `threshold` (the score of the last edge taken), `skipped`
#'   (the edges skipped before it) and those of [compare_networks()] except
#'   `reference`, `estimate` and the bounds. AUPRC, AUROC and early precision
#'   judge the top `k` edges, in their order. If `data` has too few rows to fit
#'   some `k`, its signed scores are `NA`, with a warning.
#'
#'   `top_edges()` returns a [signed_graph].
#' @seealso [plot()][sSID-plots]
#' @examples
#' shipped <- function(file) system.file("extdata", file, package = "sSID")
#' expression <- read.delim(shipped("luad_expression.tsv.gz"), row.names = 1)
#' reference <- read_network(shipped("luad_reference.tsv"))
#' regulators <- c("TP53", "RB1", "E2F1", "MYC", "FOXM1")
#' ranking <- as_ranking(abs(cor(expression))[regulators, ], transpose = FALSE)
#'
#' score_curve(reference, ranking, expression, k = c(0, 10, 20, 40))
#' top_edges(ranking, 10, expression)
#' @export
score_curve <- function(true, ranking, data = NULL, k = NULL, ...,
                        lambda = 0.5, metrics = NULL, rank_by = NULL,
                        regulators = NULL, keep_degrees = NULL, n = NULL,
                        seed = 1, from = NULL, to = NULL, score = NULL,
                        order = NULL, cpdag = TRUE,
                        sign_pairs = c("sid_correct", "all"), paths = NULL,
                        max_length = NULL, interventions = NULL,
                        outcomes = NULL, nodes = c("same", "union", "common"),
                        normalize = FALSE) {
  check_no_dots(...)
  check_proportion(lambda)
  if (!is.null(k)) {
    check_edge_counts(k, allow_vector = TRUE)
  }
  true <- read_reference(true)
  scoring <- new_scoring_options(
    metrics %||% get_default_metrics(list(true)), lambda, sign_pairs, cpdag,
    normalize, interventions, outcomes, nodes, new_path_rule(paths, max_length)
  )
  scoring <- add_verdict_options(scoring, rank_by, n, seed, keep_degrees)
  ranking <- as_ranking(ranking, score, order, from = from, to = to)
  data <- read_samples(data)
  check_ranking_has_signs(ranking, scoring$metrics, data)
  reference <- prepare_reference(true, list(ranking), scoring, data, regulators)
  ranking <- align_estimate(ranking, reference, scoring)
  ranking <- keep_scored_edges(ranking, reference$pair)
  max_k <- max(k %||% (3 * reference$edge_count))
  tops <- select_tops(ranking, max_k, scoring)
  check_estimate(tops$graph$graph, reference)
  top <- tops$acyclic
  edge_count <- length(top$index)
  k <- k %||% round(seq(0, edge_count, length.out = 51))
  k <- sort(unique(as.integer(pmin(k, edge_count))))

  job <- list(
    reference = reference, scoring = scoring, tops = tops, data = data
  )
  scored <- score_steps(k, job)
  report_scoring(scored, format_step_labels(k))
  rows <- bind_rows(lapply(scored, `[[`, "rows"))
  if (scoring$has_verdict) {
    rows <- add_significance(rows, reference, scoring, is_tested = k > 0)
  }
  cutoffs <- list(
    k = k, threshold = ranking$score[top$index[replace(k, k == 0, NA)]],
    skipped = c(0L, top$skipped)[k + 1]
  )
  new_result(
    c(cutoffs, drop_unused_columns(rows, scoring)), "ssid_curve",
    rank_by = scoring$rank_by, ranked = if (edge_count < max_k) edge_count
  )
}

check_ranking_has_signs <- function(ranking, metrics, data) {
  if (any(needs_signs(metrics)) && is.null(data) && needs_fit(ranking)) {
    abort_ssid(
      c(
        "{.arg ranking} has no signs: pass {.arg data} to fit them.",
        i = 'Against a graph, {.code metrics = c("SID", "SHD", "AUPRC")} need
             none.'
      ),
      "no_signs"
    )
  }
}
