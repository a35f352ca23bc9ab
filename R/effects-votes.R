# Turns the records of a screen into a signed_effects.

compute_screen_effects <- function(screen, options) {
  if (screen$is_filtered && is.null(options$unlisted)) {
    abort_unlisted(
      "{screen$provenance$source %||% 'This'} output omits the genes that did
       not pass a filter."
    )
  }
  perturbed <- union(screen$perturbed, options$perturbed)
  measured <- union(screen$measured, options$measured)
  signs <- allocate_signs(length(perturbed), length(measured))
  # A complete table may omit every gene's pair with itself. Untested records
  # keep those pairs from counting as unlisted.
  self_pairs <- find_self_pairs(perturbed, measured)
  self_count <- if (all(perturbed %in% measured)) length(perturbed) else 0
  self_batch <- new_batch(
    rep(NA_real_, self_count), self_pairs[, 1], self_pairs[, 2], TRUE
  )
  unresolved <- unwrap_rust_result(rs_count_votes(
    c(screen$batches, list(self_batch)),
    options$threshold %||% 0, options$ratio,
    if (identical(options$unlisted, "unchanged")) 0L else NA_integer_,
    signs, get_execution_options()
  ))
  if (unresolved$unlisted_count > 0 && is.null(options$unlisted)) {
    abort_unlisted(
      "The perturbations in {.arg x} do not all list the same genes:
       {format_count(unresolved$unlisted_count)}
       {cli::qty(unresolved$unlisted_count)}pair{?s} {?has/have} no row."
    )
  }
  self_indices <- self_pairs[, 1] + (self_pairs[, 2] - 1L) * length(perturbed)
  warn_reversed_perturbation(signs[self_indices])
  signs[self_indices] <- NA

  nodes <- sort(union(perturbed, measured), method = "radix")
  check_limit(length(nodes), "nodes", "genes")
  effects <- new_effects(
    signs, match(perturbed, nodes), match(measured, nodes),
    if (is.character(nodes)) nodes, length(nodes), "experiment"
  )
  tied <- setdiff(unresolved$tied, self_indices)
  effects$tied <- if (length(tied) > 0) tied
  effects$provenance <- screen$provenance
  effects
}

abort_unlisted <- function(problem, env = parent.frame()) {
  abort_ssid(
    c(
      "{.arg unlisted} must say whether the pairs that {.arg x} omits were
       tested.",
      x = problem,
      i = 'If they were, pass {.code unlisted = "unchanged"}, with the genes
           that have no row in {.arg perturbed} and {.arg measured}.',
      i = 'If not, pass {.code unlisted = "untested"}. Only the listed pairs
           are then scored, so no false prediction elsewhere is counted.'
    ),
    "only_hits",
    env = env
  )
}
