# Calls one learner on one data set, in this process or in a new one.

# `estimate` is a signed_graph, or NULL if there is an `error`.
new_outcome <- function(seconds, estimate = NULL, error = NA_character_,
                        warnings = character()) {
  list(
    estimate = estimate, seconds = seconds, error = error, warnings = warnings
  )
}

call_learner <- function(learner, data, seed) {
  start_time <- Sys.time()
  seconds <- NULL
  result <- collect_warnings(with_fixed_rng(seed, tryCatch(
    {
      value <- learner(data)
      seconds <- get_seconds_since(start_time)
      list(estimate = read_learner_result(value, names(data)))
    },
    error = \(error) list(error = format_condition(error))
  )))
  new_outcome(
    seconds %||% get_seconds_since(start_time), result$value$estimate,
    result$value$error %||% NA_character_, result$warnings
  )
}

get_seconds_since <- function(start_time) {
  as.double(Sys.time()) - as.double(start_time)
}

# Returns the `value` of `code` and the text of its `warnings`. This package's
# messages are dropped, as each run would repeat them.
collect_warnings <- function(code) {
  warnings <- character()
  value <- withCallingHandlers(
    suppressMessages(code, classes = "ssid_message"),
    warning = function(warning) {
      warnings <<- union(warnings, format_condition(warning))
      tryInvokeRestart("muffleWarning")
    }
  )
  list(value = value, warnings = warnings)
}

format_condition <- function(condition) {
  text <- paste(conditionMessage(condition), collapse = " ")
  text <- iconv(enc2utf8(text), "UTF-8", "UTF-8", sub = "byte")
  trimws(gsub("\\s+", " ", cli::ansi_strip(text)))
}

# A graph on all of `columns`, so that every learner is scored on the same
# pairs.
read_learner_result <- function(value, columns) {
  if (is_effects(value)) {
    return(value)
  }
  estimate <- read_estimate(value)
  if (is.null(estimate$nodes) && estimate$size != length(columns)) {
    abort_ssid(
      "The estimate has {estimate$size} unnamed node{?s}, but the data have
       {length(columns)} column{?s}.",
      "node_mismatch"
    )
  }
  unknown_nodes <- setdiff(estimate$nodes, columns)
  if (length(unknown_nodes) > 0) {
    abort_ssid(
      "The estimate has nodes that are not columns of the data:
       {format_truncated_list(unknown_nodes)}.",
      "node_mismatch"
    )
  }
  estimate$nodes <- union(estimate$nodes, columns)
  estimate$size <- length(columns)
  estimate$lists_nodes <- TRUE
  estimate
}

# Starting R and loading packages do not count towards `timeout`.
call_learner_in_subprocess <- function(learner, data, seed, dependencies,
                                       timeout) {
  # processx draws its process identifiers from R's generator.
  withr::local_preserve_seed()
  session <- callr::r_session$new(wait_timeout = 120000)
  on.exit(session$kill_tree(), add = TRUE)
  on.exit(session$close(grace = 0), add = TRUE)
  session$run(
    \(packages) invisible(lapply(packages, requireNamespace, quietly = TRUE)),
    list(c("sSID", dependencies$namespaces))
  )
  start_time <- Sys.time()
  session$call(
    call_with_dependencies, list(learner, data, seed, dependencies),
    package = TRUE
  )
  timeout_ms <- min(ceiling(1000 * timeout), .Machine$integer.max)
  is_ready <- session$poll_process(timeout_ms) == "ready"
  reply <- if (is_ready) session$read()
  reply$result %||% new_outcome(
    get_seconds_since(start_time),
    error = if (!is_ready) {
      paste0("The learner exceeded the timeout of ", timeout, " seconds.")
    } else {
      paste("The learner's process failed:", format_condition(reply$error))
    }
  )
}

call_with_dependencies <- function(learner, data, seed, dependencies) {
  local_dependencies(dependencies)
  call_learner(learner, data, seed)
}
