read_signs <- function(cells, column = "sign", ...) {
  table <- data.frame(from = "hub", to = letters[seq_along(cells)])
  table[[column]] <- cells
  as_signed_graph(table, ...)$weight
}

test_that("signs are words, marks or numbers", {
  expect_equal(
    read_signs(c("Activation", "REPRESSION", "Unknown", "+-", "?", "", NA)),
    c(1, -1, NA, NA, NA, NA, NA)
  )
  expect_equal(read_signs(c("+1", "\u22121", "-0,5", "0")), c(1, -1, -1, NA))
  expect_equal(read_signs(c(NA, NA)), c(NA_real_, NA_real_))
})

test_that("an unrecognised sign is an error with its word and row", {
  expect_match(
    capture_error_message(read_signs(c("+", "{x}%s"))), '"\\{x\\}%s" in row 2'
  )
  expect_equal(read_signs(c("+", "Odd"), signs = c(odd = -1)), c(1, -1))
  expect_equal(read_signs(c("+", "odd"), signed = FALSE), c(NA_real_, NA_real_))
  expect_error(read_signs("+", signs = c(odd = 2)), "`signs`")
})

test_that("codes that could mean inhibition are not guessed at", {
  expect_match(capture_error_message(read_signs(c(1, 0))), '"0" in row 2')
  expect_match(
    capture_error_message(read_signs(c(1, 2), "type")), '"2" in row 2'
  )
  expect_match(
    capture_error_message(read_signs(c(TRUE, FALSE))), '"TRUE" in row 1'
  )
  expect_error(read_signs(c(1, 2), "type", signs = c("2" = -1)), '"1" in row 1')
  codes <- c("1" = 1, "2" = -1)
  expect_equal(read_signs(c("1.0", "2.0"), "type", signs = codes), c(1, -1))
})

test_that("weights are finite numbers", {
  expect_equal(
    read_signs(c("0,5", "-1,250", "NA"), "weight"), c(0.5, -1.25, NA)
  )
  expect_match(
    capture_error_message(read_signs(c("2", "1,250"), "weight")), "thousands"
  )
  expect_match(
    capture_error_message(read_signs(c("2", "top"), "weight")), '"top" in row 2'
  )
  expect_error(read_signs(c(1, Inf), "weight"), class = "ssid_not_finite")
  expect_error(read_signs(c(1, NaN), "weight"), class = "ssid_not_finite")
})
