# Writes tests/testthat/cases/foreign.rds: objects made by pcalg, graph and
# dagitty, which the tests cannot depend on. It needs all three.

set.seed(1)
genes <- c("A", "B", "C")
weights <- rbind(c(0, -1, 0), c(0, 0, 1), 0)
dimnames(weights) <- list(genes, genes)

# Uniform noise lets LiNGAM find the directions.
draw_samples <- function(weights) {
  noise <- matrix(stats::runif(3 * 5000), ncol = 3)
  noise %*% solve(diag(3) - weights)
}
chain <- draw_samples(weights)
collider <- draw_samples(`[<-`(weights, 2:3, 2:3, c(0, 1, 0, 0)))

run_pc <- function(data) {
  summaries <- list(C = stats::cor(data), n = nrow(data))
  pcalg::pc(summaries, pcalg::gaussCItest, 0.001, labels = genes)
}
run_ges <- function(data) pcalg::ges(methods::new("GaussL0penObsScore", data))

# A reference class object carries its package's code. Only its data are kept.
keep_fields <- function(object) {
  members <- as.list(as.environment(object), all.names = TRUE)
  fields <- intersect(c(".nodes", ".in.edges", ".params"), names(members))
  attr(object, ".xData") <- list2env(members[fields], parent = emptyenv())
  object
}

make_graph_nel <- function(weights, ...) {
  graph::ftM2graphNEL(cbind(c("A", "B"), c("B", "C")), weights, ...)
}

invisible(loadNamespace("pcalg"))
fit <- pcalg::lingam(chain)
objects <- list(
  graphNEL = make_graph_nel(c(-1, 1)),
  graphNEL_unweighted = make_graph_nel(NULL),
  graphNEL_undirected = make_graph_nel(NULL, edgemode = "undirected"),
  GaussParDAG = keep_fields(methods::new(
    "GaussParDAG",
    nodes = genes, in.edges = list(integer(), 1L, 2L),
    params = list(c(1, 0), c(1, 0, -1), c(1, 0, 1))
  )),
  lingam = fit,
  lingam_amat = methods::as(fit, "amat"),
  pc_chain = run_pc(chain),
  pc_collider = run_pc(collider),
  pc_collider_amat = methods::as(run_pc(collider), "amat"),
  pc_collider_matrix = methods::as(run_pc(collider), "matrix"),
  ges_chain = lapply(run_ges(chain), keep_fields),
  ges_collider = lapply(run_ges(collider), keep_fields),
  fci = pcalg::fci(
    list(C = stats::cor(chain), n = nrow(chain)), pcalg::gaussCItest, 0.001,
    labels = genes
  ),
  dagitty = dagitty::dagitty("dag { A -> B [beta=-1] B -> C [beta=1] }"),
  dagitty_pdag = dagitty::dagitty('pdag { "NKX2-1" -- B -> C D [exposure] }'),
  dagitty_confounded = dagitty::dagitty("dag { A -> B <-> C }")
)
saveRDS(objects, "tests/testthat/cases/foreign.rds", version = 2)
