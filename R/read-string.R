# A string is a bnlearn model string, or else a path.

#' @export
as_signed_graph.character <- function(x, ..., nodes = NULL) {
  # bnlearn's model strings, such as "[A][B|A][C|A:B]".
  is_model <- rlang::is_string(x) && validUTF8(x) &&
    grepl("^\\s*(\\[[^][|]+([|][^][|]+)?\\]\\s*)+$", x)
  if (!is_model && rlang::is_string(x)) {
    return(read_network(x, ..., nodes = nodes))
  }
  if (!is_model) {
    return(NextMethod())
  }
  parts <- strsplit(regmatches(x, gregexpr("\\[[^]]+", x))[[1]], "[[|:]")
  children <- vapply(parts, `[`, "", 2)
  parents <- lapply(parts, `[`, -(1:2))
  edges <- data.frame(
    from = as.character(unlist(parents)), to = rep(children, lengths(parents))
  )
  as_signed_graph(edges, ..., nodes = c(children, nodes))
}
