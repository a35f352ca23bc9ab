# Selects the reader for each form of screen.

# `options` are the arguments of as_effects().
read_screen <- function(x, options) {
  if (is_gmt_path(x)) {
    unused <- c(
      "source", "alpha", "from", "to", "change", "significant", "transpose"
    )
    check_unused_options(options, unused, "a GMT file")
    return(read_gmt_screen(x, options))
  }
  if (is.matrix(x) || inherits(x, "Matrix")) {
    return(read_matrix_screen(x, options))
  }
  if (!is.data.frame(x) && is_table_list(x)) {
    check_unused_options(options, "transpose", "a list of tables")
    return(read_list_screen(x, options))
  }
  if (!is.data.frame(x) && !rlang::is_string(x)) {
    abort_ssid(
      "{.arg x} must be a matrix, a data frame, a list of tables named by their
       perturbed genes, or the path of a file, not {.obj_type_friendly {x}}.",
      "class"
    )
  }
  table <- as_screen_table(x)
  if (!is_long_table(table, options)) {
    return(read_matrix_screen(table, options))
  }
  check_unused_options(options, "transpose", "a long table")
  read_long_screen(table, options)
}

is_table_list <- function(x) {
  is_table <- \(element) length(dim(element)) == 2 || is_path(element)
  is_vector <- rlang::is_bare_list(x) || (is.character(x) && length(x) > 1)
  is_vector && rlang::is_named(x) && all(vapply(x, is_table, NA))
}

is_long_table <- function(table, options) {
  named <- options[c("source", "from", "to", "change", "significant")]
  is_name <- table$keys %in% unlist(screen_keys[c("from", "gene")])
  any(lengths(named) > 0) || all(is_name) || has_result_columns(table)
}
