new_star_table <- function(...) {
  data.frame(from = "T", to = c("A", "B", "C"), ...)
}

test_that("rankings come from tables, matrices, files and their graphs", {
  genie <- data.frame(
    regulatoryGene = factor(c("B", "A")), targetGene = factor(c("C", "B")),
    weight = c(0.5, 0.75)
  )
  weights <- rbind(A = c(A = 0, B = 0.75, C = 0), B = c(0, 0, 0.5))
  lines <- c("TF\ttarget\timportance", "A\tB\t0.75", "B\tC\t0.5")
  files <- list(local_network_file(lines), local_network_file(lines[-1]))
  for (x in c(list(genie, weights), files, lapply(files, read_network))) {
    expect_equal(format_ranking(x), c("A>B", "B>C"))
    expect_setequal(suppressMessages(as_ranking(x))$score, c(0.75, 0.5))
  }
})

test_that("effects rank by size, and a zero is no edge", {
  path <- get_input_path("ppcor_ranked.tsv")
  for (x in list(path, read_network(path))) {
    expect_equal(format_ranking(x), c("GA>GB", "GB>GC", "GC>GD"))
    expect_equal(as_ranking(x)$score, c(-0.9, 0.5, 0.1))
  }
  expect_equal(format_edges(top_edges(path, 1), signed = FALSE), "GA>GB NA")
  expect_length(top_edges(path, Inf)$from, 3)
  expect_equal(
    format_ranking(get_input_path("celloracle_links.csv")),
    c("Tfa>Gnc", "Tfa>Gnb", "Gnb>Gnd")
  )
})

test_that("PANDA's force ranks from the largest", {
  expect_equal(
    format_ranking(get_input_path("panda_force.txt")),
    c("TA>GA", "TB>GB", "TA>GB", "TB>GA")
  )
})

test_that("p-values rank from the smallest, which may be 0", {
  names <- c("p", "pval", "P.Value", "adj.P.Val", "padj", "FDR", "q_value")
  for (name in names) {
    table <- new_star_table(x = c(0.5, 0, 0.01))
    names(table)[3] <- name
    expect_equal(format_ranking(table), c("T>B", "T>C", "T>A"), label = name)
    expect_equal(format_ranking(table, score = 3), c("T>B", "T>C", "T>A"))
  }
  logs <- new_star_table(neg_log_pval = c(1, 9, 2))
  expect_equal(format_ranking(logs, score = 3), c("T>B", "T>C", "T>A"))
})

test_that("an order that the table does not show requires `order`", {
  table <- new_star_table(score = c(-3, 1, 2))
  expect_snapshot(top_edges(table, 1), error = TRUE)
  get_best_edge <- function(order) {
    format_edges(top_edges(table, 1, order = order), signed = FALSE)
  }
  expect_equal(get_best_edge("largest"), "T>C NA")
  expect_equal(get_best_edge("smallest"), "T>A NA")
  expect_equal(get_best_edge("size"), "T>A NA")
  expect_error(get_best_edge("up"), "`order`")
})

test_that("a ranking needs a score for every edge", {
  expect_error(as_ranking(make_chain_table()), "column of scores")
  incomplete <- data.frame(from = 1:2, to = 2:3, score = c(1, NA))
  expect_match(
    capture_error_message(as_ranking(incomplete)), "no score for 2 -> 3"
  )
  expect_error(as_ranking(1:3), class = "ssid_class")
})

test_that("a file of scores with targets in rows requires `transpose`", {
  path <- get_input_path("gene_by_tf.tsv")
  expect_match(
    capture_error_message(top_edges(path, 9)), "as_ranking.x, transpose = TRUE"
  )
  top <- top_edges(read_network(path, transpose = TRUE), 9)
  expect_setequal(top$nodes[top$from], c("TA", "TB"))
})

test_that("bnlearn's strengths rank strong arcs first, or require `order`", {
  skip_if_not_installed("bnlearn")
  withr::local_seed(1)
  data <- data.frame(A = rnorm(200), C = rnorm(200))
  data$B <- data$A + rnorm(200)
  boot <- bnlearn::boot.strength(data, R = 10, algorithm = "hc")
  product <- boot$strength * boot$direction
  expect_equal(sort(as_ranking(boot)$score), sort(product[product > 0]))
  expect_true(is_ranked_estimate(boot))
  dag <- bnlearn::model2network("[A][C][B|A:C]")
  for (criterion in c("cor", "bic-g")) {
    strengths <- bnlearn::arc.strength(dag, data, criterion)
    expect_equal(format_ranking(strengths)[1], "A>B")
    expect_false(is_ranked_estimate(strengths))
    subset_strengths <- subset(strengths, to == "B")
    expect_error(format_ranking(subset_strengths), class = "ssid_order")
    expect_equal(format_ranking(subset_strengths, order = "smallest")[1], "A>B")
  }
})

test_that("rankings are distinguished from thresholded networks", {
  withr::local_seed(1)
  scores <- matrix(runif(25), 5, dimnames = rep(list(LETTERS[1:5]), 2))
  diag(scores) <- 0
  rankings <- list(
    scores, scores[1:2, ], as.data.frame(scores), as_signed_graph(scores),
    new_star_table(importance = 1:3 / 2), new_star_table(sign = 1, score = 1:3),
    read_network(get_input_path("scenic_linklist.tsv"))
  )
  networks <- list(
    scores * upper.tri(scores), make_chain_matrix(), make_chain_table(),
    new_star_table(weight = 1:3),
    read_text(c("A\tB\t1", "B\tA\t0")), top_edges(scores, 3)
  )
  expect_true(all(vapply(rankings, is_ranked_estimate, NA)))
  expect_false(any(vapply(networks, is_ranked_estimate, NA)))
})

test_that("subsetting and transposing a graph keep its ranking", {
  graph <- as_signed_graph(new_star_table(importance = c(1, 3, 2)))
  part <- pathway_reference(graph, c("A", "C"))
  expect_equal(format_ranking(part), c("T>C", "T>A"))
  expect_equal(
    format_ranking(as_signed_graph(graph, transpose = TRUE))[1], "B>T"
  )
})

test_that("the top of a long ranking is found past many skipped rows", {
  ranking <- data.frame(
    from = c(rep("A", 5000), "B", "C"), to = c(rep("B", 5000), "A", "D"),
    importance = 5002:1
  )
  expect_equal(format_edges(top_edges(ranking, 2)), c("A>B NA", "C>D NA"))
})

test_that("an edge keeps its best score, whatever the order of the rows", {
  withr::local_seed(1)
  select <- list(
    largest = max, smallest = min, size = \(x) x[which.max(abs(x))]
  )
  for (order in rep(names(select), 10)) {
    table <- sample_edge_table(6, 40)[1:2]
    table$score <- rnorm(40)
    without_loops <- table[table$from != table$to, ]
    scores <- split(
      without_loops$score, paste(without_loops$from, without_loops$to)
    )
    expected <- vapply(scores, select[[order]], 0)
    for (x in suppressMessages(list(table, as_signed_graph(table)))) {
      edges <- as.data.frame(suppressMessages(as_ranking(x, order = order)))
      expect_equal(edges$score, unname(expected[paste(edges$from, edges$to)]))
      expect_equal(nrow(edges), length(expected))
    }
  }
})

test_that("a second column of numbers requires `score`", {
  table <- new_star_table(method = c(1, 3, 2), cor = c(0.9, -0.1, 0.5), z = 0:2)
  path <- withr::local_tempfile()
  utils::write.csv(table, path)
  for (x in list(table, path, read_network(path))) {
    expect_equal(format_edges(x), c("T>A 0.9", "T>B -0.1", "T>C 0.5"))
    expect_match(capture_error_message(as_ranking(x)), "are method, cor, z")
    ranking <- as_ranking(x, score = "method")
    expect_equal(format_ranking(ranking), c("T>B", "T>C", "T>A"))
    expect_equal(ranking$weight, table$cor)
    expect_equal(format_ranking(x, "z", "smallest"), c("T>A", "T>B", "T>C"))
  }
  subgraph <- pathway_reference(table, "A")
  expect_match(
    capture_error_message(as_ranking(subgraph, "z")), "the table or its path"
  )
})

test_that("edges keep their scores through every change to a graph", {
  table <- data.frame(
    from = c("A", "B", "C", "C"), to = c("B", "C", "A", "D"),
    sign = c(1, -1, 1, -1), importance = c(4, 3, 1, 2)
  )
  ranking <- as_ranking(table)
  changed <- suppressMessages(list(
    break_cycles(ranking), pathway_reference(ranking, "C"),
    subset_edges(ranking, c(4, 1)), reindex_nodes(ranking, LETTERS[5:1]),
    as_signed_graph(
      as_signed_graph(ranking, transpose = TRUE), transpose = TRUE
    ),
    as_signed_graph(as.data.frame(ranking))
  ))
  for (graph in changed) {
    expect_contains(
      do.call(paste, table), do.call(paste, as.data.frame(graph)[-4])
    )
    expect_true(is_ranking(graph))
  }
})

test_that("a matrix of scores stays sparse, and keeps p-values of 0", {
  p_values <- rbind(T = c(A = 0.5, B = 0, C = 0.1))
  expect_equal(
    format_ranking(p_values, order = "smallest"), c("T>B", "T>C", "T>A")
  )
  expect_error(as_ranking(t(p_values)), class = "ssid_matrix")
  skip_if_not_installed("Matrix")
  # A dense copy would need 320 GB.
  names <- paste0("g", 1:200000)
  sparse <- Matrix::sparseMatrix(
    1:3, 2:4, x = c(0.1, -0.7, 0.3), dims = c(2e5, 2e5), dimnames = list(
      names, names
    )
  )
  expect_equal(format_ranking(sparse), c("g2>g3", "g3>g4", "g1>g2"))
})

test_that("rankings that version 0.2.0 saved keep their order", {
  stored <- readRDS(test_path("cases", "rankings-0.2.0.rds"))
  expect_equal(format_ranking(stored$ppcor), c("GA>GB", "GB>GC", "GC>GD"))
  expect_equal(format_ranking(stored$pathway), c("GB>GC", "GC>GD"))
  expect_equal(format_ranking(stored$transposed), c("GB>GA", "GC>GB", "GD>GC"))
  expect_equal(format_ranking(stored$panda), c("TA>GA", "TB>GB"))
  expect_error(as_ranking(stored$unordered), class = "ssid_order")
  expect_equal(
    format_ranking(stored$unordered, order = "largest"), c("T>C", "T>B", "T>A")
  )
  expect_output(print(stored$ppcor), "ranked by size")
})
