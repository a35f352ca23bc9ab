# The paper's six structure learners, each with its package's defaults.
#
# As for benchmark_learners(), a learner takes a data frame of samples by genes
# and returns a network. The paper scores single DAGs, so GES and XGES return
# the member that they offer, not their equivalence class.

learn_mmhc <- function(data, alpha) {
  bnlearn::mmhc(data, restrict.args = list(alpha = alpha))
}

learn_direct_lingam <- function(data) {
  bnlearn::direct.lingam(data)
}

# The only learner that returns weights.
learn_ica_lingam <- function(data) {
  weights <- t(pcalg::lingam(as.matrix(data))$Bpruned)
  sSID::as_signed_graph(name_by_columns(weights, data), signed = TRUE)
}

learn_ges <- function(data) {
  loadNamespace("pcalg")
  fit <- pcalg::ges(methods::new("GaussL0penObsScore", as.matrix(data)))
  name_by_columns(methods::as(fit$repr, "matrix") != 0, data)
}

get_python_path <- function() Sys.getenv("SSID_PYTHON", "python3")

learn_xges <- function(data) {
  files <- tempfile(c("data", "dag"))
  on.exit(unlink(files))
  utils::write.table(data, files[1], row.names = FALSE, col.names = FALSE)
  script <- system.file("paper", "run_xges.py", package = "sSID")
  if (system2(get_python_path(), shQuote(c(script, files))) != 0) {
    stop("XGES failed: see Python's message above.", call. = FALSE)
  }
  name_by_columns(as.matrix(utils::read.table(files[2])) != 0, data)
}

name_by_columns <- function(adjacency, data) {
  dimnames(adjacency) <- list(names(data), names(data))
  adjacency
}

# Some learners depend on the column order or on the seed, so the shipped
# networks were learned with both fixed. A constant gene stops the learners, and
# can have no edge.
fix_learner_inputs <- function(learner) {
  force(learner)
  function(data) {
    genes <- names(data)[vapply(data, stats::sd, 0) > 0]
    withr::with_seed(1, learner(data[sort(genes, method = "radix")]))
  }
}

paper_learners <- lapply(list(
  "DirectLiNGAM" = learn_direct_lingam,
  "GES" = learn_ges,
  "ICA-LiNGAM" = learn_ica_lingam,
  "MMHC_0.01" = function(data) learn_mmhc(data, 0.01),
  "MMHC_0.05" = function(data) learn_mmhc(data, 0.05),
  "XGES" = learn_xges
), fix_learner_inputs)

has_xges <- function() {
  python <- get_python_path()
  nzchar(Sys.which(python)) &&
    system2(python, c("-c", shQuote("import xges")), stderr = FALSE) == 0
}

# The paper's learners that are installed. A message names the others.
list_available_learners <- function() {
  bnlearn <- rlang::is_installed("bnlearn")
  pcalg <- rlang::is_installed("pcalg")
  is_installed <- c(
    "DirectLiNGAM" = rlang::is_installed(c("bnlearn (>= 5.2)", "glmnet")),
    "GES" = pcalg, "ICA-LiNGAM" = pcalg,
    "MMHC_0.01" = bnlearn, "MMHC_0.05" = bnlearn,
    "XGES" = has_xges()
  )
  if (!all(is_installed)) {
    skipped <- names(which(!is_installed))
    message("Not installed, so skipped: ", toString(skipped))
  }
  paper_learners[is_installed]
}
