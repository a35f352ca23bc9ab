# Constructors and formatters for errors and messages.

# `message` is a cli template: users' text goes in as `{values}`, never pasted.
abort_ssid <- function(message, class, ..., call = find_user_frame(),
                       env = parent.frame()) {
  cli::cli_abort(
    message, ...,
    class = c(paste0("ssid_", class), "ssid_error"),
    call = call, .envir = env
  )
}

# Raises `error` with a new `message`, keeping its class and call.
rethrow_error <- function(error, message, ..., env = parent.frame()) {
  class <- sub("^ssid_", "", class(error)[1])
  abort_ssid(message, class, ..., call = error$call, env = env)
}

# Evaluates `code`, and wraps any ssid_error in one that says `heading`.
with_error_context <- function(heading, code, env = parent.frame()) {
  withCallingHandlers(code, ssid_error = function(error) {
    cause <- `[[<-`(error, "call", NULL)
    rethrow_error(error, heading, parent = cause, env = env)
  })
}

inform_ssid <- function(message, class, env = parent.frame()) {
  cli::cli_inform(
    message,
    class = c(paste0("ssid_", class), "ssid_message"), .envir = env
  )
}

# The outermost of this package's functions among the callers, so that an
# error shows the call that the user typed.
find_user_frame <- function() {
  package <- environment(find_user_frame)
  parents <- sys.parents()
  frame <- outermost <- sys.nframe()
  while (frame > 0) {
    if (identical(environment(sys.function(frame)), package)) {
      outermost <- frame
    }
    frame <- if (parents[frame] < frame) parents[frame] else 0
  }
  sys.frame(outermost)
}

# "A, B, C and 7 more". cli's own quoting would escape quotes within names, and
# it fails on invalid UTF-8.
format_truncated_list <- function(names, max_count = 5) {
  shown <- enc2utf8(as.character(utils::head(names, max_count)))
  shown <- toString(iconv(shown, "UTF-8", "UTF-8", sub = "byte"))
  if (length(names) <= max_count) {
    return(shown)
  }
  paste(shown, "and", format_count(length(names) - max_count), "more")
}

format_count <- function(count) {
  format(
    count, big.mark = get_thousands_separator(), scientific = FALSE, trim = TRUE
  )
}

# The thousands separator must differ from the decimal mark.
get_thousands_separator <- function() {
  if (getOption("OutDec") == ",") "." else ","
}

# The names of the nodes at `index`, or their numbers if they have no names.
get_node_labels <- function(nodes, index) {
  if (is.null(nodes)) as.character(index) else nodes[index]
}

# Doubles braces, so that users' names are not evaluated in a cli template.
escape_cli_braces <- function(text) {
  if (length(text) > 0) gsub("([{}])", "\\1\\1", text)
}
