# Aborts the installation unless cargo and rustc meet the minimum supported Rust
# version (MSRV) in DESCRIPTION.

requirements <- read.dcf("DESCRIPTION", "SystemRequirements")
min_rust_version <- sub(".*rustc >= ([0-9.]+).*", "\\1", requirements)

# ~/.cargo/bin is often missing from PATH when R is started from a GUI.
cargo_bin_directory <- file.path(Sys.getenv("HOME"), ".cargo", "bin")
Sys.setenv(
  PATH = paste(
    Sys.getenv("PATH"), cargo_bin_directory, sep = .Platform$path.sep
  )
)

abort_install <- function(problem) {
  stop(
    problem, "\nsSID is compiled with Rust ", min_rust_version, " or later. ",
    "Get it from https://rustup.rs (or run `rustup update`), ",
    "restart R and install sSID again.",
    call. = FALSE
  )
}

for (tool in c("cargo", "rustc")) {
  if (!nzchar(Sys.which(tool))) {
    abort_install(paste0("`", tool, "` is not on the PATH."))
  }
  version_output <- suppressWarnings(
    system2(tool, "--version", stdout = TRUE)
  )[1]
  version <- regmatches(
    version_output, regexpr("[0-9]+[.][0-9]+[.][0-9]+", version_output)
  )
  if (length(version) == 0) {
    abort_install(paste0("`", tool, " --version` failed."))
  }
  if (utils::compareVersion(version, min_rust_version) < 0) {
    abort_install(paste0("`", tool, "` is version ", version, "."))
  }
  message("Using ", version_output)
}

# R for Windows links with the GNU toolchain, but rustup defaults to MSVC.
check_rust_target <- function(target) {
  arguments <- c("--print", "target-libdir", "--target", target)
  library_directory <- suppressWarnings(
    system2("rustc", arguments, stdout = TRUE)
  )[1]
  if (!dir.exists(library_directory)) {
    stop(
      "Rust's target ", target, " is not installed.\nRun `rustup target add ",
      target, "` in a terminal, and install sSID again.",
      call. = FALSE
    )
  }
}
