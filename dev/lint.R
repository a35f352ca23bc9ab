# Lints all R code in the checkout, and fails on any finding.

# Attach the helpers that other scripts call, so that object_usage_linter() does
# not report them as undefined.
helper_files <- c(
  "bench/measure.R", "bench/graphs.R", Sys.glob("inst/paper/*.R"),
  Sys.glob("tests/testthat/helper-*.R")
)
helper_env <- attach(NULL, name = "helpers")
for (file in helper_files) sys.source(file, helper_env)

lints <- c(
  lintr::lint_package(),
  unlist(lapply(c("bench", "dev", "tools"), lintr::lint_dir), recursive = FALSE)
)
invisible(lapply(lints, print))
cat("lintr:", length(lints), "findings\n")
quit(status = length(lints) > 0)
