# The representation that the reader of each form of screen returns, a list of
#   perturbed, measured  the distinct genes: names, or else numbers
#   batches              the records, from new_batch()
#   is_filtered          the input may omit tested pairs
#   may_be_ratios        no header shows that 0 is no change
#   provenance           the `source` and `columns` of a table, for printing

# `from` and `to` are indices into `perturbed` and `measured`. All fields are
# recycled along `change`, so a matrix's column is a batch without a copy.
new_batch <- function(change, from, to, is_knockout, significant = TRUE) {
  list(
    change = change, from = from, to = to, is_knockout = is_knockout,
    significant = significant
  )
}

# The distinct `genes` in C order, and each cell's `index` among them, which is
# NA for a blank cell.
encode_genes <- function(cells) {
  encoded <- dictionary_encode(cells)
  names <- clean_names(as_names(encoded$values))
  genes <- sort(unique(names[!is_blank(names)]), method = "radix")
  list(genes = genes, index = match(names, genes)[encoded$index])
}
