# Parses `perturbation`: whether each experiment lowered or raised its gene.

knockout_words <- c(
  knockout = TRUE, knockdown = TRUE, inhibition = TRUE, crispri = TRUE,
  ko = TRUE, kd = TRUE, overexpression = FALSE, activation = FALSE,
  crispra = FALSE, oe = FALSE
)

abort_perturbation <- function(problem, env = parent.frame()) {
  abort_ssid(
    c(
      problem,
      i = 'Give {.code "knockout"} if the genes were lowered, or
           {.code "overexpression"} if they were raised: once, or for each row.'
    ),
    "argument",
    env = env
  )
}

is_perturbation_column <- function(perturbation, table) {
  rlang::is_string(perturbation) && perturbation %in% names(table$cells) &&
    !normalize_headers(perturbation) %in% names(knockout_words)
}

# Whether the gene `genes[from]` of each row was lowered; one value if
# `perturbation` has one.
parse_perturbations <- function(perturbation, genes, from) {
  if (!is.character(perturbation) && !is.factor(perturbation)) {
    abort_perturbation("{.arg perturbation} must be a character vector.")
  }
  encoded <- dictionary_encode(perturbation)
  known <- unname(knockout_words[normalize_headers(encoded$values)])
  if (anyNA(known)) {
    abort_perturbation(
      "Unknown perturbation:
       {format_truncated_list(encoded$values[is.na(known)])}."
    )
  }
  is_knockout <- known[encoded$index]
  named <- names(perturbation)
  if (!is.null(named) && !identical(named, genes[from])) {
    invalid <- union(setdiff(genes, named), named[duplicated(named)])
    if (length(invalid) > 0) {
      abort_perturbation(
        "{.arg perturbation} must name each perturbed gene once, but does not
         for {format_truncated_list(invalid)}."
      )
    }
    return(is_knockout[match(genes, named)][from])
  }
  if (!length(is_knockout) %in% c(1, length(from))) {
    abort_perturbation(
      "{.arg perturbation} has {length(is_knockout)} values for
       {length(from)} row{?s}."
    )
  }
  is_knockout
}

# A gene that is raised goes up, so each of `self_effects` should be 1.
warn_reversed_perturbation <- function(self_effects) {
  reversed_count <- sum(self_effects %in% -1)
  if (reversed_count >= 3 && reversed_count > 4 * sum(self_effects %in% 1)) {
    cli::cli_warn(
      c(
        "{reversed_count} perturbed genes themselves changed in the direction
         opposite to {.arg perturbation}.",
        i = "Check {.arg perturbation}, and that the changes are of perturbed
             over control samples. Otherwise every sign is reversed."
      ),
      class = c("ssid_reversed", "ssid_warning")
    )
  }
}
