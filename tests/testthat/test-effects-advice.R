test_that("the call in an error reads a table of unknown columns", {
  for (header in list(c("pert", "gene", "beta"), c("a {x}", "b", "c"))) {
    table <- make_p53_table(header)
    path <- withr::local_tempfile(fileext = ".csv")
    utils::write.csv(table, path, row.names = FALSE)
    for (x in list(table, path)) {
      expect_match(
        capture_error_message(read_effect_signs(x)), toString(header),
        fixed = TRUE
      )
      expect_identical(
        run_advised_call(read_effect_signs(x), x), make_p53_signs()
      )
    }
  }
})

test_that("two columns for one role are an error, with a call that works", {
  duplicates <- list(
    perturbation = "guide", symbol = "other", log2FoldChange = 0, knockout = "A"
  )
  for (header in names(duplicates)) {
    x <- cbind(make_p53_table(), duplicates[header])
    expect_error(
      read_effect_signs(x), "Several columns", class = "ssid_columns"
    )
    expect_identical(
      run_advised_call(read_effect_signs(x), x), make_p53_signs()
    )
  }
})

test_that("the advised call reads numeric genes, and each row's mode", {
  x <- data.frame(pert = c(1, 1, 2, 2), gene = 3:4, logFC = c(2, -1.5, 0, 1))
  expect_equal(c(run_advised_call(read_effect_signs(x), x)), c(-1, 0, 1, -1))
  x <- make_p53_table(c("perturbed", "gene", "logFC"))
  x$perturbation <- c("overexpression", "knockout")
  expect_identical(
    run_advised_call(read_effect_signs(x), x), make_p53_signs() * c(-1L, 1L)
  )
})

test_that("one experiment's table needs a list that names its gene", {
  changes <- make_p53_changes()["TP53", ]
  expected <- make_p53_signs()["TP53", , drop = FALSE]
  with_row_names <- data.frame(baseMean = 9, log2FoldChange = changes)
  with_column <- data.frame(
    gene = names(changes), group = "treated", logFC = unname(changes)
  )
  path <- withr::local_tempfile(fileext = ".csv")
  utils::write.csv(with_row_names, path)
  for (x in list(with_row_names, with_column[-2], path)) {
    expect_identical(run_advised_call(read_effect_signs(x), x), expected)
  }
  expect_error(read_effect_signs(with_column), "`from`", class = "ssid_columns")
  expect_identical(read_effect_signs(list(TP53 = with_column)), expected)
})

test_that("tables of tools that are not known sources are read as advised", {
  records <- make_p53_table()
  p_values <- rep(0.001, 8)
  presto <- data.frame(
    feature = records$gene, group = records$knockout, avgExpr = 1,
    logFC = records$logFC, statistic = 40, auc = 0.6, pval = 0, padj = p_values,
    pct_in = 10, pct_out = 20
  )
  expect_identical(
    run_advised_call(read_effect_signs(presto), presto), make_p53_signs()
  )
  muscat <- data.frame(
    gene = records$gene, cluster_id = "T", logFC = records$logFC, logCPM = 5,
    p_val = 0, p_adj.loc = p_values, p_adj.glb = p_values,
    contrast = records$knockout
  )
  expect_identical(read_effect_signs(muscat), make_p53_signs())
  expect_identical(
    run_advised_call(read_effect_signs(muscat, alpha = 0.05), muscat),
    make_p53_signs()
  )
  cuffdiff <- data.frame(
    test_id = paste0("XLOC_", records$gene), gene_id = "XLOC",
    gene = records$gene, sample_1 = "control", sample_2 = records$knockout,
    status = "OK", value_1 = 1, "log2(fold_change)" = records$logFC,
    q_value = p_values, significant = "yes", check.names = FALSE
  )
  expect_identical(
    run_advised_call(read_effect_signs(cuffdiff), cuffdiff), make_p53_signs()
  )
  sleuth <- data.frame(
    target_id = records$gene, pval = 0, qval = p_values, b = records$logFC,
    se_b = 0.1, mean_obs = 5
  )
  sleuth <- split(sleuth, records$knockout)
  expect_identical(
    run_advised_call(read_effect_signs(sleuth), sleuth), make_p53_signs()
  )
})

test_that("the remedies for rows, p-values and options work", {
  table <- make_p53_table()
  unnamed_row <- rbind(table, list("TP53", NA, 2))
  expect_error(read_effect_signs(unnamed_row), "Drop the rows")
  expect_identical(
    read_effect_signs(subset(unnamed_row, !is.na(gene))), make_p53_signs()
  )
  table$padj <- 3
  expect_error(read_effect_signs(table, alpha = 0.05), "log scale")
  table$padj <- 10^-table$padj
  expect_identical(read_effect_signs(table, alpha = 0.05), make_p53_signs())
  expect_error(read_effect_signs(table, p_value = "padj"), "`alpha`")
  expect_error(
    read_effect_signs(table, alpha = 1, significant = 4), "`significant`"
  )
  expect_error(read_effect_signs(table, transpose = TRUE), "long table")
})
