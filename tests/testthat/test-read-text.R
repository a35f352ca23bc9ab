accented <- "from,to\nA,\u00e9\n"

test_that("other encodings are read once they are named", {
  for (encoding in c("latin1", "UTF-16")) {
    bytes <- iconv(accented, "UTF-8", encoding, toRaw = TRUE)[[1]]
    expect_match(capture_error_message(read_text(bytes)), "encoding = ")
    expect_equal(read_text(bytes, encoding = encoding)$nodes, c("A", "\u00e9"))
  }
  expect_error(read_text(accented, encoding = "none"), class = "ssid_encoding")
})

test_that("a path is only ever a file", {
  expect_match(
    capture_error_message(read_network("{a}%s.tsv")), "no file \\{a\\}%s.tsv"
  )
  expect_match(
    capture_error_message(read_network("https://a.invalid/b")), "Save it first"
  )
  expect_error(read_network(tempdir()), class = "ssid_file")
  expect_error(read_network(c("a", "b")), "`path`")
  expect_error(read_text(raw()), "empty")
  expect_error(read_text(c("\ufeff", " ")), "empty")
})

test_that("a gzip file that was truncated or corrupt is refused", {
  withr::local_seed(1)
  table <- sample_edge_table(500, 2000)
  lines <- c("from,to", paste0(table$from, ",", table$to))
  path <- local_network_file(lines, ".gz")
  bytes <- readBin(path, "raw", file.size(path))
  expect_equal(
    format_edges(read_text(c(bytes, bytes))), format_edges(table[1:2])
  )
  for (dropped_count in c(1, 8, 9, 100, 101, 102, 1000)) {
    expect_error(
      read_text(utils::head(bytes, -dropped_count)), "cannot be read"
    )
  }
  half <- seq(length(bytes) %/% 2, length(bytes))
  expect_error(read_text(replace(bytes, half, as.raw(0))), "cannot be read")
  plain <- c(charToRaw("from,to\nA,B\n"), raw(20))
  expect_error(read_text(plain), "corrupt")
  bytes[2000] <- !bytes[2000]
  expect_error(read_text(bytes), class = "ssid_error")
})

test_that("files past the limits are refused, compressed or not", {
  lines <- c("from,to", rep("A,B", 3000))
  local_mocked_bindings(limits = replace(limits, "file_bytes", 1e4))
  expect_error(read_text(lines), "bytes in the file")
  expect_error(read_text(lines, ext = ".gz"), "bytes in the decompressed file")
  local_mocked_bindings(limits = replace(limits, "edges", 100L))
  expect_error(read_text(lines[1:200], end = "\r"), "lines in the file")
})

test_that("one very wide line does not widen all others", {
  lines <- c("from,to", rep("A,B", 2000), strrep("x,", 2000))
  expect_match(
    capture_error_message(read_text(lines)), "Row 2002 has far more cells"
  )
})
