skip_if_not_installed("xml2")

format_entry <- function(id, name, type = "gene", components = NULL) {
  inside <- paste(sprintf('<component id="%s"/>', components), collapse = "")
  template <- '<entry id="%s" name="%s" type="%s">%s</entry>'
  sprintf(template, id, name, type, inside)
}

format_relation <- function(from, to, ...) {
  inside <- paste(sprintf('<subtype name="%s"/>', c(...)), collapse = "")
  sprintf('<relation entry1="%s" entry2="%s">%s</relation>', from, to, inside)
}

read_pathway <- function(parts, ..., prolog = NULL) {
  head <- c('<?xml version="1.0"?>', prolog, '<pathway name="path:xyz1">')
  read_text(c(head, parts, "</pathway>"), ...)
}

genes <- format_entry(1:4, c("x:1 x:2", "x:3", "x:4", "x:5"))

test_that("entries and groups stand for all their genes", {
  graph <- read_pathway(c(
    genes, format_entry(5, "undefined", "group", 2:3), format_entry(6, "x:6"),
    format_relation(1, 5, "inhibition", "phosphorylation"),
    format_relation(5, 4, "expression")
  ))
  expect_equal(format_edges(graph), c(
    "x:1>x:3 -1", "x:1>x:4 -1", "x:2>x:3 -1", "x:2>x:4 -1", "x:3>x:5 1",
    "x:4>x:5 1"
  ))
  expect_equal(graph$nodes, paste0("x:", 1:6))
})

test_that("subtypes give the signs, and say what is no edge", {
  read_subtypes <- function(...) {
    graph <- read_pathway(c(genes, format_relation(2, 3, ...)))
    c(graph$weight, summary(graph)$action)
  }
  expect_equal(read_subtypes("activation", "binding/association"), "1")
  expect_equal(read_subtypes("repression"), "-1")
  expect_equal(read_subtypes("activation", "inhibition"), NA_character_)
  expect_equal(read_subtypes("phosphorylation"), NA_character_)
  expect_equal(read_subtypes(), NA_character_)
  expect_equal(read_subtypes("binding/association"), "not causal")
  expect_equal(read_subtypes("activation", "missing interaction"), "no edge")
  linked <- read_pathway(
    c(genes, format_entry(5, "path:2", "map"), format_relation(2, 5))
  )
  expect_equal(linked$nodes, paste0("x:", 1:5))
})

test_that("symbols rename nodes, with or without their prefix", {
  parts <- c(
    genes, format_relation(2, 3, "inhibition"),
    format_relation(3, 4, "activation")
  )
  graph <- read_pathway(parts, symbols = c("x:3" = "A", "4" = "B", "5" = "C"))
  expect_equal(format_edges(graph), chain_text)
  expect_error(read_pathway(parts, symbols = "A"), "`symbols`")
})

test_that("invalid pathways are refused", {
  expect_error(read_pathway(c(genes, format_relation(1, 9))), "lacks: 9")
  expect_error(read_pathway(format_entry(1, "g", "group", 1)), "within a group")
  expect_error(read_pathway("<entry"), "not valid XML")
  expect_error(read_text('<?xml version="1.0"?><gexf/>'), "not <pathway>")
  expect_equal(read_pathway(NULL)$size, 0)
})

test_that("a pathway cannot include an external entity", {
  other <- local_network_file(format_entry(9, "x:9"))
  prolog <- sprintf(
    '<!DOCTYPE pathway [<!ENTITY more SYSTEM "%s">]>', chartr("\\", "/", other)
  )
  graph <- read_pathway(c(genes, "&more;"), prolog = prolog)
  expect_equal(graph$nodes, paste0("x:", 1:5))
})

test_that("a pathway's own labels can name its genes", {
  labelled <- sprintf(
    '<entry id="%s" name="%s" type="gene"><graphics name="%s"/></entry>',
    1:2, c("x:1", "x:2 x:3"), c("A...", "B, ALIAS...")
  )
  parts <- c(labelled, format_relation(1, 2, "inhibition"))
  expect_match(
    capture_error_message(
      SID(read_pathway(gsub("x:", "hsa:", parts)), make_chain_table())
    ),
    'symbols = "labels"'
  )
  expect_equal(
    format_edges(read_pathway(parts, symbols = "labels")),
    c("A>B -1", "A>x:3 -1")
  )
})
