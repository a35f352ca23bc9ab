# Checks of the arguments of as_effects(), and of a screen's numbers.

# Returns `options` with `perturbed` and `measured` as names.
validate_screen_options <- function(options, needs_threshold) {
  if (!is.null(options$alpha)) {
    check_proportion(options$alpha, arg = "alpha")
    check_unused_options(options, "significant", "cut at `alpha`")
  } else if (!is.null(options$p_value)) {
    abort_ssid("{.arg p_value} needs a cutoff in {.arg alpha}.", "argument")
  }
  if (needs_threshold || !is.null(options$threshold)) {
    check_threshold(options$threshold)
  }
  check_flag(options$signed, "signed")
  check_flag(options$ratio, "ratio")
  check_flag(options$transpose %||% FALSE, "transpose")
  unlisted <- options$unlisted %||% "untested"
  unlisted <- match_choice(unlisted, c("untested", "unchanged"), "unlisted")
  for (arg in c("perturbed", "measured")) {
    if (length(options[[arg]]) > 0 && unlisted != "unchanged") {
      abort_ssid(
        '{.arg {arg}} needs {.code unlisted = "unchanged"}.', "argument"
      )
    }
    if (!is.null(options[[arg]])) {
      options[[arg]] <- parse_node_names(options[[arg]], arg)
    }
  }
  options
}

check_threshold <- function(threshold) {
  if (!is.numeric(threshold) || !isTRUE(threshold >= 0 & threshold < Inf)) {
    abort_ssid(
      c(
        "{.arg threshold} must be one number, 0 or more: the smallest absolute
         change that is an effect.",
        i = "For log2 fold changes, {.code threshold = 1} requires a doubling
             or a halving."
      ),
      "argument"
    )
  }
}

# Whether each of `p_values`, from the column `header`, is at most `alpha`.
apply_alpha <- function(p_values, alpha, header, rows = seq_along(p_values)) {
  if (min(p_values, 0, na.rm = TRUE) < 0 ||
        max(p_values, 1, na.rm = TRUE) > 1) {
    index <- which(p_values < 0 | p_values > 1)[1] # nolint: object_usage.
    abort_ssid(
      c(
        "The p-value {p_values[index]} in row {rows[index]} of column {header}
         is not from 0 to 1.",
        i = "If the p-values are on a log scale, transform them back."
      ),
      "cell"
    )
  }
  p_values <= alpha
}

check_changes <- function(screen, options) {
  changes <- lapply(screen$batches, `[[`, "change")
  lowest <- min(Inf, vapply(changes, min, 0, Inf, na.rm = TRUE))
  highest <- max(-Inf, vapply(changes, max, 0, -Inf, na.rm = TRUE))
  if (lowest > highest) {
    abort_ssid("{.arg x} has no measured change.", "no_pairs")
  }
  if (options$ratio && lowest < 0) {
    abort_ssid(
      "{.arg x} has the change {lowest}, but with {.code ratio = TRUE} none can
       be negative.",
      "argument"
    )
  }
  is_declared <- options$ratio || options$signed || !screen$may_be_ratios
  if (!is_declared && lowest >= 0 && highest > 0) {
    abort_ssid(
      c(
        "No change in {.arg x} is negative, so these may be ratios.",
        i = "If 1 is no change, pass {.code ratio = TRUE}.",
        i = "If 0 is no change and no gene fell, pass {.code signed = TRUE}."
      ),
      "no_signs"
    )
  }
}

# `form` is what `x` was read as.
check_unused_options <- function(options, unused, form) {
  given <- names(Filter(\(x) !is.null(x), options[unused]))
  if (length(given) > 0) {
    abort_ssid(
      "{.arg {given}} cannot be used when {.arg x} is {form}.", "argument"
    )
  }
}
