# Reports the differences between two sets of names, and their likely cause.

# Bullets for an error; `a_label` and `b_label` name the two inputs.
format_mismatch_bullets <- function(a, b, a_label, b_label) {
  format_difference <- function(names, label) {
    if (length(names) > 0) {
      count <- format_count(length(names))
      paste0(count, " only in ", label, ": ", format_truncated_list(names))
    }
  }
  only_a <- setdiff(a, b)
  only_b <- setdiff(b, a)
  escape_cli_braces(c(
    x = format_difference(only_a, a_label),
    x = format_difference(only_b, b_label),
    i = diagnose_name_mismatch(a, b)
  ))
}

# A sentence on why two sets of names differ, or NULL.
diagnose_name_mismatch <- function(a, b) {
  a <- a[validUTF8(a) & !is.na(a)]
  b <- b[validUTF8(b) & !is.na(b)]
  only_a <- setdiff(a, b)
  only_b <- setdiff(b, a)
  for (rule in name_mismatch_rules) {
    cause <- apply_mismatch_rule(rule, only_a, b) %||%
      apply_mismatch_rule(rule, only_b, a)
    if (!is.null(cause)) {
      return(cause)
    }
  }
  diagnose_identifier_mismatch(only_a, b) %||%
    diagnose_identifier_mismatch(only_b, a)
}

apply_mismatch_rule <- function(rule, unmatched_names, other_names) {
  if (length(unmatched_names) == 0 || length(other_names) == 0) {
    return(NULL)
  }
  matches <- match(
    rule$normalize_unmatched(unmatched_names),
    rule$normalize_other(other_names),
    incomparables = NA
  )
  index <- which(!is.na(matches))[1]
  if (!is.na(index)) {
    paste0(
      "Likely cause: ", rule$cause, ", as in ", unmatched_names[index], " for ",
      other_names[matches[index]], ". ", rule$remedy
    )
  }
}

# The month and number of a gene such as SEPT2, MARCH1 or DEC1, or NA.
parse_gene_date_key <- function(names) {
  months <- c(month.name, month.abb, "Sept", "Septin", "Marchf", "Marc")
  numbers <- c(1:12, 1:12, 9, 9, 3, 3)
  month <- numbers[match(toupper(sub("-?[0-9]+$", "", names)), toupper(months))]
  day <- suppressWarnings(as.integer(sub("^[A-Za-z]+-?", "", names)))
  ifelse(is.na(month + day), NA, paste(month, day))
}

# The same key for a date in a spreadsheet: 2-Sep, Sep-02, 2024-09-02 or
# the day's serial number, perhaps after make.names().
parse_spreadsheet_date_key <- function(names) {
  names <- sub("^X(?=[0-9])", "", names, perl = TRUE)
  names <- sub("^([0-9]{1,2})[-. ]+([A-Za-z]{3}).*$", "\\2-\\1", names)
  names <- sub("^([A-Za-z]{3})[-. ]+([0-9]{1,2})$", "\\1-\\2", names)
  key <- ifelse(grepl("-", names, fixed = TRUE), parse_gene_date_key(names), NA)
  is_iso_date <- grepl("^[0-9]{4}[-./][0-9]{2}[-./][0-9]{2}", names)
  iso_dates <- ifelse(is_iso_date, chartr("./", "--", names), NA)
  date <- as.Date(iso_dates,  "%Y-%m-%d")
  is_serial <- grepl("^[34][0-9]{4}$", names)
  date[is_serial] <- as.Date("1899-12-30") + as.integer(names[is_serial])
  date <- as.POSIXlt(date)
  ifelse(is.na(date), key, paste(date$mon + 1, date$mday))
}

new_mismatch_rule <- function(cause, remedy, normalize_unmatched,
                              normalize_other = normalize_unmatched) {
  list(
    cause = cause, remedy = remedy, normalize_unmatched = normalize_unmatched,
    normalize_other = normalize_other
  )
}

# Each maps a changed name and its original to one key.
name_mismatch_rules <- list(
  new_mismatch_rule(
    "letter case",
    "Mouse and human symbols differ in this way; toupper() changes it.", toupper
  ),
  new_mismatch_rule(
    "spaces around a name", "trimws() removes them.",
    \(names) trimws(names, whitespace = "[\\h\\v]")
  ),
  new_mismatch_rule(
    "a spreadsheet turned a gene symbol into a date",
    "Import that column as text.", parse_spreadsheet_date_key,
    parse_gene_date_key
  ),
  new_mismatch_rule(
    "R made the names syntactic, turning \"-\" into \".\"",
    "Pass check.names = FALSE to read.csv() or data.frame().",
    identity, \(names) make.names(names)
  ),
  new_mismatch_rule(
    "a version number on an identifier", "Remove what follows the last dot.",
    \(names) sub("^(ENS[A-Z]+[0-9]+)[.][0-9]+$", "\\1", names)
  ),
  new_mismatch_rule(
    "punctuation", "Use the same punctuation in both inputs.",
    \(names) toupper(gsub("(?<=.)[[:punct:] ]", "", names, perl = TRUE))
  )
)

identifier_patterns <- c(
  "Ensembl identifiers" = "^ENS[A-Z]+[0-9]{6}",
  "KEGG identifiers" = "^[a-z]{2,4}:",
  "UniProt accessions" = "^[A-Z][0-9][A-Z0-9]{3}[0-9]$",
  "numbers, such as Entrez identifiers or positions" = "^[0-9]+$",
  "default column names" = "^[VX][0-9]+$"
)

diagnose_identifier_mismatch <- function(unmatched_names, other_names) {
  for (kind in names(identifier_patterns)) {
    is_match <- \(names) grepl(identifier_patterns[[kind]], names)
    if (isTRUE(mean(is_match(unmatched_names)) > 0.8) &&
          isTRUE(mean(is_match(other_names)) < 0.2)) {
      return(paste0(
        "Likely cause: names such as ", unmatched_names[1], " are ", kind,
        ", and names such as ", other_names[1], " are not.",
        if (startsWith(kind, "KEGG")) {
          ' read_network(symbols = "labels") uses a KGML file\'s own symbols.'
        }
      ))
    }
  }
}
