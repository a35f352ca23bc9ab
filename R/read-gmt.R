# GMT files: on each line a set's name, a note and its members.

# One element per member: its set's `name`, the `member` and the line in `rows`.
# `names` has every set, including empty ones.
split_gene_sets <- function(lines) {
  fields <- split_fields(lines, "\t")
  if (all(fields$index < 2)) {
    abort_ssid("A GMT file must separate its fields with tabs.", "file")
  }
  text <- fields$text
  # pySCENIC continues the note with fields such as "score=3.2".
  member <- which(fields$index > 2 & grepl("^[^=]+$", text))
  list(
    name = text[member - fields$index[member] + 1], member = text[member],
    rows = fields$rows[member], names = text[fields$index == 1]
  )
}

# Regulons: each set's name is a regulator, with its sign as in "TP53(+)".
read_gmt <- function(lines) {
  sets <- split_gene_sets(lines)
  pattern <- "^(.*?)\\s*(?:[(]([-+])[)])?$"
  parts <- capture_groups(sets$name, pattern)
  edges <- list(from = parts[, 1], to = sets$member, sign = parts[, 2])
  new_table(edges, length(sets$rows), sets$rows)
}
