# Checks of plain arguments.

check_no_dots <- function(...) {
  if (...length() == 0) {
    return(invisible())
  }
  given <- ...names() %||% character(...length())
  given[is.na(given) | !nzchar(given)] <- "(unnamed)"
  abort_ssid("Unknown argument{?s}: {given}.", "argument")
}

check_flag <- function(x, arg = rlang::caller_arg(x)) {
  if (!is.logical(x) || length(x) != 1 || is.na(x)) {
    abort_ssid("{.arg {arg}} must be TRUE or FALSE.", "argument")
  }
}

check_count <- function(x, min = 0, max = .Machine$integer.max,
                        arg = rlang::caller_arg(x)) {
  is_integer <- is.numeric(x) && length(x) == 1 && !is.na(x) && x == trunc(x)
  if (!is_integer || x < min || x > max) {
    abort_ssid(
      "{.arg {arg}} must be a whole number from {format_count(min)} to
       {format_count(max)}.",
      "argument"
    )
  }
}

check_proportion <- function(x, allow_vector = FALSE,
                             arg = rlang::caller_arg(x)) {
  has_valid_length <- length(x) == 1 || (allow_vector && length(x) > 1)
  if (!has_valid_length || !is.numeric(x) || anyNA(x) || any(x < 0 | x > 1)) {
    abort_ssid(
      "{.arg {arg}} must be {if (allow_vector) 'numbers' else 'one number'}
       from 0 to 1.",
      "argument"
    )
  }
}

# Like rlang::arg_match(), without its cost for the default value.
match_choice <- function(x, choices, arg = rlang::caller_arg(x)) {
  if (identical(x, choices)) {
    return(choices[[1]])
  }
  if (!is.character(x) || length(x) != 1 || is.na(match(x, choices))) {
    abort_ssid("{.arg {arg}} must be {.or {.val {choices}}}.", "argument")
  }
  x
}

# Those of `choices` that `x` names, in the order of `choices`.
match_choices <- function(x, choices, arg = rlang::caller_arg(x)) {
  if (!is.character(x) || length(x) == 0 || !all(x %in% choices)) {
    abort_ssid(
      "{.arg {arg}} must be one or more of {.val {choices}}.", "argument"
    )
  }
  choices[choices %in% x]
}

# Like stopifnot(): each condition is named by the cli template that reports its
# failure, and is evaluated only if the earlier ones hold.
check_intact <- function(class, ...) {
  for (index in seq_len(...length())) {
    if (!isTRUE(...elt(index))) {
      message <- sprintf(
        "Invalid <%s>: %s.", escape_cli_braces(class), ...names()[index]
      )
      abort_ssid(message, "damaged", env = parent.frame())
    }
  }
}
