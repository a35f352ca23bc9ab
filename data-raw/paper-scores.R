# Scores the shipped networks of Table S2, and writes
# inst/extdata/paper/scores.tsv. It needs no learner.
#
# Usage: SSID_PAPER_DATA=DIRECTORY Rscript data-raw/paper-scores.R

for (file in list.files("inst/paper", "[.]R$", full.names = TRUE)) source(file)

inputs <- sSID::paper_inputs(get_data_directory())
pathways <- unique(read_paper_table("published_table_s2")$pathway)
references <- suppressMessages(build_pathway_references(inputs, pathways))
scores <- score_pathways(references, read_shipped_networks())
data.table::fwrite(scores, "inst/extdata/paper/scores.tsv", sep = "\t")
