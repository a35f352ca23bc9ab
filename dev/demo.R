# Learns a gene network from TCGA-LUAD expression and scores it.

library(sSID)

get_extdata_path <- function(file) {
  system.file("extdata", file, package = "sSID")
}
expression <- read.delim(
  get_extdata_path("luad_expression.tsv.gz"), row.names = 1
)
reference <- read_network(get_extdata_path("luad_reference.tsv"))

cat("The reference, which a language model wrote from textbook regulation:\n")
print(reference)

learned <- bnlearn::mmhc(expression)
fitted <- bnlearn::bn.fit(learned, expression)
cat("\nMMHC on", nrow(expression), "samples, fitted with bn.fit():\n")
print(as_signed_graph(fitted))

cat("\nScores (0 is perfect):\n")
print(c(
  SID = SID(reference, fitted), sSID = sSID(reference, fitted),
  wsSID = wsSID(reference, fitted), SHD = SHD(reference, fitted)
))
