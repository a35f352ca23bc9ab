# Saved results, in files named by a hash of everything that they depend on.

# Returns an absolute path, as workers may have another working directory.
prepare_output_directory <- function(output_directory) {
  if (is.null(output_directory)) {
    return(NULL)
  }
  if (!rlang::is_string(output_directory) || !nzchar(output_directory)) {
    abort_ssid("{.arg output_directory} must be one path.", "argument")
  }
  dir.create(output_directory, showWarnings = FALSE, recursive = TRUE)
  if (!dir.exists(output_directory) || file.access(output_directory, 2) != 0) {
    abort_ssid(
      "{.arg output_directory} must be a writable directory, which
       {.file {output_directory}} is not.",
      "argument"
    )
  }
  normalizePath(output_directory)
}

load_or_run_learner <- function(name, dataset, seed, job) {
  directory <- job$output_directory
  key <- list(job$fingerprints[[name]], dataset, seed)
  failure_key <- list(key, as.double(job$timeout))
  outcome <- load_result(directory, "estimates", key) %||%
    load_result(directory, "failures", failure_key)
  if (!is.null(outcome)) {
    return(outcome)
  }
  learner <- job$learners[[name]]
  outcome <- if (is.finite(job$timeout)) {
    call_learner_in_subprocess(
      learner, dataset$data, seed, job$dependencies, job$timeout
    )
  } else {
    call_learner(learner, dataset$data, seed)
  }
  if (is.na(outcome$error)) {
    save_result(outcome, directory, "estimates", key)
  } else {
    save_result(outcome, directory, "failures", failure_key)
  }
}

load_or_compute <- function(directory, kind, key, code) {
  load_result(directory, kind, key) %||% save_result(code, directory, kind, key)
}

get_result_path <- function(directory, kind, key) {
  file.path(directory, kind, paste0(hash_value(key), ".rds"))
}

# NULL if the file is missing or unreadable, as after a power failure.
load_result <- function(directory, kind, key) {
  if (!is.null(directory)) {
    path <- get_result_path(directory, kind, key)
    tryCatch(suppressWarnings(readRDS(path)), error = \(error) NULL)
  }
}

save_result <- function(result, directory, kind, key) {
  force(result)
  if (!is.null(directory)) {
    path <- get_result_path(directory, kind, key)
    dir.create(dirname(path), showWarnings = FALSE, recursive = TRUE)
    write_atomically(path, \(temporary_path) saveRDS(result, temporary_path))
  }
  result
}

# Calls `write` with a temporary path for each of `paths`, then renames them. A
# rename within one directory is atomic, so no reader sees a partial file.
write_atomically <- function(paths, write) {
  temporary_paths <- tempfile(
    ".partial-", dirname(paths), paste0("-", basename(paths))
  )
  on.exit(unlink(temporary_paths))
  write(temporary_paths)
  is_renamed <- file.rename(temporary_paths, paths)
  if (!all(is_renamed)) {
    abort_ssid("Can't write {.file {paths[!is_renamed]}}.", "file")
  }
}
