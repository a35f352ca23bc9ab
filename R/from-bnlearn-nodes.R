# The weights of the incoming arcs of each bnlearn node type.

compute_node_weights <- function(node, fit) {
  check_intact("bn.fit", "each node must be a list" = is.list(node))
  if (length(node[["parents"]]) == 0) {
    return(numeric())
  }
  weights <- switch(class(node)[length(class(node))],
    bn.fit.gnode =
      select_parent_coefficients(node[["coefficients"]], node[["parents"]]),
    bn.fit.dnode = ,
    bn.fit.onode = compute_ordinal_weights(node),
    bn.fit.cgnode = compute_mixture_weights(node, fit),
    bn.fit.zihpnode = compute_count_node_weights(node, "intensity"),
    bn.fit.zinbnode = compute_count_node_weights(node, "prsucc"),
    rep(NA_real_, length(node[["parents"]]))
  )
  unname(weights[match(node[["parents"]], names(weights))])
}

select_parent_coefficients <- function(terms, parents) {
  index <- match(parents, names(terms))
  check_intact("bn.fit",
    "the coefficients must be numeric" = is.numeric(terms),
    "the parent {parents[is.na(index)][1]} has no coefficient" = !anyNA(index)
  )
  terms[index]
}

# The mean slope of the child's expected level along each parent's levels.
compute_ordinal_weights <- function(node) {
  table <- node[["prob"]]
  parents <- names(dimnames(table))[-1]
  check_intact("bn.fit",
    "`prob` must be numeric" = is.numeric(table),
    "`prob` must have one dimension per parent" =
      setequal(parents, node[["parents"]])
  )
  expected <- colSums(unclass(table) * seq_len(nrow(table)))
  slopes <- compute_level_slopes(expected, dim(table)[-1])
  weights <- vapply(slopes, compute_mean_slope, 0, scale = nrow(table))
  stats::setNames(weights, parents)
}

# For each dimension of an array, the mean difference between adjacent levels at
# each configuration of the others. Unobserved configurations (NA) are skipped.
compute_level_slopes <- function(values, sizes) {
  values <- array(values, sizes)
  lapply(seq_along(sizes), function(dimension) {
    other_dimensions <- setdiff(seq_along(sizes), dimension)
    permuted <- aperm(values, c(dimension, other_dimensions))
    slices <- t(matrix(permuted, sizes[dimension]))
    first <- max.col(!is.na(slices), "first")
    last <- max.col(!is.na(slices), "last")
    get_value <- function(level) slices[cbind(seq_along(level), level)]
    (get_value(last) - get_value(first)) / (last - first)
  })
}

# A mean below 1e-12 times `scale` is rounding error, and becomes 0.
compute_mean_slope <- function(slopes, scale = 0) {
  slope <- mean(slopes, na.rm = TRUE)
  if (is.na(slope)) NA_real_ else slope * (abs(slope) > 1e-12 * scale)
}

# The mean of `slopes`, or NA if two of them have opposite signs.
compute_consistent_slope <- function(slopes, scale = 0) {
  nonzero <- slopes[which(abs(slopes) > 1e-12 * scale)]
  has_conflict <- any(nonzero > 0) && any(nonzero < 0)
  if (has_conflict) NA_real_ else compute_mean_slope(slopes, scale)
}

# A conditional Gaussian node has a regression for each configuration of its
# discrete parents. Their weights are differences of its conditional mean, with
# the continuous parents at their own means.
compute_mixture_weights <- function(node, fit) {
  terms <- node[["coefficients"]]
  sizes <- lengths(node[["dlevels"]])
  continuous <- rownames(terms)[-1]
  check_intact("bn.fit",
    "`coefficients` must be a numeric matrix with {prod(sizes)} column{?s}" =
      is.matrix(terms) && is.numeric(terms) && ncol(terms) == prod(sizes),
    "`coefficients` and `dlevels` must name the node's `parents`" =
      setequal(c(continuous, names(sizes)), node[["parents"]])
  )
  parent_means <- vapply(fit[continuous], function(parent) {
    mean(as.double(parent[["fitted.values"]]), na.rm = TRUE)
  }, 0)
  means <- colSums(terms * c(1, parent_means))
  scale <- max(abs(means), 0, na.rm = TRUE)
  slopes <- stats::setNames(compute_level_slopes(means, sizes), names(sizes))
  c(
    vapply(continuous, \(parent) compute_consistent_slope(terms[parent, ]), 0),
    vapply(slopes, compute_consistent_slope, 0, scale)
  )
}

# The mean increases with the linear predictor in `count_field`, and decreases
# with that of the zero inflation.
compute_count_node_weights <- function(node, count_field) {
  parents <- node[["parents"]]
  slopes <- rbind(
    select_parent_coefficients(node[[count_field]], parents),
    -select_parent_coefficients(node[["inflation"]], parents)
  )
  apply(slopes, 2, compute_consistent_slope)
}
