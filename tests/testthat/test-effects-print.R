test_that("effects print their counts, and list their pairs", {
  measured <- as_effects(make_p53_changes(), "knockout", 1)
  predicted <- predict_effects(
    transform(make_p53_network(), sign = c(NA, 1, -1, 1))
  )
  expect_snapshot({
    measured
    as.data.frame(measured)
    as.data.frame(measured, zeros = TRUE)
    predicted
    as.data.frame(predicted)
  })
  expect_equal(nrow(as.data.frame(predicted, zeros = TRUE)), 12)
  expect_identical(as_effects(measured), measured)
})

test_that("ties print apart from untested pairs, beside the columns read", {
  table <- data.frame(
    knockout = "A", gene = c("B", "B", "C", "D"), logFC = c(2, -2, NA, 3),
    AveExpr = 5
  )
  expect_snapshot(as_effects(table, "knockout", 1))
})

test_that("a listed table reads back as the same effects", {
  measured <- as_effects(make_p53_changes(), "knockout", 1)
  table <- as.data.frame(measured, zeros = TRUE)
  expect_identical(
    read_effect_signs(table, "overexpression", unlisted = "untested"),
    make_p53_signs()
  )
})

test_that("damaged effects are an error, never a crash", {
  effects <- as_effects(make_p53_changes(), "knockout", 1)
  invalid_fields <- list(
    from = c(9L, 1L), from = c(1L, 1L), to = 1:2, size = NA_integer_,
    size = -1L, inert = c(NA, FALSE), inert = TRUE, signs = matrix(0, 2, 4),
    signs = matrix(7L, 2, 4), nodes = "A", origin = NULL, tied = 9L
  )
  for (index in seq_along(invalid_fields)) {
    invalid <- effects
    invalid[names(invalid_fields)[index]] <- invalid_fields[index]
    expect_error(score_effects(invalid, effects), class = "ssid_damaged")
  }
})
