# The lower envelope of ratios of linear functions.

# Each row of `numerators` and `denominators` has a line's values at 0 and at 1.
# Returns the segments between `limits`: the rows that are `lowest`, `from` and
# `to`.
find_lower_envelope <- function(numerators, denominators, limits) {
  evaluate_lines <- \(lines, x) (1 - x) * lines[, 1] + x * lines[, 2]
  segments <- list()
  from <- limits[1]
  to <- limits[2]
  while (from < limits[2]) {
    ratios <- evaluate_lines(numerators, (from + to) / 2) /
      evaluate_lines(denominators, (from + to) / 2)
    lowest <- which(is_less_or_close(ratios, min(ratios)))
    intersections <- find_intersections(numerators, denominators, lowest[1])
    is_inside <- intersections > from + 1e-12 & intersections < to - 1e-12
    intersections <- intersections[which(is_inside)]
    if (length(intersections) > 0) {
      to <- min(intersections)
    } else {
      segments <- c(segments, list(list(lowest = lowest, from = from, to = to)))
      from <- to
      to <- limits[2]
    }
  }
  segments
}

# The points at which the ratio in `row` equals another: two roots for each.
find_intersections <- function(numerators, denominators, row) {
  multiply_lines <- function(lines, line) {
    slopes <- lines[, 2] - lines[, 1]
    slope <- line[2] - line[1]
    cbind(
      lines[, 1] * line[1], lines[, 1] * slope + slopes * line[1],
      slopes * slope
    )
  }
  coefficients <- multiply_lines(numerators, denominators[row, ]) -
    multiply_lines(denominators, numerators[row, ])
  discriminant <- coefficients[, 2]^2 - 4 * coefficients[, 1] *
    coefficients[, 3]
  root <- sqrt(replace(discriminant, discriminant < 0, NA))
  # This form avoids cancellation, and also solves a linear equation.
  half <- -(coefficients[, 2] + ifelse(coefficients[, 2] < 0, -root, root)) / 2
  unname(c(coefficients[, 1] / half, half / coefficients[, 3]))
}
