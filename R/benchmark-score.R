# Scores one learner's estimate on one data set.

# Each estimate has its own call of compare_networks(), so that its row does not
# depend on the other learners. `estimate` is NULL after a failure.
score_learner_estimate <- function(estimate, dataset, options) {
  if (is.null(estimate)) {
    return(score_empty_network(dataset, options))
  }
  scores <- score_on_dataset(estimate, dataset, options)
  if (!is.na(scores$rows$problem[1])) {
    empty_rows <- score_empty_network(dataset, options)$rows
    for (column in names(empty_rows)) {
      is_missing <- is.na(scores$rows[[column]])
      scores$rows[is_missing, column] <- empty_rows[is_missing, column]
    }
  }
  scores
}

# The empty network fails only if `dataset` does not match its reference.
score_empty_network <- function(dataset, options) {
  empty <- new_signed_graph(integer(), integer(), nodes = names(dataset$data))
  scores <- score_on_dataset(empty, dataset, options)
  problem <- scores$rows$problem[1]
  if (!is.na(problem)) {
    abort_ssid(
      c(
        "An estimate on the columns of {.arg data} cannot be scored.",
        x = "{problem}"
      ),
      "data"
    )
  }
  scores
}

score_on_dataset <- function(estimate, dataset, options) {
  compare <- function(...) {
    compare_networks(
      dataset$truth, list(estimate = estimate), ...,
      data = dataset$data, seed = dataset$seed
    )
  }
  scored <- collect_warnings(
    suppressWarnings(do.call(compare, options), classes = "ssid_unscored")
  )
  rows <- as.data.frame(scored$value)
  list(
    rows = rows[setdiff(names(rows), c("reference", "estimate"))],
    rank_by = attr(scored$value, "rank_by"), warnings = scored$warnings
  )
}
