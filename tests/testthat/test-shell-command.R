skip_if_not_installed("optparse")

# Changes to a temporary directory with a reference and estimates of it.
local_input_files <- function(env = parent.frame()) {
  withr::local_dir(withr::local_tempdir(.local_envir = env), .local_envir = env)
  edges <- read_luad_edges()
  data.table::fwrite(edges, "reference.tsv", sep = "\t")
  data.table::fwrite(edges[1:14, ], "half.csv")
  data.table::fwrite(edges[1:14, c("from", "to")], "unsigned.csv")
  utils::write.csv(t(as.matrix(as_signed_graph(edges))), "by_column.csv")
  edges
}

run_ssid <- function(...) {
  arguments <- unlist(strsplit(c(...), " "))
  result <- testthat::evaluate_promise(run_shell_command(arguments))
  list(
    status = result$result, stdout = result$output,
    stderr = paste(result$messages, collapse = "")
  )
}

expect_same_scores <- function(stdout, expected) {
  columns <- names(Filter(is.numeric, expected))
  scores <- utils::read.delim(text = stdout, check.names = FALSE)
  testthat::expect_equal(as.list(scores[columns]), .subset(expected, columns))
}

test_that("options and per-file reading options reach compare_networks()", {
  edges <- local_input_files()
  writeLines(c("TP53", "MYC", ""), "genes.txt")
  result <- run_ssid(
    "compare reference.tsv by_column.csv +transpose +name=whole half.csv",
    "--lambda 0.2,0.7 --metrics sSID,SHD --rank-by SHD --n 99 --cpdag false",
    "--seed 3 --interventions @genes.txt --threads 1"
  )
  expect_identical(result$status, 0L)
  expect_match(result$stdout, "\nreference\twhole\t.*\nreference\thalf\t")
  expect_match(result$stderr, "chance")
  expect_same_scores(result$stdout, compare_networks(
    edges, list(edges, edges[1:14, ]),
    lambda = c(0.2, 0.7), metrics = c("sSID", "SHD"), rank_by = "SHD", n = 99,
    cpdag = FALSE, seed = 3, interventions = c("TP53", "MYC")
  ))
})

test_that("rankings, samples and screens are read from files", {
  edges <- local_input_files()
  get_path <- \(file) system.file("extdata", file, package = "sSID")
  file.copy(get_path("luad_expression.tsv.gz"), "samples.tsv.gz")
  ranking <- cbind(edges[c("from", "to")], q = 1:27 / 100)
  data.table::fwrite(ranking, "ranking.csv")
  result <- run_ssid(
    "compare reference.tsv ranking.csv +score=q +order=smallest unsigned.csv",
    "--data samples.tsv.gz --k 10 --n 0"
  )
  expect_same_scores(result$stdout, compare_networks(
    edges, list(edges[1:10, 1:2], edges[1:14, 1:2]),
    data = "samples.tsv.gz", n = 0
  ))
  file.copy(get_path("dream4_knockouts.tsv.gz"), "screen.tsv.gz")
  file.copy(get_path("dream4_network.tsv"), "network.tsv")
  result <- run_ssid(
    "compare screen.tsv.gz +perturbation=knockout +threshold=4 network.tsv",
    "--max-length 2 --n 19"
  )
  expect_same_scores(result$stdout, compare_networks(
    as_effects("screen.tsv.gz", "knockout", 4), read_network("network.tsv"),
    max_length = 2, n = 19
  ))
})

test_that("values are parsed, and never evaluated", {
  expect_identical(
    parse_reading_options(c(
      "+signs=up:1,a:b:-1,binds:NA", "+sep=,", "+from=2", "+to=T",
      "+signed=False", "+nodes=7157,NA", "+sign=stop(1)", "+p-value=p:adj"
    )),
    list(
      signs = c(up = 1, "a:b" = -1, binds = NA), sep = ",", from = 2, to = "T",
      signed = FALSE, nodes = c("7157", "NA"), sign = "stop(1)",
      p_value = "p:adj"
    )
  )
})

test_that("files with the same name are labelled by their paths", {
  files <- list("a/net.tsv.gz" = list(), "b/net.csv" = list(name = "b"))
  expect_equal(unname(label_files(files)), c("net", "b"))
  files[[2]] <- list()
  expect_equal(unname(label_files(files)), names(files))
})

test_that("a failure names its cause, returns 1 and writes no file", {
  local_input_files()
  files <- dir(all.files = TRUE)
  causes <- c(
    "missing.csv" = "missing.csv", "half.csv unsigned.csv" = "no signs",
    "half.csv +transpos" = "transpos", "half.csv --lamda 1" = "lamda",
    "half.csv --lambda 2" = "lambda", "--n 9" = "at least one estimate",
    "half.csv --plot scores.xyz" = "xyz|ggplot2",
    "half.csv --plot none/scores.pdf" = "writable directory",
    "half.csv --plot half.csv" = "another file",
    "half.csv --outcomes @none" = "does not exist"
  )
  for (arguments in names(causes)) {
    result <- run_ssid("compare reference.tsv", arguments, "--output out.tsv")
    expect_identical(result$status, 1L)
    expect_match(result$stderr, paste0("ssid: .*(", causes[[arguments]], ")"))
    expect_identical(dir(all.files = TRUE), files)
  }
})

test_that("the installed script writes both files, and sets its exit status", {
  skip_on_cran()
  skip_on_os("windows")
  skip_if_not_installed("callr")
  skip_if_not_installed("ggplot2")
  local_input_files()
  run_script <- function(...) {
    script <- system.file("exec", "ssid", package = "sSID")
    callr::rscript(script, c(...), show = FALSE, fail_on_status = FALSE)
  }
  version <- paste0("ssid ", utils::packageVersion("sSID"), "\n")
  expect_identical(run_script("--version")$stdout, version)
  expect_match(run_script("compare", "--help")$stdout, "--max-length")
  result <- run_script(
    "compare", "reference.tsv", "half.csv", "--output", "out.tsv",
    "--plot", "out.pdf"
  )
  expect_identical(c(result$status, nchar(result$stdout)), c(0L, 0L))
  expect_identical(utils::read.delim("out.tsv")$TP, 14L)
  expect_identical(readChar("out.pdf", 4, useBytes = TRUE), "%PDF")
  result <- run_script("compare", "reference.tsv", "unsigned.csv")
  expect_identical(c(result$status, nchar(result$stdout)), c(1L, 0L))
})
