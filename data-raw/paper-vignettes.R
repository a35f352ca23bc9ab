# Runs the sources of the paper's vignettes, vignettes/paper-*.Rmd.orig, and
# writes them with their results and figures to DIRECTORY. Outside vignettes/,
# which R CMD build renders, it also makes the HTML pages.
#
# A chunk with `learns = TRUE` needs the learners. It runs only if SSID_RELEARN
# is set, and otherwise shows the output of its last run, from paper-learned/.
#
# Usage: Rscript data-raw/paper-vignettes.R DIRECTORY [pathways simulations
# stage]

arguments <- commandArgs(trailingOnly = TRUE)
output_directory <- arguments[1]
parts <- arguments[-1]
if (length(parts) == 0) parts <- c("pathways", "simulations", "stage")
vignettes <- paste0("paper-", parts)
sources <- normalizePath(
  file.path("vignettes", paste0(vignettes, ".Rmd.orig")),
  mustWork = TRUE
)

# The sources run in DIRECTORY, from where a relative path would not be found.
data <- Sys.getenv("SSID_PAPER_DATA")
if (nzchar(data)) {
  Sys.setenv(SSID_PAPER_DATA = normalizePath(data, mustWork = TRUE))
}

relearn <- nzchar(Sys.getenv("SSID_RELEARN"))
stored_directory <- normalizePath("data-raw/paper-learned")

store_learned_chunks <- function(part) {
  knitr::render_markdown()
  default_hook <- knitr::knit_hooks$get("chunk")
  knitr::opts_hooks$set(learns = function(options) {
    utils::modifyList(options, list(eval = relearn, echo = FALSE))
  })
  knitr::knit_hooks$set(chunk = function(output, options) {
    output <- default_hook(output, options)
    if (!isTRUE(options$learns)) {
      return(output)
    }
    file <- file.path(stored_directory, paste0(part, "-", options$label, ".md"))
    if (relearn) writeLines(trimws(output, whitespace = "\n"), file)
    paste(c("``` r", options$code, "```", "", readLines(file)), collapse = "\n")
  })
}

options(knitr.kable.NA = "", width = 80, cli.progress_show_after = Inf)
dir.create(output_directory, showWarnings = FALSE, recursive = TRUE)
if (output_directory != "vignettes") {
  # The stored output refers to stored figures.
  file.copy("vignettes/figures", output_directory, recursive = TRUE)
}
for (i in seq_along(vignettes)) {
  store_learned_chunks(parts[i])
  knitr::opts_chunk$set(
    collapse = TRUE, comment = "#>", error = FALSE, dpi = 96, fig.width = 7,
    fig.path = paste0("figures/", vignettes[i], "-"), fig.cap = ""
  )
  page <- paste0(vignettes[i], ".Rmd")
  withr::with_dir(output_directory, {
    knitr::knit(sources[i], page, envir = new.env(parent = globalenv()))
    if (output_directory != "vignettes") rmarkdown::render(page, quiet = TRUE)
  })
}
