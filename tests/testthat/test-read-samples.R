test_that("a file of samples fits as its data frame does", {
  withr::local_seed(1)
  data <- data.frame(`NKX2-1` = rnorm(20), check.names = FALSE)
  data$`NA` <- rnorm(20) - 3 * data[[1]]
  graph <- data.frame(from = "NKX2-1", to = "NA")
  expected <- unname(stats::coef(stats::lm(data[[2]] ~ data[[1]]))[2])
  path <- withr::local_tempfile()
  named <- cbind(sample = paste0("s", 1:20), data, group = "a")
  writers <- list(
    \() utils::write.csv(data, path), \() utils::write.csv2(data, path),
    \() utils::write.table(data, path, sep = "\t"),
    \() utils::write.csv(data, path, row.names = FALSE),
    \() utils::write.csv(named, path, row.names = FALSE)
  )
  for (write in writers) {
    write()
    expect_equal(
      read_samples(path)[names(data)], data, ignore_attr = "row.names"
    )
    expect_equal(fit_signs(graph, path)$weight, expected)
  }
  expect_identical(read_samples(data), data)
  expect_null(read_samples(NULL))
})

test_that("an invalid cell is named, but only in a column that is fitted", {
  path <- local_network_file(c("A,B,C", "1,2,4", "#DIV/0!,3,6", "2,5,10"))
  expect_match(
    capture_error_message(fit_signs(data.frame(from = "A", to = "B"), path)),
    '"#DIV/0!" in row 3 of the column A'
  )
  expect_equal(fit_signs(data.frame(from = "B", to = "C"), path)$weight, 2)
})

test_that("paths are graphs, and `nodes` names a matrix without names", {
  path <- get_input_path("bare_matrix4.txt")
  named <- read_network(path, nodes = c("ka", "kb", "kc", "kd"))
  expect_equal(SHD(get_input_path("cause_effect.csv"), named), 0)
  expect_equal(
    format_edges(unname(make_chain_matrix()), nodes = LETTERS[1:3]), chain_text
  )
  expect_error(
    read_network(path, nodes = "ka"), "1 name, but the matrix is 4 by 4"
  )
})
