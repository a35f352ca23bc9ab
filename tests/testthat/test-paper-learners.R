paper <- load_paper_scripts()

# A -> C <- B is alone in its class, and uniform noise suits LiNGAM.
simulate_collider <- function(n = 1000) {
  withr::local_seed(1)
  data <- matrix(stats::runif(3 * n), n, dimnames = list(NULL, LETTERS[1:3]))
  data[, "C"] <- data[, "C"] + 2 * data[, "A"] - data[, "B"]
  data
}

reference <- data.frame(from = c("A", "B"), to = "C")

for (name in names(paper$paper_learners)) {
  test_that(paste(name, "orients a collider"), {
    skip_if_not_installed("globals")
    withr::local_envvar(R_USER_CACHE_DIR = withr::local_tempdir())
    learners <- suppressMessages(paper$list_available_learners())
    skip_if_not(name %in% names(learners), paste(name, "is not installed"))
    network <- suppressMessages(
      paper$learn_networks(reference, simulate_collider(), learners[name])[[1]]
    )
    expected <- cbind(reference, weight = c(2, -1), directed = TRUE)
    expect_equal(as.data.frame(network), expected, tolerance = 0.05)
  })
}

test_that("predictions are bnlearn's", {
  skip_if_not_installed("bnlearn")
  data <- bnlearn::gaussian.test[1:200, ]
  new_data <- bnlearn::gaussian.test[201:210, ]
  dag <- bnlearn::model2network("[A][B][E][G][C|A:B][D|B][F|A:D:E:G]")
  fit <- bnlearn::bn.fit(dag, data)
  expect_equal(
    paper$predict_expression(dag, as.matrix(data), as.matrix(new_data)),
    sapply(names(data), function(node) stats::predict(fit, node, new_data)),
    ignore_attr = TRUE
  )
})

test_that("a learner gets sorted columns, without the constant genes", {
  skip_if_not_installed("globals")
  withr::local_envvar(R_USER_CACHE_DIR = withr::local_tempdir())
  data <- cbind(Z = 7, simulate_collider(20))
  reference <- rbind(reference, c("Z", "C"))
  learner <- paper$fix_learner_inputs(function(data) {
    paper$name_by_columns(upper.tri(diag(ncol(data))), data)
  })
  network <- paper$learn_networks(reference, data, list(all = learner))$all
  edges <- as.data.frame(network)
  expect_setequal(paste0(edges$from, edges$to), c("AB", "AC", "BC"))
  expect_equal(paper$predict_expression(network, data, data)[, "Z"], rep(7, 20))
  failing <- list(broken = \(data) stop("singular"))
  expect_error(
    suppressWarnings(paper$learn_networks(reference, data, failing)),
    "broken failed: singular"
  )
})
