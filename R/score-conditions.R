# Captures conditions for each estimate, so that an error sets only that
# estimate's scores to NA, and reports them together.

# The `value` of `code` or the `problem` that stopped it, if that is of a class
# in `caught`, and the messages and warnings that it gave as `notes`.
capture_conditions <- function(code, caught = "ssid_error") {
  notes <- character()
  new_handler <- function(kind, restart) {
    function(note) {
      notes <<- c(notes, stats::setNames(format_condition_line(note), kind))
      invokeRestart(restart)
    }
  }
  outcome <- withRestarts(
    withCallingHandlers(
      list(value = code),
      ssid_message = new_handler("message", "muffleMessage"),
      ssid_transposed = new_handler("transposed", "muffleWarning"),
      error = function(error) {
        if (inherits(error, caught)) invokeRestart("return_problem", error)
      }
    ),
    return_problem = function(error) {
      list(problem = format_condition_line(error))
    }
  )
  c(outcome, list(notes = notes))
}

# Without the bullets and line breaks, which depend on the console.
format_condition_line <- function(condition) {
  text <- cli::ansi_strip(c(condition$message, condition$body))
  bullet <- paste0("\n", cli::symbol$info, " ")
  text <- gsub(bullet, " ", text, fixed = TRUE)
  gsub("\\s+", " ", paste(text, collapse = " "))
}

report_problems <- function(problems, labels) {
  is_failed <- !is.na(problems)
  if (any(is_failed)) {
    cli::cli_warn(
      c(
        "Some scores are missing for {sum(is_failed)} of {length(is_failed)}
         network{?s}: {format_truncated_list(labels[is_failed], 20)}.",
        format_grouped_bullets(problems[is_failed], labels[is_failed], "x"),
        i = "The column {.field problem} has each reason."
      ),
      class = c("ssid_unscored", "ssid_warning")
    )
  }
}

# `notes` has the captured notes of each of `labels`.
report_notes <- function(notes, labels) {
  notes <- lapply(unname(notes), \(texts) texts[!duplicated(texts)])
  note_labels <- rep(labels, lengths(notes))
  notes <- unlist(notes)
  format_selected <- function(is_selected) {
    format_grouped_bullets(notes[is_selected], note_labels[is_selected], "i")
  }
  is_warning <- names(notes) == "transposed"
  if (any(!is_warning)) {
    inform_ssid(format_selected(!is_warning), "notes")
  }
  if (any(is_warning)) {
    cli::cli_warn(
      format_selected(is_warning), class = c("ssid_transposed", "ssid_warning")
    )
  }
}

# One bullet for each distinct text, after the labels of its networks.
format_grouped_bullets <- function(texts, labels, bullet, max_count = 5) {
  groups <- split(labels, factor(texts, unique(texts)))
  shown <- utils::head(groups, max_count)
  lines <- paste0(vapply(shown, format_truncated_list, ""), ": ", names(shown))
  if (length(groups) > max_count) {
    others <- unique(unlist(groups[-seq_len(max_count)]))
    lines <- c(
      lines, paste0("And more, about ", format_truncated_list(others), ".")
    )
  }
  stats::setNames(escape_cli_braces(lines), rep(bullet, length(lines)))
}

# `scored` has the `rows` and `notes` of each of `labels`.
report_scoring <- function(scored, labels) {
  report_notes(lapply(scored, `[[`, "notes"), labels)
  report_problems(vapply(scored, \(result) result$rows$problem[1], ""), labels)
}
