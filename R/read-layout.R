# Detects a table's separator and first row from the first lines of its file.

max_sniff_characters <- 5000L

separators <- c("\t", ";", ",", "|", " ")

# The `sep`, the header's `names` if there is one, and the lines to `skip`.
detect_layout <- function(head, named, header, sep) {
  lines <- which(!head$is_skipped)
  text <- substr(head$text, 1, max_sniff_characters)
  seps <- sep %||% rank_separators(text[lines])
  # The header may be a comment: the last one as wide as the data, or the last.
  comments <- grep('^[ "]*#', text[seq_len(c(lines, length(text))[1])])
  if (length(comments) > 1 && length(lines) > 0) {
    widths <- lengths(lapply(text[c(lines[1], comments)], split_line, seps[1]))
    comments <- comments[order(widths[-1] == widths[1])]
  }
  candidates <- union(utils::tail(comments, 1), lines)
  found <- if (!isFALSE(header)) find_header(text[candidates], seps, named)
  sep <- found$sep %||% seps[1]
  first <- candidates[found$line]
  if (is.null(found)) {
    lines <- skip_titles(lines, lapply(text[lines], split_line, sep = sep))
    first <- lines[1]
    rows <- lapply(head$text[lines], split_line, sep = sep)
    if (length(seps) > 1 && is.null(header)) {
      check_one_separator(rows, sep)
    }
    header <- header %||% is_header(rows, named)
  }
  names <- sub("^#+ *", "", split_line(head$text[first], sep))
  if (is.null(header) && found$is_ambiguous) {
    abort_ambiguous_header(names)
  }
  has_header <- !isFALSE(header)
  list(sep = sep, names = if (has_header) names, skip = first - !has_header)
}

# The likeliest first. Any cell may hold another separator, but the first cell
# seldom does, so each line counts for the first one in it. A name may have one
# space in it.
rank_separators <- function(lines) {
  lines <- gsub('"[^"]*"', "x", trimws(lines, whitespace = " "))
  lines <- gsub("(?<=[ ,;])[-<>|]{2,3}(?=[ ,;])", "x", lines, perl = TRUE)
  first <- capture_groups(lines, "^[^;,|]*([;,|])")[, 1]
  first[is.na(first) | grepl("^[^;,| ]+ +[^;,| ]+ +[^;,| ]", lines)] <- " "
  first[grepl("\t", lines, fixed = TRUE)] <- "\t"
  counts <- vapply(separators, \(sep) sum(grepl(sep, lines, fixed = TRUE)), 0)
  votes <- table(factor(first, separators)) * c(1, 1, 1, 1, 0.6)
  # A separator that only a title has occurs on few lines.
  ranked <- separators[order(-(counts >= max(counts, 1) / 2), -votes)]
  c(ranked[1], setdiff(ranked[-1], " "))
}

# If every row's ends contain another separator twice, either could be meant.
check_one_separator <- function(rows, sep) {
  ends <- vapply(rows, \(row) paste(utils::head(row, 2), collapse = " "), "")
  other <- capture_groups(ends, "([,;|]).*\\1")[, 1]
  if (length(rows) > 1 && !anyNA(other) && all(lengths(rows) <= 3)) {
    abort_ssid(
      c(
        "Cannot tell whether {.val {sep}} or {.val {other[1]}} is the
         separator.",
        i = format_advice("For the first", sep = sep),
        i = format_advice("For the second", sep = other[1])
      ),
      "file"
    )
  }
}

# A title has one non-empty cell.
skip_titles <- function(lines, rows) {
  is_wide <- vapply(rows, \(cells) sum(nzchar(cells)) > 1, NA)
  if (!any(is_wide)) {
    abort_ssid(
      "The file does not begin with a table of two or more columns, separated by
       tabs, commas, semicolons, bars or spaces.",
      "file"
    )
  }
  lines[cumsum(is_wide) > 0]
}

# The first of `lines` that names both ends of an edge, with its separator.
find_header <- function(lines, seps, named = NULL) {
  named <- if (is.character(named)) normalize_headers(named)
  lines <- sub("^#+ *", "", lines)
  for (sep in seps) {
    # A less likely separator counts only on lines without the likeliest.
    for (line in which(sep == seps[1] | !grepl(seps[1], lines, fixed = TRUE))) {
      cells <- split_line(lines[line], sep)
      keys <- normalize_headers(cells)
      if (has_endpoint_headers(keys, named) && !is_edge(cells)) {
        below <- lines[-seq_len(line)]
        # A title such as "From source to target" is wider than all rows.
        is_wide <- \(x) length(split_line(x, sep)) >= max(2, length(cells) - 1)
        if (length(below) == 0 || !is.null(Find(is_wide, below))) {
          is_ambiguous <-
            has_numbered_nodes(cells, lapply(below, split_line, sep = sep))
          return(list(line = line, sep = sep, is_ambiguous = is_ambiguous))
        }
      }
    }
  }
}
