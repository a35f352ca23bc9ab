#' Compare one network with several null models
#'
#' [compare_networks()] tests one metric against relabellings.
#' `score_baseline()` compares every score of one estimate with three random and
#' two fixed null models:
#'
#' * `"relabel"` permutes the estimate's genes within the groups of
#'   [sSID-chance].
#' * `"random_dag"` draws edges uniformly under the node order of a relabelling,
#'   keeping the number from each group to each group. They get the estimate's
#'   weights in random order, or are fitted to `data` if the estimate was. If
#'   the estimate has cycles, a draw may too.
#' * `"shuffle_signs"` permutes the known signs among the estimate's edges,
#'   which tests whether they are on the right ones.
#' * `"empty"` has no edges.
#' * `"all_activating"` gives each of the estimate's edges a weight of 1.
#'
#' The p-values are not adjusted for having picked the estimate as the best of
#' several.
#'
#' @inheritParams score_curve
#' @param n The number of draws from each random null.
#' @param estimate One estimate that [compare_networks()] takes.
#' @param seed A whole number. By default the draws follow [set.seed()].
#' @param metrics As in [compare_networks()].
#' @param nulls The null models. Effects allow only `"relabel"` and `"empty"`.
#' @param level The coverage of the interval.
#' @returns A data frame with a row for each metric and null, and these columns:
#'
#'   * `metric` and `null` name the row.
#'   * `observed` is the estimate's score.
#'   * `mean` is the mean of the null's scores, and `lower` and `upper` are
#'     their central interval. For the two fixed networks, all three are the
#'     score.
#'   * `p_value` and `z_score` are `NA` for the fixed networks.
#'
#'   Its attribute `draws` has every score drawn, as `draws[[null]][[metric]]`.
#' @examples
#' path <- system.file("extdata", "luad_reference.tsv", package = "sSID")
#' reference <- read.delim(path)
#' half <- reference[c(TRUE, FALSE), ]
#' set.seed(1)
#' score_baseline(reference, half, metrics = c("sSID", "SHD"))
#' @export
score_baseline <- function(true, estimate, n = 1000, ..., lambda = 0.5,
                           data = NULL, metrics = NULL,
                           nulls = c(
                             "relabel", "random_dag", "shuffle_signs", "empty",
                             "all_activating"
                           ),
                           regulators = NULL, keep_degrees = NULL, seed = NULL,
                           level = 0.95, cpdag = TRUE,
                           sign_pairs = c("sid_correct", "all"), paths = NULL,
                           max_length = NULL, interventions = NULL,
                           outcomes = NULL,
                           nodes = c("same", "union", "common"),
                           normalize = FALSE) {
  check_no_dots(...)
  check_count(n, min = 1, max = max_draw_count)
  check_proportion(lambda)
  check_proportion(level)
  true <- read_reference(true)
  estimate <- with_error_context(
    "Can't read {.arg estimate}.", read_estimate_or_effects(estimate)
  )
  known_nulls <- c(random_nulls, names(fixed_nulls))
  if (is_effects(estimate)) {
    known_nulls <- c("relabel", "empty")
  }
  nulls <- if (missing(nulls)) known_nulls else nulls
  nulls <- match_choices(nulls, known_nulls)
  scoring <- new_scoring_options(
    metrics %||% get_default_metrics(list(true)), lambda, sign_pairs, cpdag,
    normalize, interventions, outcomes, nodes, new_path_rule(paths, max_length)
  )
  seed <- seed %||% sample.int(.Machine$integer.max, 1)
  scoring <- add_verdict_options(scoring, NULL, n, seed, keep_degrees)
  data <- read_samples(data)
  reference <- prepare_reference(
    true, list(estimate), scoring, data, regulators
  )
  job <- prepare_baseline(estimate, reference, scoring, data)
  observed <- score_fixed_null(\(pair, metrics) pair, job)
  fixed <- lapply(
    fixed_nulls[names(fixed_nulls) %in% nulls], score_fixed_null, job
  )
  drawn <- score_random_nulls(intersect(nulls, random_nulls), job)
  build_baseline_table(observed, drawn, fixed, level)
}

build_baseline_table <- function(observed, drawn, fixed, level) {
  nulls <- c(drawn, fixed)
  build_row <- function(metric, null) {
    scores <- nulls[[null]][[metric]]
    interval <- compute_central_interval(scores, level)
    p_value <- compute_p_value(observed[[metric]], scores, metric)
    z_score <- compute_z_score(observed[[metric]], scores, metric)
    is_random <- null %in% names(drawn)
    list(
      metric = metric, null = null, observed = observed[[metric]],
      mean = mean(scores), lower = interval[1], upper = interval[2],
      p_value = if (is_random) p_value else NA_real_,
      z_score = if (is_random) z_score else NA_real_
    )
  }
  rows <- Map(
    build_row, rep(names(observed), each = length(nulls)), names(nulls)
  )
  new_result(bind_rows(rows), "ssid_baseline", draws = drawn)
}

#' @export
print.ssid_baseline <- function(x, digits = 4, ...) {
  print(format(as.data.frame(x), digits = digits, scientific = FALSE), ...)
  invisible(x)
}
