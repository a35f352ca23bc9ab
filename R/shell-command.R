# The command exec/ssid, which calls compare_networks() on files.

# Returns the exit status.
run_shell_command <- function(arguments) {
  tryCatch(
    {
      rlang::check_installed("optparse", "to run the shell command.")
      run_parsed_command(parse_shell_arguments(arguments))
      0L
    },
    error = function(error) {
      message("ssid: ", conditionMessage(error))
      1L
    }
  )
}

run_parsed_command <- function(command) {
  options <- command$options
  if (isTRUE(options[["help"]])) {
    return(optparse::print_help(build_shell_parser()))
  }
  if (isTRUE(options[["version"]])) {
    return(writeLines(paste("ssid", getNamespaceVersion("sSID"))))
  }
  if (!identical(command$args[1], "compare")) {
    abort_ssid(
      "The first argument must be {.code compare}. See {.code ssid --help}.",
      "argument"
    )
  }
  files <- group_file_arguments(command$args[-1])
  paths <- c(output = options[["output"]], plot = options[["plot"]])
  check_output_paths(paths, c(names(files), options[["data"]]))
  comparison <- compare_files(files, options)
  message(paste(utils::capture.output(comparison), collapse = "\n"))
  check_all_scored(comparison)
  write_shell_outputs(comparison, paths)
}

# `files` has the reading options of each path, the reference's first.
compare_files <- function(files, options) {
  inputs <- Map(read_shell_file, names(files), files)
  names(inputs) <- c(label_files(files[1]), label_files(files[-1]))
  if (!is.null(options[["threads"]])) {
    rlang::local_options(sSID.threads = parse_shell_value(options$threads))
  }
  given <- options[intersect(names(options), list_comparison_options())]
  has_names <- !is.null(inputs[[1]]$nodes)
  arguments <- Map(function(text, name) {
    if (name == "data") {
      text
    } else if (name %in% c("regulators", "interventions", "outcomes")) {
      nodes <- parse_node_list(text)
      if (has_names) nodes else as.numeric(nodes)
    } else {
      parse_shell_value(text)
    }
  }, given, names(given))
  compare <- \(...) compare_networks(inputs[1], inputs[-1], ...)
  suppressWarnings(do.call(compare, arguments), classes = "ssid_unscored")
}

read_shell_file <- function(path, options) {
  options$name <- NULL
  read <- if ("perturbation" %in% names(options)) {
    as_effects
  } else if (any(c("score", "order") %in% names(options))) {
    as_ranking
  } else {
    read_network
  }
  with_error_context(
    "Can't read {.file {path}}.", rlang::exec(read, path, !!!options)
  )
}

# The option `name`, else the file's name without extensions, else, if two files
# would have the same label, the whole path.
label_files <- function(files) {
  apply_names <- function(labels) {
    unlist(Map(\(options, label) options[["name"]] %||% label, files, labels))
  }
  stems <- tools::file_path_sans_ext(basename(names(files)), compression = TRUE)
  labels <- apply_names(stems)
  if (anyDuplicated(labels)) apply_names(names(files)) else labels
}

check_all_scored <- function(comparison) {
  failed <- !is.na(comparison$problem)
  if (any(failed)) {
    abort_ssid(
      c(
        "Some scores are missing, so no output was written.",
        format_grouped_bullets(
          comparison$problem[failed], comparison$estimate[failed], "x"
        )
      ),
      "unscored"
    )
  }
}

check_output_paths <- function(paths, input_paths) {
  resolve_path <- function(path) {
    file.path(normalizePath(dirname(path), mustWork = FALSE), basename(path))
  }
  used_paths <- resolve_path(input_paths)
  for (option in names(paths)) {
    path <- paths[[option]]
    directory <- dirname(path)
    # Outputs are renamed into place, which would replace a device file.
    is_device <- directory %in% c("/dev", "/dev/fd")
    problem <- if (is_device || dir.exists(path) || !nzchar(path)) {
      "is not a regular file"
    } else if (!dir.exists(directory) || file.access(directory, 2) != 0) {
      "is not in a writable directory"
    } else if (resolve_path(path) %in% used_paths) {
      "is also given as another file"
    }
    if (!is.null(problem)) {
      abort_ssid("{.code --{option}} {.file {path}} {problem}.", "argument")
    }
    used_paths <- c(used_paths, resolve_path(path))
  }
}

# Both files are complete before either is renamed into place.
write_shell_outputs <- function(comparison, paths) {
  write_table <- \(path) data.table::fwrite(comparison, path, sep = "\t")
  write_plot <- function(path) {
    figure <- plot(comparison)
    height <- 3 + 0.25 * min(length(unique(comparison$estimate)), 25)
    ggplot2::ggsave(path, figure, width = 8, height = height)
  }
  writers <- list(output = write_table, plot = write_plot)[names(paths)]
  if (length(paths) > 0) {
    write_atomically(paths, function(temporary_paths) {
      Map(\(write, path) write(path), writers, temporary_paths)
    })
  }
  if (!"output" %in% names(paths)) {
    write_table("")
  }
}
