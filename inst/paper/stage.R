# Tumour stage from network-predicted expression (Table S3, Figure 1E).

# A TCGA barcode is the patient's, then the sample type: 01 is a primary tumour.
parse_tcga_samples <- function(inputs) {
  sample <- sort(rownames(inputs$expression), method = "radix")
  patient <- substr(sample, 1, 12)
  data.frame(
    sample, patient,
    primary_tumour = substr(sample, 14, 15) == "01",
    high_stage = inputs$stage$high_stage[match(patient, inputs$stage$patient)]
  )
}

# Assigns each class to the folds round-robin, so that all have both classes.
assign_stratified_folds <- function(outcome, folds) {
  shuffled <- order(outcome, stats::runif(length(outcome)))
  fold <- integer(length(outcome))
  fold[shuffled] <- rep_len(seq_len(folds), length(outcome))
  fold
}

# Networks are learned from every sample of the training patients, normal
# tissue included; the forest sees primary tumours of known stage. A held-out
# patient's other samples are held out too.
make_stage_splits <- function(samples, repeats, folds) {
  staged <- samples[samples$primary_tumour & !is.na(samples$high_stage), ]
  splits <- lapply(seq_len(repeats), function(repetition) {
    fold <- withr::with_seed(
      repetition, assign_stratified_folds(staged$high_stage, folds)
    )
    lapply(seq_len(folds), function(k) {
      held_out <- samples$patient %in% staged$patient[fold == k]
      list(
        repetition = repetition, fold = k, learn = samples$sample[!held_out],
        train = staged[fold != k, ], test = staged[fold == k, ]
      )
    })
  })
  unlist(splits, recursive = FALSE)
}

# The probability of a high stage for each row of `test`.
predict_high_stage <- function(train, outcome, test) {
  forest <- ranger::ranger(
    x = train, y = factor(outcome, c(FALSE, TRUE)),
    probability = TRUE, num.threads = 1, seed = 1
  )
  stats::predict(forest, test, num.threads = 1)$predictions[, "TRUE"]
}

# Held-out probabilities of a high stage, as an array of tumours by repeats by
# methods. The methods are the learners, and the measured expression itself.
cross_validate <- function(reference, data, splits, learners) {
  tumours <- sort(c(splits[[1]]$train$sample, splits[[1]]$test$sample))
  repeats <- seq_len(splits[[length(splits)]]$repetition)
  methods <- c(names(learners), "measured")
  probability <- array(
    NA_real_, c(length(tumours), length(repeats), length(methods)),
    list(tumours, repeats, methods)
  )
  for (split in splits) {
    training_data <- data[split$learn, ]
    networks <- learn_networks(reference, training_data, learners)
    features <- lapply(networks, predict_expression, training_data, data)
    features$measured <- data
    for (method in methods) {
      x <- features[[method]]
      probability[split$test$sample, split$repetition, method] <-
        predict_high_stage(
          x[split$train$sample, ], split$train$high_stage,
          x[split$test$sample, , drop = FALSE]
        )
    }
  }
  probability
}

# A control that ignores the data: `edge_count` edges under a random order of
# genes.
make_random_learner <- function(edge_count) {
  force(edge_count)
  fix_learner_inputs(function(data) {
    node_count <- ncol(data)
    dag <- matrix(0, node_count, node_count)
    cells <- which(upper.tri(dag))
    dag[cells[sample.int(length(cells), edge_count)]] <- 1
    shuffled <- sample.int(node_count)
    name_by_columns(dag[shuffled, shuffled] != 0, data)
  })
}
