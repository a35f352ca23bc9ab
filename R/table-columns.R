# Finds columns by argument and by plain name.

coefficient_keys <- c(
  "coefficient", "coef", "beta", "estimate", "correlation", "cor", "corr",
  "rho", "pcor", "spearman", "pearson"
)

# A plain score column of these names annotates edges, and makes no ranking.
p_value_keys <- c("p", "pval", "pvalue", "padj", "adjpval", "fdr", "qvalue")

# For each role, groups of header keys. A group applies only if no earlier group
# matches a column.
plain_keys <- list(
  from = list("from", c(
    "source", "tf", "regulator", "transcriptionfactor", "parent", "gene1",
    "node1", "sourcegene", "sourcenode", "fromnode", "regulatorgene",
    "participanta", "mirna", "lncrna", "kinase"
  )),
  to = list("to", c(
    "target", "child", "gene2", "node2", "targetgene", "targetnode", "tonode",
    "regulatedgene", "participantb"
  ), "gene"),
  sign = list("sign", c("mor", "tfmode", "moa")),
  # These hold sign words or arrows, but their numbers may be codes.
  relation = list(
    c("effect", "regulation", "modeofregulation"),
    c(
      "type", "interaction", "interactiontype", "relation", "relationship",
      "mode", "edgetype"
    )
  ),
  weight = list(c("weight", coefficient_keys)),
  direction = list("direction", c("edge", "arrow")),
  directed = list("directed"),
  causal = list("isdirected")
)

# A blank first header, as R, data.table, readr and pandas read it.
index_column_keys <- c("", "x", "v1", "1", "unnamed0")

flag_roles <- c("stimulation", "inhibition")
sign_roles <- c("sign", "relation", "weight", flag_roles)

score_keys <- c("score", "importance", "edgeweight", "rank")

# The index of the first of `candidate_keys` among the columns, or NULL.
find_column <- function(table, candidate_keys) {
  index <- match(candidate_keys, table$keys, 0L)
  index <- index[index > 0L]
  if (length(index) > 0 && sum(table$keys %in% table$keys[index[1]]) > 1) {
    abort_ssid(
      c(
        "Several columns have the same name: {names(table$cells)[index[1]]}.",
        i = "Rename or remove all but one of them."
      ),
      "columns"
    )
  }
  if (length(index) > 0) index[1]
}

# The index of the column that the argument `arg` names or numbers, or NULL.
resolve_column <- function(table, column, arg = rlang::caller_arg(column)) {
  if (is.null(column)) {
    return(NULL)
  }
  names <- names(table$cells)
  index <- if (rlang::is_string(column, names)) {
    match(column, names)
  } else if (rlang::is_string(column)) {
    find_column(table, setdiff(normalize_headers(column), ""))
  } else if (is.numeric(column) && isTRUE(column %in% seq_along(names))) {
    as.integer(column)
  }
  index %||% abort_ssid(
    c(
      "{.arg {arg}} must be the name or the number of one column.",
      i = "The columns are {format_truncated_list(names, 20)}."
    ),
    "columns"
  )
}

# The index of the column with a plain name for `role` that has no other role.
find_plain_column <- function(table, role, roles) {
  keys <- replace(table$keys, unlist(roles), NA)
  for (group in plain_keys[[role]]) {
    index <- which(keys %in% group)
    if (length(index) == 1) {
      return(index)
    }
    if (length(index) > 1) {
      arg <- switch(role, relation = "sign", directed = , causal = NULL, role)
      abort_ssid(
        c(
          "Several columns could be {.field {arg %||% role}}:
           {format_truncated_list(names(table$cells)[index])}.",
          i = if (is.null(arg)) {
            "Remove all but one."
          } else {
            advise_column("To read the first", arg, table, index[1])
          }
        ),
        "columns"
      )
    }
  }
}

advise_column <- function(condition, arg, table, index) {
  option <- stats::setNames(list(get_column_label(table, index)), arg)
  format_advice(condition, !!!option)
}

# The value by which an argument would select a column.
get_column_label <- function(table, index) {
  name <- names(table$cells)[index]
  is_unique <- sum(names(table$cells) == name) == 1 && nzchar(name)
  if (is_unique && !is_headerless(table)) name else as.double(index)
}

# The names that read.table(), fread() and readr give in place of a header.
is_headerless <- function(table) {
  numbers <- seq_along(table$keys)
  identical(table$keys, paste0("v", numbers)) ||
    identical(table$keys, paste0("x", numbers))
}
