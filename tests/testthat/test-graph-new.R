invalid_values <- list(
  NULL, NA, NaN, Inf, -1L, 4L, .Machine$integer.max, 2.5, "%s%n", "\xff",
  list(1, "a"), integer(), c(3L, 3L), c(0L, 2L, 1L, 2L), sum
)

# NULL if `code` gives a result, or an ssid_error.
capture_unclassed_error <- function(code) {
  tryCatch(
    {
      suppressMessages(suppressWarnings(code))
      NULL
    },
    error = function(error) {
      text <- conditionMessage(error)
      if (!inherits(error, "ssid_error")) text
    }
  )
}

test_that("an edited signed_graph gives a result or an ssid_error", {
  graph <- as_signed_graph(make_chain_table())
  for (field in names(graph)) {
    errors <- lapply(invalid_values, function(value) {
      graph[field] <- list(value)
      c(
        capture_unclassed_error(wsSID(make_chain_matrix(), graph)),
        capture_unclassed_error(summary(break_cycles(graph)))
      )
    })
    expect_null(unlist(errors), label = field)
  }
})

test_that("an edited sparse matrix gives a result or an ssid_error", {
  skip_if_not_installed("Matrix")
  sparse <- Matrix::sparseMatrix(1:2, 2:3, x = c(-1, 1), dims = c(3, 3))
  for (slot in c("i", "p", "x", "Dim", "Dimnames")) {
    errors <- lapply(invalid_values, function(value) {
      invalid <- `attr<-`(sparse, slot, value)
      capture_unclassed_error(wsSID(sparse, invalid))
    })
    expect_null(unlist(errors), label = slot)
  }
  sparse@i[2] <- 7L
  expect_error(SID(sparse, sparse), class = "ssid_damaged")
})

test_that("bytes that are not text can be shown in a message", {
  renamed <- make_chain_matrix()
  dimnames(renamed) <- rep(list(c("A", "B", "C\xff")), 2)
  skip_if_not(l10n_info()[["UTF-8"]])
  expect_match(
    capture_error_message(SID(make_chain_matrix(), renamed)), "C<ff>",
    fixed = TRUE
  )
})

test_that("the error for an invalid object names the failed condition", {
  graph <- as_signed_graph(make_chain_table())
  expect_match(
    capture_error_message(as_signed_graph(replace(graph, "nodes", "A"))),
    "Invalid <signed_graph>: `nodes` must be NULL or 3 names.", fixed = TRUE
  )
  expect_match(
    capture_error_message(as_signed_graph(replace(graph, "score", 1))),
    "`score` must be NULL or 2 doubles"
  )
})
