#' Known table layouts
#'
#' A table whose header has a source's identifying columns is read by that
#' source's conventions. The argument `source` of [as_signed_graph()],
#' [as_ranking()] and [as_effects()] selects one by name, and `"plain"` selects
#' none. Roles that are not listed below go by [plain names][sSID-input]. A
#' `relation` column holds sign words, and "size" is absolute value.
#'
#' @section Networks and rankings:
#' `r format_source_table(c("network", "ranking"))`
#'
#' @section Screens:
#' `r format_source_table("screen")`
#'
#' @returns A data frame with a row for each layout, in the order tried: the
#'   `source`, its `kind` (`"network"`, `"ranking"` or `"screen"`), its
#'   identifying `signature`, the `columns` that it reads, and a `note`.
#' @examples
#' list_sources()[c("source", "kind", "signature")]
#' @export
list_sources <- function() {
  describe_source <- function(source) {
    join <- \(headers) gsub("|", " or ", toString(headers), fixed = TRUE)
    data.frame(
      source = source$name, kind = source$kind,
      signature = join(if (source$matching != "never") source$signature),
      columns = join(sprintf("%s: %s", names(source$columns), source$columns)),
      note = source$note
    )
  }
  do.call(rbind, lapply(c(network_sources, screen_sources), describe_source))
}

# The sources of these `kinds` as a Markdown table, for a help page.
format_source_table <- function(kinds) {
  sources <- list_sources()
  rows <- do.call(paste, c(sources[sources$kind %in% kinds, -2], sep = " | "))
  header <- "Source | Identified by | Roles | Note"
  paste("|", c(header, "---|---|---|---", rows), "|", collapse = "\n")
}

format_plain_names <- function(roles) {
  toString(unlist(plain_keys[roles])[-1])
}
