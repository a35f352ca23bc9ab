# Reads the arguments `true` and `estimate` as graphs or effects.

read_graph_argument <- function(x, arg, ...) {
  force(x)
  with_error_context(
    "Can't read {.arg {arg}} as a graph.", as_signed_graph(x, ...)
  )
}

read_graph_or_effects <- function(x, arg) {
  if (is_effects(x)) check_effects(x) else read_graph_argument(x, arg)
}

read_estimate_or_effects <- function(x) {
  if (is_effects(x)) check_effects(x) else read_estimate(x)
}

# A reference that may be a screen or a network.
read_reference <- function(true) {
  if (inherits(true, c("signed_graph", "signed_effects"))) {
    return(read_graph_or_effects(true, "true"))
  }
  graph <- if (!has_screen_header(true)) read_graph_argument(true, "true")
  if (is.null(graph) || has_change_for_each_pair(graph)) {
    abort_ssid(
      c(
        "{.arg true} looks like the results of an experiment, not a network.",
        i = "Read them with {.fn as_effects}.",
        i = "If they are the edges of a network, read them with
             {.fn as_signed_graph}."
      ),
      "effects"
    )
  }
  graph
}

# A screen's matrix can be read as a graph, which joins nearly all ordered
# pairs.
has_change_for_each_pair <- function(graph) {
  size <- as.double(graph$size)
  size >= 10 && length(graph$from) > 0.95 * size * (size - 1) &&
    any(graph$weight < 0, na.rm = TRUE)
}
