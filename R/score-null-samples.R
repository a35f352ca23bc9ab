# The genes to which a refitted relabelling can move an edge.

# Whether `data` has one complete, ordered column for each node of `graph`. The
# other nodes are an error only for an estimate that has an edge at them.
find_sampled_nodes <- function(data, graph) {
  build_sample_matrix(data, remove_edges(graph))
  names <- as.character(colnames(data))
  columns <- if (is.null(graph$nodes)) {
    seq_len(graph$size)
  } else {
    match(graph$nodes, replace(names, names %in% names[duplicated(names)], NA))
  }
  is_usable <- function(column) {
    values <- if (is.matrix(data)) data[, column] else data[[column]]
    is_ordinal(values) && length(values) == nrow(data) && all(is.finite(values))
  }
  is_present <- !is.na(columns)
  replace(is_present, is_present, vapply(columns[is_present], is_usable, NA))
}
