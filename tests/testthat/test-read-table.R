weighted_text <- c("A>B -0.5", "B>C 1.25")

test_that("a table reads alike however it was saved", {
  variants <- list(
    c("from,to,weight", "A,B,-0.5", "B,C,1.25"),
    c("from\tto\tweight", "A\tB\t-0.5", "B\tC\t1.25"),
    c("from to  weight", "A  B -0.5", " B C 1.25"),
    c("from|to|weight", "A|B|-5e-1", "B|C|+1.25"),
    c("from;to;weight", "A;B;-0,5", "B;C;1,250"),
    c("from,to,weight", 'A,B,"-0,5"', 'B,C,"1,25"'),
    c("\ufefffrom,to,weight", "A,B,-0.5", "B,C,1.25"),
    c("From source to target, 2024", "from,to,weight", "A,B,-0.5", "B,C,1.25"),
    c("Network;;", ";;", "FROM;To;Weight", "A;B;-0,5", ";;", "B;C;1,25", ""),
    c("sep=;", "from;to;weight", "A;B;-0.5", "B;C;1.25"),
    c(" from , to , weight ", " A , B , -0.5 ", "B\u00a0,C, 1.25"),
    c(",from,to,weight,,", ",A,B,-0.5,,", ",B,C,1.25,,"),
    c("# v2", "#from\tto\tweight", "A\tB\t-0.5", "# more", "B\tC\t1.25"),
    c("from,to,weight", "A,B,-0.5", "from,to,weight", "B,C,1.25"),
    c('"from" "to" "weight"', '"1" "A" "B" -0.5', '"2" "B" "C" 1.25'),
    c("weight,note,to,from", '-0.5,"a, ""b""', 'c",B,A', "1.25,,C,B"),
    c("from\tto\tweight\tnote", 'A\tB\t-0.5\t"5 prime', "B\tC\t1.25\tx"),
    c("#to,from,weight", "# ---", "B,A,-0.5", "C,B,1.25"),
    c("A,B,-0.5", "B,C,1.25")
  )
  for (lines in variants) {
    for (end in c("\n", "\r\n", "\r")) {
      expect_equal(format_edges(read_text(lines, end = end)), weighted_text)
    }
    expect_equal(format_edges(read_text(lines, ext = ".gz")), weighted_text)
  }
})

test_that("names are unchanged by a round trip through R's writers", {
  table <- data.frame(from = special_names, to = "hub", sign = -1)
  path <- withr::local_tempfile()
  write_tsv <- \(...) utils::write.table(..., sep = "\t")
  write_unquoted <- \(...) write_tsv(..., quote = FALSE, row.names = FALSE)
  skip_if_not(l10n_info()[["UTF-8"]])
  writers <- c(utils::write.csv, utils::write.csv2, write_tsv, write_unquoted)
  for (write in writers) {
    write(table, path)
    expect_equal(format_edges(read_network(path)), format_edges(table))
  }
})

test_that("headerless databases are recognised", {
  trrust <- c(
    "A\tB\tRepression\t1;2", "A\tB\tUnknown\t3", "B\tC\tActivation\t4"
  )
  expect_equal(format_edges(read_text(trrust, end = "\r\n")), chain_text)
  regulon <- c("A\tB\t-", "B\tC\t+", "A\tC\t+-", "C\tD\t?")
  expect_equal(
    format_edges(read_text(regulon)), c("A>B -1", "A>C NA", "B>C 1", "C>D NA")
  )
  dream <- read_text(c("A\tB\t1", "B\tC\t1", "B\tA\t0", "D\tA\t0"))
  expect_equal(format_edges(dream), unsigned_chain_text)
  expect_equal(dream$nodes, c("A", "B", "C", "D"))
  expect_equal(format_edges(read_text(c("A B", "B C"))), unsigned_chain_text)
})

test_that("an ambiguous first row or column is an error", {
  unknown_header <- c("cause,result,call", "A,B,-", "B,C,+")
  expect_match(
    capture_error_message(read_text(unknown_header)),
    "cause, result, call.*from = "
  )
  named <- read_text(unknown_header, from = "cause", to = "result", sign = 3)
  expect_equal(format_edges(named), chain_text)
  expect_error(read_text(c("A,B", "C,D")), class = "ssid_header")
  expect_length(format_edges(read_text(c("A,B", "C,D"), header = FALSE)), 2)
  expect_error(read_text(c("Gene1,Gene2", "Gene2,Gene3")), "header = ")
  wide <- c("A\tprotein\tB\tprotein\tInactivates", "B\tprotein\tC\tRNA\t+")
  expect_match(capture_error_message(read_text(wide)), "no header.*from = ")
  expect_equal(
    format_edges(read_text(wide, from = 1, to = 3, sign = 5)), chain_text
  )
})

test_that("an adjacency matrix is read by its names", {
  path <- withr::local_tempfile()
  for (write in list(utils::write.csv, utils::write.csv2, utils::write.table)) {
    write(make_chain_matrix() / 2, path)
    expect_equal(format_edges(read_network(path)), c("A>B -0.5", "B>C 0.5"))
  }
  ones <- c("gene\tC\tB\tA", "A\t\t1\t", "B\t1\t0\t0", "C\t0\t0\t0")
  expect_equal(format_edges(read_text(ones)), unsigned_chain_text)
  expect_equal(
    format_edges(read_text(ones, transpose = TRUE)), c("B>A NA", "C>B NA")
  )
})

test_that("rows in messages and in the audit are the file's lines", {
  lines <- c("Title", "", "from,to,sign,note", 'A,B,+,"two', 'lines"', "A,B,+,")
  expect_equal(summary(read_text(lines))$row, 6)
  expect_match(
    capture_error_message(read_text(c(lines, "B,C,odd,"))), '"odd" in row 7'
  )
  expect_match(
    capture_error_message(read_text(c(lines, "B,C,+,x,y"))), "Row 7 has more"
  )
  expect_match(
    capture_error_message(read_text(c(lines, "B"))), "missing in row 7"
  )
})

test_that("a header alone is a graph without edges", {
  expect_equal(SID(make_chain_table(), read_text("from,to,sign")), 3)
})

test_that("an unclosed quote is an error that names its row", {
  lines <- c("from,to,note", 'A,B,"open', "B,C,x", "C,D,y")
  expect_match(capture_error_message(read_text(lines)), "never closed.*row 2")
  expect_match(
    capture_error_message(read_text(c(lines, 'D,E,"z"'))), "closed.*row 2"
  )
  long <- c(lines[1], rep("X,Y,z", 300), lines[-1])
  expect_match(capture_error_message(read_text(long)), "never closed.*row 302")
  expect_error(read_text(c("from,to", 'A,"B', "B,C", 'C,D"')), "line break")
})

test_that("three rows of three numbers require an option", {
  lines <- c("0 1 0", "0 0 1", "0 0 0")
  expect_snapshot(read_text(lines), error = TRUE)
  expect_equal(
    format_edges(read_text(lines, format = "matrix")), c("1>2 NA", "2>3 NA")
  )
  lines <- c("1 2 0.5", "2 3 -1", "1 3 2")
  expect_error(read_text(lines), class = "ssid_columns")
  expect_equal(
    format_edges(read_text(lines, from = 1, to = 2)),
    c("1>2 0.5", "1>3 2", "2>3 -1")
  )
})

test_that("a separator within the last cell is no separator", {
  for (sep in c(",", " ", "\t", "|")) {
    lines <- gsub("_", sep, c("A_B_-_1;2;3;4;5", "B_C_+_1;2;3;4;5"))
    expect_equal(format_edges(read_text(lines)), chain_text)
  }
})

test_that("long columns of numbers are exact, unless text is among them", {
  withr::local_seed(1)
  table <- data.frame(from = "hub", to = sprintf("%04d", 1:600))
  table$weight <- round(rnorm(600), 6)
  lines <- c("from,to,weight", do.call(paste, c(table, sep = ",")))
  expect_equal(format_edges(read_text(lines)), format_edges(table))
  expect_match(
    capture_error_message(read_text(c(lines, "a,b,x"))), '"x" in row 602'
  )
  # Decimal names stay as they are written, however many there are.
  names <- sprintf("%.2f", 1:600 / 10)
  expect_setequal(
    read_text(c("from,to", paste0("a,", names)))$nodes, c("a", names)
  )
})

test_that("a file that ends within a row is refused", {
  lines <- "from,to,sign\nA,B,+\nB,C,+\nC,DD"
  expect_match(capture_error_message(read_text(lines, end = "")), "truncated")
})

test_that("rows that split in two ways require an option", {
  lines <- c("A;a,B,-,1;2", "B,C,+,3;4")
  expect_match(capture_error_message(read_text(lines)), "sep = ")
  expect_equal(
    format_edges(read_text(lines, sep = ",")), c("A;a>B -1", "B>C 1")
  )
})

test_that("NA on its diagonal leaves a matrix of 0 and 1 unsigned", {
  lines <- c(",A,B,C", "A,NA,1,0", "B,0,NA,1", "C,0,0,NA")
  expect_equal(format_edges(read_text(lines)), unsigned_chain_text)
})

test_that("a row that starts with # is skipped with a message", {
  lines <- c("from,to,sign", "A,B,-", "B,C,+")
  for (index in 1:3) {
    path <- local_network_file(append(lines, "#7,C,+", index))
    expect_message(
      graph <- read_network(path), paste(":", index + 1),
      class = "ssid_commented_rows"
    )
    expect_equal(format_edges(graph), chain_text)
  }
  path <- local_network_file(replace(lines, 1, "#7,C,+"))
  expect_message(read_network(path), class = "ssid_commented_rows")
  lines[1] <- paste0("#", lines[1])
  comments <- c("# one, two, three", "#end")
  expect_silent(read_network(local_network_file(c(lines, comments))))
})

test_that("a spreadsheet error is not the name of a gene", {
  path <- local_network_file(c("from,to,logFC", "A,B,-2", "#N/A,C,2"))
  expect_match(capture_error_message(read_network(path)), '"#N/A" in row 3')
  table <- utils::read.csv(path)
  expect_match(capture_error_message(as_signed_graph(table)), '"#N/A" in row 2')
  expect_error(as_effects(path, "knockout", 1), class = "ssid_cell")
})
