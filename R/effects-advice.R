# The error for columns whose names leave a role unresolved, with a call that
# reads the table. Cell values affect only this example call.

screen_roles <- c(
  from = "the perturbed gene", to = "the measured gene", change = "the change",
  p_value = "the adjusted p-value"
)

# `found` has the candidate column indices of each role; exactly one is needed.
check_screen_columns <- function(table, found, options) {
  roles <- intersect(names(screen_roles), names(found))
  unresolved_roles <- roles[lengths(found[roles]) != 1]
  if (length(unresolved_roles) == 0) {
    return(invisible())
  }
  headers <- names(table$cells)
  problems <- vapply(unresolved_roles, function(role) {
    if (length(found[[role]]) == 0) {
      return(paste0("No column name identifies ", screen_roles[[role]], "."))
    }
    sprintf(
      "Several columns could hold %s: %s.",
      screen_roles[[role]], format_truncated_list(headers[found[[role]]])
    )
  }, "")
  call <- suggest_screen_call(table, found, options)
  abort_ssid(
    c(
      "Name the column{?s} to read with {.arg {unresolved_roles}}.",
      rlang::set_names(escape_cli_braces(problems), "x"),
      i = "The columns are {format_truncated_list(headers, 20)}.",
      i = if (all(c("from", "change") %in% unresolved_roles)) {
        "If {.arg x} is a matrix of changes, put its column of genes first."
      },
      i = if (is.call(call[[2]])) {
        "The table of one experiment goes in a list, named by its gene."
      },
      i = if (!is.null(call)) "For example: {deparse1(call, '')}"
    ),
    "columns"
  )
}

# A call in which every role of `found` has one column, or NULL.
suggest_screen_call <- function(table, found, options) {
  x <- quote(x)
  # A `perturbation` column may hold each row's mode in place of its gene.
  has_modes <- function(index) {
    words <- normalize_headers(unique(get_column(table, index)))
    all(words %in% c(names(knockout_words), "", NA))
  }
  mode_columns <- Filter(has_modes, found$from)
  if (length(found$from) > 1 && length(mode_columns) == 1) {
    options$perturbation <- names(table$cells)[mode_columns]
    found$from <- setdiff(found$from, mode_columns)
  }
  roles <- intersect(c("to", "from", "change", "p_value"), names(found))
  for (role in roles[lengths(found[roles]) != 1]) {
    unused <- setdiff(seq_along(table$cells), unlist(found))
    candidates <- found[[role]] %or_if_empty% unused
    index <- suggest_column(table, candidates, role, found)
    if (!is.na(index)) {
      found[[role]] <- index
      options[[role]] <- get_column_label(table, index)
    } else if (role %in% c("from", "to") && identical(found$from, integer())) {
      x <- quote(list(TP53 = x))
    } else {
      return(NULL)
    }
  }
  build_effects_call(x, options)
}

# The most plausible of the column indices `candidates` for `role`, or NA.
suggest_column <- function(table, candidates, role, found) {
  candidates <- Filter(\(index) is.atomic(table$cells[[index]]), candidates)
  is_numeric <- vapply(candidates, is_numeric_column, NA, table = table)
  if (role %in% c("change", "p_value")) {
    candidates <- candidates[is_numeric]
    pattern <- if (role == "change") "log|fold|fc|beta|coef|estimate|^b$" else
      "adj|fdr|^q"
    return(c(candidates[grepl(pattern, table$keys[candidates])], candidates)[1])
  }
  may_hold_entrez_ids <- function(index) {
    values <- setdiff(parse_numbers(table, index), NA)
    length(values) > 1 && isTRUE(all(values > 0 & values %% 1 == 0))
  }
  candidates <- candidates[!is_numeric] %or_if_empty%
    Filter(may_hold_entrez_ids, candidates)
  candidates <- candidates[nzchar(table$keys[candidates])]
  count_distinct <- function(...) {
    data.table::uniqueN(list2DF(table$cells[c(...)]))
  }
  if (role == "to") {
    gains <- vapply(candidates, count_distinct, 0)
  } else if (length(found$to) == 1) {
    # The perturbed gene distinguishes the rows of one measured gene.
    gains <- vapply(candidates, count_distinct, 0, found$to) -
      count_distinct(found$to)
  } else {
    gains <- numeric(length(candidates))
  }
  c(candidates[order(-gains)][seq_len(sum(gains > 0))], found[[role]], NA)[1]
}

# Arguments that are not single values appear under their own names.
build_effects_call <- function(x, options) {
  options <- Filter(\(value) !is.null(value) && !isFALSE(value), options)
  is_scalar <- vapply(options, rlang::is_scalar_atomic, NA)
  options[!is_scalar] <- lapply(names(options)[!is_scalar], as.name)
  names(options)[names(options) == "perturbation"] <- ""
  as.call(c(quote(as_effects), x, options))
}

`%or_if_empty%` <- function(x, default) {
  if (length(x) > 0) x else default
}
