get_extdata_path <- function(file) {
  system.file("extdata", file, package = "sSID")
}

# Real weights with cycles, small enough for the shortest paths to lead.
make_weak_network <- function(size, density = 0.25, scale = 0.01) {
  genes <- paste0("g", sample(size))
  weights <- matrix(0, size, size, dimnames = list(genes, genes))
  arcs <- stats::runif(size^2) < density & !diag(size)
  weights[arcs] <- scale * stats::runif(sum(arcs), 0.5, 1) *
    sample(c(-1, 1), sum(arcs), replace = TRUE)
  weights
}

# The score's columns, straight from two matrices of effects.
compute_naive_effect_score <- function(true, estimate) {
  estimate <- estimate[rownames(true), colnames(true), drop = FALSE]
  scored <- !is.na(true) & outer(rownames(true), colnames(true), "!=")
  x <- true[scored]
  y <- replace(estimate, is.na(estimate), 0)[scored]
  right <- sum(x * y > 0)
  c(
    pairs = length(x), effects = sum(x != 0), predicted = sum(y != 0),
    right = right, opposite = sum(x * y < 0), precision = right / sum(y != 0),
    recall = right / sum(x != 0), sign_accuracy = right / sum(x * y != 0),
    effect_cor = if (stats::sd(x) * stats::sd(y) > 0) stats::cor(x, y) else 0
  )
}

# TP53 and MDM2 are knocked out. MYC was not measured after the second.
make_p53_changes <- function() {
  rbind(
    MDM2 = c(CDKN1A = 1.5, MDM2 = -2.7, MYC = NA, TP53 = 1),
    TP53 = c(CDKN1A = -2.4, MDM2 = -1.8, MYC = 0.2, TP53 = -3.1)
  )
}

make_p53_signs <- function() {
  rbind(
    MDM2 = c(CDKN1A = -1L, MDM2 = NA, MYC = NA, TP53 = -1L),
    TP53 = c(CDKN1A = 1L, MDM2 = 1L, MYC = 0L, TP53 = NA)
  )
}

make_p53_table <- function(names = c("knockout", "gene", "logFC")) {
  table <- as.data.frame.table(make_p53_changes(), stringsAsFactors = FALSE)
  stats::setNames(table, names)
}

make_p53_network <- function() {
  data.frame(
    from = c("ATM", "TP53", "MDM2", "TP53"),
    to = c("TP53", "MDM2", "TP53", "CDKN1A"), sign = c(1, 1, -1, 1)
  )
}

read_effect_signs <- function(x, perturbation = "knockout", threshold = 1,
                              ...) {
  as.matrix(as_effects(x, perturbation, threshold, ...))
}

# Evaluates the as_effects() call that the error of `code` shows, on `x`.
run_advised_call <- function(code, x) {
  error <- testthat::expect_error(code, class = "ssid_error")
  message <- gsub("\\s+", " ", conditionMessage(error))
  call <- sub(".*For example: (as_effects[(].*[)]).*", "\\1", message)
  as.matrix(eval(str2lang(call), list(x = x)))
}
