# Compares the computed scores with the published ones.

paper_metrics <- c("SID", "sSID", "wsSID", "SHD")

read_paper_table <- function(name) {
  directory <- system.file("extdata", "paper", package = "sSID")
  file <- list.files(directory, paste0("^", name, "[.]tsv"), full.names = TRUE)
  utils::read.delim(file)
}

# One table from a named list of them, with the names in a first column.
stack_tables <- function(tables, name) {
  data.table::setDF(data.table::rbindlist(tables, idcol = name))
}

# "computed (published)" in each of `columns`. The paper has NA for a new
# learner.
merge_with_published <- function(computed, published, by, columns) {
  merged <- merge(computed, published, by = by, all.x = TRUE)
  cells <- lapply(stats::setNames(nm = columns), function(column) {
    values <- round(merged[paste0(column, c(".x", ".y"))], 1)
    paste0(values[[1]], " (", values[[2]], ")")
  })
  data.frame(merged[by], cells)
}

# For each group and metric: the best learners here and in the paper, whether
# they share one, and Spearman's correlation of the learners' two rankings.
compare_rankings <- function(computed, published, group) {
  merged <- merge(computed, published, by = c(group, "algorithm"))
  cases <- expand.grid(
    metric = paper_metrics, group = sort(unique(merged[[group]])),
    stringsAsFactors = FALSE
  )
  rows <- Map(function(metric, level) {
    rows <- merged[merged[[group]] == level, ]
    scores <- rows[paste0(metric, c(".x", ".y"))]
    best <- lapply(scores, function(x) rows$algorithm[x == min(x)])
    data.frame(
      here = toString(best[[1]]), paper = toString(best[[2]]),
      same = any(best[[1]] %in% best[[2]]),
      rho = stats::cor(scores[[1]], scores[[2]], method = "spearman")
    )
  }, cases$metric, cases$group)
  names(cases)[2] <- group
  data.frame(cases[2:1], do.call(rbind, rows), row.names = NULL)
}

summarise_agreement <- function(rankings) {
  by_metric <- split(rankings, factor(rankings$metric, paper_metrics))
  stack_tables(lapply(by_metric, function(rows) {
    data.frame(
      same_winner = paste(sum(rows$same), "of", nrow(rows)),
      mean_rho = mean(rows$rho), lowest = min(rows$rho), highest = max(rows$rho)
    )
  }), "metric")
}

# The networks that ship with the package, as a list by pathway, then learner.
read_shipped_networks <- function() {
  edges <- read_paper_table("networks")
  lapply(split(edges, edges$pathway), function(pathway) {
    split(pathway[c("from", "to", "weight", "reversible")], pathway$algorithm)
  })
}
