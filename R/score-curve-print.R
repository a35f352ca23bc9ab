# A curve as the console shows it: the best k, then the table.

#' @export
print.ssid_curve <- function(x, digits = 4, ...) {
  if (nrow(x) == 0 || !has_verdict(x) || !"k" %in% names(x)) {
    print(as.data.frame(x), digits = digits, ...)
    return(invisible(x))
  }
  write_wrapped(describe_curve(x))
  writeLines("")
  cells <- format_score_cells(x, digits)
  is_best_step <- seq_len(nrow(x)) %in% find_best_step(x)
  cells$skill <- paste0(cells$skill, ifelse(is_best_step, "*", " "))
  print_rows(cells[setdiff(names(cells), c("lambda", "skipped"))], digits, ...)
  do.call(
    write_wrapped, describe_rows(x[x$k > 0, ], format_step_labels(x$k[x$k > 0]))
  )
  invisible(x)
}

format_step_labels <- function(k) {
  paste("k =", format_count(k), recycle0 = TRUE)
}

# The row with the highest skill, if any is above 0. Ties go to the lowest k.
find_best_step <- function(x) {
  best_rows <- which(is_lowest(1 - x$skill, 1) & x$skill > 0)
  best_rows[which.min(x$k[best_rows])]
}

describe_curve <- function(x) {
  best <- find_best_step(x)
  is_last <- length(best) == 1 && x$k[best] == max(x$k)
  c(
    describe_verdict(x, format_step_labels(x$k), "cut-off", best),
    if (is_last && isTRUE(x$k[best] == attr(x, "ranked"))) {
      "The best k is the last point of the grid, and takes the whole ranking."
    } else if (is_last) {
      "The best k is the last point of the grid, so a larger k may do better."
    }
  )
}
