# Renders `plot` on a null device, and returns the data of each layer.
render_layers <- function(plot) {
  withr::local_pdf(NULL)
  testthat::expect_silent(print(plot))
  ggplot2::ggplot_build(plot)$data
}

get_axis_labels <- function(plot, axis = "y", panel = 1) {
  scales <- ggplot2::ggplot_build(plot)$layout$panel_params[[panel]]
  as.character(scales[[axis]]$get_labels())
}

# Expects `result` to print and plot without warnings after row and column
# subsetting and dplyr verbs.
expect_robust_result <- function(result) {
  withr::local_options(OutDec = ",")
  variants <- list(
    result, result[1, ], result[0, ], result[rev(names(result))],
    subset(result, TRUE), dplyr::mutate(result, note = 0.5),
    dplyr::filter(result, FALSE)
  )
  for (variant in variants) {
    testthat::expect_s3_class(variant, class(result)[1])
    testthat::expect_no_warning(testthat::expect_output(print(variant)))
    render_layers(ggplot2::autoplot(variant))
  }
  testthat::expect_output(print(result[1]))
}
