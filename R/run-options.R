# The thread count and SIMD flag that Rust runs with.

thread_count_cache <- new.env(parent = emptyenv())

get_execution_options <- function() {
  threads <- getOption("sSID.threads")
  if (is.null(threads)) {
    threads <- thread_count_cache$threads %||% get_default_thread_count()
  } else {
    check_count(threads, min = 1, max = 1024, arg = "options(sSID.threads)")
  }
  c(as.integer(threads), !isFALSE(getOption("sSID.simd")))
}

# Querying the system takes as long as a small score, so the result is cached.
get_default_thread_count <- function() {
  check_variables <- Sys.getenv(
    c("_R_CHECK_PACKAGE_NAME_", "_R_CHECK_LIMIT_CORES_")
  )
  max_count <- if (any(nzchar(check_variables))) 2L else Inf
  thread_count_cache$threads <- min(rs_count_available_cores(), max_count)
}
