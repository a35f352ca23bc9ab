# Graphs for the tests of the scores.

sample_weight_matrix <- function(size, density = 0.4,
                                 weights = c(1, 1, -1, -1, 2, -3, NA)) {
  x <- matrix(0, size, size, dimnames = rep(list(paste0("g", 1:size)), 2))
  cells <- which(upper.tri(x) & stats::runif(size^2) < density)
  x[cells] <- weights[sample.int(length(weights), length(cells), TRUE)]
  # A graph with edges must have a sign somewhere.
  x[utils::head(cells, 1)] <- -1
  order <- sample.int(size)
  x[] <- x[order, order]
  x
}

convert_weights_to_bn <- function(weights) {
  dag <- bnlearn::empty.graph(rownames(weights))
  bnlearn::amat(dag) <- 1L * (is.na(weights) | weights != 0)
  dag
}

sample_noise <- function(nodes, count = 40) {
  values <- matrix(stats::rnorm(count * length(nodes)), count)
  stats::setNames(as.data.frame(values), nodes)
}

compute_three_scores <- function(true, estimate, lambda = 0.5,
                                 sign_pairs = "sid_correct", ...) {
  c(
    SID = SID(true, estimate, ...),
    sSID = sSID(true, estimate, lambda, sign_pairs = sign_pairs, ...),
    wsSID = wsSID(true, estimate, lambda, sign_pairs = sign_pairs, ...)
  )
}

# "A-B" inhibits, "A+B" activates, "A?B" has an unknown sign.
parse_signed_edges <- function(...) {
  edges <- c(...)
  data.frame(
    from = sub("[-+?].*", "", edges), to = sub(".*[-+?]", "", edges),
    sign = unname(c("-" = -1, "+" = 1)[gsub("[^-+?]", "", edges)])
  )
}

read_cases <- function(file, ...) {
  utils::read.delim(testthat::test_path("cases", file), ...)
}

make_clique <- function(size) diag(size) == 0

# The case files write a matrix row by row, as digits.
parse_digit_matrix <- function(digits) {
  values <- as.numeric(strsplit(digits, "")[[1]])
  matrix(values, sqrt(length(values)), byrow = TRUE)
}

get_bounds_matrix <- function(bounds) {
  unname(as.matrix(bounds[c("lower", "upper")]))
}
read_luad_edges <- function() {
  path <- system.file("extdata", "luad_reference.tsv", package = "sSID")
  utils::read.delim(path)
}

read_luad_samples <- function() {
  path <- system.file("extdata", "luad_expression.tsv.gz", package = "sSID")
  utils::read.delim(path, row.names = 1)
}

# Half the edges of a weight matrix, and `false` others that close no cycle.
sample_half_with_false_edges <- function(true, false) {
  edges <- which(is.na(true) | true != 0)
  estimate <- replace(true, sample(edges, length(edges) %/% 2), 0)
  reach <- compute_naive_reachability(is.na(estimate) | estimate != 0)
  for (cell in sample(setdiff(seq_along(true), edges))) {
    ends <- arrayInd(cell, dim(true))
    if (false > 0 && !reach[ends[2], ends[1]]) {
      reach[reach[, ends[1]], reach[ends[2], ]] <- TRUE
      estimate[cell] <- sample(c(-1, 1), 1)
      false <- false - 1
    }
  }
  estimate
}

# A random graph may happen to match better transposed.
suppress_transpose_warnings <- function(code) {
  suppressWarnings(code, classes = "ssid_transposed")
}
