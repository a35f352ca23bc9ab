generate_cells <- function(count) {
  pools <- list(
    round(rnorm(count), 3), 0:1, 150:1000, c(TRUE, FALSE), c(-1, 1), NA,
    c("+", "-"), c("activates", "inhibits"), c("->", "<-", "--"), "-", 0,
    c("GA", "GB", "TFA"), c("0.5", "#DIV/0!", ""), c("forward", "reverse"),
    10^-(1:40), seq_len(count), special_names
  )
  pool <- pools[[sample(length(pools), 1)]]
  pool[sample(length(pool), count, TRUE)]
}

# All that a score depends on, apart from the question of which column ranks.
describe_graph <- function(x) {
  graph <- suppressMessages(read_estimate(x))
  fields <- c(
    "nodes", "from", "to", "weight", "directed", "score", "score_order"
  )
  c(graph[intersect(fields, names(graph))], is_ranking(graph), needs_fit(graph))
}

test_that("an added column changes no graph or ranking", {
  withr::local_seed(1)
  samples <- utils::read.delim(
    test_path("cases", "source_samples.tsv"), quote = ""
  )
  samples <- strsplit(samples$lines[!samples$is_named], " / ", fixed = TRUE)
  tables <- lapply(
    samples, \(lines) data.table::fread(text = lines, header = TRUE)
  )
  ends <- data.frame(from = c("A", "A", "B", "C"), to = c("B", "C", "C", "D"))
  tables <- c(lapply(tables, as.data.frame), list(
    ends, data.frame(from = 1:4, to = 2:5), cbind(ends, weight = c(2, 0, 1, 3)),
    cbind(ends, weight = c(2, 0, -1, 3)), cbind(ends, score = c(2, 0, 1, 3)),
    cbind(ends, sign = c("+", "-", "?", "+"), importance = 4:1)
  ))
  names <- c(
    "note", "group", "id", "n", "x", "strand", "label", "log.p", "evidence"
  )
  path <- withr::local_tempfile()
  error_count <- 0
  for (table in rep(tables, 5)) {
    expected <- describe_graph(table)
    name <- sample(names, 1)
    added <- stats::setNames(data.frame(generate_cells(nrow(table))), name)
    x <- cbind(table, added)[append(
      seq_along(table), ncol(table) + 1, sample(0:2, 1)
    )]
    utils::write.csv(x, path, row.names = FALSE)
    for (input in list(x, path)) {
      actual <- tryCatch(describe_graph(input), ssid_error = conditionMessage)
      if (is.character(actual)) {
        error_count <- error_count + 1
        expect_match(actual, paste0('(sign|direction)\\s+=\\s+"', name, '"'))
        expect_match(
          paste(added[[1]]), "^([-+<>]+|-?1|forward|reverse|.*(at|bit)e?s)$"
        )
      } else {
        expect_equal(actual, expected)
      }
    }
  }
  expect_true(error_count > 0 && error_count < 2 * length(tables))
})
