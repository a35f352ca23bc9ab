# Which estimates of one reference beat chance, and whether any could.

# Adds `beats_chance` and `testable` to the `rows` of one reference. It is not
# testable if it would itself fail in place of its best estimate, for another
# reason than too few draws. Only the rows that are `is_tested` count in the
# adjustment.
add_significance <- function(rows, reference, scoring, is_tested = TRUE) {
  lambda_index <- match(rows$lambda, scoring$lambda)
  p_values <- split(replace(rows$p_value, !is_tested, NA), lambda_index)
  is_significant <- lapply(p_values, is_significant_after_fdr)
  has_no_winner <- vapply(
    is_significant, \(flags) !all(is.na(flags)) && !any(flags %in% TRUE), NA
  )
  is_testable <- !has_no_winner
  if (any(has_no_winner)) {
    own <- score_reference_against_itself(reference, scoring)
    would_pass <- function(own, others) {
      is_significant_after_fdr(c(own, others[-which.min(others)]))[1]
    }
    is_at_minimum <- own$draws == reference$draw_count &
      own$p_value == 1 / (own$draws + 1)
    is_testable <- is_testable | is_at_minimum |
      !mapply(would_pass, own$p_value, p_values) %in% FALSE
  }
  rows$beats_chance <- unsplit(is_significant, lambda_index) & is_tested
  rows$testable <- unname(is_testable[lambda_index])
  rows
}

# Enough sources that nearly every relabelling of a network errs on one.
probe_source_count <- 256

# The `draws` and `p_value` of the reference as its own estimate.
score_reference_against_itself <- function(reference, scoring) {
  true <- reference$pair$true
  if (metric_table[[scoring$rank_by]]$accepts == "ranking") {
    true$weight[] <- 1
  }
  pair <- replace_estimates(reference$pair, list(true))
  pair$max_length <- scoring$path_rule$max_length
  run_test <- function(sources) {
    pair$sources <- sources
    observed <- compute_metrics(pair, scoring$rank_by, scoring)$scores[[1]]
    null <- score_relabellings(pair, 1L, reference, scoring)[[1]]
    compute_chance_columns(observed[1, ], null, scoring)[c("draws", "p_value")]
  }
  # A draw whose distance is above 0 on some sources is above 0 on all.
  sources <- pair$sources %||% seq_len(pair$size)
  if (accepts_only(scoring$rank_by, "dag") &&
        length(sources) > 2 * probe_source_count) {
    indices <- seq(1, length(sources), length.out = probe_source_count)
    probe <- run_test(sources[indices])
    if (all(probe$p_value == 1 / (probe$draws + 1))) {
      return(probe)
    }
  }
  run_test(pair$sources)
}
