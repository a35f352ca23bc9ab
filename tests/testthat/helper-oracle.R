# The metrics straight from their definitions, by listing every path. Graphs
# are weight matrices with NA for an unknown sign; only small ones will do.

compute_naive_reachability <- function(edges) {
  reach <- diag(nrow(edges)) > 0
  for (step in seq_len(nrow(edges))) reach <- reach | reach %*% edges > 0
  reach
}

# The simple paths from `from` to `to` along the TRUE entries of `steps`.
list_naive_paths <- function(steps, from, to, visited = integer()) {
  if (from == to) {
    return(list(c(visited, to)))
  }
  onward <- setdiff(which(steps[from, ]), visited)
  unlist(
    lapply(
      onward, list_naive_paths, steps = steps, to = to,
      visited = c(visited, from)
    ),
    recursive = FALSE
  )
}

is_naive_sid_error <- function(edges, i, j, adjusted) {
  reach <- compute_naive_reachability(edges)
  if (j %in% adjusted) {
    return(reach[[i, j]])
  }
  mediators <- setdiff(which(reach[i, ] & reach[, j]), i)
  is_open_and_not_causal <- function(path) {
    forward <- edges[cbind(path[-length(path)], path[-1])]
    inner <- path[-c(1, length(path))]
    collider <- forward[-length(forward)] & !forward[-1]
    opened <- rowSums(reach[inner, adjusted, drop = FALSE]) > 0
    !all(forward) && all(ifelse(collider, opened, !inner %in% adjusted))
  }
  any(reach[mediators, adjusted]) ||
    any(
      vapply(
        list_naive_paths(edges | t(edges), i, j), is_open_and_not_causal, NA
      )
    )
}

compute_naive_effect <- function(weights, i, j) {
  paths <- list_naive_paths(is.na(weights) | weights != 0, i, j)
  if (length(paths) == 0) {
    return(c(sign = 0, polarity = 0))
  }
  products <- vapply(paths, function(path) {
    prod(weights[cbind(path[-length(path)], path[-1])])
  }, 0)
  known <- !is.na(products)
  if (!any(known)) {
    return(c(sign = NA, polarity = NA))
  }
  c(
    sign = sign(sum(products[known])),
    polarity = mean(tapply(sign(products[known]), lengths(paths)[known], mean))
  )
}

# One row for each ordered pair, with its costs before any are waived.
compute_naive_pairs <- function(true, estimate) {
  pairs <- which(diag(nrow(true)) == 0, arr.ind = TRUE)
  costs <- apply(pairs, 1, function(pair) {
    i <- pair[[1]]
    j <- pair[[2]]
    parents <- which(is.na(estimate[, i]) | estimate[, i] != 0)
    real <- compute_naive_effect(true, i, j)
    estimated <- compute_naive_effect(estimate, i, j)
    c(
      sid = unname(is_naive_sid_error(is.na(true) | true != 0, i, j, parents)),
      sign = real[[1]] %in% c(-1, 1) && !identical(real[[1]], estimated[[1]]),
      gap = sum(abs(real[[2]] - estimated[[2]]), na.rm = TRUE)
    )
  })
  data.frame(from = pairs[, 1], to = pairs[, 2], t(costs))
}

compute_naive_scores <- function(pairs, lambda = 0.5,
                                 sign_pairs = "sid_correct") {
  charged <- sign_pairs == "all" | !pairs$sid
  sid <- sum(pairs$sid)
  c(
    SID = sid,
    sSID = (1 - lambda) * sid + lambda * sum(pairs$sign[charged]),
    wsSID = (1 - lambda) * sid + lambda * sum(pairs$gap[charged])
  )
}
