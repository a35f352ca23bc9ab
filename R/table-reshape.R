# The `prepare` steps of sources whose tables need reshaping or a check.

append_columns <- function(table, columns) {
  table$cells <- c(table$cells, columns)
  table$keys <- c(table$keys, names(columns))
  table
}

# Cytoscape names an edge "A (activates) B", and may omit columns for its ends.
split_edge_names <- function(table) {
  if (!is.null(table$edges) || any(table$keys %in% unlist(plain_keys$from))) {
    return(table)
  }
  column <- find_column(table, c("sharedname", "name"))
  cells <- dictionary_encode(get_column(table, column))
  ends <- capture_groups(cells$values, "^(.+?) [(].*[)] (.+)$")
  check_cells(
    is.na(ends[, 1]), cells, table, column, "does not name an edge",
    "Cytoscape names edges as in {.code A (activates) B}."
  )
  append_columns(
    table, list(from = ends[cells$index, 1], to = ends[cells$index, 2])
  )
}

# Tetrad and causal-learn name the mark at each end of an edge.
join_endpoints <- function(table) {
  get_marks <- function(key, marks) {
    column <- find_column(table, key)
    cells <- dictionary_encode(get_column(table, column))
    index <- match(normalize_tokens(cells$values), c("tail", "arrow", "circle"))
    check_cells(is.na(index), cells, table, column, "is not an endpoint")
    marks[index][cells$index]
  }
  append_columns(table, list(endpoints = paste0(
    get_marks("endpoint1", c("--", "<-", "o-")),
    get_marks("endpoint2", c("-", ">", "o"))
  )))
}

# RegulonDB lists the genes of a complex in one cell, and none for a metabolite.
split_regulator_genes <- function(table) {
  column <- find_column(table, "regulatorgenename")
  genes <- as.character(get_column(table, column))
  regulators <- get_column(
    table, find_column(table, "regulatorname") %||% column
  )
  has_genes <- !is_blank(genes)
  members <- strsplit(genes[has_genes], "[,;]")
  genes <- replace(as.list(as.character(regulators)), has_genes, members)
  table <- subset_rows(table, rep(seq_along(genes), lengths(genes)))
  table$cells[[column]] <- as.character(unlist(genes))
  table
}

# Other tables with a column `confidence` have weights that are not signs.
check_confidence_levels <- function(table) {
  column <- find_column(table, "confidence")
  cells <- dictionary_encode(get_column(table, column))
  check_cells(
    !is.na(convert_to_numbers(cells$values)), cells, table, column,
    "is not one of DoRothEA's levels",
    format_advice("If the table is not DoRothEA's", source = "plain")
  )
  table
}
