# Screens that come as a long table, or as one table for each perturbed gene.

read_long_screen <- function(table, options) {
  columns <- find_screen_columns(table, options)
  indices <- columns$indices
  from <- encode_genes(get_name_column(table, indices$from))
  to <- encode_genes(get_name_column(table, indices$to))
  records <- c(
    list(from = from$index, to = to$index),
    parse_changes(table, indices, options$alpha)
  )
  perturbation <- options$perturbation
  if (!is.null(indices$perturbation)) {
    perturbation <- get_column(table, indices$perturbation)
  }
  empty_rows <- find_empty_rows(records, table$rows)
  if (length(empty_rows) > 0) {
    records <- drop_records(records, empty_rows)
    is_by_row <- length(perturbation) == table$row_count
    if (is_by_row && is.null(names(perturbation))) {
      perturbation <- perturbation[-empty_rows]
    }
  }
  records$is_knockout <-
    parse_perturbations(perturbation, from$genes, records$from)
  c(
    list(
      perturbed = from$genes, measured = to$genes,
      batches = list(do.call(new_batch, records))
    ),
    describe_screen_table(table, columns)
  )
}

read_list_screen <- function(x, options) {
  from <- encode_genes(parse_node_names(names(x), "names(x)"))
  is_knockout <-
    parse_perturbations(options$perturbation, from$genes, from$index)
  experiments <- Map(function(element, name) {
    with_error_context(
      "Can't read the table of {name}.",
      read_experiment(as_screen_table(element), options)
    )
  }, x, names(x))
  get_field <- \(field) lapply(unname(experiments), `[[`, field)
  measured <- encode_genes(unlist(get_field("genes")))$genes
  batches <- Map(function(experiment, from, is_knockout) {
    to <- match(experiment$genes, measured)[experiment$to]
    new_batch(experiment$change, from, to, is_knockout, experiment$significant)
  }, unname(experiments), from$index, is_knockout)
  list(
    perturbed = from$genes, measured = measured, batches = batches,
    is_filtered = any(unlist(get_field("is_filtered"))),
    may_be_ratios = any(unlist(get_field("may_be_ratios"))),
    provenance = if (length(unique(get_field("provenance"))) == 1) {
      experiments[[1]]$provenance
    }
  )
}

# The records of one perturbed gene, in which `to` indexes its own `genes`.
read_experiment <- function(table, options) {
  columns <- find_screen_columns(table, options, is_single = TRUE)
  index <- columns$indices$to
  to <- encode_genes(
    if (is.null(index)) table$row_names else get_name_column(table, index)
  )
  records <- c(
    list(to = to$index), parse_changes(table, columns$indices, options$alpha)
  )
  records <- drop_records(records, find_empty_rows(records, table$rows))
  c(records, list(genes = to$genes), describe_screen_table(table, columns))
}

# Each row's `change`, and whether it is `significant`.
parse_changes <- function(table, indices, alpha) {
  change <- parse_numbers(table, indices$change)
  significant <- if (!is.null(indices$p_value)) {
    apply_alpha(
      parse_numbers(table, indices$p_value), alpha,
      names(table$cells)[indices$p_value], table$rows
    )
  } else if (!is.null(indices$significant)) {
    parse_flags(table, indices$significant, which(is.na(change)))
  }
  list(change = change, significant = significant %||% TRUE)
}

describe_screen_table <- function(table, columns) {
  headers <- vapply(columns$indices, \(index) names(table$cells)[index], "")
  # A sign cannot be a ratio, and "homolog" does not name a logarithm.
  pattern <- "(?<![a-z])(?i:log|lfc|l2fc)|^(?i:sign)$"
  is_centered <- grepl(pattern, headers[["change"]], perl = TRUE) ||
    table$keys[columns$indices$change] %in% screen_keys$log_change
  list(
    is_filtered = isTRUE(columns$source$is_filtered),
    may_be_ratios = !is_centered,
    provenance = list(
      source = columns$source$name,
      columns = headers[order(match(names(headers), names(screen_roles)))]
    )
  )
}

# The indices of the records without genes or a change. Any other record that
# lacks a gene is an error.
find_empty_rows <- function(records, rows) {
  genes <- records[intersect(c("from", "to"), names(records))]
  if (!anyNA(genes, recursive = TRUE)) {
    return(integer())
  }
  missing_counts <- Reduce(`+`, lapply(genes, is.na))
  is_empty <- missing_counts == length(genes) & is.na(records$change)
  invalid <- which(missing_counts > 0 & !is_empty)
  if (length(invalid) > 0) {
    abort_ssid(
      c(
        "A change needs a perturbed and a measured gene, but one is missing in
         {cli::qty(length(invalid))}row{?s}
         {format_truncated_list(rows[invalid])}.",
        i = "Drop the rows without a name."
      ),
      "table"
    )
  }
  which(is_empty)
}

# A field of length 1 is recycled, and stays.
drop_records <- function(records, indices) {
  is_full <- lengths(records) == length(records$change) & length(indices) > 0
  records[is_full] <- lapply(records[is_full], `[`, -indices)
  records
}
