# Assigns roles to the columns of a screen's table, from their names alone.

# The plain names of each role, as normalize_headers() spells them.
screen_keys <- list(
  from = c(
    "from", "perturbed", "perturbedgene", "grnatarget", "knockout", "ko",
    "kogene", "knockdown", "perturbation", "intervention", "tf", "regulator",
    "source", "contrast"
  ),
  to = c(
    "to", "measured", "measuredgene", "responseid", "responsegene", "response",
    "readout", "outcome", "feature", "names"
  ),
  # The measured gene, but beside `target` either could be the perturbed one.
  gene = c("gene", "symbol", "genesymbol", "genename", "geneid"),
  target = c("targetgene", "target"),
  log_change = c(
    "log2foldchange", "logfc", "log2fc", "avglog2fc", "avglogfc",
    "logfoldchanges", "logfoldchange", "lfc"
  ),
  # Networks have such columns too, and a matrix may have genes of these names.
  change = c("change", "zscore", "z", "effect", "sign"),
  # Tools write these beside their logarithm, so they are read only without it.
  ratio = c("foldchange", "fc", "ratio"),
  p_value = c(
    "padj", "adjpval", "pvaladj", "pvalsadj", "padjust", "padjusted",
    "adjpvalue", "fdr", "qvalue", "qval"
  )
)

# Returns the `source` and the column `indices` by role. The table of one
# perturbed gene (`is_single`) needs no `from`, and if it has no gene column
# either, `to` is absent and its row names are the measured genes.
find_screen_columns <- function(table, options, is_single = FALSE) {
  source <- match_source(table, screen_sources, options$source)
  named <- resolve_named_columns(table, options, is_single)
  table$keys[unlist(named)] <- NA
  declared <- find_source_columns(table, source)
  table$keys[unlist(declared)] <- NA
  find_keys <- \(...) which(table$keys %in% unlist(screen_keys[c(...)]))

  found <- utils::modifyList(declared, named)
  # Seurat's cluster and scanpy's group need not be perturbations, so a plain
  # name competes with them.
  found$from <- if (!is_single) named$from %||% c(found$from, find_keys("from"))
  if (length(found$from) > 1 && length(options$perturbation) > 1) {
    found$from <- found$from[!table$keys[found$from] %in% "perturbation"]
  }
  if (is_single) {
    found$to <- found$to %||% find_keys("to", "gene") %or_if_empty%
      find_row_name_column(table, source)
  } else if (length(found$from) > 0) {
    found$to <- found$to %||% find_keys("to", "gene", "target")
  } else {
    if (length(c(found$to, find_keys("to"))) > 0) {
      found$from <- find_keys("target")
    }
    found$to <- found$to %||% find_keys("to", "gene")
  }
  found$change <- found$change %||%
    find_keys("log_change", "change") %or_if_empty% find_keys("ratio")
  if (is.null(options$alpha)) {
    found$p_value <- NULL
  } else {
    found$p_value <- found$p_value %||% find_keys("p_value")
    found$significant <- NULL
  }
  if (is_single && length(found$to) == 0 && is.character(table$row_names)) {
    found$to <- NULL
  }
  check_screen_columns(table, found, options)
  list(source = source, indices = found)
}

# The indices of the columns that arguments name, by argument.
resolve_named_columns <- function(table, options, is_single) {
  roles <- c(if (!is_single) "from", "to", "change", "p_value", "significant")
  given <- Filter(Negate(is.null), options[roles])
  if (!is_single && is_perturbation_column(options$perturbation, table)) {
    given$perturbation <- options$perturbation
  }
  named <- Map(\(x, arg) resolve_column(table, x, arg), given, names(given))
  indices <- unlist(named)
  if (anyDuplicated(indices)) {
    abort_ssid(
      "{.arg {names(indices)[indices == indices[duplicated(indices)][1]]}} are
       the same column.",
      "columns"
    )
  }
  named
}

find_row_name_column <- function(table, source) {
  is_unnamed <- table$keys[1] %in% index_column_keys
  which(table$keys %in% normalize_headers(source$row_names)) %or_if_empty%
    which(is_unnamed)
}

# Whether the header has a name that a matrix's genes would not have.
has_result_columns <- function(table) {
  roles <- c("to", "gene", "target", "log_change", "ratio", "p_value")
  any(table$keys[-1] %in% c(unlist(screen_keys[roles]), "pvalue", "pval")) ||
    table$keys[1] %in% screen_keys$log_change
}

# Whether a data frame or file that was passed as a network has the header of a
# screen.
has_screen_header <- function(x) {
  headers <- if (is.data.frame(x)) {
    names(x)
  } else if (is_path(x) && utils::file_test("-f", x)) {
    head <- read_text_file(x)$head
    strsplit(head$text[!head$is_skipped][1], "[\t,;]")[[1]]
  }
  table <- list(keys = normalize_headers(as.character(headers)))
  any(table$keys %in% c(screen_keys$log_change, "perturbed", "knockout")) ||
    !is.null(match_source(table, screen_sources))
}

as_screen_table <- function(x) {
  if (is_path(x)) read_file_table(x) else as_cell_table(as.data.frame(x))
}

is_path <- function(x) {
  rlang::is_string(x) && is.null(dim(x))
}
