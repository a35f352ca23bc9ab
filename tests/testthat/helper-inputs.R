# A graph's edges as sorted text, such as "A>B -1" or "A-B NA".
format_edges <- function(x, ...) {
  edges <- as.data.frame(suppressMessages(as_signed_graph(x, ...)))
  is_swapped <- !edges$directed & edges$from > edges$to
  edges[is_swapped, c("from", "to")] <- edges[is_swapped, c("to", "from")]
  mark <- ifelse(edges$directed, ">", "-")
  text <- sprintf("%s%s%s %s", edges$from, mark, edges$to, edges$weight)
  sort(text, method = "radix")
}

# A inhibits B, which activates C.
chain_text <- c("A>B -1", "B>C 1")
unsigned_chain_text <- c("A>B NA", "B>C NA")

make_chain_table <- function() {
  data.frame(from = c("A", "B"), to = c("B", "C"), sign = c(-1, 1))
}

make_chain_matrix <- function() {
  rbind(A = c(A = 0, B = -1, C = 0), B = c(0, 0, 1), C = c(0, 0, 0))
}

# Valid names that need quoting or escaping, or that parse as other types.
special_names <- c(
  "NKX2-1", "NA", "100%s", "{x}", "a\"b", "5'UTR", "TGF\u03b2", "007", "a b"
)

sample_edge_table <- function(size, row_count) {
  names <- paste0("g", seq_len(size))
  data.frame(
    from = sample(names, row_count, TRUE), to = sample(names, row_count, TRUE),
    sign = sample(c(-1, 1, NA), row_count, TRUE)
  )
}

# Writes lines, or bytes, to a file that is deleted when the calling test ends.
local_network_file <- function(content, ext = ".txt", end = "\n",
                               env = parent.frame()) {
  path <- withr::local_tempfile(fileext = ext, .local_envir = env)
  if (!is.raw(content)) {
    content <- charToRaw(enc2utf8(paste0(content, end, collapse = "")))
  }
  connection <- (if (endsWith(ext, ".gz")) gzfile else file)(path, "wb")
  writeBin(content, connection)
  close(connection)
  path
}

read_text <- function(content, ..., ext = ".txt", end = "\n") {
  path <- local_network_file(content, ext, end)
  suppressMessages(read_network(path, ...))
}

# An error's message on one line, wherever cli wrapped it.
capture_error_message <- function(code) {
  error <- testthat::expect_error(code, class = "ssid_error")
  gsub("\\s+", " ", conditionMessage(error))
}

# An object that pcalg, graph or dagitty made. R would load the package that an
# S4 class names, so that name is removed.
read_foreign_object <- function(name) {
  remove_class_package <- function(x) {
    if (isS4(x)) {
      attr(x, "class") <- as.vector(attr(x, "class"))
    } else if (identical(class(x), "list")) {
      x <- lapply(x, remove_class_package)
    }
    x
  }
  remove_class_package(
    readRDS(testthat::test_path("cases", "foreign.rds"))[[name]]
  )
}

get_input_path <- function(name) {
  testthat::test_path("cases", "inputs", name)
}

format_input_edges <- function(name, ...) {
  format_edges(suppressMessages(read_network(get_input_path(name), ...)))
}

# A ranking's edges, best first, as text such as "A>B".
format_ranking <- function(x, ...) {
  graph <- suppressMessages(as_ranking(x, ...))
  edges <- as.data.frame(graph)[order(-get_edge_scores(graph)), ]
  paste0(edges$from, ifelse(edges$directed, ">", "-"), edges$to)
}

is_ranked_estimate <- function(x) {
  is_ranking(suppressMessages(read_estimate(x)))
}

# A hub that inhibits its even targets and activates the odd ones.
make_hub_table <- function(target_count = 12) {
  data.frame(
    from = "hub", to = paste0("g", seq_len(target_count)),
    sign = rep_len(c(1, -1), target_count)
  )
}
