# Runs the R examples in README.md, and fails if their output differs from the
# README's. With the argument `write`, regenerates the output and the figure.

current_lines <- readLines("README.md")
rmd_lines <- sub(
  "^```r$", "```{r}", current_lines[!startsWith(current_lines, "#>")]
)

# Progress bars depend on the speed of the machine.
options(cli.progress_show_after = Inf)
knitr::opts_chunk$set(
  collapse = TRUE, comment = "#>", error = FALSE, fig.show = "hide",
  fig.path = tempfile()
)
knitted <- knitr::knit(text = rmd_lines, quiet = TRUE, envir = new.env())
knitted <- gsub("\n\n``` ?r\n", "\n```r\n", knitted)
expected_lines <- strsplit(knitted, "\n")[[1]]

if (identical(commandArgs(trailingOnly = TRUE), "write")) {
  writeLines(expected_lines, "README.md")
  ggplot2::ggsave("man/figures/overlay.png", width = 7.5, height = 5, dpi = 110)
} else if (!identical(current_lines, expected_lines)) {
  writeLines(paste("README.md has:", setdiff(current_lines, expected_lines)))
  writeLines(paste("R gives:      ", setdiff(expected_lines, current_lines)))
  stop("The README is out of date: run `make document`.", call. = FALSE)
}
