#' Print and convert effects
#'
#' [as_effects()] and [predict_effects()] return a `signed_effects` object. It
#' holds the direction in which each measured gene moves when each perturbed
#' gene is *raised*: 1 for up, -1 for down, 0 for no change, and `NA` if
#' untested or unknown. Printing counts tied experiments separately from
#' untested pairs.
#'
#' @param x A `signed_effects` object.
#' @param ... Not used.
#' @param row.names,optional As in [as.data.frame()].
#' @param zeros Whether to list the pairs without an effect too.
#' @returns `as.matrix()` returns an integer matrix with the perturbed genes in
#'   its rows and the measured genes in its columns. A gene's effect on itself
#'   is never scored: it is `NA` in an experiment and 0 in a prediction.
#'
#'   `as.data.frame()` returns the columns `from`, `to` and `sign`, with a row
#'   for each effect. An experiment's untested and tied pairs are left out. In a
#'   prediction, a sign of `NA` is an effect whose direction is not known.
#' @seealso [plot()][sSID-plots] draws them as a heat map.
#' @examples
#' effects <- predict_effects(data.frame(from = "MDM2", to = "TP53", sign = -1))
#' effects
#' as.matrix(effects)
#' as.data.frame(effects)
#' @name signed_effects
#' @order 1
NULL

#' @rdname signed_effects
#' @export
print.signed_effects <- function(x, ...) {
  check_effects(x)
  count_sign <- function(sign) sum(x$signs == sign, na.rm = TRUE)
  self_count <- nrow(find_self_pairs(x$from, x$to))
  pair_count <- as.double(length(x$from)) * length(x$to) - self_count
  is_measured <- x$origin == "experiment"
  counts <- c(up = count_sign(1L), down = count_sign(-1L))
  missing_count <- sum(is.na(x$signs)) - self_count * is_measured
  counts["unchanged"] <- pair_count - sum(counts) - missing_count
  if (length(x$tied) > 0) {
    counts["tied"] <- length(x$tied)
  }
  counts[if (is_measured) "not tested" else "unknown"] <-
    missing_count - length(x$tied)
  format_genes <- function(index) {
    paste0(
      format_count(length(index)), " (",
      format_truncated_list(get_node_labels(x$nodes, index)),
      ")"
    )
  }
  writeLines(c(
    paste("<signed_effects>", effect_origins[[x$origin]]),
    paste("Perturbed genes:", format_genes(x$from)),
    paste("Responding genes:", format_genes(x$to)),
    paste(
      "On raising a gene:", toString(paste(format_count(counts), names(counts)))
    ),
    format_screen_provenance(x$provenance)
  ))
  invisible(x)
}

format_screen_provenance <- function(provenance) {
  columns <- provenance$columns
  c(
    if (!is.null(provenance$source)) paste("Source:", provenance$source),
    if (!is.null(columns)) {
      headers <- encodeString(columns, quote = '"')
      paste("Columns read:", toString(paste(names(columns), "=", headers)))
    }
  )
}

effect_origins <- c(
  experiment = "measured in an experiment",
  all = "predicted from all the paths of a network",
  shortest = "predicted from the shortest paths of a network",
  mixed = "predicted from the paths of a network with cycles"
)

#' @rdname signed_effects
#' @export
as.matrix.signed_effects <- function(x, ...) {
  check_no_dots(...)
  check_effects(x)
  signs <- x$signs
  if (any(x$inert)) {
    signs <- allocate_signs(length(x$from), length(x$to), 0L)
    signs[!x$inert, ] <- x$signs
  }
  is_unnamed <- is.null(x$nodes) && identical(x$from, seq_len(x$size)) &&
    identical(x$to, x$from)
  if (!is_unnamed) {
    dimnames(signs) <- lapply(
      list(x$from, x$to), get_node_labels, nodes = x$nodes
    )
  }
  signs
}

#' @rdname signed_effects
#' @export
as.data.frame.signed_effects <- function(x, row.names = NULL, # nolint
                                         optional = FALSE, ...,
                                         zeros = FALSE) {
  check_effects(x)
  check_flag(zeros)
  from <- if (zeros) x$from else x$from[!x$inert]
  # Transposed, so that each perturbed gene's effects come together.
  signs <- t(if (zeros) as.matrix(x) else x$signs)
  is_listed <- zeros | signs != 0L
  is_listed[is.na(signs)] <- x$origin != "experiment"
  is_listed[find_self_pairs(x$to, from)] <- FALSE
  check_limit(sum(is_listed), "table_rows", "rows")
  cells <- which(is_listed, arr.ind = TRUE, useNames = FALSE)
  data.frame(
    from = get_node_labels(x$nodes, from)[cells[, 2]],
    to = get_node_labels(x$nodes, x$to)[cells[, 1]],
    sign = signs[cells], row.names = row.names
  )
}
