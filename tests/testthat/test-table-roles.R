# Tables whose columns could be given the wrong role.

new_chain_table <- function(...) {
  data.frame(from = c("A", "B"), to = c("B", "C"), ..., check.names = FALSE)
}

new_score_table <- function(name, scores) {
  table <- data.frame(from = "T", to = c("A", "B", "C"))
  table[[name]] <- scores
  table
}

test_that("two columns that could hold the regulators are an error", {
  tables <- list(
    miRNA = c("miRNA,target,source", "A,B,TarBase", "B,C,miRTarBase"),
    source = c("source,target,TF,note", "A,B,TRUE,x", "B,C,FALSE,y"),
    regulator_gene = c("source,regulator_gene,target", "X,A,B", "Y,B,C")
  )
  for (from in names(tables)) {
    expect_match(
      capture_error_message(read_text(tables[[from]])),
      "Several columns.*from ="
    )
    expect_equal(
      format_edges(read_text(tables[[from]], from = from)), unsigned_chain_text
    )
  }
  reversed <- c(",target,source", "0,B,A", "1,C,B")
  expect_equal(format_edges(read_text(reversed)), unsigned_chain_text)
})

test_that("PANDA's prior is not taken for its result", {
  rows <- c("T,A,1.0,5.2", "T,B,0.0,2.1", "U,A,1.0,-7.0", "U,B,0.0,-0.3")
  expect_match(capture_error_message(read_text(rows)), "from = 1, to = 2")
  expect_equal(
    format_ranking(local_network_file(rows), 4, "largest", from = 1, to = 2),
    c("T>A", "T>B", "U>B", "U>A")
  )
  renamed <- read_text(c("TF,Gene,Motif,Score", rows))
  expect_equal(format_edges(renamed), c("T>A NA", "T>B NA"))
  expect_equal(format_ranking(renamed), c("T>A", "T>B", "U>B", "U>A"))
  expect_equal(
    format_edges(read_text(c("A,B,-1,0.5", "B,C,1,0.3"))), chain_text
  )
})

test_that("a sign of 2 is not taken for an activation", {
  racipe <- new_chain_table(Type = 2:1)
  expect_match(
    capture_error_message(as_signed_graph(racipe, sign = "Type")), "signs = "
  )
  expect_match(
    capture_error_message(as_signed_graph(new_chain_table(sign = 2:1))),
    "signs = "
  )
  expect_equal(format_edges(racipe, signs = c("1" = 1, "2" = -1)), chain_text)
  expect_equal(format_edges(new_chain_table(sign = c(-1, 2))), chain_text)
})

test_that("positive weights do not override a column of signs", {
  for (table in list(
    new_chain_table(weight = 2:3, type = c("neg", "pos")),
    new_chain_table(MoA = c(-1, 1), likelihood = 1)
  )) {
    expect_equal(format_edges(table), chain_text)
  }
  expect_error(
    as_signed_graph(new_chain_table(weight = 2:3, spearman = c(-0.4, 0.3))),
    "weight, spearman"
  )
  flagged <- new_chain_table(weight = 2:3, inhibitory = c(TRUE, FALSE))
  meanings <- c("TRUE" = -1, "FALSE" = 1)
  expect_equal(
    format_edges(flagged, sign = "inhibitory", signs = meanings), chain_text
  )
})

test_that("a numeric confidence does not make importances DoRothEA's signs", {
  estimate <- data.frame(
    source = "hub", target = make_hub_table()$to, weight = 1:12 / 7,
    confidence = 0.9
  )
  expect_match(
    capture_error_message(sSID(make_hub_table(), estimate)), 'source = "plain"'
  )
  plain <- as_signed_graph(estimate, source = "plain")
  expect_error(sSID(make_hub_table(), plain), class = "ssid_no_signs")
})

test_that("directions in words are obeyed, in a table and in its igraph", {
  collider <- c("A>B NA", "C>B NA")
  cases <- list(
    list(new_chain_table(direction = c("forward", "reverse")), collider),
    list(new_chain_table(kind = "directed", arrow = c("-->", "<--")), collider),
    list(
      new_chain_table(endpoint1 = c("ARROW", "TAIL"), endpoint2 = "TAIL"),
      c("B-C NA", "B>A NA")
    ),
    list(new_chain_table(combined_score = c(900, 400)), c("A-B NA", "B-C NA")),
    list(new_chain_table(combined_score = c(0.9, 0.4)), c("A-B NA", "B-C NA"))
  )
  for (case in cases) {
    expect_equal(format_edges(case[[1]]), case[[2]])
  }
  partial <- new_chain_table(endpoint1 = "CIRCLE", endpoint2 = "ARROW")
  expect_error(as_signed_graph(partial), class = "ssid_bidirected")
  skip_if_not_installed("igraph")
  for (case in cases) {
    expect_equal(
      format_edges(igraph::graph_from_data_frame(case[[1]])), case[[2]]
    )
  }
})

test_that("STRING's actions run from the partner that acts", {
  lines <- c(
    "item_id_a,item_id_b,mode,is_directional,a_is_acting,score",
    "A,B,inhibition,t,t,900", "B,A,inhibition,t,f,900",
    "B,C,activation,t,t,800", "C,B,activation,t,f,800"
  )
  expect_equal(format_edges(read_text(lines)), chain_text)
})

test_that("a matrix whose rows are labelled as targets requires `transpose`", {
  lines <- c("target,A,B,C", "A,0,0,0", "B,-1,0,0", "C,0,1,0")
  expect_match(capture_error_message(read_text(lines)), "transpose = TRUE")
  expect_error(format_ranking(local_network_file(lines)), class = "ssid_matrix")
  expect_equal(format_edges(read_text(lines, transpose = TRUE)), chain_text)
  expect_equal(
    format_edges(read_text(lines, transpose = FALSE)), c("B>A -1", "C>B 1")
  )
  labelled <- make_chain_matrix()
  names(dimnames(labelled)) <- c("from", "to")
  expect_equal(format_edges(labelled), chain_text)
  expect_error(as_signed_graph(t(labelled)), class = "ssid_matrix")
})

test_that("a matrix's short row is not filled with zeros", {
  lines <- c(",A,B,C", "A,0,1,0", "B,0,1", "C,0,0,0")
  expect_match(capture_error_message(read_text(lines)), "Row 3 .* fewer cells")
})

test_that("NumPy's nan is a missing number", {
  lines <- c(",A,B,C", "A,nan,-1,0", "B,0,nan,nan", "C,0,0,nan")
  expect_equal(format_edges(read_text(lines)), c("A>B -1", "B>C NA"))
  lines <- c("from,to,weight", "nan,B,-1", "B,C,NaN")
  expect_equal(format_edges(read_text(lines)), c("B>C NA", "nan>B -1"))
})

test_that("formats with several edges on a line are named", {
  aracne <- c(">  Input file  x.exp", "A\tB\t0.5\tC\t0.3")
  expect_match(capture_error_message(read_text(aracne)), "ARACNe")
  expect_match(
    capture_error_message(read_text("A B {'weight': -1}")), "NetworkX"
  )
  expect_match(
    capture_error_message(read_text("A B C", ext = ".adjlist")), "NetworkX"
  )
})

test_that("p-values never rank from the largest", {
  best_first <- c("T>A", "T>B", "T>C")
  for (name in c("Pr(>|t|)", "bonferroni", "p_BH", "p.perm", "edge_rank")) {
    table <- new_score_table(name, c(0.001, 0.01, 0.9))
    expect_equal(format_ranking(table, score = name), best_first)
  }
  table <- new_score_table("1 - pvalue", c(0.999, 0.99, 0.1))
  expect_equal(format_ranking(table, score = 3), best_first)
  tiny <- c(1e-30, 1e-4, 0.9)
  for (unnamed in list(
    new_score_table("score", tiny),
    local_network_file(paste("T", LETTERS[1:3], tiny)),
    matrix(tiny, 1, dimnames = list("T", LETTERS[1:3]))
  )) {
    expect_error(format_ranking(unnamed), class = "ssid_order")
    expect_equal(format_ranking(unnamed, order = "smallest"), best_first)
  }
  expect_equal(
    format_ranking(new_score_table("importance", tiny)), rev(best_first)
  )
})

test_that("ARACNe ranks by its information, since its p-values tie at 0", {
  table <- cbind(new_score_table("MI", c(0.1, 0.9, 0.5)), pvalue = 0)
  expect_equal(format_ranking(table), c("T>B", "T>C", "T>A"))
})

test_that("signed scores of all pairs are a ranking, but a full DAG is not", {
  withr::local_seed(1)
  data <- matrix(rnorm(1000), 200, dimnames = list(NULL, LETTERS[1:5]))
  data[, "B"] <- data[, "B"] - 2 * data[, "A"]
  scores <- cor(data)
  long <- stats::setNames(as.data.frame.table(scores), c("from", "to", "cor"))
  graph <- suppressMessages(as_signed_graph(scores))
  reference <- as_signed_graph(make_chain_table()[1, ], nodes = LETTERS[1:5])
  table <- compare_networks(
    reference, list(matrix = scores, long = long, graph = graph),
    metrics = "SHD", n = 0
  )
  expect_equal(table$k, c(1, 1, 1))
  expect_equal(table$SHD, c(0, 0, 0))
  networks <- list(
    scores * upper.tri(scores), as_signed_graph(
      scores[1:2, 3:5], transpose = FALSE
    ),
    as_signed_graph(sign(scores) - diag(5), signed = TRUE),
    long[long$from %in% c("A", "B") & long$to %in% c("C", "D", "E"), ],
    suppressMessages(as_signed_graph(abs(scores), signed = TRUE))
  )
  expect_false(any(vapply(networks, is_ranked_estimate, NA)))
})

test_that("a ranking is one in every form", {
  skip_if_not_installed("igraph")
  skip_if_not_installed("Matrix")
  scores <- matrix(1:25 / 26, 5, dimnames = rep(list(LETTERS[1:5]), 2))
  diag(scores) <- 0
  as_long_table <- function(name, x) {
    setNames(as.data.frame.table(x), c("from", "to", name))
  }
  forms <- list(
    Matrix::Matrix(scores, sparse = TRUE), as_long_table("pvalue", 1 - scores),
    as_long_table("MI", scores),
    igraph::graph_from_data_frame(as_long_table("importance", scores))
  )
  for (form in forms) {
    expect_true(is_ranked_estimate(form))
    expect_equal(format_ranking(form)[1:2], c("D>E", "C>E"))
  }
  expect_false(
    is_ranked_estimate(igraph::graph_from_data_frame(make_chain_table()))
  )
  expect_false(is_ranked_estimate(new_score_table("pvalue", 1:3 / 100)))
})

test_that("a column is checked down to its last row", {
  table <- data.frame(from = "hub", to = paste0("g", 1:1501), weight = 0.5)
  table$action <- rep(c("", "inhibits"), c(1500, 1))
  expect_match(capture_error_message(as_signed_graph(table)), 'sign = "action"')
  names(table)[4] <- "sign"
  expect_contains(format_edges(table), c("hub>g1501 -1", "hub>g1 NA"))
  table$sign[7] <- "#DIV/0!"
  expect_match(
    capture_error_message(as_signed_graph(table)), '"#DIV/0!" in row 7'
  )
})

test_that("scores at the end of a SIF file's lines are not nodes", {
  lines <- c("A\tinhibits\tB\t0.9", "B\tactivates\tC\t0.35")
  expect_match(capture_error_message(read_text(lines, ext = ".sif")), '"table"')
  graph <- read_text(
    lines,
    ext = ".sif", format = "table", from = 1, sign = 2, to = 3
  )
  expect_equal(format_edges(graph), chain_text)
  expect_length(format_edges(read_text("1 pd 2 3", ext = ".sif")), 2)
})
