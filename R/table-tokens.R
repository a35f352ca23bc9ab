# The words and arrows that give an edge's sign and direction.

sign_words <- list(
  activating = c(
    "+", "activation", "activate", "activates", "activating", "activator",
    "stimulation", "stimulate", "stimulates", "induction", "induces",
    "promotes", "increases", "positive", "pos", "up", "upregulation"
  ),
  inhibiting = c(
    "-", "inhibition", "inhibit", "inhibits", "inhibiting", "inhibitor",
    "repression", "repress", "represses", "repressor", "inactivation",
    "inactivate", "inactivates", "suppression", "suppresses", "decreases",
    "negative", "neg", "down", "downregulation"
  ),
  # From SignaLink, SIGNOR, Cytoscape and Pathway Commons, among others.
  unknown = c(
    "?", "+-", "-+", "+/-", "+?", "-?", "@", "unknown", "dual", "both",
    "ambiguous", "regulates", "form complex", "pd", "pr", "rc", "cr", "pm",
    "mp", "interacts with", "phosphorylates", "dephosphorylates",
    "controls-expression-of", "controls-state-change-of",
    "controls-phosphorylation-of", "controls-transport-of",
    "controls-transport-of-chemical", "controls-production-of",
    "catalysis-precedes", "chemical-affects", "used-to-produce"
  ),
  not_causal = c(
    "pp", "gl", "in-complex-with", "interacts-with", "neighbor-of",
    "reacts-with"
  )
)

arrow_synonyms <- stats::setNames(
  c("->", "--", "<->", "->", "<-", "<->", "-|", "|-", "->", rep("<-", 4)),
  c(
    "directed", "undirected", "bidirected", "\u2192", "\u2190", "\u2194",
    "\u22a3", "\u22a2", "forward", "backward", "reverse", "reversed",
    "consumption-controlled-by"
  )
)

# 1, -1, NA for an unknown sign, or NaN for a token that is not a sign.
convert_to_signs <- function(tokens) {
  signs <- convert_to_numbers(tokens)
  signs[!signs %in% c(-1, 1)] <- NaN
  tokens <- sub("^(up|down)-?regulates.*", "\\1", tokens)
  signs[tokens %in% c(unlist(sign_words), missing_tokens)] <- NA
  signs[tokens %in% sign_words$activating] <- 1
  signs[tokens %in% sign_words$inhibiting] <- -1
  signs
}

# One row per token, with the marks at its left and right ends; NA if it is not
# an arrow. A lone "-" is not one.
parse_arrowheads <- function(tokens) {
  index <- match(tokens, names(arrow_synonyms), 0L)
  tokens[index > 0] <- arrow_synonyms[index]
  capture_groups(tokens, "^(?!(?:-|@|=+)$)([<|o@]?)[-=]+([>|o@]?)$")
}

is_arrow <- function(tokens) {
  !is.na(parse_arrowheads(tokens)[, 1])
}

is_relation <- function(tokens) {
  !is.nan(convert_to_signs(tokens)) | is_arrow(tokens)
}

# For each distinct token of one column: its `sign`, its `direction` and, for an
# arrow with two heads, its `reverse_sign`. `dash` is the direction of a lone
# "-" among arrows, where no other token of the column determines it.
interpret_tokens <- function(tokens, dash) {
  sign <- convert_to_signs(tokens)
  is_binding <- tokens %in% sign_words$not_causal
  direction <- ifelse(is_binding, "not causal", "forward")
  heads <- if (anyNA(sign)) parse_arrowheads(tokens)
  arrows <- which(!is.na(heads[, 1]))
  if (length(arrows) == 0) {
    return(list(sign = sign, direction = direction))
  }
  has_bar <- any(heads == "|", na.rm = TRUE)
  if (!"+" %in% tokens) {
    dash <- if (has_bar) "not causal" else dash
    direction[tokens %in% "-"] <- dash
    sign[tokens %in% "-" & dash != "forward"] <- NA
  }
  # An arrowhead activates only in a column that can also express inhibition.
  arrow_sign <- if (has_bar || any(sign < 0, na.rm = TRUE)) 1 else NA
  get_sign <- function(head) {
    c(arrow_sign, arrow_sign, -1)[match(head, c("<", ">", "|"))]
  }
  left <- heads[arrows, 1]
  right <- heads[arrows, 2]
  directions <- c("undirected", "forward", "backward", "both")
  direction[arrows] <- directions[1 + nzchar(right) + 2 * nzchar(left)]
  sign[arrows] <- get_sign(ifelse(nzchar(right), right, left))
  # "<->" is two arcs only in Reactome's notation, which has bars.
  is_latent <- heads[, 1] %in% c("o", "@") | heads[, 2] %in% c("o", "@") |
    (direction == "both" & dash != "not causal" & !has_bar)
  direction[is_latent] <- "latent"
  list(sign = sign, direction = direction, reverse_sign = get_sign(heads[, 1]))
}

# The position in the user's `signs` of each token, or 0. Numbers match by
# value.
match_user_signs <- function(tokens, signs) {
  if (is.null(signs)) {
    return(integer(length(tokens)))
  }
  if (!typeof(signs) %in% c("double", "integer", "logical") ||
        !rlang::is_named(signs) || !all(signs %in% c(-1, 1, NA))) {
    abort_ssid(
      "{.arg signs} must give 1, -1 or NA for each word, as in
       {.code c(boosts = 1, binds = NA)}.",
      "argument"
    )
  }
  names <- normalize_tokens(names(signs))
  by_value <- match(
    convert_to_numbers(tokens), convert_to_numbers(names), 0L, NA
  )
  pmax(match(tokens, names, 0L), by_value)
}
