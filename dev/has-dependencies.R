# Usage: Rscript has-dependencies.R DESCRIPTION PACKAGES
# Exits with status 0 if R is 4.2 or later, and the Imports and PACKAGES ("all",
# or a comma-separated list) are installed.

arguments <- commandArgs(trailingOnly = TRUE)
read_package_names <- function(field) {
  entries <- strsplit(read.dcf(arguments[1], field), ",")[[1]]
  trimws(sub("[(].*", "", entries))
}

required_packages <- strsplit(arguments[2], ",")[[1]]
requires_all <- identical(required_packages, "all")
if (requires_all) {
  required_packages <- c(
    read_package_names("Suggests"),
    read_package_names("Config/Needs/development")
  )
}
is_installed <- vapply(
  c(read_package_names("Imports"), required_packages),
  function(package) nzchar(system.file(package = package)),
  NA
)
program_paths <- if (requires_all) Sys.which(c("actionlint", "pandoc", "qpdf"))
is_satisfied <- getRversion() >= "4.2" && all(is_installed) &&
  all(nzchar(program_paths))
quit(status = !is_satisfied)
