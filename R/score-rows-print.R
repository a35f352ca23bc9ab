# The rows of a comparison or a curve, as the console shows them.

# The columns that the printed notes report.
note_columns <- c(
  "problem", "completion_count", "undirected_count", "cut_count", "pair_count",
  "reference_pair_count"
)

# The further columns that a table with a verdict leaves out.
detail_columns <- c(
  "FN", "P", "signs_judged", "beats_chance", "chance_lower", "chance_upper",
  "chance_at_0", "chance_at_1", "empty", "draws", "testable", "groups"
)

# The verdict comes before the raw scores.
format_score_cells <- function(x, digits) {
  cells <- as.data.frame(x)
  metrics <- intersect(list_metrics(), names(x))
  format_scores <- \(scores) format(scores, digits = digits, scientific = FALSE)
  cells[metrics] <- lapply(cells[metrics], format_scores)
  shown <- setdiff(
    names(x), c(get_sign_terms(), get_bound_names(metrics), note_columns)
  )
  if (!has_verdict(x)) {
    is_share <- names(cells) == "signs_judged"
    cells[is_share] <- lapply(cells[is_share], round, 2)
    return(cells[shown])
  }
  verdict <- intersect(c("skill", "z_score", "p_value", "chance"), names(x))
  formats <- list(
    skill = format_skill, z_score = format_z_score, p_value = format_p_value,
    chance = format_scores
  )
  cells[verdict] <- Map(
    \(format, column) format(column), formats[verdict], cells[verdict]
  )
  implied <- if ("FP" %in% shown) "edges"
  shown <- setdiff(shown, c(detail_columns, verdict, implied))
  cells[append(shown, verdict, min(match(metrics, shown)) - 1)]
}

print_rows <- function(cells, digits, ...) {
  defaults <- list(digits = digits, row.names = FALSE)
  do.call(print, c(list(cells), utils::modifyList(defaults, list(...))))
}

# Paragraphs about the rows of `x`, which are called `names`.
describe_rows <- function(x, names) {
  c(
    list(
      describe_completions(x, names),
      describe_bounds(x, names),
      if ("estimate" %in% names(x)) describe_top_edges(x[["k"]], names),
      describe_unjudged_signs(x, names)
    ),
    describe_problems(as.character(x[["problem"]]), names)
  )
}

describe_completions <- function(x, names) {
  list_counts <- function(heading, counts) {
    rows <- which(counts > 0)
    if (length(rows) > 0) {
      items <- paste0(names[rows], " (", format_count(counts[rows]), ")")
      paste0(heading, ": ", format_truncated_list(unique(items), 8), ".")
    }
  }
  c(
    list_counts(
      "Undirected edges, averaged over their orientations",
      x[["undirected_count"]]
    ),
    list_counts("Edges cut to break cycles", x[["cut_count"]])
  )
}

# Version 0.2.0 stored one bound as the score.
describe_bounds <- function(x, names) {
  metric <- attr(x, "rank_by") %||%
    select_default_metric(find_metric_columns(x))
  lower <- x[[paste0(metric, "_lower")]] %||% x[[metric]]
  upper <- x[[paste0(metric, "_upper")]] %||% x[[metric]]
  rows <- which(!is_less_or_close(upper, lower))
  if (length(rows) > 0) {
    items <- sprintf(
      "%s (%s to %s)", names[rows], format_score(lower[rows]),
      format_score(upper[rows])
    )
    paste0(
      "Bounds of ", metric, " in an equivalence class: ",
      format_truncated_list(unique(items), 8), "."
    )
  }
}

describe_top_edges <- function(k, names) {
  rows <- which(!is.na(k))
  if (length(rows) > 0) {
    paste0(
      "Rankings were cut at their top k = ",
      format_truncated_list(unique(k[rows])),
      " edges: ", format_truncated_list(unique(names[rows])), "."
    )
  }
}

# sSID judges signs only where SID is right, which may be almost nowhere.
describe_unjudged_signs <- function(x, names) {
  rows <- which(x[["signs_judged"]] < 0.2)
  if (length(rows) > 0) {
    paste0(
      "SID leaves under a fifth of the true signs to judge for ",
      format_truncated_list(unique(names[rows])),
      ", so sSID says little about signs there.",
      " score_effects() judges them all."
    )
  }
}

describe_problems <- function(problems, names, max_count = 3) {
  is_failed <- !is.na(problems)
  distinct <- unique(problems[is_failed])
  c(
    lapply(utils::head(distinct, max_count), function(problem) {
      owners <- unique(names[problems %in% problem])
      paste0(
        "Not scored in full: ", format_truncated_list(owners), ". ", problem
      )
    }),
    list(if (length(distinct) > max_count) {
      paste(
        "$problem has the reasons for",
        format_truncated_list(unique(names[is_failed]))
      )
    })
  )
}
