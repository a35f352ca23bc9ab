# The winning estimate as a function of lambda.

#' @rdname compare_networks
#' @param comparison A result of `compare_networks()`.
#' @export
best_networks <- function(comparison) {
  tested_metric <- if (has_verdict(comparison)) attr(comparison, "rank_by")
  signed <- intersect(list_lambda_metrics(), names(comparison))
  metrics <- intersect(list_metrics(), c(signed, tested_metric))
  required_columns <- c(
    "reference", "estimate", "lambda", get_sign_terms(signed)
  )
  check_columns(
    comparison, c(required_columns, if (length(metrics) == 0) "sSID"),
    "compare_networks", "comparison"
  )
  ranges <- list(list(
    reference = character(), metric = character(), estimate = character(),
    lambda_from = numeric(), lambda_to = numeric(), beats_chance = logical()
  ))
  for (rows in split(comparison, as_appearance_factor(comparison$reference))) {
    for (metric in metrics) {
      for (interval in find_winning_intervals(rows, metric)) {
        columns <- c(
          list(as.character(rows$reference[1]), metric),
          interval[c("estimates", "from", "to", "beats_chance")]
        )
        columns <- lapply(columns, rep_len, length(interval$estimates))
        ranges <- c(ranges, list(columns))
      }
    }
  }
  ranges <- list2DF(bind_rows(ranges))
  ranges[c(names(ranges)[1:5], if (!is.null(tested_metric)) "beats_chance")]
}

# Each lambda takes its significance from the nearest one that was tested.
find_winning_intervals <- function(rows, metric) {
  rows <- rows[!is.na(rows[[metric]]), ]
  lambdas <- sort(unique(rows$lambda))
  limits <- c(0, (lambdas[-1] + lambdas[-length(lambdas)]) / 2, 1)
  ranges <- list()
  for (index in seq_along(lambdas)) {
    rows_at_lambda <- rows[rows$lambda == lambdas[index], ]
    bounds <- limits[index + 0:1]
    for (interval in find_winners_between(rows_at_lambda, metric, bounds)) {
      last <- length(ranges)
      if (last > 0 && identical(ranges[[last]][1:2], interval[1:2])) {
        ranges[[last]]$to <- interval$to
      } else {
        ranges[[last + 1]] <- interval
      }
    }
  }
  ranges
}

# The candidates are the `rows` that beat chance, ranked by skill if `metric`
# was tested. If none does, all rows are ranked by their raw scores.
find_winners_between <- function(rows, metric, limits) {
  has_winner <- has_verdict(rows) && any(rows$beats_chance, na.rm = TRUE)
  if (has_winner) {
    rows <- rows[which(rows$beats_chance), ]
  }
  divisors <- matrix(1, nrow(rows), 2)
  if (has_winner && metric == attr(rows, "rank_by")) {
    chance_columns <- intersect(c("chance_at_0", "chance_at_1"), names(rows))
    if (length(chance_columns) < 2) {
      chance_columns <- "chance"
    }
    divisors[] <- compute_loss(as.matrix(rows[chance_columns]), metric)
  }
  segments <- find_lower_envelope(
    compute_loss_lines(rows, metric), divisors, limits
  )
  lapply(segments, function(segment) {
    estimates <- unique(as.character(rows$estimate[segment$lowest]))
    c(
      list(estimates = estimates, beats_chance = has_winner),
      segment[c("from", "to")]
    )
  })
}

# Each row's loss at lambda 0 and 1. A class stored by version 0.2.0 has its SID
# from another member than its signed scores, so SID is read only at lambda = 1.
compute_loss_lines <- function(rows, metric) {
  score <- compute_loss(rows[[metric]], metric)
  if (!metric %in% list_lambda_metrics()) {
    return(cbind(score, score))
  }
  lambda <- rows$lambda[1]
  end <- rows[[get_sign_terms(metric)]]
  if (lambda == 1) {
    check_columns(rows, "SID", "compare_networks", "comparison")
    return(cbind(rows$SID, end))
  }
  start <- (score - lambda * end) / (1 - lambda)
  cbind(replace(start, is_less_or_close(score, lambda * end), 0), end)
}
