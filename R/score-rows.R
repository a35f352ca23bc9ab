# One estimate's rows in a comparison or a curve: a row for each lambda.

# The columns of an estimate that has not been scored, in their final order.
new_blank_rows <- function(scoring, problem = NA_character_) {
  metrics <- scoring$metrics
  blank <- \(names, value = NA_real_) rlang::rep_named(names, list(value))
  columns <- c(
    blank(unlist(lapply(metrics, \(one) c(one, get_bound_names(one))))),
    blank(c("edges", "TP", "FP", "FN")), blank("P", NA_integer_),
    list(lambda = scoring$lambda),
    blank(
      c(
        if ("sSID" %in% metrics) "signs_judged", unname(get_sign_terms(metrics))
      )
    ),
    list(problem = problem),
    if (scoring$has_verdict) {
      c(
        blank(c("chance", "skill", "z_score", "p_value")),
        blank("beats_chance", NA), blank(c("chance_lower", "chance_upper")),
        if (scoring$rank_by %in% list_lambda_metrics()) {
          blank(c("chance_at_0", "chance_at_1"))
        },
        blank("empty"), blank("draws", NA_integer_), blank("testable", NA),
        blank("groups", NA_character_)
      )
    },
    blank(c("completion_count", "undirected_count", "cut_count"), NA_integer_),
    blank(c("pair_count", "reference_pair_count", "max_length")),
    list(k = NA_integer_, is_class = FALSE)
  )
  lapply(columns, rep_len, length(scoring$lambda))
}

# Blank rows, filled with those `cells` that they have a column for.
fill_rows <- function(cells, reference, scoring, problems = character()) {
  rows <- new_blank_rows(
    scoring,
    if (length(problems) > 0) paste(problems, collapse = " ") else NA_character_
  )
  cells <- c(cells, reference$columns)
  cells <- cells[intersect(names(rows), names(cells))]
  rows[names(cells)] <- lapply(cells, rep_len, length(scoring$lambda))
  rows
}

# The `rows` and `notes` of each of `batch`, a list of forms from
# prepare_estimate().
score_estimates <- function(batch, reference, scoring, data) {
  measured <- measure_metrics(batch, reference, scoring, data)
  pairs <- lapply(measured, function(estimate) {
    if (scoring$has_verdict) estimate$results[[scoring$rank_by]]$pair
  })
  nulls <- map_merged_pairs(pairs, function(pair, completion_counts) {
    score_relabellings(pair, completion_counts, reference, scoring)
  })
  Map(function(forms, measured, null) {
    cells <- capture_conditions(
      collect_cells(forms, measured$results, null$value, reference, scoring)
    )
    problems <- c(measured$problems, null$problem, cells$problem)
    list(
      rows = fill_rows(cells$value, reference, scoring, problems),
      notes = c(cells$notes, measured$notes)
    )
  }, batch, measured, nulls, USE.NAMES = FALSE)
}

collect_cells <- function(forms, results, null, reference, scoring) {
  cells <- c(
    get_edge_cells(forms, reference, scoring), get_completion_cells(results),
    do.call(
      c, unname(Map(get_metric_cells, results, names(results), list(scoring)))
    ),
    forms["k"][!is.null(forms[["k"]])]
  )
  if (!is.null(results$sSID) && reference$signed_pair_count > 0) {
    cells$signs_judged <- mean(results$sSID$counts$signs_judged) /
      reference$signed_pair_count
  }
  if (is.null(null)) {
    return(cells)
  }
  c(cells, compute_chance_columns(cells[[scoring$rank_by]], null, scoring))
}

get_edge_cells <- function(forms, reference, scoring) {
  if (is_effects(forms$graph)) {
    return(NULL)
  }
  if (is_effects(reference$graph)) {
    return(list(edges = length(forms$graph$from)))
  }
  pair <- replace_estimates(reference$pair, list(forms$graph))
  counts <- compute_counts(pair, "edges", confusion_counts, scoring)
  list(
    edges = counts$tp + counts$fp, TP = counts$tp, FP = counts$fp,
    FN = counts$fn
  )
}

get_completion_cells <- function(results) {
  pairs <- lapply(results, `[[`, "pair")
  completions <- lapply(pairs, `[[`, "completion")
  get_max <- \(items, count) max(0L, vapply(items, count, 0L))
  list(
    completion_count = get_max(pairs, \(pair) length(pair$estimates)),
    undirected_count = get_max(
      completions, \(one) sum(one$graph$directed == FALSE)
    ),
    cut_count = get_max(completions, \(one) length(one$cut_index)),
    is_class = any(unlist(lapply(completions, `[[`, "is_class")))
  )
}

# The means over the completions, and the bounds of a class.
get_metric_cells <- function(result, metric, scoring) {
  scores <- result$scores[[metric]]
  divisor <- get_metric_divisor(metric, result$pair, scoring$normalize)
  lengths <- result$counts$max_length
  c(
    stats::setNames(list(colMeans(scores)), metric),
    lapply(
      result$counts[get_sign_terms(metric)], \(count) mean(count) / divisor
    ),
    if (scoring$has_bounds) {
      get_bound_cells(result$pair, scores, metric, scoring)
    },
    if (length(result$pair$max_length) > 1 && !is.null(lengths) &&
          !is_effects(result$pair$estimate)) {
      list(max_length = lengths[which.max(tabulate(match(lengths, lengths)))])
    }
  )
}

# Drops the columns that apply to none of the rows.
drop_unused_columns <- function(rows, scoring) {
  optional <- c(
    "k", "max_length", if (all(is.na(rows$P))) c("TP", "FP", "FN", "P")
  )
  unused <- c(
    "is_class", optional[vapply(rows[optional], \(x) all(is.na(x)), NA)],
    if (!any(rows$is_class) || !scoring$has_bounds) {
      get_bound_names(scoring$metrics)
    }
  )
  rows[setdiff(names(rows), unused)]
}
