#' Make a signed graph
#'
#' Converts a matrix, an edge table, a file or another package's network to a
#' [signed_graph]. Every function that takes a graph calls this without options,
#' so call it only to change or inspect how an input is read.
#'
#' @param x Any input in [sSID-input], which also gives the defaults.
#' @param ... `transpose` and `case` apply to every class. An unknown option is
#'   an error.
#' @param signed `TRUE` reads numbers as weights even if they look like
#'   importances or codes, and an input without signs as all activations.
#'   `FALSE` ignores all signs and weights.
#' @param transpose Whether to reverse the edges. For a matrix, `TRUE` says that
#'   the regulators are in the columns, and `FALSE` that they are in the rows.
#' @param coding The convention of a matrix of edge codes: `"gadjid"` (1 is an
#'   arc and 2 an undirected edge) or `"causal-learn"` (-1 is a tail and 1 a
#'   head).
#' @param case Whether to `"merge"` or `"keep"` apart names that differ only in
#'   letter case, such as the protein `AcrR` and its gene `acrR`. A merged node
#'   takes the regulated spelling. By default they stay apart, but are an error
#'   if one only regulates and the other is only regulated.
#' @param reciprocal Whether A -> B with B -> A is a `"cycle"` or one
#'   `"undirected"` edge.
#' @param from,to The columns with the ends of the edges, by name or number.
#' @param sign,weight The column or edge attribute with signs (words, or numbers
#'   of which only the sign is kept), or the one with real weights.
#' @param direction The column with arrows, such as `<-` and `--`.
#' @param source The name of one of [list_sources()], or `"plain"` for none.
#' @param signs The meanings of sign words of your own, such as
#'   `c(boosts = 1, blocks = -1, binds = NA)`.
#' @param nodes For a table, further nodes, such as isolated ones; the node set
#'   then counts as complete. For an unnamed matrix or a `lingam()` result, the
#'   node names.
#' @param zeros Whether to `"keep"` or `"drop"` the rows whose weight or score
#'   is 0. They are dropped by default, except from the table that
#'   `as.data.frame()` makes of a `signed_graph`. `"drop"` also drops the rows
#'   whose sign is 0, which is otherwise an unknown sign.
#' @param consensus Whether to read OmniPath's `consensus_stimulation` and
#'   `consensus_inhibition` in place of `is_stimulation` and `is_inhibition`.
#' @returns A [signed_graph].
#' @examples
#' # A inhibits B, which activates C.
#' as_signed_graph(data.frame(
#'   from = c("A", "B"), to = c("B", "C"), sign = c("inhibits", "activates")
#' ))
#'
#' # Knocking out A lowers B, so A activates B.
#' screen <- data.frame(knockout = "A", readout = "B", call = "lowers")
#' as_signed_graph(
#'   screen,
#'   from = "knockout", to = "readout", sign = "call", signs = c(lowers = 1),
#'   nodes = "C"
#' )
#' @export
#' @order 1
as_signed_graph <- function(x, ...) {
  UseMethod("as_signed_graph")
}

#' @rdname as_signed_graph
#' @export
as_signed_graph.signed_graph <- function(x, ..., signed = NULL,
                                         reciprocal = NULL, transpose = FALSE,
                                         case = NULL) {
  x <- migrate_ranking(check_signed_graph(x))
  check_reading_options(signed, reciprocal)
  if (!is.null(signed)) {
    x$weight[] <- resolve_weights(x$weight, signed) %||% NA_real_
    x[c("unvouched", "score_table")] <- NULL
  }
  if (!is.null(reciprocal)) {
    arcs <- expand_to_arcs(x)
    x <- replace_edges(
      x, arcs$from, arcs$to, arcs$weight, NULL,
      reciprocal = reciprocal, score = arcs[["score"]]
    )
  }
  finalize_graph(x, ..., transpose = transpose, case = case)
}

#' @export
as_signed_graph.default <- function(x, ...) {
  # A matrix with another class, such as a two-way table().
  if (is.matrix(x) && is.atomic(x)) {
    return(as_signed_graph(array(x, dim(x), dimnames(x)), ...))
  }
  abort_ssid(
    c(
      "Cannot read {.obj_type_friendly {x}} as a graph.",
      i = "{.help as_signed_graph} lists the classes that can be read."
    ),
    "class"
  )
}
