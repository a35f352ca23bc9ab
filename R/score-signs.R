# The signs that a signed score needs: a graph's own, fitted ones, or an error.

ensure_signs <- function(pair, arg, data) {
  graph <- pair[[arg]]
  # A reference's positive weights are activations, as in pcalg's simulations.
  if (has_signs(graph) && (arg == "true" || !has_ambiguous_signs(graph))) {
    return(pair)
  }
  if (is.null(data)) {
    if (!has_signs(graph)) {
      abort_no_signs(graph, arg)
    }
    is_large <- length(graph$weight) >= min_unsigned_edge_count
    # An experiment has signs where a graph has weights.
    true_signs <- pair$true[["weight"]] %||% pair$true[["signs"]]
    if (is_large && any(true_signs < 0, na.rm = TRUE)) {
      abort_positive_weights(graph, arg)
    }
    return(pair)
  }
  graph <- fit_graph_to_data(graph, data, arg)
  if (arg == "true") {
    inform_ssid(
      "{.arg true} has no signs, so they were fitted to {.arg data}.",
      "fitted_reference"
    )
  }
  pair[[arg]] <- graph
  pair
}

abort_no_signs <- function(graph, arg) {
  has_unordered_nodes <- isTRUE(graph[["unordered"]])
  abort_ssid(
    c(
      "{.arg {arg}} has edges but no signs.",
      i = format_sign_column_advice(graph),
      i = if (!has_unordered_nodes) {
        "Pass {.arg data} to fit them to your samples."
      },
      i = if (has_unordered_nodes) {
        "Its discrete nodes are unordered. Fit it to ordered factors or, if the
         levels already run from lowest to highest, say so with
         {.code as_signed_graph(x, signed = TRUE)}."
      } else {
        "If its edges are all activations, read it with
         {.code as_signed_graph(x, signed = TRUE)}."
      },
      i = "{.fn SID} needs no signs."
    ),
    "no_signs"
  )
}

abort_positive_weights <- function(graph, arg) {
  abort_ssid(
    c(
      "None of the weights of {.arg {arg}} is negative, so they may be
       importances, which say nothing of sign.",
      i = format_sign_column_advice(graph),
      i = "Pass {.arg data} to fit the signs to your samples.",
      i = "If its edges are all activations, read it with
           {.code as_signed_graph(x, signed = TRUE)}."
    ),
    "no_signs"
  )
}

format_sign_column_advice <- function(graph) {
  if (is.character(graph[["sign_columns"]])) {
    'Its table may have signs in {format_truncated_list(graph$sign_columns)}. If
     so, read that table with
     {.code as_signed_graph(x, sign = "{graph$sign_columns[1]}")}.'
  }
}
