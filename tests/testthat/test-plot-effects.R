skip_if_not_installed("ggplot2")

test_that("the heat map has a cell for each pair of its top genes", {
  effects <- as_effects(make_p53_changes(), "knockout", 1)
  plot <- plot(effects)
  render_layers(plot)
  expect_setequal(
    paste(plot$data$from, plot$data$to, plot$data$direction),
    c("MDM2 CDKN1A down", "MDM2 TP53 down", "TP53 CDKN1A up", "TP53 MDM2 up")
  )
  expect_equal(nrow(render_layers(plot(effects, top = 1))[[1]]), 1)
  render_layers(ggplot2::autoplot(predict_effects(diag(0, 3))))
})

test_that("the heat map shows tied pairs apart from untested ones", {
  changes <- rbind(
    A = c(C = 2, D = NA, E = 2), A = c(-2, NA, 2), B = c(2, 2, 2)
  )
  cells <- plot(as_effects(changes, "knockout", 1))$data
  expect_setequal(
    with(cells, paste(to, direction)[from == "A"]),
    c("C tied", "D not tested", "E down")
  )
})

test_that("the score's table crosses true and predicted effects", {
  withr::local_seed(1)
  graphs <- replicate(2, make_weak_network(15, 0.12), simplify = FALSE)
  signs <- lapply(graphs, function(graph) {
    genes <- paste0("g", 1:15)
    as.matrix(predict_effects(graph))[genes, genes][!diag(15)]
  })
  plot <- plot(score_effects(graphs[[1]], graphs[[2]]))
  render_layers(plot)
  expect_equal(plot$data$pairs, c(table(signs[[2]], signs[[1]])))
  missed <- plot$data[plot$data$outcome == "missed", ]
  expect_true(all(missed$predicted == "no change"))
})

test_that("bars show each row's own counts", {
  network <- make_p53_network()
  estimate <- transform(network, sign = c(1, 1, 1, 1))[-1, ]
  genes <- score_effects(network, estimate, by = "intervention")
  bars <- plot(genes, top = 2)
  expect_equal(get_axis_labels(bars), c("MDM2", "ATM"))
  expect_equal(bars$data$pairs, c(0, 0, 0, 2, 3, 0, 0, 0))

  both <- rbind(
    score_effects(network, estimate), score_effects(network, network)
  )
  expect_equal(plot(both[2, ])$data$pairs, c(7, 0, 0, 0))
  skip_if_not_installed("dplyr")
  expect_robust_result(genes)
  expect_robust_result(score_effects(network, estimate))
})
