# Downloads for paper_inputs(). A file is validated, then atomically renamed
# into the cache.

read_cached_table <- function(source, refresh) {
  cache_directory <- tools::R_user_dir("sSID", "cache")
  path <- file.path(cache_directory, source$file)
  if (file.exists(path) && !refresh) {
    return(read_input_table(path, source$tidy))
  }
  dir.create(cache_directory, recursive = TRUE, showWarnings = FALSE)
  partial_path <- tempfile("partial-", cache_directory)
  on.exit(unlink(partial_path))
  download_with_retries(source$url, partial_path)
  # Parse before caching: OmniPath reports an invalid query with HTTP 200.
  table <- read_input_table(partial_path, source$tidy, origin = source$url)
  file.rename(partial_path, path)
  table
}

# The delay before each attempt, including the first.
retry_delay_seconds <- c(0, 1, 3)

download_with_retries <- function(url, path) {
  inform_ssid("Downloading {.url {url}}", "download")
  # R's default timeout of 60 seconds applies to the entire transfer.
  old_options <- options(timeout = max(600, getOption("timeout")))
  on.exit(options(old_options))
  for (delay in retry_delay_seconds) {
    Sys.sleep(delay)
    error_text <- capture_condition_messages(
      utils::download.file(url, path, "libcurl", quiet = TRUE, mode = "wb")
    )
    # Do not retry on HTTP status 400 to 404.
    if (is.null(error_text) || grepl("'40[0-4] ", error_text)) {
      break
    }
  }
  if (!is.null(error_text)) {
    abort_ssid(
      c(
        "Could not download {.url {url}}.",
        x = "{error_text}",
        i = "Try again, or pass a directory of local files as {.arg dir}."
      ),
      "download"
    )
  }
}

# Evaluates `code` and returns its warning and error messages as one string, or
# NULL. Warnings do not unwind the stack, so download.file() can clean up.
capture_condition_messages <- function(code) {
  messages <- NULL
  record_message <- function(condition) {
    messages <<- c(messages, conditionMessage(condition))
    tryInvokeRestart("muffleWarning")
  }
  tryCatch(
    withCallingHandlers(code, warning = record_message), error = record_message
  )
  if (!is.null(messages)) paste(unique(messages), collapse = " ")
}
