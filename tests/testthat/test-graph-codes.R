test_that("gadjid's codes require `coding` or `signed`", {
  coded <- rbind(c(0, 2, 0), c(0, 0, 1), 0)
  expect_match(
    capture_error_message(as_signed_graph(coded)), '"gadjid".*signed = TRUE'
  )
  expect_equal(format_edges(coded, coding = "gadjid"), c("1-2 NA", "2>3 NA"))
  expect_equal(format_edges(coded, signed = TRUE), c("1>2 2", "2>3 1"))
  coded[2, 1] <- 2
  expect_equal(
    format_edges(t(coded), coding = "gadjid", transpose = TRUE),
    c("1-2 NA", "2>3 NA")
  )
})

test_that("causal-learn's codes require `coding` or `signed`", {
  coded <- rbind(c(0, -1, 0), c(-1, 0, -1), c(0, 1, 0))
  expect_error(as_signed_graph(coded), class = "ssid_coding")
  expect_equal(
    format_edges(coded, coding = "causal-learn"), c("1-2 NA", "2>3 NA")
  )
  expect_length(format_edges(coded, signed = TRUE), 4)
  for (mark in 1:2) {
    coded[2, 3] <- mark
    expect_error(
      as_signed_graph(coded, coding = "causal-learn"),
      class = "ssid_bidirected"
    )
  }
})
