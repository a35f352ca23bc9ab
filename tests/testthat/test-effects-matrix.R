test_that("a knock-out is negated, and the threshold is inclusive", {
  expect_identical(read_effect_signs(make_p53_changes()), make_p53_signs())
  expect_identical(
    read_effect_signs(make_p53_changes(), "overexpression"), -make_p53_signs()
  )
  expect_identical(
    read_effect_signs(make_p53_changes(), "Knock-down"), make_p53_signs()
  )
  expect_identical(
    read_effect_signs(make_p53_changes(), threshold = 1.01)[1, 4], 0L
  )
})

test_that("each row may have its own perturbation, by index or by name", {
  expected <- make_p53_signs() * c(-1L, 1L)
  modes <- c(MDM2 = "CRISPRa", TP53 = "knockout")
  for (given in list(unname(modes), factor(unname(modes)), modes, rev(modes))) {
    expect_identical(read_effect_signs(make_p53_changes(), given), expected)
  }
})

test_that("experiments on one gene vote, and a tie is NA", {
  changes <- rbind(
    A = c(B = 2, C = 2, D = 2, E = NA, F = 0), A = c(-2, 2, 0, -2, NA)
  )
  expect_equal(c(read_effect_signs(changes)), c(NA, -1, -1, 1, 0))
  expect_equal(
    c(read_effect_signs(changes, c("knockout", "overexpression"))),
    c(-1, NA, -1, -1, 0)
  )
  expect_equal(c(read_effect_signs(changes[c(1, 2, 2), ])), c(1, -1, -1, 1, 0))
})

test_that("every shape of a matrix reads alike", {
  changes <- make_p53_changes()
  expect_identical(
    read_effect_signs(t(changes), transpose = TRUE), make_p53_signs()
  )
  expect_identical(read_effect_signs(as.data.frame(changes)), make_p53_signs())
  named <- data.frame(gene = rownames(changes), changes, row.names = NULL)
  expect_identical(read_effect_signs(named), make_p53_signs())
  expect_identical(read_effect_signs(rbind(named, NA)), make_p53_signs())
  path <- withr::local_tempfile(fileext = ".csv")
  utils::write.csv(changes, path)
  expect_identical(read_effect_signs(path), make_p53_signs())
  utils::write.csv2(named, path, row.names = FALSE)
  expect_identical(read_effect_signs(path), make_p53_signs())
  utils::write.table(changes, path)
  expect_identical(read_effect_signs(path), make_p53_signs())
  square <- changes[, rownames(changes)]
  utils::write.csv(square, path, row.names = FALSE)
  expect_identical(read_effect_signs(path), read_effect_signs(square))
  expect_identical(
    read_effect_signs(matrix(c(-2, 0, 3, -2), 2)), matrix(c(NA, 0L, -1L, NA), 2)
  )
  skip_if_not_installed("Matrix")
  expect_identical(
    read_effect_signs(Matrix::Matrix(changes, sparse = TRUE)), make_p53_signs()
  )
})

test_that("a matrix of p-values cuts too", {
  p_values <- replace(
    make_p53_changes(), TRUE, c(0.05, 0.06, 0, 0, 0, 0, NA, 0)
  )
  expect_equal(
    c(read_effect_signs(make_p53_changes(), alpha = 0.05, p_value = p_values)),
    c(-1, 0, NA, 1, NA, 0, NA, NA)
  )
  path <- withr::local_tempfile(fileext = ".csv")
  utils::write.csv(p_values, path)
  expect_equal(
    c(read_effect_signs(make_p53_changes(), alpha = 0.05, p_value = path)),
    c(-1, 0, NA, 1, NA, 0, NA, NA)
  )
  expect_error(
    read_effect_signs(
      make_p53_changes(), alpha = 0.05, p_value = p_values[2:1, ]
    ),

    "same order"
  )
})

test_that("a matrix's cells are parsed as a network's are", {
  lines <- c(
    "gene;CDKN1A;MDM2;MYC;TP53", "MDM2;1,5;\u22122,7;n/a;1",
    "TP53;-inf;\u22121,8;0,2;-3,1"
  )
  path <- local_network_file(lines, ".csv")
  table <- utils::read.csv2(path, encoding = "UTF-8")
  text_matrix <- as.matrix(data.frame(table, row.names = 1))
  for (x in list(path, table, text_matrix)) {
    expect_identical(read_effect_signs(x), make_p53_signs())
  }
  invalid <- local_network_file(sub("n/a", "#DIV/0!", lines), ".csv")
  expect_match(
    capture_error_message(read_effect_signs(invalid)), "#DIV/0!.* row 2.*MYC"
  )
})

test_that("footers and columns of notes are never read as genes", {
  lines <- utils::capture.output(utils::write.csv(make_p53_changes()))
  read_lines <- \(lines) read_effect_signs(local_network_file(lines, ".csv"))
  expect_identical(read_lines(c(lines, "See the methods")), make_p53_signs())
  expect_error(read_lines(c(lines, "Total,-0.9,-4.5,0.2,-2.1")), "Drop")
  table <- data.frame(make_p53_changes(), gene = c("MDM2", "TP53"))
  expect_match(
    capture_error_message(read_effect_signs(table)), "column of genes first"
  )
  expect_identical(read_effect_signs(table[c(5, 1:4)]), make_p53_signs())
  annotated <- cbind(table[c(5, 1:4)], remarks = "checked")
  expect_match(
    capture_error_message(read_effect_signs(annotated)), "drop its column"
  )
})

test_that("a large matrix agrees with thresholding in R", {
  withr::local_seed(1)
  changes <- matrix(rnorm(3e5), 300, dimnames = list(1:300, 301:1300))
  expect_equal(read_effect_signs(changes), -sign(changes) * (abs(changes) >= 1))
})

test_that("bad arguments and values are refused by name", {
  changes <- make_p53_changes()
  expect_snapshot(error = TRUE, {
    as_effects(changes, threshold = 1)
    as_effects(changes, "knockout")
    as_effects(changes, "deleted", 1)
    as_effects(changes, c(TP53 = "knockout"), 1)
    as_effects(changes, "knockout", 1, ratio = TRUE)
    as_effects(unname(changes), "knockout", 1)
    as_effects(changes[, c(1, 1)], "knockout", 1)
    as_effects(changes, "knockout", 1, alpha = 0.05)
    as_effects(changes, "knockout", 1, unlisted = "unchanged")
  })
  for (threshold in list(-1, NA, Inf, "1", 1:2)) {
    expect_error(
      read_effect_signs(changes, threshold = threshold), "`threshold`"
    )
  }
  expect_error(read_effect_signs(changes, treshold = 2), "Unknown argument")
  expect_error(
    read_effect_signs(changes, rep("knockout", 3)), "3 values for 2 rows"
  )
  expect_error(read_effect_signs(changes > 0), class = "ssid_matrix")
  expect_error(read_effect_signs(changes * NA), class = "ssid_no_pairs")
  one_gene <- data.frame(gene = c("A", "B"), estimate = 2:3, pvalue = 0.1)
  expect_error(read_effect_signs(one_gene), class = "ssid_columns")
  expect_error(read_effect_signs(one_gene[1]), class = "ssid_columns")
  expect_error(read_effect_signs(1:3), class = "ssid_class")
  expect_error(
    read_effect_signs(`rownames<-`(changes, c("A", ""))), "needs a name"
  )
})

test_that("ratios, reversed contrasts and tall matrices do not pass silently", {
  withr::local_seed(1)
  changes <- matrix(rnorm(64), 8, dimnames = list(LETTERS[1:8], LETTERS[1:8]))
  diag(changes) <- -4
  expect_silent(read_effect_signs(changes))
  expect_warning(read_effect_signs(-changes), class = "ssid_reversed")
  expect_error(read_effect_signs(2^changes), "ratios", class = "ssid_no_signs")
  expect_error(read_effect_signs(2^changes[1, 2:3, drop = FALSE]), "ratios")
  expect_identical(
    read_effect_signs(2^changes, ratio = TRUE), read_effect_signs(changes)
  )
  expect_in(read_effect_signs(2^changes, signed = TRUE), c(NA, 0, -1))
  expect_message(read_effect_signs(changes[, 1:2]), "transpose")
  expect_silent(read_effect_signs(changes[, 1:2], transpose = FALSE))
})
