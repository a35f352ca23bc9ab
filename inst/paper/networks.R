# Learns networks from real samples, with benchmark_learners().

get_cache_directory <- function() {
  file.path(tools::R_user_dir("sSID", "cache"), "networks")
}

# A list, by learner, of the networks learned from all the rows of `data`, on
# the genes of `reference`. Those without weights are fitted by least squares.
learn_networks <- function(reference, data, learners) {
  benchmark <- sSID::benchmark_learners(
    reference, learners,
    data = data, sample_sizes = nrow(data), replicates = 1, metrics = "SHD",
    n = 0, output_directory = get_cache_directory()
  )
  rows <- stats::setNames(seq_len(nrow(benchmark)), benchmark$learner)
  lapply(rows, function(row) {
    network <- sSID::get_estimate(benchmark, row)
    if (is.null(network)) {
      stop(names(rows)[row], " failed: ", benchmark$error[row], call. = FALSE)
    }
    is_unsigned <- all(is.na(as.data.frame(network)$weight))
    if (is_unsigned) sSID::fit_signs(network, data) else network
  })
}

# Each gene of `new_data` as predicted from its parents by a fit to `data`, as
# bnlearn's predict() does. A gene without parents gets its mean.
predict_expression <- function(network, data, new_data) {
  edges <- stats::na.omit(as.data.frame(sSID::fit_signs(network, data)))
  genes <- colnames(data)
  weights <- matrix(0, ncol(data), ncol(data), dimnames = list(genes, genes))
  weights[cbind(edges$from, edges$to)] <- edges$weight
  means <- colMeans(data)
  sweep(sweep(new_data, 2, means) %*% weights, 2, means, "+")
}
