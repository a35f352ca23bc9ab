# Runs the named benchmark suites, or the default ones, and prints
# Markdown tables. `genome` and `verdicts` take gadjid several minutes, `memory`
# needs Linux and `scaling` redraws docs/scaling.png, so they run only when
# named.

library(sSID)
source("bench/measure.R")
source("bench/graphs.R")

suites <- commandArgs(trailingOnly = TRUE)
if (length(suites) == 0) {
  suites <- c(
    "targets", "shapes", "threads", "inputs", "classes", "functions",
    "effects", "learners"
  )
}
for (suite in suites) {
  set.seed(1)
  options(sSID.threads = 1)
  source(file.path("bench", paste0(suite, ".R")))
}
