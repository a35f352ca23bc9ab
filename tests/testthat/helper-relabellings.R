# A brute-force oracle for the null.

list_permutations <- function(items) {
  if (length(items) < 2) {
    return(list(items))
  }
  unlist(recursive = FALSE, lapply(seq_along(items), function(first) {
    lapply(list_permutations(items[-first]), \(rest) c(items[first], rest))
  }))
}

# Every relabelling of the matrix `x` within the nodes of equal `keys`, with `x`
# itself first.
list_relabellings <- function(x, keys) {
  groups <- unname(split(seq_along(keys), keys))
  orders <- lapply(groups, list_permutations)
  choices <- as.matrix(expand.grid(lapply(orders, seq_along)))
  lapply(seq_len(nrow(choices)), function(row) {
    moved <- unlist(Map(`[[`, orders, choices[row, ]))[order(unlist(groups))]
    `[<-`(x, , , x[moved, moved])
  })
}

get_adjacency <- function(weights) {
  is.na(weights) | weights != 0
}

get_degree_keys <- function(weights) {
  paste(rowSums(get_adjacency(weights)), colSums(get_adjacency(weights)))
}

# `scores` are those of all the relabellings, with the observed one first.
expect_exact_verdict <- function(row, scores, perfect = 0) {
  losses <- abs(scores - perfect)
  gain <- mean(losses) - losses[1]
  is_constant <- diff(range(losses)) < 1e-9
  testthat::expect_equal(
    unlist(row[c("chance", "skill", "z_score", "p_value")], use.names = FALSE),
    c(
      mean(scores), if (is_constant) 0 else gain / mean(losses),
      if (is_constant) 0 else gain / stats::sd(losses),
      mean(losses <= losses[1] + 1e-9)
    )
  )
}
