# Learns the 54 networks of Table S2 and writes them to
# inst/extdata/paper/. It needs all six learners.
#
# Usage: SSID_PAPER_DATA=DIRECTORY Rscript data-raw/paper-networks.R

for (file in list.files("inst/paper", "[.]R$", full.names = TRUE)) source(file)

learners <- list_available_learners()
if (length(learners) < length(paper_learners)) {
  stop("The shipped results need all six learners.", call. = FALSE)
}

inputs <- sSID::paper_inputs(get_data_directory())
pathways <- unique(read_paper_table("published_table_s2")$pathway)
references <- build_pathway_references(inputs, pathways)
networks <- lapply(references, function(reference) {
  learn_networks(reference, get_expression(reference, inputs), learners)
})

# GES and XGES find a class, whose undirected edges are marked as reversible.
tabulate_edges <- function(network, learner) {
  edges <- as.data.frame(network)[c("from", "to", "weight")]
  dag <- bnlearn::empty.graph(network$nodes)
  bnlearn::arcs(dag) <- edges[c("from", "to")]
  cpdag <- bnlearn::amat(bnlearn::cpdag(dag))
  edges$reversible <- learner %in% c("GES", "XGES") &
    cpdag[cbind(edges$to, edges$from)] == 1
  edges
}

edges <- stack_tables(lapply(networks, function(by_learner) {
  stack_tables(Map(tabulate_edges, by_learner, names(by_learner)), "algorithm")
}), "pathway")
edges$weight <- signif(edges$weight, 7)
data.table::fwrite(edges, "inst/extdata/paper/networks.tsv.gz", sep = "\t")
