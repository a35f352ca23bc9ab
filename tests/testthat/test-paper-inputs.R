# With these URLs, an unintended download fails without using the network.
withr::local_options(
  sSID.omnipath_url = "file:///absent", sSID.xena_url = "file:///absent"
)

test_that("expression reads the same with genes or samples in rows", {
  directory <- local_fixture_directory(
    tcga_luad_xena.tsv = service_tables$expression,
    TCGA_PRAD_mine.csv = c(
      "sample,AAA,NKX2-1,CCC", "TCGA-00-0001-01,1.5,0,5", "",
      "TCGA-00-0002-01,2.5,4,6"
    ),
    tcga_luad_clinical.tsv = service_tables$clinical
  )
  expected <- rbind(
    "TCGA-00-0001-01" = c(AAA = 1.5, "NKX2-1" = 0, CCC = 5),
    "TCGA-00-0002-01" = c(2.5, 4, 6)
  )
  expect_equal(
    paper_inputs(directory, "LUAD", "expression")$expression, expected
  )
  expect_equal(
    paper_inputs(directory, "PRAD", "expression")$expression, expected
  )
})

test_that("pathways read the same from OmniPath's layout and a plain one", {
  directory <- local_fixture_directory(
    signalink.tsv = service_tables$annotations,
    kegg.csv = c("pathway,gene", "JAK/STAT,AAA", "T-cell receptor,CCC")
  )
  expected <- data.frame(
    gene = c("AAA", "CCC"), pathway = c("JAK/STAT", "T-cell receptor")
  )
  expect_equal(
    paper_inputs(directory, tables = c("pathways", "kegg")),
    list(pathways = expected, kegg = expected)
  )
})

test_that("high stage follows the paper's rule", {
  cases <- utils::read.csv(text = "
    pathologic_T,clinical_T,pathologic_N,expected
    T2c,T3a,N0,FALSE
    T3a,T1c,N0,TRUE
    T4,,NX,TRUE
    T1,,N1,TRUE
    T2,,,FALSE
    ,T3b,,TRUE
    TX,T2,N0,FALSE
    TX,,N2,TRUE
    TX,[Unknown],N0,NA", strip.white = TRUE)
  directory <- local_fixture_directory()
  utils::write.csv(
    cases, file.path(directory, "tcga_prad_clinical.csv"),
    row.names = sprintf("TCGA-00-%04d", seq_len(nrow(cases)))
  )
  stage <- paper_inputs(directory, "PRAD", "stage")$stage
  expect_equal(stage$high_stage[order(stage$patient)], cases$expected)
})

test_that("errors name the invalid argument or file", {
  directory <- local_fixture_directory(
    kegg_a.tsv = "", kegg_b.tsv = "",
    signalink.tsv = c("symbol\t{pathway}", "AAA\tWNT"),
    tcga_luad_x.tsv = c("sample\tAAA", "first\t1"),
    tcga_prad_x.tsv = c(service_tables$expression, "DDD\t7"),
    tcga_luad_samples.tsv = c("pathologic_T\tpathologic_N", "T1\tN0")
  )
  expect_error(
    paper_inputs(file.path(directory, "absent")), "existing directory"
  )
  expect_error(paper_inputs(1), "existing directory, not a number")
  expect_error(paper_inputs(directory, "BRCA"), "LUAD")
  expect_error(paper_inputs(directory, tables = "genes"), "interactions")
  expect_error(paper_inputs(directory, refresh = NA), "TRUE or FALSE")
  expect_error(paper_inputs(directory), "omnipath_dorothea.tsv")
  expect_error(
    paper_inputs(directory, tables = "kegg"), "kegg_a.tsv, kegg_b.tsv"
  )
  expect_error(
    paper_inputs(directory, tables = "pathways"), "symbol, \\{pathway\\}"
  )
  expect_error(paper_inputs(directory, tables = "expression"), "barcodes")
  expect_error(paper_inputs(directory, tables = "stage"), "barcodes")
  expect_error(paper_inputs(directory, "PRAD", "expression"), "complete")
})

test_that("the real tables parse, and `high_stage` matches their labels", {
  directory <- get_shared_path("data")
  expect_equal(dim(paper_inputs(directory)$expression), c(576, 5603))
  files <- c(LUAD = "tcga_luad_samples.tsv", PRAD = "tcga_prad_clinical.tsv")
  for (cohort in names(files)) {
    labelled <- utils::read.delim(file.path(directory, files[cohort]))
    stage <- paper_inputs(directory, cohort, "stage")$stage
    rows <- match(substr(labelled[[1]], 1, 12), stage$patient)
    expect_equal(stage$high_stage[rows], labelled$high_stage == 1)
  }
})

test_that("the shipped expression file parses, but not if truncated", {
  path <- system.file("extdata", "luad_expression.tsv.gz", package = "sSID")
  expected <- utils::read.delim(path, row.names = 1, check.names = FALSE)
  directory <- local_fixture_directory()
  copy_path <- file.path(directory, "tcga_luad_expression.tsv.gz")
  bytes <- readBin(path, "raw", file.size(path))
  writeBin(bytes, copy_path)
  inputs <- paper_inputs(directory, tables = "expression")
  expect_equal(inputs$expression, as.matrix(expected))
  for (truncated_byte_count in c(1, 8, 9, 500, 5000)) {
    writeBin(utils::head(bytes, -truncated_byte_count), copy_path)
    expect_error(paper_inputs(directory, tables = "expression"), "complete")
  }
})
