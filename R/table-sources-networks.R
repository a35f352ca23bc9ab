# The known sources of networks and rankings. The first row that matches a
# header is used, and plain names fill the roles that it omits. The settings
# are:
#
# order           the scores' order, or a function of the table's attributes
# directed        FALSE if no edge has a direction
# has_effects     TRUE if positive weights are known to be activations
# is_thresholded  TRUE if a negative score is a candidate but not an edge
# signs, zeros    defaults for those arguments
# prepare         a function that reshapes the table first
network_sources <- list(
  new_source("OmniPath", "network",
    "source_genesymbol|is_stimulation|is_inhibition",
    c(
      from = "source_genesymbol", to = "target_genesymbol",
      stimulation = "is_stimulation", inhibition = "is_inhibition"
    ),
    "Both flags or neither is an unknown sign. Rows need `is_directed`."
  ),
  new_source("DoRothEA", "network", c("tf|source", "target", "mor"),
    c(from = "tf|source", sign = "mor"), "Also CollecTRI and decoupleR."
  ),
  new_source("DoRothEA", "network",
    c("source", "target", "weight", "confidence"),
    c(sign = "weight"), "The weight is scaled by confidence: its sign is kept.",
    prepare = check_confidence_levels
  ),
  new_source("SIGNOR", "network", c("ENTITYA", "ENTITYB"),
    c(from = "ENTITYA", to = "ENTITYB", relation = "EFFECT", score = "SCORE")
  ),
  new_source("RegulonDB", "network", c("RegulatorGeneName", "regulatedName"),
    c(from = "RegulatorGeneName", to = "regulatedName", relation = "function"),
    "A complex acts through each of its genes.",
    prepare = split_regulator_genes
  ),
  new_source("Reactome FI", "network", c("Gene1", "Gene2", "Direction"),
    c(direction = "Direction", score = "Score"), "A lone `-` is not causal."
  ),
  new_source("STRING", "network", c("item_id_a", "item_id_b", "a_is_acting"),
    c(
      from = "item_id_a", to = "item_id_b", relation = "mode",
      causal = "a_is_acting", score = "score"
    ),
    "The table of actions."
  ),
  new_source("STRING", "network",
    c("node1|protein1|preferredName_A|from", "combined_score|stringId_A"),
    c(
      from = "protein1|preferredName_A", to = "protein2|preferredName_B",
      score = "combined_score|score"
    ),
    "Undirected.",
    directed = FALSE
  ),
  new_source(
    "BEELINE", "network", c("Gene1", "Gene2", "Type"), c(relation = "Type")
  ),
  new_source("BEELINE", "ranking", c("Gene1", "Gene2", "EdgeWeight"),
    c(score = "EdgeWeight"), "Ranks by size."
  ),
  new_source("CARNIVAL", "network", c("Node1", "Sign", "Node2", "Weight"),
    c(sign = "Sign", weight = "Weight"), "A `Weight` of 0 is no edge."
  ),
  new_source("CellOracle", "network", "coef_mean", c(weight = "coef_mean"),
    has_effects = TRUE
  ),
  new_source("Cytoscape", "network", c("interaction", "shared name|name"),
    note = "The ends may be in the name, as in `A (activates) B`.",
    prepare = split_edge_names
  ),
  new_source("Tetrad", "network", c("Endpoint1", "Endpoint2"),
    c(direction = "endpoints"), "The two endpoints make an arrow.",
    prepare = join_endpoints
  ),
  new_source("dagitty", "network", c("v", "w", "e"),
    c(from = "v", to = "w", direction = "e")
  ),
  new_source("CDT", "network", c("Cause", "Effect"),
    c(from = "Cause", to = "Effect"),
    "The Causal Discovery Toolbox."
  ),
  new_source("GENIE3", "ranking", c("regulatoryGene", "targetGene"),
    c(from = "regulatoryGene", score = "weight")
  ),
  new_source("GRNBoost2", "ranking", c("TF", "target", "importance"),
    c(sign = "sign|regulation|rho", score = "importance"), "Also pySCENIC."
  ),
  new_source("SCENIC", "ranking", c("TF", "Target", "weight|corr|regulation"),
    c(sign = "sign|corr|regulation|spearCor", score = "weight"),
    "Matched in this letter case only. A sign of 0 is unknown.", "exact"
  ),
  new_source("SCENIC+", "ranking", c("TF", "Gene", "triplet_rank"),
    c(sign = "regulation", score = "triplet_rank"), "The lowest rank is best."
  ),
  new_source("ARACNe", "ranking", "MI|mi.values",
    c(
      from = "regulator.values", to = "target.values", score = "MI|mi.values",
      sign = "sign|MoA|spearman|scc.values|pearson|correlation|cor"
    ),
    "Also SJARACNe. A correlation gives only the sign.",
    order = "largest"
  ),
  new_source("PANDA", "ranking", c("TF", "gene", "motif", "force|Score"),
    c(score = "force|Score"), "As a graph, it has only the scores above 0.",
    order = "largest", is_thresholded = TRUE
  ),
  new_source("Inferelator", "ranking", "combined_confidences",
    c(sign = "beta.sign.sum", score = "combined_confidences")
  ),
  new_source("GRNBenchmark", "ranking",
    c("Regulator", "Target", "Weight", "Sign"),
    c(sign = "Sign", score = "Weight")
  ),
  new_source("inferCSN", "ranking",
    c("regulator", "target", "weight", "Interaction"),
    c(relation = "Interaction", score = "weight")
  ),
  new_source("GRETA", "ranking", c("source", "cre", "target", "score"),
    c(score = "score"), "Ranks by size. A pair's best region counts.",
    order = "size"
  ),
  new_source("Pando", "ranking", c("tf", "target", "region", "estimate"),
    c(score = "estimate"), "Ranks by size. A pair's best region counts."
  ),
  new_source("FigR", "ranking", c("DORC", "Motif", "Score"),
    c(from = "Motif", to = "DORC", score = "Score"), "Ranks by size.",
    order = "size"
  ),
  new_source("GeneNet", "ranking", c("pcor", "node1", "node2"),
    c(score = "pcor"),
    "Undirected. Ranks by size.",
    directed = FALSE
  ),
  new_source("bnlearn", "ranking", c("from", "to", "strength", "direction"),
    c(score = "strength", multiplier = "direction"), "From `boot.strength()`.",
    order = "largest"
  ),
  new_source("bnlearn", "network", c("from", "to", "strength"),
    c(score = "strength"),
    "From `arc.strength()`. After `subset()` or saving, it needs `order`.",
    order = \(x) if (rlang::is_string(x$method, c("test", "score"))) "smallest"
  ),
  new_source("sSID", "ranking", c("from", "to", "weight", "directed"),
    c(score = "score"), "From `as.data.frame()`. A weight of 0 keeps its edge.",
    "exact",
    order = \(x) x$score_order, has_effects = TRUE, zeros = "keep"
  ),
  new_source("INDRA", "network", "sign", c(sign = "sign", score = "belief"),
    "0 is an activation and 1 an inhibition.", "never",
    signs = c("0" = 1, "1" = -1)
  ),
  new_source("TRRUST", "network", "V3", c(relation = "V3|X3"),
    "It has no header, so it is also read by position.", "never"
  ),
  new_source("DREAM", "network", "V3", c(score = "V3|X3"),
    "Read by position too. A 0 is no edge, and a 1 is unsigned.", "never"
  )
)

#' @include table-reshape.R table-source.R
NULL

# The header keys that name each end of an edge, in any source.
endpoint_keys <- lapply(c(from = "from", to = "to"), function(end) {
  by_source <- lapply(network_sources, \(source) source$column_keys[[end]])
  unlist(c(plain_keys[[end]], by_source))
})

# Whether `keys` name both ends of an edge. The user may have `named` them.
has_endpoint_headers <- function(keys, named = NULL) {
  from <- keys %in% c(endpoint_keys$from, named)
  to <- keys %in% c(endpoint_keys$to, named)
  (any(from) && any(to) && sum(from | to) > 1) ||
    ("interaction" %in% keys && any(keys %in% c("sharedname", "name")))
}

# Gene1 and Gene2 are BEELINE's headers, but may also be a simulator's nodes.
is_numbered_node <- function(keys) {
  grepl("^(gene|node|protein)[0-9]+$", keys)
}
