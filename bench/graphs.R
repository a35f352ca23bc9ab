# Random signed DAGs of several shapes, as named sparse matrices.

sample_real_weights <- function(count) {
  sample(c(-1, 1), count, replace = TRUE) * stats::runif(count, 0.1, 1)
}

sample_signs <- function(count) sample(c(-1, 1), count, replace = TRUE)

# `from_rank` and `to_rank` are ranks in a topological order, which is then
# shuffled.
build_shuffled_dag <- function(size, from_rank, to_rank,
                               weights = sample_real_weights) {
  is_kept <- from_rank < to_rank &
    !duplicated(as.double(from_rank) * size + to_rank)
  order <- sample.int(size)
  Matrix::sparseMatrix(
    order[from_rank[is_kept]], order[to_rank[is_kept]],
    x = weights(sum(is_kept)), dims = c(size, size),
    dimnames = rep(list(paste0("g", seq_len(size))), 2)
  )
}

sample_uniform_dag <- function(size, edges, ...) {
  cell <- sample.int(choose(size, 2), edges) - 1
  to_rank <- floor(0.5 + sqrt(0.25 + 2 * cell))
  build_shuffled_dag(size, cell - choose(to_rank, 2) + 1, to_rank + 1, ...)
}

# Early nodes become hubs, with a power-law number of targets.
sample_scale_free_dag <- function(size, parents, ...) {
  to_rank <- rep(2:size, each = parents)
  build_shuffled_dag(
    size, ceiling((to_rank - 1) * stats::runif(length(to_rank))^2), to_rank, ...
  )
}

sample_regulatory_dag <- function(size, regulators, edges, ...) {
  from_rank <- sample.int(regulators, edges, replace = TRUE)
  build_shuffled_dag(
    size, from_rank, sample.int(size, edges, replace = TRUE), ...
  )
}

# Each node has the `width` nodes before it as parents.
sample_banded_dag <- function(size, width, ...) {
  from_rank <- rep(seq_len(size), each = width)
  to_rank <- from_rank + seq_len(width)
  build_shuffled_dag(
    size, from_rank[to_rank <= size], to_rank[to_rank <= size], ...
  )
}

sample_unrelated_pair <- function(generate, ...) {
  list(true = generate(...), estimate = generate(...))
}

# The estimate lacks `drop_fraction` of the edges, and has new weights.
sample_thinned_pair <- function(true, drop_fraction = 0.1,
                                weights = sample_real_weights) {
  estimate <- true
  estimate@x <- weights(length(true@x))
  estimate@x[sample.int(length(true@x), drop_fraction * length(true@x))] <- 0
  list(true = true, estimate = Matrix::drop0(estimate))
}

as_sparse <- function(graph) {
  Matrix::sparseMatrix(
    graph$from, graph$to,
    x = graph$weight, dims = rep(graph$size, 2),
    dimnames = rep(list(graph$nodes), 2)
  )
}

# Files that may not be shipped come from the directory that DATA names.
find_data_file <- function(name) {
  path <- file.path(Sys.getenv("DATA", "../shared/data"), name)
  if (file.exists(path)) path else message("Skipped: there is no ", path)
}

# All of DoRothEA, made acyclic, against a thinned copy; NULL without the file.
read_dorothea_pair <- function() {
  path <- find_data_file("dorothea_all.tsv.gz")
  if (!is.null(path)) {
    sample_thinned_pair(
      as_sparse(suppressMessages(break_cycles(read_network(path))))
    )
  }
}

as_bn <- function(dag) {
  network <- bnlearn::empty.graph(rownames(dag))
  bnlearn::amat(network, check.cycles = FALSE) <- 1L * as.matrix(dag != 0)
  network
}

# The CPDAG of a DAG, from an independent source.
compute_cpdag <- function(dag) as_signed_graph(bnlearn::cpdag(as_bn(dag)))

sample_noise <- function(nodes, count = 500) {
  values <- stats::rnorm(count * length(nodes))
  matrix(values, count, dimnames = list(NULL, nodes))
}

# One gene in 20 is a regulator. Their numbers of targets follow a power law.
sample_hub_dag <- function(size) {
  count <- 4 * size
  regulators <- ceiling(size / 20 * stats::runif(count)^3)
  build_shuffled_dag(size, regulators, sample.int(size, count, replace = TRUE))
}

build_hub_inputs <- function(size) {
  pair <- sample_thinned_pair(sample_hub_dag(size))
  edges <- as.data.frame(as_signed_graph(pair$true))
  candidates <- as.data.frame(as_signed_graph(sample_hub_dag(size)))
  genes <- rownames(pair$true)
  hubs <- utils::head(names(sort(-table(edges$from))), 20)
  changes <- matrix(
    stats::rnorm(length(hubs) * size), ncol = size, dimnames = list(hubs, genes)
  )
  file <- tempfile(fileext = ".csv")
  utils::write.csv(edges[c("from", "to", "weight")], file, row.names = FALSE)
  c(pair, list(
    unsigned = pair$estimate != 0, data = sample_noise(genes, 200),
    six = replicate(6, sample_thinned_pair(pair$true)$estimate),
    ranking = data.frame(candidates[1:2], score = abs(candidates$weight)),
    cyclic = pair$true +
      Matrix::t(sample_thinned_pair(pair$true, 0.95)$estimate),
    learners = list(fixed = \(data) pair$estimate),
    hubs = hubs, changes = changes, file = file, size = size,
    effects = as_effects(changes, "knockout", 2)
  ))
}
