# The lists that compare_networks() takes, and the references in them.

# Most graph classes are lists too, and what pcalg's ges() returns has no class.
is_network_list <- function(x) {
  is_list <- inherits(x, c("list", "listof", "bn.list")) ||
    identical(class(x), "AsIs")
  is.list(x) && is_list && !inherits(x[["essgraph"]], "EssGraph")
}

# A single network is named `default_name`, and one without a name by its
# position.
as_named_networks <- function(x, arg, default_name) {
  if (!is_network_list(x)) {
    return(stats::setNames(list(x), default_name))
  }
  if (length(x) == 0) {
    abort_ssid("{.arg {arg}} has an empty list of networks.", "argument")
  }
  names <- rlang::names2(x)
  names[!nzchar(names)] <- which(!nzchar(names))
  if (anyDuplicated(names)) {
    abort_ssid(
      "The networks in {.arg {arg}} need different names, but these repeat:
       {format_truncated_list(unique(names[duplicated(names)]))}.",
      "argument"
    )
  }
  stats::setNames(unclass(x), names)
}

# A list of estimates for each reference, or NULL if all share the same ones.
split_estimates_by_reference <- function(estimates, references) {
  if (!is_network_list(estimates) || length(estimates) == 0) {
    return(NULL)
  }
  is_nested <- vapply(estimates, is_network_list, NA)
  if (!all(is_nested) && !any(is_nested & names(estimates) %in% references)) {
    return(NULL)
  }
  # An element that is not a list, such as an error, is a single estimate.
  estimates[!is_nested] <- lapply(
    estimates[!is_nested], \(x) list(estimate = x)
  )
  order_by_reference(estimates, references, "estimates")
}

order_by_reference <- function(x, references, arg) {
  x <- as_named_networks(x, arg)
  if (!setequal(names(x), references)) {
    abort_ssid(
      c(
        "{.arg {arg}} is a list with a part for each reference, so it must have
         the names that {.arg true} has.",
        format_mismatch_bullets(
          references, names(x), "`true`", paste0("`", arg, "`")
        )
      ),
      "argument"
    )
  }
  x[references]
}

# An option that is one value for all references, or a list with one for each.
expand_by_reference <- function(x, references, arg) {
  if (is_network_list(x)) {
    order_by_reference(x, references, arg)
  } else {
    rlang::rep_named(references, list(x))
  }
}

# Evaluates `code` for the reference `name`. Among several references, its
# errors and messages say which one they are about.
with_reference_name <- function(code, name, has_several) {
  if (!has_several) {
    return(code)
  }
  outcome <- with_error_context(
    "Can't use the reference {name}.", capture_conditions(code, character())
  )
  report_notes(list(outcome$notes), name)
  outcome$value
}

# `data` for each reference. A file that they share is read once.
read_samples_by_reference <- function(data, reference_names) {
  if (is_network_list(data)) {
    lapply(order_by_reference(data, reference_names, "data"), read_samples)
  } else {
    rlang::rep_named(reference_names, list(read_samples(data)))
  }
}
