# Evaluates each call that the error from `run(x)` advises, and passes its
# result to `run`. Returns the edges of each result.
follow_advice <- function(x, run) {
  text <- capture_error_message(run(x))
  pattern <- "(as_signed_graph|as_ranking|read_network)[(].*?[)](?=`[.])"
  calls <- regmatches(text, gregexpr(pattern, text, perl = TRUE))[[1]]
  lapply(calls, function(call) {
    graph <- suppressMessages(eval(str2lang(call), list(x = x, path = x)))
    if (!identical(run, read_network)) {
      suppressMessages(run(graph))
    }
    format_edges(graph)
  })
}

score_with_itself <- function(x) SHD(x, x)

test_that("each call that a reading error advises works", {
  wide <- paste0(c("A,B", "B,C"), ",", 1:0, ",0.5")
  cases <- list(
    list(c("driver,driven,call", "A,B,-", "B,C,+"), list(chain_text)),
    list(c("tf,source,target", "A,x,B", "B,y,C"), list(unsigned_chain_text)),
    list(c("from,to,{a}`b", "A,B,-", "B,C,+"), list(chain_text)),
    list(c("from,to,mark", "A,B,->", "C,B,<-"), list(unsigned_chain_text)),
    list(c("from,to,edge", "A,B,-", "B,C,->"), list(chain_text)),
    list(
      c("from,to,type,weight", "A,B,ChIP,-1", "B,C,ChIP,1"),
      list(chain_text, chain_text, unsigned_chain_text)
    ),
    list(
      c("from,to,strength", "A,B,0", "B,C,0.1"), list(
        unsigned_chain_text, "B>C NA"
      )
    ),
    list(
      c("source,target,weight,confidence", "A,B,-1,0.2", "B,C,1,0.9"),
      list(chain_text)
    ),
    list(c("A,B", "C,D"), list(c("A>B NA", "C>D NA"), "C>D NA")),
    list(wide, list(unsigned_chain_text)),
    list(c(",B,C", "A,-1,0"), list("A>B -1", "B>A -1")),
    list(c("target,A,B", "A,0,0", "B,-1,0"), list("A>B -1", "B>A -1")),
    list(c(",A,B", "A,0,2", "B,0,0"), list("A-B NA", "A>B 2")),
    list(
      c("from,to", "Abc,x", "x,abc"),
      list(c("abc>x NA", "x>abc NA"), c("Abc>x NA", "x>abc NA"))
    )
  )
  for (case in cases) {
    path <- local_network_file(case[[1]])
    for (run in list(read_network, as_signed_graph, \(x) break_cycles(x))) {
      expect_equal(follow_advice(path, run), case[[2]], label = case[[1]][1])
    }
  }
})

test_that("advice on a file works in a function that has no reading options", {
  path <- local_network_file(c("A,B", "C,D"))
  expect_length(follow_advice(path, score_with_itself), 2)
  expect_match(
    capture_error_message(top_edges(path, 1)), "as_ranking(x, header =",
    fixed = TRUE
  )

  path <- local_network_file(c("0 1 0", "0 0 1", "0 0 0"))
  expect_equal(
    follow_advice(path, score_with_itself), list(
      c("1>2 NA", "2>3 NA"), character()
    )
  )

  path <- local_network_file(c("A;a,B,-,1;2", "B,C,+,3;4"))
  expect_contains(
    follow_advice(path, score_with_itself), list(c("A;a>B -1", "B>C 1"))
  )

  path <- local_network_file(c("A\t-\tB\t0.9", "B\t+\tC\t0.3"), ".sif")
  expect_equal(follow_advice(path, score_with_itself), list(chain_text))

  path <- local_network_file(
    iconv("from,to\nA,\u00e9\n", "UTF-8", "latin1", toRaw = TRUE)[[1]]
  )
  expect_match(
    capture_error_message(SHD(path, path)),
    'as_signed_graph.x, encoding = "latin1"'
  )
  expect_equal(
    SHD(
      as_signed_graph(path, encoding = "latin1"),
      data.frame(from = "A", to = "\u00e9")
    ),
    0
  )
  expect_no_match(capture_error_message(read_samples(path)), "encoding =")

  skip_if_not_installed("readxl")
  path <- readxl::readxl_example("datasets.xlsx")
  expect_match(
    capture_error_message(SHD(path, path)), 'as_signed_graph.x, sheet = "'
  )
  expect_equal(
    format_edges(get_input_path("links.xlsx"), sheet = 1)[1], "Tfa>Gnb 1"
  )
})

test_that("advice on a ranking works in the functions that rank", {
  reference <- data.frame(from = "T", to = c("A", "B"), sign = c(-1, 1))
  reference <- as_signed_graph(reference, nodes = "C")
  table <- data.frame(from = "T", to = c("A", "B", "C"), score = c(-3, 1, 2))
  rankers <- list(
    \(x) top_edges(x, 1),
    \(x) score_curve(reference, x, k = 1:2, metrics = "SHD", n = 0),
    # A comparison reports an estimate's error as a warning.
    function(x) {
      tryCatch(
        compare_networks(reference, x, metrics = "SHD", n = 0),
        warning = \(w) rlang::abort(conditionMessage(w), "ssid_error")
      )
    }
  )
  for (run in rankers) {
    expect_length(follow_advice(table, run), 3)
    expect_length(
      follow_advice(cbind(table[1:2], mine = 1:3, score = 3:1), run), 1
    )
  }
})

test_that("a column of placeholders is not suggested as the signs", {
  table <- data.frame(
    ID.TF = c("P1", "P2"), Name.TF = c("A", "B"), Name.Target = c("B", "C"),
    ortholog = "-"
  )
  expect_equal(follow_advice(table, as_signed_graph), list(unsigned_chain_text))
  path <- local_network_file(c("103\t-\tA\tB\t-", "183\t-\tB\tC\t-"))
  expect_equal(follow_advice(path, read_network), list(unsigned_chain_text))
})

test_that("the advice to name an unread column of signed numbers works", {
  table <- cbind(make_chain_table()[1:2], t = c(-2.5, 4))
  expect_equal(follow_advice(table, \(x) sSID(x, x))[[1]], chain_text)
})

test_that("a suggested call is labelled as a guess that may omit a row", {
  path <- local_network_file(c("A\tB\tRepression", "B\tC\tActivation"))
  expect_match(
    capture_error_message(as_signed_graph(utils::read.delim(path))),
    "is a guess.*row of data, pass the path"
  )
  expect_equal(format_edges(path), chain_text)
})

test_that("a wide matrix of scores says which dimension has the regulators", {
  scores <- rbind(A = c(S = 0.1, T = 0.9, U = 0.2), B = c(0.3, 0.4, 0.5))
  expect_message(top_edges(scores, 1), "as_ranking.x, transpose = TRUE")
  expect_message(read_estimate(scores), class = "ssid_assumed_rows")
  top <- expect_silent(top_edges(as_ranking(scores, transpose = TRUE), 1))
  expect_equal(format_edges(top), "T>A NA")
})
