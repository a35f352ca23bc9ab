# A comparison as the console shows it: the verdict, then the table.

# With more references than this, only the summary is printed.
max_printed_references <- 6

#' @export
print.ssid_comparison <- function(x, digits = 4, ...) {
  if (!has_comparison_columns(x)) {
    print(as.data.frame(x), digits = digits, ...)
    return(invisible(x))
  }
  is_long <- length(unique(x$reference)) > max_printed_references
  if (has_verdict(x) && is_long) {
    print(summary(x))
    write_wrapped(paste(
      "as.data.frame() shows all", format_count(nrow(x)), "rows."
    ))
  } else {
    if (has_verdict(x)) {
      write_verdicts(x)
    }
    print_rows(format_comparison_cells(x, digits), digits, ...)
    write_wrapped(describe_star(x))
    if (length(unique(x$lambda)) > 1) {
      writeLines(describe_winner_changes(x))
    }
  }
  do.call(write_wrapped, describe_rows(x, x$estimate))
  invisible(x)
}

# Subsetting keeps the class, but may drop the columns that printing needs.
has_comparison_columns <- function(x) {
  metrics <- intersect(list_metrics(), names(x))
  all(c("reference", "estimate", "lambda") %in% names(x)) && nrow(x) > 0 &&
    length(metrics) > 0 && all(vapply(.subset(x, metrics), is.numeric, NA))
}

write_verdicts <- function(x) {
  for (rows in split(x, get_comparison_groups(x))) {
    labels <- c(
      if (has_distinct_values(x$reference)) as.character(rows$reference[1]),
      if (has_distinct_values(x$lambda)) {
        paste("lambda =", format(rows$lambda[1]))
      }
    )
    write_wrapped(c(
      if (length(labels) > 0) paste0("[", toString(labels), "]"),
      describe_verdict(rows, rows$estimate)
    ))
  }
  writeLines("")
}

format_comparison_cells <- function(x, digits) {
  cells <- format_score_cells(x, digits)
  format_star <- \(starred) ifelse(starred, "*", " ")
  if (has_verdict(x)) {
    cells$skill <- paste0(cells$skill, format_star(is_winner(x)))
  } else {
    for (metric in intersect(list_metrics(), names(x))) {
      cells[[metric]] <- paste0(
        cells[[metric]], format_star(is_best(x, metric))
      )
    }
  }
  constant <- Filter(
    \(id) !has_distinct_values(x[[id]]), c("reference", "lambda")
  )
  ids <- setdiff(c("reference", "lambda", "estimate"), constant)
  cells[c(ids, setdiff(names(cells), c(ids, constant, "k")))]
}

describe_star <- function(x) {
  metric <- attr(x, "rank_by")
  has_lambda <- any((metric %||% names(x)) %in% list_lambda_metrics())
  lambda_text <- if (has_lambda && !has_distinct_values(x$lambda)) {
    paste0(" at lambda = ", format(x$lambda[1]))
  }
  if (!has_verdict(x)) {
    return(
      paste0("* The best score", lambda_text, ", not tested against chance.")
    )
  }
  paste0(
    "Skill, for ", metric, lambda_text,
    ", is 0 for a guess and 1 for the truth.",
    if (any(is_winner(x))) " * The highest among those that beat chance."
  )
}

describe_winner_changes <- function(x) {
  terms <- get_sign_terms(names(x))
  if (length(terms) == 0 || !all(c("SID", terms) %in% names(x))) {
    return(character())
  }
  best <- best_networks(x)
  best <- best[best$metric %in% names(terms), ]
  group <- best$metric
  if (has_distinct_values(x$reference)) {
    group <- paste0(group, ", ", best$reference, recycle0 = TRUE)
  }
  winners <- vapply(
    split(best, as_appearance_factor(group)), format_winner_sequence, ""
  )
  paste0("Best by ", names(winners), ": ", winners, recycle0 = TRUE)
}

format_winner_sequence <- function(ranges) {
  starts <- unique(ranges$lambda_from)
  tied_ranges <- split(ranges, match(ranges$lambda_from, starts))
  winners <- vapply(tied_ranges, function(tied_ranges) {
    is_insignificant <- isFALSE(tied_ranges[["beats_chance"]][1])
    paste0(
      format_truncated_list(tied_ranges$estimate),
      if (is_insignificant) " (no better than chance)"
    )
  }, "")
  if (length(starts) == 1) {
    return(paste(winners, "at every lambda"))
  }
  start_labels <- c("", paste(" from lambda =", signif(starts[-1], 3)))
  paste0(winners, start_labels, collapse = ", then ")
}
