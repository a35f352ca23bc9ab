# Converts, trims and validates node names and other text.

# Numeric identifiers are names too, and 100000 must not become "1e+05".
as_names <- function(x) {
  if (!is.numeric(x) || is.object(x)) {
    return(as.character(x))
  }
  distinct <- unique(as.vector(x[!is.na(x)]))
  sprintf("%.15g", as.double(distinct))[match(x, distinct)]
}

clean_names <- function(names) {
  names <- enc2utf8(names)
  check_utf8(names)
  index <- grep(
    "^([ \t\r\n\f]|\\xc2\\xa0)|([ \t\r\n\f]|\\xc2\\xa0)$", names,
    perl = TRUE, useBytes = TRUE
  )
  if (length(index) > 0) {
    names[index] <- trimws(names[index], whitespace = "[ \t\r\n\f\u00a0]")
  }
  names
}

check_utf8 <- function(text) {
  is_valid <- validUTF8(text) & Encoding(text) != "bytes"
  if (!all(is_valid)) {
    abort_ssid(
      c(
        "Some names or signs are not valid UTF-8:
         {format_truncated_list(iconv(unique(text[!is_valid]), 'latin1',
         'ASCII', 'byte'))}.",
        i = "Read their file again, in the encoding that it was saved in."
      ),
      "encoding"
    )
  }
}

is_blank <- function(cells) {
  is.na(cells) | !nzchar(cells)
}

# The names in an argument that lists nodes.
parse_node_names <- function(x, arg = rlang::caller_arg(x)) {
  is_vector <- is.character(x) || is.factor(x) || is.numeric(x)
  names <- if (is_vector) clean_names(as_names(x))
  if (!is_vector || any(is_blank(names))) {
    abort_ssid(
      "{.arg {arg}} must be a vector of names, none of them NA or empty.",
      "argument"
    )
  }
  names
}

# A vector as its distinct `values`, and each element's `index` among them.
dictionary_encode <- function(x) {
  if (is.factor(x)) {
    values <- levels(x)
    index <- as.integer(x)
    if (!anyNA(index) && all(tabulate(index, length(values)) > 0)) {
      return(list(values = values, index = index))
    }
    used <- unique(index)
    return(list(values = values[used], index = match(index, used)))
  }
  values <- unique(as.vector(x))
  match_values <- if (is.character(x)) data.table::chmatch else match
  list(values = values, index = match_values(x, values))
}

# Lower case for ASCII letters alone, which is the same in every locale.
convert_to_lower_ascii <- function(text) {
  chartr("A-Z", "a-z", text)
}

# The groups that `pattern` captures, one row per string; NA without a match.
capture_groups <- function(text, pattern) {
  matches <- regexpr(pattern, text, perl = TRUE)
  start <- attr(matches, "capture.start")
  groups <- substring(text, start, start + attr(matches, "capture.length") - 1)
  dim(groups) <- dim(start)
  groups[which(is.na(matches) | matches < 0), ] <- NA
  groups
}

# Removes the quotes that enclose a name, and unescapes those within it.
remove_quotes <- function(names) {
  index <- which(startsWith(names, '"') & endsWith(names, '"') & names != '"')
  inner <- substr(names[index], 2, nchar(names[index]) - 1)
  replace(names, index, gsub('["\\\\]"', '"', inner, perl = TRUE))
}
