# Writes src/Makevars (or Makevars.win) from its template.

source("tools/msrv.R")

# Cargo's output is deleted after linking, because R CMD check reports symbols
# in it that the package never calls. A developer who sets CARGO_TARGET_DIR
# keeps it for incremental builds.
target_directory <- Sys.getenv("CARGO_TARGET_DIR")
keep_target <- nzchar(target_directory)

# The tarball excludes dev/, so wrappers are regenerated only in a checkout.
wrappers_command <- if (file.exists("dev/wrappers.R")) {
  '"$(R_HOME)/bin/Rscript" ../dev/wrappers.R $(SHLIB)'
} else {
  ""
}

substitutions <- c(
  "@TARGET_DIR@" = if (keep_target) target_directory else "rust/target",
  "@CLEAN_TARGET@" = if (keep_target) "" else "rust/target",
  "@WRAPPERS@" = wrappers_command
)

is_windows <- .Platform$OS.type == "windows"
makevars <- if (is_windows) "src/Makevars.win" else "src/Makevars"
lines <- readLines(paste0(makevars, ".in"))
if (is_windows) {
  target <- grep("^TARGET = ", lines, value = TRUE)
  check_rust_target(sub("TARGET = ", "", target))
}
for (placeholder in names(substitutions)) {
  lines <- gsub(placeholder, substitutions[[placeholder]], lines, fixed = TRUE)
}
# Binary mode, because make requires LF line endings on Windows too.
output <- file(makevars, "wb")
writeLines(lines, output)
close(output)
