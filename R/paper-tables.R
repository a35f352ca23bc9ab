# Validates and normalises the tables of paper_inputs(), downloaded or local.

read_input_table <- function(path, tidy, origin = path) {
  table <- withCallingHandlers(
    read_data_frame(path),
    ssid_error = function(error) {
      abort_ssid(
        "{.file {origin}} is not a complete table.", "file",
        parent = `[[<-`(error, "call", NULL)
      )
    }
  )
  tidy(table, origin)
}

check_paper_columns <- function(table, columns, origin) {
  missing_columns <- setdiff(columns, names(table))
  if (length(missing_columns)) {
    abort_ssid(
      c(
        "{.file {origin}} lacks the column{?s} {.field {missing_columns}}.",
        i = "Its columns are: {format_truncated_list(names(table), 8)}."
      ),
      "file"
    )
  }
}

tidy_interactions <- function(table, origin) {
  required_columns <- c(
    "source_genesymbol", "target_genesymbol", "is_stimulation",
    "is_inhibition", "dorothea_level"
  )
  check_paper_columns(table, required_columns, origin)
  table
}

tidy_pathways <- function(table, origin) {
  # OmniPath returns long format: one row per field of each record.
  if (all(c("genesymbol", "label", "value") %in% names(table))) {
    table <- table[table$label == "pathway", c("genesymbol", "value")]
    names(table) <- c("gene", "pathway")
  }
  check_paper_columns(table, c("gene", "pathway"), origin)
  data.frame(unique(table[c("gene", "pathway")]), row.names = NULL)
}

is_barcode_vector <- function(x) all(grepl("^TCGA-\\w{2}-\\w{4}", x))

tidy_expression <- function(table, origin) {
  text_columns <- names(Filter(Negate(is.numeric), table[-1]))
  if (length(text_columns)) {
    abort_ssid(
      "{.file {origin}} must be numeric, but has text in
       {format_truncated_list(text_columns)}.",
      "file"
    )
  }
  values <- as.matrix(table[-1])
  rownames(values) <- table[[1]]
  if (is_barcode_vector(rownames(values))) {
    return(values)
  }
  if (ncol(values) == 0 || !is_barcode_vector(colnames(values))) {
    abort_ssid(
      "{.file {origin}} must have TCGA barcodes as its header or first column.",
      "file"
    )
  }
  t(values)
}

tidy_stage <- function(table, origin) {
  check_paper_columns(table, c("pathologic_T", "pathologic_N"), origin)
  if (!is_barcode_vector(table[[1]])) {
    abort_ssid(
      "{.file {origin}} must have TCGA barcodes as its first column.", "file"
    )
  }
  parse_stage <- function(stage, prefix) {
    match(toupper(substr(stage, 1, 2)), paste0(prefix, 0:4)) - 1
  }
  t_stage <- parse_stage(table$pathologic_T, "T")
  if ("clinical_T" %in% names(table)) {
    t_stage <- ifelse(
      is.na(t_stage), parse_stage(table$clinical_T, "T"), t_stage
    )
  }
  stage <- data.frame(
    patient = substr(table[[1]], 1, 12),
    high_stage = t_stage >= 3 | parse_stage(table$pathologic_N, "N") %in% 1:3
  )
  # Xena has one row per sample, and a normal-tissue sample's stage may be
  # empty. Keep a row with a known stage for each patient.
  stage <- stage[order(is.na(stage$high_stage)), ]
  data.frame(stage[!duplicated(stage$patient), ], row.names = NULL)
}
