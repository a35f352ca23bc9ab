# Screens that come as GMT files: each experiment's risen or fallen genes.

is_gmt_path <- function(x) {
  is.character(x) && is.null(dim(x)) && length(x) > 0 &&
    all(grepl("[.]gmt([.]gz)?$", x, ignore.case = TRUE))
}

read_gmt_screen <- function(paths, options) {
  lines <- lapply(paths, \(path) get_lines(read_text_file(path)))
  files <- lapply(lines, split_screen_sets)
  get_field <- \(field) unlist(lapply(files, `[[`, field), use.names = FALSE)
  set_names <- unique(get_field("names"))
  sets <- parse_set_names(set_names)
  from <- encode_genes(sets$gene)
  to <- encode_genes(get_field("member"))
  is_knockout <- rep_len(
    parse_perturbations(options$perturbation, from$genes, from$index),
    length(set_names)
  )
  check_set_perturbations(set_names, sets$is_knockout, is_knockout)
  set_index <- match(get_field("name"), set_names)
  # A listed gene responded, so its change passes any threshold.
  change <- ifelse(sets$is_upregulated, Inf, if (options$ratio) 0 else -Inf)
  batch <- new_batch(
    change[set_index], from$index[set_index], to$index, is_knockout[set_index]
  )
  list(
    perturbed = from$genes, measured = to$genes, batches = list(batch),
    is_filtered = TRUE, may_be_ratios = FALSE, provenance = list(source = "GMT")
  )
}

# ChEA3's files omit the description, so their second field is already a gene.
split_screen_sets <- function(lines) {
  sets <- split_gene_sets(lines)
  second_fields <- sub("^[^\t]*\t([^\t]*).*", "\\1", lines[nzchar(lines)])
  genes <- setdiff(sets$member, parse_set_names(sets$names)$gene)
  if (mean(second_fields %in% genes) > 0.5) {
    sets <- split_gene_sets(sub("\t", "\t\t", lines, fixed = TRUE))
  }
  sets
}

# A name such as TP53_KO_GSE1_UP begins with the perturbed `gene` and ends with
# the direction of the change. `is_knockout` is NA unless a word between says.
parse_set_names <- function(set_names) {
  suffix <- "([ _.-](up|down|dn)| ?[(][+-][)])$"
  stems <- sub(suffix, "", set_names, ignore.case = TRUE)
  is_invalid <- stems == set_names | !grepl("^[^ _]", stems)
  if (any(is_invalid)) {
    abort_ssid(
      c(
        "These gene sets do not name a perturbed gene and a direction:
         {format_truncated_list(set_names[is_invalid])}.",
        i = "Begin each name with the gene, and end it with {.val _up} or
             {.val _down}."
      ),
      "file"
    )
  }
  words <- strsplit(stems, "[ _]+")
  find_perturbation <- function(words) {
    known <- setdiff(knockout_words[normalize_headers(words[-1])], NA)
    if (length(known) == 1) known else NA
  }
  list(
    gene = vapply(words, `[`, "", 1),
    is_upregulated = grepl("(up|[+][)])$", set_names, ignore.case = TRUE),
    is_knockout = vapply(words, find_perturbation, NA)
  )
}

# One library can mix knock-outs and overexpression, which have opposite signs.
check_set_perturbations <- function(set_names, named, given) {
  conflicts <- which(named != given)
  if (length(conflicts) > 0) {
    abort_ssid(
      c(
        "{.arg perturbation} contradicts the names of these gene sets:
         {format_truncated_list(set_names[conflicts])}.",
        i = "Give {.arg perturbation} one value for each gene set, in the order
             of the lines."
      ),
      "argument"
    )
  }
}
