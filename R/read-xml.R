# XML files, and GraphML among them.

# Bytes are never taken for a path or a URL. The options neither load the DTD
# nor substitute entities.
parse_xml <- function(lines, root_name) {
  rlang::check_installed("xml2", "to read KGML and GraphML.")
  bytes <- charToRaw(trimws(paste(lines, collapse = "\n"), "left"))
  document <- with_parse_errors("valid XML", withCallingHandlers(
    xml2::read_xml(bytes, encoding = "UTF-8", options = "NONET"),
    warning = \(warning) stop(conditionMessage(warning))
  ))
  if (xml2::xml_name(document) != root_name) {
    abort_ssid(
      "The file's root element is <{xml2::xml_name(document)}>, not
       <{root_name}>.",
      "file"
    )
  }
  document
}

# The edges of all graphs in the file, nested ones included, as one table.
read_graphml <- function(lines) {
  document <- parse_xml(lines, "graphml")
  find_all <- function(name) {
    xml2::xml_find_all(document, sprintf("//*[local-name()='%s']", name))
  }
  get_text <- function(x, path) {
    xml2::xml_find_chr(x, sprintf("string(%s)", path), character())
  }
  if (length(find_all("hyperedge")) > 0) {
    abort_ssid("The file has hyperedges, which cannot be read.", "file")
  }
  nodes <- find_all("node")
  edges <- find_all("edge")
  ids <- xml2::xml_attr(nodes, "id")
  ends <- lapply(
    c(from = "source", to = "target"), \(end) xml2::xml_attr(edges, end)
  )
  missing <- setdiff(unlist(ends), stats::na.omit(ids))
  if (length(missing) > 0) {
    abort_ssid(
      "Edges refer to undeclared nodes: {format_truncated_list(missing)}.",
      "file"
    )
  }
  # A group that only contains other nodes is not a gene.
  is_kept <- ids %in% unlist(ends) |
    get_text(nodes, "count(*[local-name()='graph'])") == "0"
  nodes <- nodes[is_kept]
  labels <- read_graphml_data(nodes, find_all("key"), "node")
  labels$yed <- get_text(
    nodes, "*[local-name()='data']//*[local-name()='NodeLabel']"
  )
  labels$id <- ids[is_kept]
  table <- new_attribute_table(
    read_graphml_data(edges, find_all("key"), "edge"),
    match(ends$from, labels$id), match(ends$to, labels$id), length(nodes),
    select_node_names(labels)
  )
  directed <- xml2::xml_attr(edges, "directed")
  is_default_directed <- get_text(edges, "../@edgedefault") != "undirected"
  table$edges$directed <- directed %in% c("true", "1") |
    (is.na(directed) & is_default_directed)
  table
}

# One text column per attribute name. Several keys may share a name, and a node
# key may share its id with an edge key.
read_graphml_data <- function(elements, keys, domain) {
  domains <- xml2::xml_attr(keys, "for", default = "all")
  keys <- keys[domains %in% c(domain, "all") &
                 xml2::xml_has_attr(keys, "attr.name")]
  names <- xml2::xml_attr(keys, "attr.name")
  defaults <- xml2::xml_text(
    xml2::xml_find_first(keys, "*[local-name()='default']")
  )
  children <- xml2::xml_children(elements)
  child_counts <- xml2::xml_length(elements)[seq_along(elements)]
  parent_index <- rep(seq_along(elements), child_counts)
  key_ids <- xml2::xml_attr(keys, "id")
  name <- names[match(xml2::xml_attr(children, "key"), key_ids)]
  sapply(unique(names), simplify = FALSE, function(attribute) {
    index <- which(name == attribute)
    cells <- rep(defaults[match(attribute, names)], length(elements))
    values <- xml2::xml_text(children[index], trim = TRUE)
    replace(cells, parent_index[index], values)
  })
}

# The first attribute that names every node.
select_node_names <- function(attributes) {
  is_complete <- \(names) length(names) > 0 && !any(is_blank(names))
  Find(is_complete, attributes[c("name", "label", "yed", "id")])
}
