# Every metric, defined once. Tables, nulls, bounds and plots all read this.

#' @include score-agreement.R score-kernels.R
NULL

# formula  The score. Its arguments name the counts that it needs, and `lambda`
#          if it weighs them. The first kernel in `kernel_registry` that has all
#          these counts computes them.
# perfect  The true network's score.
# divisor  What `normalize` divides by: "ordered" pairs, "unordered" or "none".
new_metric <- function(formula, perfect = 0, divisor = "ordered") {
  arguments <- names(formals(formula))
  counts <- setdiff(arguments, "lambda")
  index <- Position(\(kernel) all(counts %in% kernel$counts), kernel_registry)
  stopifnot("One kernel must compute all of a metric's counts" = !is.na(index))
  kernel <- kernel_registry[[index]]
  list(
    formula = formula, perfect = perfect, divisor = divisor, counts = counts,
    kernel = names(kernel_registry)[index], accepts = kernel$accepts,
    needs_signs = any(counts %in% kernel$signed_counts),
    has_lambda = "lambda" %in% arguments
  )
}

# A metric whose perfect score is 1, and which is never normalised.
new_similarity <- function(formula) {
  new_metric(formula, perfect = 1, divisor = "none")
}

metric_table <- list(
  SID = new_metric(\(sid) sid),
  sSID = new_metric(\(sid, sign_errors, lambda) {
    interpolate_costs(sid, sign_errors, lambda)
  }),
  wsSID = new_metric(\(sid, polarity_gap, lambda) {
    interpolate_costs(sid, polarity_gap, lambda)
  }),
  SHD = new_metric(\(shd) shd, divisor = "unordered"),
  parent_AID = new_metric(\(parent_aid) parent_aid),
  ancestor_AID = new_metric(\(ancestor_aid) ancestor_aid),
  oset_AID = new_metric(\(oset_aid) oset_aid),
  effect_cor = new_similarity(compute_effect_correlation),
  precision = new_similarity(\(tp, fp) divide_or_zero(tp, tp + fp)),
  recall = new_similarity(\(tp, fn) divide_or_zero(tp, tp + fn)),
  F1 = new_similarity(\(tp, fp, fn) compute_f1(tp, fp, fn)),
  MCC = new_similarity(\(tp, fp, fn, tn) {
    margins <- (tp + fp) * (tp + fn) * (tn + fp) * (tn + fn)
    divide_or_zero(tp * tn - fp * fn, sqrt(margins))
  }),
  signed_F1 = new_similarity(\(signed_tp, tp, fp, fn) {
    compute_f1(signed_tp, fp + tp - signed_tp, fn + tp - signed_tp)
  }),
  skeleton_F1 = new_similarity(\(skeleton_tp, skeleton_fp, skeleton_fn) {
    compute_f1(skeleton_tp, skeleton_fp, skeleton_fn)
  }),
  arrowhead_F1 = new_similarity(\(arrowhead_tp, arrowhead_fp, arrowhead_fn) {
    compute_f1(arrowhead_tp, arrowhead_fp, arrowhead_fn)
  }),
  AUPRC = new_similarity(\(average_precision) average_precision),
  AUROC = new_similarity(\(roc_area) roc_area),
  early_precision = new_similarity(\(top_precision) top_precision)
)

interpolate_costs <- function(structure_cost, sign_cost, lambda) {
  (1 - lambda) * structure_cost + lambda * sign_cost
}

compute_f1 <- function(tp, fp, fn) {
  divide_or_zero(2 * tp, 2 * tp + fp + fn)
}
