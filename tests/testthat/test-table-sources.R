test_that("each program's file gives its network with default options", {
  chain <- c("GA>GB 1", "GB>GC -1")
  fork <- c("ka>kb NA", "ka>kd NA", "kb>kc NA")
  expected <- list(
    coefficients_with_zeros.csv = c("TA>GA 1.2", "TB>GB -0.7"),
    carnival_result.tsv = "GA>GB -1",
    celloracle_links.csv = c("Gnb>Gnd -0.05", "Tfa>Gnb 0.21", "Tfa>Gnc -0.34"),
    scenic_modules.tsv = c("Tfa>Gnb 1", "Tfa>Gnc -1", "Tfa>Gnd NA"),
    reactome_fi.tsv = c("GA>GC -1", "GB>GA 1", "GC>GE 1", "GD>GB -1"),
    edge_marks.csv = c("GA-GB NA", "GB>GC NA"),
    string_undirected.tsv = c("GA-GB NA", "GB-GC NA", "GC-GD NA"),
    regulondb12.tsv = c("abcR>defS 1", "abcR>xyzA -1", "defS>xyzB NA"),
    cause_effect.csv = fork,
    cytoscape_edges.csv = chain,
    numeric_ids.tsv = c("0>1 0.5", "1>2 -0.4"),
    listed_papers.csv = c("TA>GB 1", "TA>GC -1"),
    header_only_matrix.csv = fork,
    bare_matrix4.txt = c("1>2 NA", "1>4 NA", "2>3 NA"),
    numbered_nodes.sif = paste0("node", 1:3, ">node", 2:4, " NA"),
    tetrad_latent.txt = c("A>B NA", "L1>A NA"),
    unsigned_reference.csv = c("GA>GB NA", "GB>GC NA"),
    regulons.gmt = c(
      "TFA>GNB 1", "TFA>GNC 1", "TFA>GNF 1", "TFD>GNB 1", "TFD>GNE 1",
      "TFG>GNC -1"
    ),
    panda_force.txt = c("TA>GA NA", "TB>GB NA")
  )
  for (name in names(expected)) {
    expect_equal(format_input_edges(name), expected[[name]], label = name)
  }
  expect_null(read_network(get_input_path("bare_matrix4.txt"))$nodes)
  expect_equal(read_network(get_input_path("tetrad_latent.txt"))$size, 3)
  expect_equal(
    summary(read_network(get_input_path("reactome_fi.tsv")))$action,
    "not causal"
  )
})

test_that("GraphML and GML are read", {
  skip_if_not_installed("xml2")
  skip_if_not_installed("igraph")
  expect_equal(format_input_edges("signed.graphml"), c("GA>GB 1", "GB>GC -1"))
  expect_equal(format_input_edges("labelled.gml"), c("GA>GB 1", "GB>GC -1"))
  collider <- c("A>C 1", "B>C -1", "C>D -1")
  expect_equal(format_input_edges("networkx.graphml"), collider)
  expect_equal(format_input_edges("networkx.gml"), c(collider, "D>TGF\u03b2 2"))
  expect_equal(format_input_edges("exponent.gml"), c("A>B 1e-07", "B>C -2"))
  cut <- utils::head(readLines(get_input_path("signed.graphml")), -1)
  expect_error(read_text(cut), class = "ssid_file")
})

test_that("a workbook is read, and its sheet can be chosen", {
  skip_if_not_installed("readxl")
  expect_equal(format_input_edges("links.xlsx"), c("Tfa>Gnb 1", "Tfa>Gnc -1"))
  expect_equal(
    format_input_edges("links.xlsx", sheet = 1),
    format_input_edges("links.xlsx")
  )
  several <- readxl::readxl_example("datasets.xlsx")
  expect_match(
    capture_error_message(read_network(several)), "several sheets.*sheet = "
  )
  expect_error(
    format_input_edges("edge_marks.csv", sheet = 1), "only to a workbook"
  )
})

test_that("formats that cannot be read are named", {
  expect_error(format_input_edges("signed.dot"), "DOT")
  expect_error(format_input_edges("rules.bnet"), "BoolNet")
  expect_error(read_text('{"nodes": [1, 2], "links": []}'), "JSON")
  path <- withr::local_tempfile()
  saveRDS(make_chain_table(), path)
  expect_error(read_network(path), "readRDS")
})

test_that("SCENIC's importances are never activations", {
  links <- read_network(get_input_path("scenic_linklist.tsv"))
  expect_identical(links$weight, rep(NA_real_, 12))
  expect_error(sSID(links, links), class = "ssid_no_signs")
})

test_that("names that differ only in case are merged or kept on request", {
  name <- "regulondb_case.txt"
  expect_snapshot(format_input_edges(name), error = TRUE)
  expect_equal(
    format_input_edges(name, case = "merge"), c("abcR>defS 1", "defS>xyzB -1")
  )
  kept <- read_network(get_input_path(name), case = "keep")
  expect_equal(c(kept$size, SID(kept, kept)), c(5, 0))
})

test_that("a matrix that is not square requires `transpose`", {
  expect_snapshot(format_input_edges("gene_by_tf.tsv"), error = TRUE)
  expect_equal(
    format_input_edges("gene_by_tf.tsv", transpose = TRUE),
    c("TA>GA 1", "TA>GB -1", "TB>GB 1", "TB>GC -1")
  )
  expect_contains(
    format_input_edges("gene_by_tf.tsv", transpose = FALSE), "GA>TA 1"
  )
})

test_that("the advice for an unsigned reference works", {
  unsigned <- read_network(get_input_path("unsigned_reference.csv"))
  estimate <- data.frame(from = c("GA", "GB"), to = c("GB", "GC"), sign = 1)
  expect_snapshot(sSID(unsigned, estimate), error = TRUE)
  activating <- c("GA>GB 1", "GB>GC 1")
  expect_equal(format_edges(unsigned, signed = TRUE), activating)
  expect_equal(
    format_input_edges("unsigned_reference.csv", signed = TRUE), activating
  )
  expect_identical(sSID(as_signed_graph(unsigned, signed = TRUE), estimate), 0)
})

test_that("a pathway reports an omitted complex", {
  network <- read_network(get_input_path("complex_reference.csv"))
  expect_message(
    pathway_reference(network, c("JUN", "MYC"), keep = "source"), "FOS_JUN"
  )
  whole <- expect_silent(
    pathway_reference(network, c("JUN", "MYC", "FOS_JUN"), keep = "source")
  )
  expect_equal(format_edges(whole), c("FOS_JUN>GX 1", "MYC>GX 1"))
})

test_that("causal-learn's and lingam's matrices read as the guide says", {
  true <- data.frame(
    from = c("A", "B", "C"), to = c("C", "C", "D"), sign = c(1, -1, -1)
  )
  expect_snapshot(format_input_edges("causal_learn_pc.csv"), error = TRUE)
  expect_equal(
    format_input_edges("causal_learn_pc.csv", coding = "causal-learn"),
    format_edges(true[1:2])
  )
  path <- get_input_path("lingam_direct.csv")
  expect_warning(sSID(true, read_network(path)), class = "ssid_transposed")
  expect_identical(sSID(true, read_network(path, transpose = TRUE)), 0)
})

test_that("the DREAM4 network that is shipped keeps its 176 signed edges", {
  path <- system.file("extdata", "dream4_network.tsv", package = "sSID")
  edges <- utils::read.delim(path)
  expect_setequal(
    format_edges(read_network(path)),
    paste0(edges$from, ">", edges$to, " ", edges$sign)
  )
  expect_equal(nrow(edges), 176)
})

test_that("INDRA's codes require `signs` or `source`", {
  name <- "indra_signed_edges.csv"
  expect_match(
    capture_error_message(format_input_edges(name)),
    "signs = c.`0` = NA, `1` = NA"
  )
  expect_error(format_input_edges(name, signs = c("0" = 1)), '"1" in row 3')
  expected <- c("TFA>GNB 1", "TFA>GNC -1", "TFD>GNB 1", "TFD>GNE -1")
  expect_equal(format_input_edges(name, signs = c("0" = 1, "1" = -1)), expected)
  expect_equal(format_input_edges(name, source = "INDRA"), expected)
})

test_that("a ranking has one order from its path, its table and its graph", {
  by_size <- c("TFA>GNC -1", "TFA>GNB 1", "TFD>GNB 1", "TFD>GNE -1")
  expected <- list(
    aracne_network.txt = paste(
      c("TFA>GNC", "TFD>GNB", "TFA>GNB", "TFD>GNE"), NA
    ),
    sjaracne_consensus.txt = by_size[c(2, 1, 3, 4)],
    scenicplus_eregulons.tsv = by_size[c(2, 1, 3, 4)],
    infercsn.csv = by_size, greta_grn.csv = by_size, figr_grn.csv = by_size
  )
  format_signs <- function(graph) {
    with(as.data.frame(graph), paste0(from, ">", to, " ", sign(weight)))
  }
  for (name in names(expected)) {
    path <- get_input_path(name)
    table <- utils::read.delim(
      path, sep = if (endsWith(name, "csv")) "," else "\t"
    )
    for (x in list(path, table, read_network(path))) {
      expect_equal(
        format_ranking(x), sub(" .*", "", expected[[name]]), label = name
      )
      expect_setequal(format_signs(read_estimate(x)), expected[[name]])
      expect_true(is_ranked_estimate(x))
    }
  }
  expect_equal(
    format_ranking(get_input_path("genenet_edges.csv")),
    c("1-2", "1-3", "2-4", "4-5")
  )
})

test_that("each source's sample is matched by that source", {
  samples <- utils::read.delim(
    test_path("cases", "source_samples.tsv"), quote = "",
    na.strings = character()
  )
  for (row in split(samples, seq_len(nrow(samples)))) {
    lines <- strsplit(row$lines, " / ", fixed = TRUE)[[1]]
    graph <- read_text(lines, source = if (row$is_named) row$source)
    expect_equal(graph$source, row$source)
    expect_equal(toString(format_edges(graph)), row$edges, label = row$source)
    expect_equal(is_ranking(graph), row$kind == "ranking", label = row$source)
  }
  sources <- list_sources()
  sources <- sources[sources$kind != "screen", ]
  expect_equal(samples$source, sources$source)
})

test_that("`source` selects a source, or none", {
  table <- data.frame(from = "A", to = "B", combined_score = 700)
  expect_equal(format_edges(table), "A-B NA")
  expect_equal(format_edges(table, source = "plain"), "A>B NA")
  expect_error(as_signed_graph(table, source = "KEGG"), "`source` must be")
  expect_error(as_signed_graph(table, source = "Tetrad"), "Endpoint1")
  greta <- data.frame(source = "A", target = "B", score = -0.5)
  expect_equal(format_edges(greta, source = "GRETA"), "A>B -0.5")
})

test_that("a ranking's signs and order reach every function that scores it", {
  path <- get_input_path("scenicplus_eregulons.tsv")
  best_two <- data.frame(from = "TFA", to = c("GNB", "GNC"), sign = c(1, -1))
  true <- as_signed_graph(best_two, nodes = c("TFD", "GNE"))
  metrics <- c("sSID", "AUPRC")
  for (x in list(path, utils::read.delim(path), read_network(path))) {
    expect_equal(format_edges(top_edges(x, 2)), format_edges(true))
    curve <- score_curve(true, x, k = 2, metrics = "sSID", n = 0)
    expect_equal(curve$sSID, 0)
    comparison <- compare_networks(true, x, metrics = metrics, n = 0)
    expect_equal(c(comparison$sSID, comparison$AUPRC), c(0, 1))
  }
  path <- get_input_path("aracne_network.txt")
  true <- data.frame(from = c("TFA", "TFD"), to = c("GNC", "GNB"))
  true <- as_signed_graph(true, nodes = "GNE")
  expect_equal(compare_networks(true, path, metrics = "AUPRC", n = 0)$AUPRC, 1)
})
