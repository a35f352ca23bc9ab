# Parses the arguments of exec/ssid into those of the package's functions.

shell_option_help <- c(
  output = "The TSV file to write. The default is standard output.",
  plot = "A figure to write, such as scores.pdf or scores.png.",
  threads = "The maximum number of threads.",
  lambda = "The weight of sign against structure, such as 0.5 or 0,0.5,1.",
  data = "A file of samples by genes, to fit missing signs to.",
  metrics = "The scores to compute, such as sSID,SHD,F1.",
  rank_by = "The metric that the verdict is about.",
  regulators = "The genes that the learners were told are regulators.",
  keep_degrees = "Whether relabellings keep the degrees: true or false.",
  n = "The number of relabellings. 0 omits the verdict.",
  seed = "A whole number that determines the relabellings.",
  k = "The number of top edges to take from each ranking.",
  cpdag = "Whether SHD compares equivalence classes: true or false.",
  sign_pairs = "The pairs whose signs are charged: sid_correct or all.",
  paths = "The paths that give effects: all or shortest.",
  max_length = "The longest path that gives an effect.",
  interventions = "The genes whose effects are scored.",
  outcomes = "The genes on which effects are scored.",
  nodes = "How to treat different node sets: same, union or common.",
  normalize = "Whether to divide by the number of pairs: true or false."
)

shell_description <- "
Scores each ESTIMATE against REFERENCE, as compare_networks() does in R. The
verdict and all messages go to standard error. If an input is invalid or a score
is missing, the exit status is 1 and no file is written."

shell_epilogue <- "
Separate several values with commas. A list of genes may also be @FILE, with one
gene on each line.

Reading options follow the file that they apply to, as +OPTION=VALUE, or +OPTION
for true. They are the arguments of read_network() and as_signed_graph() in R:

  ssid compare reference.tsv lingam.csv +transpose pc.csv +coding=causal-learn

  +name=LABEL                names the file in the output
  +signs=up:1,down:-1        gives values with names
  +score=p +order=smallest   reads a ranking, with as_ranking()
  +perturbation=knockout +threshold=1
                             reads a screen, with as_effects()
"

list_comparison_options <- function() {
  setdiff(names(formals(compare_networks)), c("true", "estimates", "..."))
}

build_shell_parser <- function() {
  names <- c("output", "plot", "threads", list_comparison_options())
  options <- lapply(names, function(name) {
    optparse::make_option(
      paste0("--", chartr("_", "-", name)),
      type = "character", dest = name, help = shell_option_help[[name]]
    )
  })
  flags <- list(
    optparse::make_option(
      "--version",
      action = "store_true", help = "Print the version."
    )
  )
  optparse::OptionParser(
    "ssid compare REFERENCE ESTIMATE... [options]", c(options, flags),
    description = shell_description, epilogue = shell_epilogue
  )
}

parse_shell_arguments <- function(arguments) {
  optparse::parse_args(
    build_shell_parser(), arguments,
    print_help_and_exit = FALSE, positional_arguments = TRUE
  )
}

# A list, named by path, of the `+option=value` arguments that follow each path.
group_file_arguments <- function(arguments) {
  is_path <- !startsWith(arguments, "+")
  if (sum(is_path) < 2 || !is_path[1]) {
    abort_ssid(
      "Give a reference file, then at least one estimate file, each followed by
       its own +options. See {.code ssid --help}.",
      "argument"
    )
  }
  groups <- split(arguments, cumsum(is_path))
  files <- lapply(groups, \(group) parse_reading_options(group[-1]))
  stats::setNames(files, arguments[is_path])
}

parse_reading_options <- function(arguments) {
  names <- chartr("-", "_", sub("^[+]([^=]*).*", "\\1", arguments))
  texts <- ifelse(grepl("=", arguments), sub("^[^=]*=", "", arguments), "true")
  values <- Map(function(name, text) {
    if (name %in% c("nodes", "perturbed", "measured")) {
      parse_node_list(text)
    } else if (name %in% c("name", "sep")) {
      text
    } else {
      parse_shell_value(text, has_names = name %in% named_shell_options)
    }
  }, names, texts)
  stats::setNames(values, names)
}

# The options whose values may be `name:value`. Elsewhere a colon is text.
named_shell_options <- c("signs", "symbols", "perturbation")

split_on_commas <- function(text) {
  strsplit(text, ",", fixed = TRUE)[[1]]
}

# Logical if every value is true or false, numeric if every one is a number or
# NA, and character otherwise. The text is never evaluated as R code.
parse_shell_value <- function(text, has_names = FALSE) {
  items <- split_on_commas(text)
  has_names <- has_names && all(grepl(":", items, fixed = TRUE))
  values <- if (has_names) sub(".*:", "", items) else items
  numbers <- suppressWarnings(as.numeric(values))
  if (all(tolower(values) %in% c("true", "false"))) {
    values <- tolower(values) == "true"
  } else if (all(!is.na(numbers) | values == "NA")) {
    values <- numbers
  }
  stats::setNames(values, if (has_names) sub(":[^:]*$", "", items))
}

parse_node_list <- function(text) {
  if (!startsWith(text, "@")) {
    return(split_on_commas(text))
  }
  path <- substring(text, 2)
  if (!utils::file_test("-f", path)) {
    abort_ssid("The list of genes {.file {path}} does not exist.", "file")
  }
  setdiff(trimws(readLines(path, warn = FALSE, encoding = "UTF-8")), "")
}
