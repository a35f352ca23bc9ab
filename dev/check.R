# Builds the tarball in .build/check and runs R CMD check --as-cran on it. Fails
# on any error, warning or note that is about the package.

max_tarball_bytes <- 5e6

root <- getwd()
unlink(".build/check", recursive = TRUE)
dir.create(".build/check")
setwd(".build/check")

# The tarball must build as it does for a user, without Cargo's cache.
Sys.unsetenv("CARGO_TARGET_DIR")
Sys.setenv(
  # These checks need network access, and emit notes without it.
  "_R_CHECK_CRAN_INCOMING_REMOTE_" = "false",
  "_R_CHECK_SYSTEM_CLOCK_" = "false",
  # Accept the CFLAGS that R was built with, which the package cannot change.
  "_R_CHECK_COMPILATION_FLAGS_KNOWN_" =
    tools::Rcmd("config CFLAGS", stdout = TRUE)
)

run_r_cmd <- function(...) tools::Rcmd(c(...)) == 0
stopifnot(run_r_cmd("build", shQuote(root)))
tarball <- Sys.glob("sSID_*.tar.gz")
check_succeeded <- run_r_cmd("check", "--as-cran", "--no-manual", tarball)

findings <- tools::check_packages_in_dir_details(".")
findings <- findings[findings$Status %in% c("NOTE", "WARNING", "ERROR"), ]
print(findings)
# Ignore the warning that checkbashisms is not installed: Debian's devscripts
# provides it, but conda-forge does not.
checkbashisms_pattern <-
  "^A complete check needs the 'checkbashisms' script[.]\nSee[^\n]*"
findings <- findings[!grepl(checkbashisms_pattern, findings$Output), ]
cat("The tarball has", file.size(tarball), "bytes.\n")
stopifnot(
  check_succeeded, nrow(findings) == 0, file.size(tarball) < max_tarball_bytes
)
