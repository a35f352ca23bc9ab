test_that("SHD is bnlearn's, for DAGs and CPDAGs", {
  skip_if_not_installed("bnlearn")
  withr::local_seed(1)
  for (round in 1:60) {
    size <- sample(3:14, 1)
    true <- convert_weights_to_bn(sample_weight_matrix(size, stats::runif(1)))
    estimate <- convert_weights_to_bn(
      sample_weight_matrix(size, stats::runif(1, 0, 0.5))
    )
    if (round %% 2 == 0) estimate <- bnlearn::cpdag(estimate)
    for (cpdag in c(TRUE, FALSE)) {
      expect_equal(
        SHD(true, estimate, cpdag), bnlearn::shd(estimate, true, cpdag = cpdag)
      )
    }
  }
})

test_that("a graph of no DAG keeps its v-structures and their effects", {
  # 1 -> 3 <- 2 directs 3 -> 4, and the square 5 to 8 has no orientation.
  graph <- matrix(FALSE, 8, 8)
  graph[cbind(c(1, 2, 3, 4, 5:8, 6:8, 5), c(3, 3, 4, 3, 6:8, 5, 5:8))] <- TRUE
  completed <- `[<-`(graph, 4, 3, FALSE)
  expect_identical(SHD(completed, graph, cpdag = FALSE), 1)
  expect_identical(SHD(completed, graph), 0)
  # The reference's CPDAG is 1 -> 3 <- 2, 3 -> 4 and the undirected 5 - 6.
  reference <- matrix(FALSE, 8, 8)
  reference[cbind(c(1, 2, 3, 5), c(3, 3, 4, 6))] <- TRUE
  expect_identical(SHD(reference, graph), 3)
})

test_that("SHD counts and normalises over unordered pairs", {
  true <- parse_signed_edges("A+B", "B+C", "C+D")
  expect_identical(SHD(true, true[0, ], normalize = TRUE), 3 / 6)
  expect_identical(
    SHD(true, true[0, ], interventions = "B", normalize = TRUE), 2 / 3
  )
  expect_identical(
    SHD(true, parse_signed_edges("A+C", "C+B"), nodes = "common"), 2
  )
  expect_error(
    SHD(true, parse_signed_edges("A+B", "B+A"), FALSE), class = "ssid_cycle"
  )
})

test_that("all three AIDs equal the values stored from gadjid", {
  cases <- read_cases(
    "gadjid.tsv", colClasses = c(true = "character", estimate = "character")
  )
  for (case in split(cases, seq_len(nrow(cases)))) {
    graphs <- lapply(case[c("true", "estimate")], parse_digit_matrix)
    types <- c("parent", "ancestor", "oset")
    result <- suppress_transpose_warnings(
      vapply(types, AID, 0, true = graphs$true, estimate = graphs$estimate)
    )
    expect_equal(result, unlist(case[types]))
  }
})

test_that("AID splits by intervention, and parent AID is SID for DAGs", {
  withr::local_seed(2)
  true <- sample_weight_matrix(530, 0.004)
  estimate <- sample_weight_matrix(530, 0.004)
  expect_identical(AID(true, estimate), SID(true, estimate))
  for (type in c("ancestor", "oset")) {
    halves <- vapply(split(rownames(true), 1:2), function(half) {
      AID(true, estimate, type, interventions = half)
    }, 0)
    expect_identical(sum(halves), AID(true, estimate, type))
  }
})

test_that("AID refuses a partly directed graph that is no CPDAG", {
  graph <- rbind(c(0, 1, 0), c(0, 0, 1), c(0, 1, 0))
  expect_error(AID(diag(0, 3), graph), "`estimate`.*not a CPDAG.*1 and 2")
  expect_error(AID(diag(0, 3), graph, "best"), "type")
})

test_that("an arc is a true or false positive only if its own pair is scored", {
  chain <- parse_signed_edges("A+B", "B+C")
  counts <- function(estimate, ...) {
    pair <- align_pair(chain, estimate, ...)
    result <- rs_compare_edges(pair, "any", get_execution_options())
    c(result$shared, result$extra, result$missing, result$distance)
  }
  turned <- parse_signed_edges("A+B", "C+B")
  expect_identical(counts(chain, interventions = "C"), c(0, 0, 0, 0))
  expect_identical(counts(chain, interventions = "B"), c(1, 0, 0, 0))
  expect_identical(counts(turned, interventions = "C"), c(0, 1, 0, 1))
  expect_identical(counts(turned, outcomes = "C"), c(0, 0, 1, 1))
})
