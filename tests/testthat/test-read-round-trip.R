# A random graph as a table of its edges, with names and weights of one style.
generate_network <- function() {
  size <- sample(2:7, 1)
  names <- sample(list(
    LETTERS, 0:9, 1:9, paste0("Gene", 1:9), paste0("node", 1:9),
    c("NKX2-1", "NA", "007", "5'UTR", "a.b", "TF", "p53")
  ), 1)[[1]][seq_len(size)]
  pairs <- which(upper.tri(diag(size)), arr.ind = TRUE)
  pairs <- pairs[sample(nrow(pairs), sample(nrow(pairs), 1)), , drop = FALSE]
  shuffled <- as.character(sample(names))
  weights <- sample(list(NA, c(1, -1), c(0.5, -0.25, -2, 1)), 1)[[1]]
  weight <- weights[sample(length(weights), nrow(pairs), TRUE)]
  # Positive numbers alone are not meant to show signs.
  weight[1] <- -abs(weight[1])
  edges <- data.frame(
    from = shuffled[pairs[, 1]], to = shuffled[pairs[, 2]], weight
  )
  list(edges = edges, nodes = as.character(names), signed = !anyNA(weight))
}

as_matrix <- function(network) {
  nodes <- network$nodes
  cells <- matrix(0L, length(nodes), length(nodes))
  dimnames(cells) <- list(nodes, nodes)
  edges <- network$edges
  cells[cbind(edges$from, edges$to)] <- if (network$signed) edges$weight else 1L
  cells
}

write_and_read <- function(x, ..., ext = ".txt") {
  path <- withr::local_tempfile(fileext = ext)
  connection <- if (ext == ".gz") gzfile(path) else path
  utils::write.table(x, connection, ...)
  read_network(path)
}

# Each writes a network and reads it back. `signs` forms keep only the signs.
list_text_forms <- function(network, sep) {
  edges <- network$edges
  table <- if (network$signed) edges else edges[1:2]
  encode_signs <- \(...) c(...)[match(sign(edges$weight), c(1, -1, NA))]
  write_headerless <- function(x, ...) {
    write_and_read(
      x, ...,
      sep = sep, quote = FALSE, row.names = FALSE, col.names = FALSE
    )
  }
  cells <- as_matrix(network)
  sif <- if (sep %in% c("\t", " ")) ".sif" else ".txt"
  list(
    weights = list(
      frame = \() table,
      matrix = \() cells,
      header = function() {
        write_and_read(table, sep = sep, row.names = FALSE, ext = ".gz")
      },
      row_names = \() write_and_read(table, sep = sep),
      headerless = \() write_headerless(table),
      wide = \() write_and_read(cells, sep = sep),
      corner = \() write_and_read(cells, sep = sep, col.names = NA),
      columns_only = \() write_and_read(cells, sep = sep, row.names = FALSE),
      wide_frame = \() as.data.frame(cells)
    ),
    signs = list(
      words = function() {
        write_headerless(
          cbind(edges[1:2], encode_signs("Activation", "Repressor", "?"))
        )
      },
      middle = function() {
        write_headerless(
          cbind(edges$from, encode_signs("+", "-", "?"), edges$to)
        )
      },
      arrows = function() {
        write_headerless(
          cbind(edges$to, encode_signs("<-", "|-", "<--"), edges$from)
        )
      },
      sif = function() {
        write_headerless(
          cbind(edges[1], encode_signs(1, -1, "pd"), edges[2]), ext = sif
        )
      }
    )
  )
}

list_igraph_forms <- function(network) {
  edges <- if (network$signed) network$edges else network$edges[1:2]
  graph <- igraph::make_graph(c(rbind(edges$from, edges$to)))
  igraph::edge_attr(graph) <- as.list(edges[-(1:2)])
  write_with_igraph <- function(...) {
    path <- withr::local_tempfile()
    igraph::write_graph(graph, path, ...)
    read_network(path)
  }
  list(
    igraph = \() graph, graphml = \() write_with_igraph("graphml"),
    gml = \() write_with_igraph("gml", id = seq_along(graph))
  )
}

test_that("a graph in any form reads back as itself, or is a named error", {
  withr::local_seed(1)
  attempt_count <- error_count <- 0
  mismatches <- character()
  for (trial in 1:60) {
    network <- generate_network()
    edges <- network$edges
    forms <- list_text_forms(network, sample(c("\t", ",", ";", " "), 1))
    if (requireNamespace("igraph", quietly = TRUE)) {
      forms$weights <- c(forms$weights, list_igraph_forms(network))
    }
    for (kind in names(forms)) {
      weight <- if (kind == "signs") sign(edges$weight) else edges$weight
      expected <- paste0(edges$from, ">", edges$to, " ", weight)
      for (form in names(forms[[kind]])) {
        actual <- tryCatch(
          format_edges(suppressMessages(forms[[kind]][[form]]())),
          ssid_error = \(error) NULL
        )
        attempt_count <- attempt_count + 1
        error_count <- error_count + is.null(actual)
        if (!is.null(actual) && !setequal(actual, expected)) {
          mismatches <- c(
            mismatches, paste(form, toString(expected), "as", actual[1])
          )
        }
      }
    }
  }
  expect_equal(mismatches, character())
  expect_lt(error_count / attempt_count, 0.12)
})

test_that("a matrix without names reads back as itself, or is a named error", {
  withr::local_seed(2)
  for (trial in 1:40) {
    cells <- unname(as_matrix(generate_network()))
    actual <- tryCatch(
      write_and_read(cells, row.names = FALSE, col.names = FALSE),
      ssid_error = \(error) NULL
    )
    if (nrow(cells) > 3 || !is.null(actual)) {
      expect_equal(format_edges(actual), format_edges(cells))
    }
  }
})
