test_that("real files have the counts that another reader finds", {
  skip_if_not_installed("xml2")
  files <- utils::read.delim(test_path("cases", "network_counts.tsv"))
  for (file in split(files, files$file)) {
    path <- get_shared_path(file$folder, file$file)
    graph <- suppressMessages(if (startsWith(file$file, "signor")) {
      read_network(path, from = 1, to = 5, sign = 9)
    } else {
      read_network(path)
    })
    signs <- tabulate(match(sign(graph$weight), c(1, -1, NA)), 3)
    expect_equal(
      c(graph$size, length(graph$from), signs), unname(unlist(file[-(1:2)])),
      label = file$file
    )
  }
})

test_that("options are checked", {
  lines <- c("from,to", "A,B")
  expect_error(read_text(lines, format = "dot"), "`format`")
  expect_error(read_text(lines, sep = "--"), "`sep`")
  expect_error(read_text(lines, header = NA), "`header`")
  expect_error(read_text(lines, symbols = c(a = "b")), "does not apply")
  expect_error(read_text(lines, form = "table"), "Unknown argument: form")
})
