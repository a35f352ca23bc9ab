#' Get the data behind the paper's TCGA experiments
#'
#' Reads the inputs of `vignette("paper-pathways")` and
#' `vignette("paper-stage")`, which size or licence terms keep out of the
#' package. Without `dir`, they are downloaded from the services that Sato et
#' al. (2025) used. Complete downloads with the expected columns are cached in
#' `tools::R_user_dir("sSID", "cache")`.
#'
#' @section Sources and files:
#'
#' | Table | Downloaded from | Name in `dir` starts with |
#' |---|---|---|
#' | `interactions` | OmniPath: DoRothEA, levels A and B | `omnipath` |
#' | `pathways` | OmniPath: `SignaLink_pathway` annotation | `signalink` |
#' | `kegg` | OmniPath: `KEGG` annotation | `kegg` |
#' | `stage` | UCSC Xena: `clinicalMatrix` | `tcga_luad_clinical` |
#' | `expression` | UCSC Xena: `HiSeqV2` | any other `tcga_luad_` |
#'
#' The stage file may also be named `tcga_luad_samples`. Prostate files use
#' `prad` for `luad`. Files are delimited text, optionally gzipped, in the
#' service's format or the following:
#'
#' * `pathways` and `kegg` have the columns `gene` and `pathway`.
#' * `expression` has row names in its first column, and genes or samples (TCGA
#'   barcodes) in rows.
#' * `stage` has TCGA barcodes in its first column, `pathologic_T`,
#'   `pathologic_N` and, optionally, `clinical_T`.
#'
#' The options `sSID.omnipath_url` and `sSID.xena_url` select mirrors. Downloads
#' are tested only against a mock server modelled on the services' R clients.
#' DoRothEA and KEGG are free for academic use only.
#'
#' @param dir A directory of files to read offline, or `NULL` to download.
#' @param cohort Lung (`"LUAD"`) or prostate (`"PRAD"`) adenocarcinoma.
#' @param tables The names of the tables to read, as listed under Value.
#' @param refresh Whether to download cached tables again.
#' @returns A list of the `tables`:
#'
#' * `interactions`: a data frame with OmniPath's columns.
#' * `pathways`, `kegg`: data frames of `gene` and `pathway`.
#' * `expression`: a matrix of samples by genes.
#' * `stage`: a data frame of `patient` and `high_stage`, which is `TRUE` for
#'   T3, T4 (pathologic if known, else clinical) or positive nodes, and `NA` if
#'   T is unknown and no node is positive.
#' @examples
#' dir <- tempfile()
#' dir.create(dir)
#' writeLines(
#'   c(
#'     "patient,pathologic_T,pathologic_N",
#'     "TCGA-00-0001,T2a,N0",
#'     "TCGA-00-0002,T2a,N1"
#'   ),
#'   file.path(dir, "tcga_luad_clinical.csv")
#' )
#' paper_inputs(dir, tables = "stage")
#' unlink(dir, recursive = TRUE)
#'
#' \dontrun{
#' # Downloads tens of megabytes.
#' inputs <- paper_inputs()
#' }
#' @export
paper_inputs <- function(dir = NULL, cohort = c("LUAD", "PRAD"),
                         tables = c("interactions", "pathways", "expression"),
                         refresh = FALSE) {
  sources <- get_paper_sources(match_choice(cohort, c("LUAD", "PRAD")))
  check_flag(refresh)
  if (!is.character(tables) || !all(tables %in% names(sources))) {
    abort_ssid(
      "{.arg tables} must be among {.val {names(sources)}}.", "argument"
    )
  }
  if (is.null(dir)) {
    return(lapply(sources[tables], read_cached_table, refresh = refresh))
  }
  if (!rlang::is_string(dir) || !dir.exists(dir)) {
    actual <- if (rlang::is_string(dir)) {
      "{.path {dir}}."
    } else {
      "{.obj_type_friendly {dir}}."
    }
    abort_ssid(
      paste("{.arg dir} must be an existing directory, not", actual), "argument"
    )
  }
  lapply(sources[tables], read_local_table, dir = dir)
}

# For each table: the download `url`, the cache `file` name, the `pattern` that
# matches its file name in `dir`, and the `tidy` function that normalises it.
get_paper_sources <- function(cohort) {
  omnipath_url <- getOption("sSID.omnipath_url", "https://omnipathdb.org")
  annotations_url <- paste0(omnipath_url, "/annotations?entity_types=protein")
  xena_url <- getOption("sSID.xena_url", "https://tcga.xenahubs.net")
  cohort_url <- paste0(xena_url, "/download/TCGA.", cohort, ".sampleMap/")
  file_prefix <- paste0("tcga_", tolower(cohort), "_")
  list(
    interactions = list(
      url = paste0(
        omnipath_url, "/interactions?genesymbols=yes&datasets=dorothea",
        "&organisms=9606&dorothea_levels=A,B&fields=dorothea_level"
      ),
      file = "omnipath_dorothea.tsv", pattern = "^omnipath",
      tidy = tidy_interactions
    ),
    pathways = list(
      url = paste0(annotations_url, "&resources=SignaLink_pathway"),
      file = "signalink.tsv", pattern = "^signalink", tidy = tidy_pathways
    ),
    kegg = list(
      url = paste0(annotations_url, "&resources=KEGG"),
      file = "kegg.tsv", pattern = "^kegg", tidy = tidy_pathways
    ),
    expression = list(
      url = paste0(cohort_url, "HiSeqV2.gz"),
      file = paste0(file_prefix, "expression.tsv.gz"),
      pattern = paste0("^", file_prefix, "(?!clinical|samples)"),
      tidy = tidy_expression
    ),
    stage = list(
      url = paste0(cohort_url, cohort, "_clinicalMatrix"),
      file = paste0(file_prefix, "clinical.tsv"),
      pattern = paste0("^", file_prefix, "(clinical|samples)"),
      tidy = tidy_stage
    )
  )
}

read_local_table <- function(source, dir) {
  files <- list.files(dir)
  files <- files[grepl(source$pattern, files, ignore.case = TRUE, perl = TRUE)]
  if (length(files) != 1) {
    abort_ssid(
      c(
        "{.path {dir}} must contain exactly one file named like
         {.file {source$file}}.",
        x = if (length(files)) "Several match: {format_truncated_list(files)}.",
        i = "See {.help sSID::paper_inputs} for the accepted file names."
      ),
      "file"
    )
  }
  read_input_table(file.path(dir, files), source$tidy)
}
