test_that("the pipelines' columns are found by name", {
  headers <- list(
    c("contrast", "Symbol", "logFC"),
    c("perturbation", "gene", "log2FoldChange"),
    c("grna_target", "response_id", "log_2_fold_change"),
    c("group", "names", "logfoldchanges"), c("KO", "target", "avg_log2FC"),
    c("target", "feature", "lfc"), c("from", "to", "z")
  )
  for (header in headers) {
    expect_identical(
      read_effect_signs(make_p53_table(header)[8:1, 3:1]), make_p53_signs()
    )
  }
  ambiguous <- make_p53_table(c("target", "gene", "delta"))
  expect_error(read_effect_signs(ambiguous), "`from`", class = "ssid_columns")
  expect_error(read_effect_signs(ambiguous, from = "target"), "`change`")
  expect_identical(
    read_effect_signs(ambiguous, from = "target", change = 3), make_p53_signs()
  )
  expect_error(read_effect_signs(ambiguous, from = 1, to = 1), "same column")
})

test_that("factors, empty rows, text and files read as a clean table", {
  table <- make_p53_table()
  padded <- rbind(table[1:4, ], NA, table[5:8, ])
  padded$gene <- factor(paste0(padded$gene, " "), exclude = "NA ")
  padded$logFC <- as.character(padded$logFC)
  expect_identical(read_effect_signs(padded), make_p53_signs())
  path <- withr::local_tempfile(fileext = ".csv")
  utils::write.csv(table, path)
  expect_identical(read_effect_signs(path), make_p53_signs())
  expect_error(read_effect_signs(within(table, gene[2] <- NA)), "row 2")
  table[3, "logFC"] <- "up"
  expect_error(read_effect_signs(table), "row 3")
})

test_that("a column may say how each gene was perturbed", {
  table <- make_p53_table(c("perturbed", "gene", "logFC"))
  table$perturbation <- c("overexpression", "knockout")
  expected <- make_p53_signs() * c(-1L, 1L)
  expect_identical(read_effect_signs(table, "perturbation"), expected)
  expect_identical(read_effect_signs(table, table$perturbation), expected)
  expect_identical(
    read_effect_signs(rbind(NA, table), "perturbation"), expected
  )
})

test_that("alpha cuts on adjusted p-values, and never on raw ones", {
  table <- cbind(make_p53_table(), P.Value = 0)
  expect_error(read_effect_signs(table, alpha = 0.05), "`p_value`")
  table$adj.P.Val <- c(0.05, 0.06, 0, NA, 0, 0.01, 0, 0)
  expect_equal(
    c(read_effect_signs(table, alpha = 0.05)), c(-1, 0, NA, NA, NA, 0, -1, NA)
  )
  expect_identical(read_effect_signs(table), make_p53_signs())
  expect_identical(
    read_effect_signs(table, alpha = 0.05, p_value = 4), make_p53_signs()
  )
  no_threshold <- as_effects(table, "knockout", alpha = 0.05)
  expect_identical(as.matrix(no_threshold)["TP53", "MYC"], -1L)
  table$adj.P.Val[1] <- 3
  expect_error(
    read_effect_signs(table, alpha = 0.05), "row 1 of column adj.P.Val"
  )
})

test_that("a list has a table for each perturbed gene", {
  test_frame <- environment()
  changes <- make_p53_changes()
  results <- lapply(c(TP53 = 2, MDM2 = 1), function(row) {
    data.frame(baseMean = 9, log2FoldChange = changes[row, ], padj = 0.01)
  })
  expect_identical(read_effect_signs(results, alpha = 0.05), make_p53_signs())
  expect_identical(
    read_effect_signs(results, c("knockout", "overexpression")),
    make_p53_signs() * c(-1L, 1L)
  )
  expect_identical(
    read_effect_signs(split(make_p53_table()[-1], make_p53_table()$knockout)),
    make_p53_signs()
  )
  paths <- vapply(results, function(table) {
    local_network_file(
      utils::capture.output(utils::write.csv(table)), ".csv",
      env = test_frame
    )
  }, "")
  for (files in list(paths, as.list(paths), lapply(paths, utils::read.csv))) {
    expect_identical(read_effect_signs(files), make_p53_signs())
  }
  expect_error(read_effect_signs(list(" " = results$TP53)), "none of them NA")
  expect_error(read_effect_signs(unname(results)), class = "ssid_class")
})

test_that("perturbations that list different genes need `unlisted`", {
  incomplete <- make_p53_table()[-1, ]
  expect_error(read_effect_signs(incomplete), class = "ssid_only_hits")
  expect_identical(
    read_effect_signs(incomplete, unlisted = "untested"),
    replace(make_p53_signs(), 1, NA)
  )
  expect_identical(
    read_effect_signs(subset(make_p53_table(), gene != knockout)),
    make_p53_signs()
  )
  hits <- subset(make_p53_table(), abs(logFC) >= 1.2 & gene != knockout)
  expect_snapshot(as_effects(hits, "knockout", 1), error = TRUE)
  expect_equal(c(read_effect_signs(hits[-1, ], unlisted = "untested")), c(1, 1))
  expect_identical(
    read_effect_signs(
      hits,
      unlisted = "unchanged", perturbed = "ATM", measured = "MYC"
    ),
    rbind(
      MDM2 = c(CDKN1A = -1L, MDM2 = NA, MYC = 0L), TP53 = c(1L, 1L, 0L),
      ATM = 0L
    )
  )
  expect_error(
    read_effect_signs(make_p53_table(), measured = "ATM"), "unchanged"
  )
})

test_that("an added column without a role changes no screen", {
  withr::local_seed(1)
  tables <- c(
    list(make_p53_table(), make_p53_table(c("target", "feature", "lfc"))),
    lapply(
      get_input_path(c(
        "seurat_all_markers.csv", "pdex_infinite_change.csv",
        "sceptre_results.csv"
      )),
      utils::read.csv
    )
  )
  headers <- c(
    "group", "id", "row", "X", "score", "weight", "type", "direction", "stat",
    "pvalue", "cell type", "batch", "baseMean", "estimate", "{x}", ""
  )
  cell_pools <- list(
    c("TP53", "GNB", "TFA"), c(-2.5, 0, 3), 0:1, c(TRUE, FALSE, NA),
    c("+", "-"), c("up", "down"), c("->", "-|"), c("#DIV/0!", "n/a", "1,5"),
    c("knockout", "overexpression"), NA
  )
  path <- withr::local_tempfile(fileext = ".csv")
  read_signs <- \(x) read_effect_signs(x, unlisted = "untested")
  for (trial in 1:150) {
    table <- tables[[trial %% length(tables) + 1]]
    header <- sample(setdiff(headers, names(table)), 1)
    pool <- sample(cell_pools, 1)[[1]]
    added <- list(pool[sample.int(length(pool), nrow(table), TRUE)])
    names(added) <- header
    extended <- list2DF(append(table, added, sample(0:ncol(table), 1)))
    utils::write.csv(extended, path, row.names = FALSE)
    expected <- read_signs(table)
    expect_identical(read_signs(extended), expected)
    expect_identical(read_signs(path), expected)
  }
})

test_that("votes agree with a naive count, and ties are counted", {
  withr::local_seed(2)
  for (trial in 1:20) {
    table <- data.frame(
      knockout = sample(c("A", "B", "C"), 60, TRUE),
      gene = sample(LETTERS[1:6], 60, TRUE),
      logFC = sample(c(-Inf, -2, -1, -0.5, 0, 1, 3, Inf, NA, NaN), 60, TRUE),
      mode = sample(c("knockout", "overexpression"), 60, TRUE)
    )
    votes <- with(table, {
      sign(logFC) * (abs(logFC) >= 1) * ifelse(mode == "knockout", -1, 1)
    })
    # 9 marks a tie.
    expected <- tapply(votes, table[1:2], function(votes) {
      votes <- votes[!is.na(votes)]
      is_tied <- sum(votes) == 0 && any(votes != 0)
      if (length(votes) == 0) NA else if (is_tied) 9 else sign(sum(votes))
    })
    expected[outer(rownames(expected), colnames(expected), "==")] <- NA
    effects <- suppressWarnings(
      as_effects(table, "mode", 1, unlisted = "untested"), "ssid_reversed"
    )
    expect_equal(
      c(as.matrix(effects)), c(replace(expected, expected == 9, NA))
    )
    expect_equal(as.integer(effects$tied), which(c(expected) == 9))
  }
})

test_that("the genes of a table keep their values in any class", {
  skip_if_not_installed("bit64")
  table <- data.frame(
    knockout = 7157, gene = 1:2, logFC = c(-2, 3)
  )
  table[] <- lapply(table, bit64::as.integer64)
  expect_identical(
    read_effect_signs(table), rbind("7157" = c("1" = 1L, "2" = -1L))
  )
})
