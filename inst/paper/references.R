# Reference DAGs from the tables of paper_inputs().

# The directory that SSID_PAPER_DATA names, or NULL to have the inputs
# downloaded.
get_data_directory <- function() {
  directory <- Sys.getenv("SSID_PAPER_DATA")
  if (nzchar(directory)) directory
}

# The filter is the one that came nearest to the sizes of the paper's graphs:
# DoRothEA's level A, with the target in `genes` and the source in `regulators`.
build_reference <- function(inputs, genes, regulators = inputs$pathways$gene,
                            seed = NULL) {
  level_a <- grepl("A", inputs$interactions$dorothea_level)
  inputs$interactions[level_a, ] |>
    sSID::pathway_reference(regulators, keep = "source") |>
    sSID::pathway_reference(genes, "target", measured = inputs$expression) |>
    sSID::break_cycles(seed = seed)
}

# Some learners depend on the order of the rows, so it is fixed here.
get_expression <- function(reference, inputs) {
  samples <- sort(rownames(inputs$expression), method = "radix")
  genes <- sort(rownames(as.matrix(reference)), method = "radix")
  inputs$expression[samples, genes]
}

# The genes of one pathway in a table of gene and pathway. Case is ignored: the
# paper prints "nuclear hormone receptor" where SignaLink has a capital.
get_pathway_genes <- function(pathway, table) {
  genes <- table$gene[tolower(table$pathway) == tolower(pathway)]
  if (length(genes) == 0) {
    stop("The table has no pathway called ", pathway, ".", call. = FALSE)
  }
  genes
}

# One reference for each of the named SignaLink pathways.
build_pathway_references <- function(inputs, pathways, seed = NULL) {
  genes <- sapply(
    pathways, get_pathway_genes, inputs$pathways,
    simplify = FALSE
  )
  lapply(genes, build_reference, inputs = inputs, seed = seed)
}

# Table S2's columns, for a list by pathway of lists by learner.
score_pathways <- function(references, networks, ...) {
  scores <- sSID::compare_networks(references, networks, n = 0, ...)
  data.frame(
    pathway = scores$reference, algorithm = scores$estimate,
    as.data.frame(scores)[c(paper_metrics, "edges", "TP", "FP", "FN", "P")]
  )
}
