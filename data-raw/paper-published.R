# Copies Tables 1, S2 and S3 of Sato et al. (2025, arXiv:2511.12805) from a text
# version of the paper, with tab-separated tables, to inst/extdata/paper/.
#
# Usage: Rscript data-raw/paper-published.R PAPER.txt

paper <- readLines(commandArgs(trailingOnly = TRUE)[1], warn = FALSE)

read_table_after <- function(title, rows, columns) {
  lines <- paper[-seq_len(max(which(startsWith(paper, title))))]
  lines <- grep("\t", lines, value = TRUE)[seq_len(rows + 1)]
  utils::read.delim(text = lines, col.names = columns, colClasses = "character")
}

write_published <- function(table, name) {
  path <- file.path("inst/extdata/paper", paste0("published_", name, ".tsv"))
  utils::write.table(table, path, quote = FALSE, sep = "\t", row.names = FALSE)
}

metrics <- c("SID", "sSID", "SHD", "wsSID")
table_1 <- read_table_after("Table 1.", 24, c("P", "algorithm", metrics))
write_published(table_1, "table_1")

table_s2 <- read_table_after(
  "Supplementary Table S2.", 54,
  c("algorithm", metrics, "edges", "TP", "FP", "FN", "pathway", "P")
)
# The printed tables truncate some names.
table_s2$pathway <- sub("recepto$", "receptor", table_s2$pathway)
table_s2$pathway <- sub("^nuclear", "Nuclear", table_s2$pathway)
write_published(table_s2[c(10, 1:9, 11)], "table_s2")

table_s3 <- read_table_after(
  "Supplementary Table S3.", 7,
  c("algorithm", "AUROC", "AUPRC", "SID", "sSID", "wsSID", "SHD")
)
# Both MMHC rows read "MMHC_". The paper's text gives the lowest SID and SHD to
# alpha = 0.01, which is the second.
table_s3$algorithm[1:4] <- c(
  "ICA-LiNGAM", "DirectLiNGAM", "MMHC_0.05", "MMHC_0.01"
)
write_published(table_s3, "table_s3")
