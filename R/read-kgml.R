# KEGG pathways in KGML.

read_kgml <- function(lines, symbols) {
  pathway <- parse_xml(lines, "pathway")
  xml2::xml_ns_strip(pathway)
  entries <- xml2::xml_find_all(pathway, "entry")
  if (identical(symbols, "labels")) {
    symbols <- get_kgml_labels(entries)
  }
  members <- get_kgml_members(entries, symbols)
  relations <- xml2::xml_find_all(pathway, "relation")
  ends <- lapply(c("entry1", "entry2"), function(end) {
    members[find_kgml_entries(entries, xml2::xml_attr(relations, end))]
  })
  # Each member of one end acts on each member of the other.
  pair_counts <- as.double(lengths(ends[[1]])) * lengths(ends[[2]])
  check_limit(sum(pair_counts), "edges", "edges")
  rows <- rep(seq_along(relations), pair_counts)
  parsed <- parse_kgml_relations(relations)
  type <- xml2::xml_attr(entries, "type")
  maps <- unlist(members[type %in% "map"])
  edges <- list(
    from = as.character(unlist(Map(rep, ends[[1]], each = lengths(ends[[2]])))),
    to = as.character(unlist(Map(rep, ends[[2]], lengths(ends[[1]])))),
    sign = parsed$sign[rows], weight = parsed$present[rows]
  )
  edges$is_directed <- parsed$causal[rows]
  table <- new_table(edges, length(rows), rows)
  table$nodes <- unlist(members[type %in% "gene"])
  # Neither a link to a map nor a missing interaction adds a node.
  is_gene <- edges$from %in% table$nodes & edges$to %in% table$nodes
  is_link <- edges$from %in% maps | edges$to %in% maps
  subset_rows(table, !is_link & (is_gene | is.na(edges$weight)))
}

# An entry's label lists the symbol and the aliases of its first gene.
get_kgml_labels <- function(entries) {
  genes <- entries[xml2::xml_attr(entries, "type") %in% "gene"]
  labels <- xml2::xml_attr(xml2::xml_find_first(genes, "graphics"), "name")
  ids <- sub("\\s.*", "", trimws(xml2::xml_attr(genes, "name")))
  stats::setNames(sub("(,.*|[.]{3})$", "", labels), ids)[!is_blank(labels)]
}

# The indices of the entries with these identifiers.
find_kgml_entries <- function(entries, ids) {
  found <- match(ids, xml2::xml_attr(entries, "id"), incomparables = NA)
  if (anyNA(found)) {
    abort_ssid(
      "The pathway refers to entries that it lacks:
       {format_truncated_list(unique(ids[is.na(found)]))}.",
      "file"
    )
  }
  found
}

# The nodes that each entry stands for. A group has those of its components.
get_kgml_members <- function(entries, symbols) {
  names <- trimws(xml2::xml_attr(entries, "name", default = ""))
  # Old files leave some genes without an identifier.
  is_unnamed <- grepl("^[a-z]*:?$", names)
  names[is_unnamed] <- paste0(
    "entry:", xml2::xml_attr(entries, "id")[is_unnamed]
  )
  members <- strsplit(names, "\\s+")
  groups <- which(xml2::xml_attr(entries, "type") == "group")
  members[groups] <- list(character())
  nodes <- rename_kegg_ids(as.character(unlist(members)), symbols)
  owner <- factor(rep(seq_along(members), lengths(members)), seq_along(members))
  members <- unname(split(nodes, owner))

  components <- xml2::xml_find_all(entries[groups], "component")
  parts <- find_kgml_entries(entries, xml2::xml_attr(components, "id"))
  if (any(parts %in% groups)) {
    abort_ssid("The pathway has a group within a group.", "file")
  }
  check_limit(sum(as.double(lengths(members)[parts])), "edges", "group members")
  sizes <- xml2::xml_find_num(entries[groups], "count(component)")
  parts <- split(parts, rep(groups, sizes))
  members[as.integer(names(parts))] <- lapply(
    parts, \(index) unlist(members[index])
  )
  lapply(members, unique)
}

rename_kegg_ids <- function(ids, symbols) {
  if (is.null(symbols)) {
    return(ids)
  }
  if (!is.character(symbols) || is.null(names(symbols))) {
    abort_ssid(
      '{.arg symbols} must be "labels", or a named vector such as
       {.code c("hsa:7157" = "TP53")}.',
      "argument"
    )
  }
  renamed <- symbols[ids]
  is_missing <- is_blank(renamed)
  renamed[is_missing] <- symbols[sub("^[^:]*:", "", ids[is_missing])]
  unname(ifelse(is_blank(renamed), ids, renamed))
}

# Each relation's `sign`, whether it is `causal`, and 0 if it is not `present`.
parse_kgml_relations <- function(relations) {
  count_subtypes <- function(...) {
    test <- paste0("@name='", c(...), "'", collapse = " or ")
    xml2::xml_find_num(relations, paste0("count(subtype[", test, "])"))
  }
  difference <- (count_subtypes("activation", "expression") > 0) -
    (count_subtypes("inhibition", "repression") > 0)
  binding_count <- count_subtypes("binding/association", "dissociation")
  subtype_count <- xml2::xml_find_num(relations, "count(subtype)")
  list(
    sign = c(-1, NA, 1)[difference + 2],
    causal = binding_count == 0 | binding_count < subtype_count,
    present = ifelse(count_subtypes("missing interaction") > 0, 0, NA_real_)
  )
}
