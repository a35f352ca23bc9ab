# Prints a graph, and lists the source rows that were merged or dropped.

#' Print, summarise and convert a signed graph
#'
#' A `signed_graph`, from [as_signed_graph()] or [read_network()], is a plain
#' list that can be saved and sent to other R processes. Printing it counts its
#' nodes, its edges by sign, and the input rows that were merged or dropped,
#' which `summary()` lists.
#'
#' @details
#' Each conversion reads back as the same graph, with these limits:
#'
#' * A data frame cannot list isolated nodes: pass `nodes = x$nodes` to
#'   [as_signed_graph()] to restore them.
#' * A matrix holds the weights, with `NA` for an unknown sign, or integer 0 and
#'   1 if the graph is unsigned. It has the attribute `signed` or `reciprocal`
#'   where [the defaults][sSID-input] would misread it. An edge of weight 0, or
#'   undirected edges beside cycles of two arcs, are an error.
#' * An igraph has the edge attributes `directed` and, if signed, `weight`. An
#'   undirected edge becomes two arcs. Many igraph functions take `weight` for a
#'   length: give them `weights = NA`.
#'
#' @param x,object A `signed_graph`.
#' @param row.names,optional As in [as.data.frame()].
#' @param ... Not used.
#' @returns `summary()` returns a data frame with the `row` in the source (for a
#'   file, its line), `from`, `to`, `weight` and the `action` taken:
#'
#'   | `action` | Meaning |
#'   |---|---|
#'   | `"repeat"` | Merged with an earlier row for the same edge. |
#'   | `"opposite signs"` | Merged into one edge of unknown sign. |
#'   | `"different weights"` | Merged into one edge with their common sign. |
#'   | `"self-loop"` | Dropped. |
#'   | `"no edge"` | Dropped: the source says that the edge is absent. |
#'   | `"not causal"` | Dropped: an interaction without a direction. |
#'   | `"blank"` | Dropped: the row names no node. |
#'   | `"cut"` | Removed by [break_cycles()]. |
#'
#'   `as.data.frame()` returns the columns `from`, `to`, `weight` and
#'   `directed`, and `score` for a ranking. `as.matrix()` returns a matrix with
#'   the edge from `i` to `j` in `[i, j]`, `as.igraph()` an igraph, and
#'   `print()` its argument.
#' @examples
#' graph <- as_signed_graph(data.frame(
#'   from = c("A", "B", "B", "C"),
#'   to = c("B", "C", "C", "C"),
#'   sign = c("-", "+", "+", "+")
#' ))
#' graph
#' summary(graph)
#' as.data.frame(graph)
#' as.matrix(graph)
#' @name signed_graph
#' @order 1
NULL

audit_actions <- c(
  "repeat" = "repeated row{?s} merged",
  "opposite signs" = "row{?s} with opposite signs merged into unknown signs",
  "different weights" = "row{?s} with different weights merged into signs",
  "self-loop" = "self-loop{?s} dropped",
  "no edge" = "row{?s} dropped for saying that there is no edge",
  "not causal" = "row{?s} dropped as not causal",
  "blank" = "blank row{?s} dropped",
  "cut" = "arc{?s} cut to break cycles"
)

#' @rdname signed_graph
#' @export
print.signed_graph <- function(x, ...) {
  check_signed_graph(x)
  cut_summary <- if (is.numeric(x$effects_lost)) {
    paste("The cut lost", format_percent(x$effects_lost), "of its effects.")
  }
  writeLines(c(
    format_graph_counts(x), format_graph_provenance(migrate_ranking(x)),
    format_audit(x$audit), cut_summary
  ))
  invisible(x)
}

#' @rdname signed_graph
#' @export
summary.signed_graph <- function(object, ...) {
  check_no_dots(...)
  check_signed_graph(object)
  audit <- object$audit %||% data.frame(
    row = integer(), from = character(), to = character(), weight = double(),
    action = character()
  )
  audit <- audit[order(audit$row), ]
  rownames(audit) <- NULL
  audit
}

format_quantity <- function(count, noun) {
  paste(format_count(count), cli::pluralize(paste0("{cli::qty(count)}", noun)))
}

format_graph_counts <- function(x) {
  counts <- table(classify_edge_signs(x$weight))
  counts <- counts[counts > 0 | names(counts) != "zero weight"]
  signs <- if (has_signs(x)) {
    paste(format_count(c(counts)), names(counts), collapse = ", ")
  } else {
    "unsigned"
  }
  undirected_count <- sum(!x$directed)
  c(
    paste0(
      "<signed_graph> ", format_quantity(x$size, "node{?s}"), ", ",
      format_quantity(length(x$from), "edge{?s}")
    ),
    paste0(
      "Nodes: ",
      if (is.null(x$nodes)) "unnamed" else format_truncated_list(x$nodes)
    ),
    paste0(
      "Edges: ", signs,
      if (undirected_count > 0) {
        paste0("; ", format_count(undirected_count), " undirected")
      }
    )
  )
}

format_graph_provenance <- function(x) {
  columns <- x[["columns"]]
  if (isTRUE(x[["refit"]])) {
    columns <- columns[!names(columns) %in% sign_roles]
  }
  order <- c(
    largest = "from the largest", smallest = "from the smallest",
    size = "by size"
  )
  c(
    if (is_ranking(x)) {
      paste(
        "Scores: ranked", c(order[x[["score_order"]]], "in an unknown order")[1]
      )
    },
    if (is.character(x[["source"]])) paste("Source:", x$source),
    if (length(columns) > 0) {
      paste(
        "Columns:",
        format_truncated_list(paste(names(columns), "=", columns), 10)
      )
    }
  )
}

format_audit <- function(audit) {
  counts <- table(factor(audit$action, names(audit_actions)))
  has_rows <- counts > 0
  if (any(has_rows)) {
    lines <- mapply(format_quantity, counts[has_rows], audit_actions[has_rows])
    c("Changes, which summary() lists:", paste(" ", lines))
  }
}

classify_edge_signs <- function(weight) {
  labels <- c("activating", "inhibiting", "unknown", "zero weight")
  factor(labels[match(sign(weight), c(1, -1, NA, 0))], labels)
}
