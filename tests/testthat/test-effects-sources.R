make_sample_signs <- function(tfa, tfd) {
  signs <- rbind(TFA = as.integer(tfa), TFD = as.integer(tfd))
  `colnames<-`(signs, c("GNB", "GNC", "GNE"))
}

test_that("Seurat's markers need `unlisted`, whole or split by cluster", {
  path <- get_input_path("seurat_all_markers.csv")
  markers <- utils::read.csv(path, row.names = 1)
  expected <- make_sample_signs(c(1, -1, 0), c(1, 0, -1))
  for (x in list(path, markers, split(markers, markers$cluster))) {
    expect_error(read_effect_signs(x), "Seurat", class = "ssid_only_hits")
    expect_identical(read_effect_signs(x, unlisted = "untested"), expected)
    expect_identical(read_effect_signs(x, unlisted = "unchanged"), expected)
  }
  expect_identical(
    read_effect_signs(path, source = "plain", from = "cluster"), expected
  )
})

test_that("pdex's infinite changes are effects, and its ratios are declared", {
  expected <- make_sample_signs(c(1, -1, 0), c(0, 0, 1))
  paths <- get_input_path(
    c("pdex_infinite_change.csv", "pdex_linear_fold_change.csv")
  )
  for (read in list(identity, utils::read.csv)) {
    expect_identical(read_effect_signs(read(paths[1])), expected)
    expect_match(
      capture_error_message(
        read_effect_signs(read(paths[2]), unlisted = "untested")
      ),
      "may be ratios.*ratio = TRUE"
    )
    expect_identical(read_effect_signs(read(paths[2]), ratio = TRUE), expected)
  }
})

test_that("sceptre's `significant` is read, unless `alpha` replaces it", {
  path <- get_input_path("sceptre_results.csv")
  expected <- make_sample_signs(c(1, -1, 0), c(0, NA, -1))
  expect_identical(read_effect_signs(path), expected)
  expect_identical(read_effect_signs(utils::read.csv(path)), expected)
  expect_identical(
    read_effect_signs(path, source = "plain", significant = "significant"),
    expected
  )
  expected["TFA", "GNE"] <- -1L
  expect_identical(read_effect_signs(path, source = "plain"), expected)
  expect_identical(
    read_effect_signs(path, alpha = 0.5, p_value = "p_value"), expected
  )
})

test_that("each source of per-gene tables is identified and read", {
  headers <- list(
    DESeq2 = c("row", "baseMean", "log2FoldChange", "pvalue", "padj"),
    limma = c("ID", "AveExpr", "logFC", "P.Value", "adj.P.Val"),
    edgeR = c("genes", "logCPM", "logFC", "PValue", "FDR"),
    scanpy = c("names", "scores", "logfoldchanges", "pvals", "pvals_adj")
  )
  for (source in names(headers)) {
    table <- data.frame(c("B", "C", "D"), 9, c(-2, 2, 2), 0, c(0, 0, 0.5))
    tables <- list(A = stats::setNames(table, headers[[source]]))
    effects <- as_effects(tables, "knockout", 1, alpha = 0.05)
    expect_identical(as.matrix(effects), rbind(A = c(B = 1L, C = -1L, D = 0L)))
    expect_output(print(effects), paste("Source:", source))
  }
  expect_in(names(headers), subset(list_sources(), kind == "screen")$source)
  expect_error(
    read_effect_signs(make_p53_table(), source = "OmniPath"), "Seurat"
  )
})

test_that("GMT files list the genes that rose and fell", {
  up_lines <- c("TFA_KO_liver_UP\t\tGNC", "TFD (+)\tnote\tGNE")
  down_lines <- c("TFA-dn\t\tGNB", "TFD down\t\tGNB", "TFG_down\tno gene")
  path <- local_network_file(c(up_lines, down_lines), ".gmt")
  paths <- c(
    local_network_file(up_lines, ".gmt"),
    local_network_file(down_lines, ".gmt.gz")
  )
  expected <- rbind(make_sample_signs(c(1, -1, 0), c(1, 0, -1)), TFG = 0L)
  for (x in list(path, paths)) {
    expect_error(as_effects(x, "knockout"), class = "ssid_only_hits")
    effects <- as_effects(x, "knockout", unlisted = "unchanged")
    expect_identical(as.matrix(effects), expected)
  }
  expect_identical(
    read_effect_signs(path, "ko", 5, unlisted = "unchanged"), expected
  )
})

test_that("a GMT file without descriptions loses no gene", {
  lines <- c("A_up\tC\tD", "B_down\tD\tC")
  read_lines <- function(lines) {
    read_effect_signs(local_network_file(lines, ".gmt"), unlisted = "unchanged")
  }
  expect_equal(c(read_lines(lines)), c(-1, 1, -1, 1))
  expect_equal(c(read_lines(sub("\t", "\t\t", lines))), c(-1, 1, -1, 1))
})

test_that("a gene set's name must give its direction, and fit `perturbation`", {
  lines <- c("A_KO_up\t\tC", "B_OE_up\t\tC")
  read_lines <- function(lines, perturbation) {
    path <- local_network_file(lines, ".gmt")
    read_effect_signs(path, perturbation, unlisted = "unchanged")
  }
  expect_error(read_lines(sub("_up", "", lines), "knockout"), "_down")
  expect_error(read_lines(lines, "knockout"), "B_OE_up")
  expect_equal(c(read_lines(lines, c("ko", "overexpression"))), c(-1, 1))
})

test_that("ChEA3's experiments vote as a grouped sum does", {
  path <- get_shared_path("data", "chea3_perturbations.tsv.gz")
  effects <- as_effects(path, "perturbation", 1, unlisted = "unchanged")
  table <- subset(utils::read.delim(path, na.strings = ""), perturbed != gene)
  votes <- table$change * ifelse(table$perturbation == "knockout", -1, 1)
  totals <- rowsum(votes, paste(table$perturbed, table$gene))
  signs <- as.matrix(effects)
  expect_equal(
    c(sum(signs %in% 1), sum(signs %in% -1), length(effects$tied)),
    c(sum(totals > 0), sum(totals < 0), sum(totals == 0))
  )
})
