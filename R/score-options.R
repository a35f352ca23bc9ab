# The validated options of the scoring pipeline.

max_draw_count <- 10000000L

new_scoring_options <- function(metrics, lambda = 0.5,
                                sign_pairs = "sid_correct", cpdag = TRUE,
                                normalize = FALSE, interventions = NULL,
                                outcomes = NULL, nodes = "same",
                                path_rule = default_path_rule) {
  check_flag(cpdag)
  check_flag(normalize)
  list(
    metrics = metrics, lambda = unique(as.double(lambda)), cpdag = cpdag,
    sign_pairs = match_choice(sign_pairs, c("sid_correct", "all")),
    normalize = normalize, interventions = interventions, outcomes = outcomes,
    nodes = match_choice(nodes, c("same", "union", "common")),
    path_rule = path_rule, has_bounds = FALSE
  )
}

# Adds the options of the permutation test. `rank_by` is scored even if it is
# not among the metrics.
add_verdict_options <- function(scoring, rank_by, n, seed, keep_degrees) {
  metrics <- scoring$metrics
  match_choices(metrics, list_metrics())
  if (!is.null(n)) {
    check_count(n, max = max_draw_count)
  }
  check_count(seed, min = -.Machine$integer.max)
  if (!is.null(keep_degrees)) {
    check_flag(keep_degrees)
  }
  rank_by <- rank_by %||% select_default_metric(metrics)
  rank_by <- match_choice(rank_by, list_metrics())
  scoring$metrics <- intersect(list_metrics(), c(metrics, rank_by))
  c(scoring, list(
    rank_by = rank_by, has_verdict = is.null(n) || n > 0, draw_count = n,
    seed = as.integer(seed), keep_degrees = keep_degrees
  ))
}

get_default_metrics <- function(references) {
  if (any(vapply(references, is_effects, NA))) {
    "effect_cor"
  } else {
    c("SID", "sSID", "wsSID", "SHD")
  }
}
