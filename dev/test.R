# Runs the testthat files whose names match the argument, or all of them,
# against the installed package.

filter <- commandArgs(trailingOnly = TRUE)[1]
Sys.setenv(NOT_CRAN = "true")
results <- testthat::test_dir(
  "tests/testthat",
  filter = if (!is.na(filter) && nzchar(filter)) filter,
  package = "sSID", load_package = "installed",
  reporter = "summary", stop_on_failure = FALSE
)
tests <- as.data.frame(results)
failed <- tests$failed > 0 | tests$error | tests$warning > 0
cat(sprintf(
  "testthat result: %d passed; %d failed; %d skipped\n",
  sum(!failed & !tests$skipped), sum(failed), sum(!failed & tests$skipped)
))
quit(status = any(failed))
