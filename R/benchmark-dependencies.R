# Finds what a user's function refers to, in order to identify its saved results
# and to run it in another process.

# Returns, for a function or a list of functions,
#   hash        of the code, the values that it uses and its packages' versions
#   globals     the variables that serialising a closure leaves behind
#   attached    the attached packages that it uses without `::`
#   namespaces  all the packages that it uses
inspect_dependencies <- function(x) {
  state <- rlang::env(
    visited = list(), globals = list(), attached = NULL, namespaces = NULL
  )
  description <- describe_value(x, state)
  namespaces <- Filter(\(x) nzchar(system.file(package = x)), state$namespaces)
  versions <- vapply(namespaces, \(x) format(utils::packageVersion(x)), "")
  list(
    hash = hash_value(list(description, versions)), globals = state$globals,
    attached = state$attached, namespaces = namespaces
  )
}

# `x` without addresses, byte code or source references, which vary by session.
describe_value <- function(x, state) {
  if (is.function(x) || is.environment(x)) {
    index <- Position(\(other) rlang::is_reference(other, x), state$visited)
    if (!is.na(index)) {
      return(list(visited = index))
    }
    state$visited <- c(state$visited, list(x))
  }
  if (is.function(x)) {
    describe_function(x, state)
  } else if (is.environment(x) && identical(x, topenv(x))) {
    environmentName(x)
  } else if (is.environment(x)) {
    describe_value(as.list.environment(x, TRUE, sorted = TRUE), state)
  } else if (is.list(x)) {
    lapply(c(as.list(unclass(x)), attributes(x)), describe_value, state)
  } else if (is.language(x)) {
    deparse_exactly(x)
  } else {
    x
  }
}

deparse_exactly <- function(x) {
  deparse(x, control = c("keepInteger", "keepNA", "niceNames", "digits17"))
}

describe_function <- function(fn, state) {
  env <- environment(fn) %||% .BaseNamespaceEnv
  package <- if (isNamespace(topenv(env))) environmentName(topenv(env))
  state$namespaces <- union(state$namespaces, package)
  if (isNamespace(env)) {
    return(deparse_exactly(fn))
  }
  symbols <- unlist(lapply(c(formals(fn), body(fn)), all.names))
  qualifiers <- symbols[which(symbols %in% c("::", ":::")) + 1]
  state$namespaces <- union(state$namespaces, unname(qualifiers))
  # It warns about a `...` that belongs to an enclosing function.
  variables <- suppressWarnings(globals::findGlobals(fn))
  values <- lapply(variables, look_up_variable, env, state)
  list(deparse_exactly(fn), lapply(values, describe_value, state))
}

# The value of `name` as seen from `env`, or NULL if it belongs to a package.
look_up_variable <- function(name, env, state) {
  is_global <- FALSE
  while (!identical(env, emptyenv())) {
    is_global <- is_global || identical(env, globalenv())
    if (exists(sub("^[.][.][0-9]+$", "...", name), env, inherits = FALSE)) {
      break
    }
    env <- parent.env(env)
  }
  label <- environmentName(env)
  if (startsWith(label, "package:")) {
    package <- sub("package:", "", label, fixed = TRUE)
    state$attached <- union(state$attached, package)
    state$namespaces <- union(state$namespaces, package)
  }
  if (isNamespace(env) || grepl("^(package:|imports:|base$|R_Empty)", label)) {
    return(NULL)
  }
  # An enclosing function's argument may be missing.
  value <- tryCatch(eval(call("list", as.name(name)), env), error = \(e) NULL)
  if (is_global) {
    state$globals[name] <- value
  }
  value
}

# Puts `dependencies` on the search path. The variables are removed when the
# caller returns.
local_dependencies <- function(dependencies, frame = parent.frame()) {
  for (package in setdiff(dependencies$attached, .packages())) {
    suppressPackageStartupMessages(library(package, character.only = TRUE))
  }
  if (length(dependencies$globals) > 0) {
    withr::local_environment(
      list2env(dependencies$globals),
      name = "sSID:globals", .local_envir = frame
    )
  }
}

# Serialisation version 2 expands compact vectors, so equal keys hash equally.
hash_value <- function(value) {
  rlang::hash(serialize(value, NULL, version = 2))
}
