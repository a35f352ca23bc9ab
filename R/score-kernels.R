# The registry of Rust kernels, each of which computes some counts.

#' @include extendr-wrappers.R score-agreement.R
NULL

# counts         The names of the counts that it returns.
# accepts        The estimates that it scores without a completion: "dag",
#                "acyclic" (may be partly directed), "directed" (may have
#                cycles, or be effects), "any", or "ranking" (any, with a score
#                for each edge).
# count          function(pair, request, draws, settings), as in Rust. It
#                returns a value for each estimate, or else for each draw.
# signed_counts  The counts that need signs.
new_kernel <- function(counts, accepts, count, signed_counts = character()) {
  list(
    counts = counts, accepts = accepts, count = count,
    signed_counts = signed_counts
  )
}

new_aid_kernel <- function(type) {
  name <- paste0(type, "_aid")
  new_kernel(name, "acyclic", function(pair, request, ...) {
    request[c("counts", "aid_type")] <- list("aid", type)
    counts <- unwrap_rust_result(rs_count_aid(pair, request, ...), pair$nodes)
    stats::setNames(counts["aid"], name)
  })
}

confusion_counts <- c("tp", "fp", "fn")

kernel_registry <- list(
  tally = new_kernel(
    c("sid", "sign_errors", "signs_judged", "polarity_gap"), "dag",
    rs_count_tallies, c("sign_errors", "signs_judged", "polarity_gap")
  ),
  shd = new_kernel("shd", "acyclic", rs_count_shd),
  parent_aid = new_aid_kernel("parent"),
  ancestor_aid = new_aid_kernel("ancestor"),
  oset_aid = new_aid_kernel("oset"),
  agreement = new_kernel(
    agreement_counts, "directed", count_at_best_length, agreement_counts
  ),
  edges = new_kernel(
    c(
      confusion_counts, "tn", paste0("skeleton_", confusion_counts),
      paste0("arrowhead_", confusion_counts)
    ),
    "any", rs_count_edges
  ),
  # Separate from `edges`, because fitting signs orients the undirected edges.
  signed_edges = new_kernel(
    c(confusion_counts, "signed_tp"), "any", rs_count_edges, "signed_tp"
  ),
  ranking = new_kernel(
    c("average_precision", "top_precision", "roc_area"), "ranking",
    rs_count_ranking
  )
)
