# Extracts the demo's expression table from the full TCGA-LUAD one.
# Usage: Rscript data-raw/luad-expression.R tcga_luad_log2rsem.tsv.gz

reference <- read.delim("inst/extdata/luad_reference.tsv")
genes <- sort(unique(c(reference$from, reference$to)), method = "radix")
expression <- read.delim(commandArgs(trailingOnly = TRUE), check.names = FALSE)

output <- gzfile("inst/extdata/luad_expression.tsv.gz", "w", compression = 9)
write.table(
  expression[c("sample", genes)], output,
  sep = "\t", quote = FALSE, row.names = FALSE
)
close(output)
