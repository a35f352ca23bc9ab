skip_if_not_installed("ggplot2")
skip_if_not_installed("igraph")

# Renders `plot`, and returns the grobs in its panel that inherit from `class`.
find_rendered_grobs <- function(plot, class, inches = 7) {
  withr::local_pdf(NULL, width = inches, height = inches)
  print(plot)
  grid::grid.force()
  collect_grobs <- function(grob) {
    if (inherits(grob, class)) list(grob) else
      do.call(c, lapply(unname(grob$children), collect_grobs))
  }
  collect_grobs(grid::grid.get("^panel[.-]", grep = TRUE))
}

# Each arrowhead's vertex count: 3 for an arrow, 4 for a bar, 12 for a circle.
count_head_vertices <- function(graph) {
  heads <- find_rendered_grobs(plot(as_signed_graph(graph)), "polygon")
  sort(unlist(lapply(heads, \(grob) tabulate(grob$id))))
}

test_that("arrowheads encode edge signs", {
  table <- data.frame(from = "A", to = LETTERS[2:5], sign = c(1, 1, -1, NA))
  expect_equal(count_head_vertices(table), c(3, 3, 4, 12))
  expect_equal(count_head_vertices(table[1:2]), rep(3, 4))
  table$directed <- c(FALSE, TRUE, TRUE, FALSE)
  expect_equal(count_head_vertices(table), c(3, 4))
})

# Each node label's position, as a complex number.
get_label_positions <- function(plot) {
  names <- find_rendered_grobs(plot, "text")[[1]]
  stats::setNames(as.numeric(names$x) + 1i * as.numeric(names$y), names$label)
}

test_that("arrowheads are at targets, and parents are left of children", {
  plot <- plot(as_signed_graph(make_chain_table()))
  label_x <- Re(get_label_positions(plot))
  expect_equal(names(sort(label_x)), c("A", "B", "C"))
  find_nearest_label <- function(head) {
    names(which.min(abs(label_x - as.numeric(head$x)[1])))
  }
  heads <- find_rendered_grobs(plot, "polygon")
  expect_equal(vapply(heads, find_nearest_label, ""), c("C", "B"))
})

test_that("each edge connects its endpoints and crosses no node box", {
  withr::local_seed(3)
  # With cycles, and deep enough for edges within a column.
  for (size in list(c(12, 20), c(25, 90), c(130, 260))) {
    table <- sample_edge_table(size[1], size[2])
    plot <- plot(suppressMessages(as_signed_graph(table)))
    boxes <- lapply(find_rendered_grobs(plot, "rect")[[1]][1:4], as.numeric)
    is_inside_box <- function(points, margin) {
      abs(outer(Re(points), boxes$x, "-")) <
        rep(boxes$width / 2 + margin, each = length(points)) &
        abs(outer(Im(points), boxes$y, "-")) <
          rep(boxes$height / 2 + margin / 3, each = length(points))
    }
    lines <- find_rendered_grobs(plot, "polyline")[[1]]
    points <- as.numeric(lines$x) + 1i * as.numeric(lines$y)
    segment_starts <- which(diff(lines$id) == 0)
    midpoints <- (points[segment_starts] + points[segment_starts + 1]) / 2
    expect_false(any(is_inside_box(c(points, midpoints), -0.01)))
    endpoints <- list(
      from = points[!duplicated(lines$id)],
      to = points[!duplicated(lines$id, fromLast = TRUE)]
    )
    for (end in names(endpoints)) {
      endpoint_indices <- cbind(seq_len(nrow(plot$data)), plot$data[[end]])
      expect_true(all(is_inside_box(endpoints[[end]], 8)[endpoint_indices]))
    }
  }
})

test_that("labels are verbatim, never overlap, and are omitted if tiny", {
  withr::local_seed(1)
  ascii <- special_names[!is.na(iconv(special_names, "UTF-8", "ASCII"))]
  table <- sample_edge_table(200, 300)
  graph <- suppressMessages(as_signed_graph(table, nodes = ascii))
  plot <- plot(graph, isolated = TRUE)
  expect_setequal(find_rendered_grobs(plot, "text")[[1]]$label, graph$nodes)
  boxes <- find_rendered_grobs(plot, "rect")[[1]]
  has_overlap <- function(centre, extent) {
    extent <- as.numeric(extent)
    as.matrix(dist(as.numeric(centre))) < outer(extent, extent, "+") / 2
  }
  is_overlapping <- has_overlap(boxes$x, boxes$width) &
    has_overlap(boxes$y, boxes$height)
  expect_equal(sum(is_overlapping), graph$size)
  expect_null(find_rendered_grobs(plot, "text", inches = 2))
})

test_that("the layout ignores node order and leaves the RNG state unchanged", {
  withr::local_seed(2)
  table <- sample_edge_table(30, 70)
  adjacency <- as.matrix(suppressMessages(as_signed_graph(table)))
  permutation <- sample(nrow(adjacency))
  rng_state <- .Random.seed
  expect_equal(
    get_label_positions(
      plot(as_signed_graph(adjacency[permutation, permutation]))
    ),
    get_label_positions(plot(as_signed_graph(adjacency)))
  )
  expect_identical(.Random.seed, rng_state)
})

test_that("a focus draws the neighbourhood, upstream and downstream", {
  graph <- as_signed_graph(
    parse_signed_edges("A+B", "B-C", "C+D", "D+E", "X+Y")
  )
  get_labels <- \(...) names(get_label_positions(plot(graph, ...)))
  expect_identical(get_labels(focus = "B"), c("A", "B", "C"))
  expect_identical(get_labels(focus = "B", steps = 2), c("A", "B", "C", "D"))
  expect_identical(get_labels(focus = "C", steps = 1e9), LETTERS[1:5])
  expect_identical(get_labels(focus = c("E", "X")), c("D", "E", "X", "Y"))
  expect_match(plot(graph, focus = "B")$labels$caption, "4 other genes")
  expect_error(plot(graph, focus = "b"), class = "ssid_node_mismatch")
  expect_error(plot(graph, focus = "B", steps = 0), "`steps`")
})

test_that("isolated nodes are drawn only on request", {
  single_node <- as_signed_graph(matrix(0, 1, 1))
  expect_match(
    find_rendered_grobs(plot(single_node), "text")[[1]]$label, "no edge"
  )
  expect_named(get_label_positions(plot(single_node, isolated = TRUE)), "1")
  expect_named(get_label_positions(plot(single_node, focus = 1)), "1")
  empty_graph <- as_signed_graph(matrix(0, 0, 0))
  expect_match(
    find_rendered_grobs(plot(empty_graph), "text")[[1]]$label, "no edge"
  )
  expect_error(plot(single_node, main = "x"), "Unknown argument")
})

test_that("an oversized graph is an error, but its subgraphs can be drawn", {
  genes <- paste0("G", 1:2001)
  large_graph <- as_signed_graph(
    data.frame(from = genes[-2001], to = genes[-1])
  )
  expect_snapshot(plot(large_graph), error = TRUE)
  expect_length(get_label_positions(plot(large_graph, focus = "G7")), 3)
  expect_length(
    get_label_positions(plot(pathway_reference(large_graph, "G7"))), 3
  )
})
