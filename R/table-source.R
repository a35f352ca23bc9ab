# A source: one tool's or database's table layout, as one row of data.

# name       the value of `source =`; several rows may share it
# kind       "network", "ranking" or "screen"
# signature  the headers that identify it, all required; "a|b" is either
# columns    the header of each role; of "a|b", the first that is present
# note       one sentence for list_sources() and the help page
# matching   "key" ignores letter case and punctuation in `signature`, "exact"
#            does not, and "never" leaves the choice to `source =`
# ...        settings that the reader of this `kind` applies
new_source <- function(name, kind, signature, columns = character(), note = "",
                       matching = "key", ...) {
  normalize <- if (matching == "exact") identity else normalize_headers
  list(
    name = name, kind = kind, signature = signature,
    columns = if (length(columns) > 0) columns, note = note,
    matching = matching,
    signature_keys = lapply(split_alternatives(signature), normalize),
    column_keys = lapply(split_alternatives(columns), normalize_headers), ...
  )
}

split_alternatives <- function(headers) {
  strsplit(headers, "|", fixed = TRUE)
}

has_signature <- function(source, table) {
  present <- if (source$matching == "exact") names(table$cells) else table$keys
  for (keys in source$signature_keys) {
    if (!any(keys %in% present)) {
      return(FALSE)
    }
  }
  TRUE
}

# The first of `sources` that matches the header of `table`, or NULL. The user's
# `name` selects one, and "plain" selects none.
match_source <- function(table, sources, name = NULL) {
  if (is.null(name)) {
    return(Find(\(x) x$matching != "never" && has_signature(x, table), sources))
  }
  names <- vapply(sources, `[[`, "", "name")
  name <- match_choice(name, c("plain", unique(names)), "source")
  named <- sources[names == name]
  if (length(named) > 0) {
    Find(\(x) has_signature(x, table), named) %||% named[[1]]
  }
}

# The column index of each role of `source` that `table` has, as a named list.
find_source_columns <- function(table, source) {
  found <- lapply(source$column_keys, find_column, table = table)
  found[lengths(found) > 0]
}
