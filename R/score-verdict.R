# The winners of a comparison, and the text of its verdict.

verdict_columns <- c("chance", "skill", "p_value", "beats_chance")

# False after `n = 0`, and once the user has dropped the columns.
has_verdict <- function(x) {
  isTRUE(attr(x, "rank_by") %in% names(x)) &&
    all(verdict_columns %in% names(x)) && is.numeric(x$skill)
}

# A factor with a level for each reference and lambda.
get_comparison_groups <- function(x) {
  as_appearance_factor(paste(match(x$reference, x$reference), x$lambda))
}

# Whether each row has the highest skill in its group that beats chance.
is_winner <- function(x, group = get_comparison_groups(x)) {
  is_lowest(ifelse(x$beats_chance, 1 - x$skill, NA), group)
}

# Whether each row has the best raw score in its group.
is_best <- function(x, metric) {
  is_lowest(compute_loss(x[[metric]], metric), get_comparison_groups(x))
}

# The rows that get a star: without a verdict, each metric has its own.
is_starred <- function(x, metric) {
  if (has_verdict(x)) is_winner(x) else is_best(x, metric)
}

is_lowest <- function(values, group) {
  lowest <- stats::ave(
    as.double(values), group,
    FUN = \(values) min(values, Inf, na.rm = TRUE)
  )
  is_less_or_close(values, lowest) %in% TRUE
}

# The verdict on `rows`, which are called `names`, as sentences.
describe_verdict <- function(rows, names, noun = "network",
                             winner_rows = which(is_winner(rows, 1))) {
  metric <- attr(rows, "rank_by")
  tested_count <- sum(!is.na(rows$beats_chance))
  if (tested_count == 0) {
    return(paste0("No ", noun, " has a value of ", metric, "."))
  }
  significant_count <- sum(rows$beats_chance, na.rm = TRUE)
  empty <- stats::na.omit(rows[["empty"]])
  c(
    if (significant_count == 0) describe_no_winner(rows, names, metric, noun),
    if (length(winner_rows) > 0) {
      describe_winner(rows[winner_rows, ], names[winner_rows], metric)
    },
    if (length(winner_rows) > 0) describe_precision(rows, names, winner_rows),
    if (significant_count > 0) {
      cli::pluralize(
        "{significant_count} of {tested_count} ",
        "{noun}{cli::qty(tested_count)}{?s} ",
        "{cli::qty(significant_count)}beat{?s/} chance."
      )
    },
    if (length(empty) > 0) {
      paste0(
        "The empty network's ", metric, " is ",
        paste(unique(format_score(range(empty))), collapse = " to "), "."
      )
    },
    describe_null(rows)
  )
}

group_descriptions <- c(
  degrees = "Chance swaps only genes of equal degrees in the reference.",
  regulators = "Chance swaps regulators with regulators, and other genes with
                other genes.",
  none = "Chance swaps genes freely."
)

# The groups of the relabellings, and the scored pairs if they are not all.
describe_null <- function(rows) {
  pair_count <- rows[["pair_count"]][1]
  c(
    unname(group_descriptions[as.character(rows[["groups"]][1])]),
    if (isTRUE(pair_count != rows[["reference_pair_count"]][1])) {
      paste0(
        "Scores are on ", format_count(pair_count), " pairs of genes; the ",
        "reference has ", format_count(rows$reference_pair_count[1]), "."
      )
    }
  )
}

# A high skill for SID allows many false edges.
describe_precision <- function(rows, names, winner_rows) {
  if (!all(c("TP", "FP", "FN") %in% names(rows))) {
    return(NULL)
  }
  counts <- list(tp = rows$TP, fp = rows$FP, fn = rows$FN)
  f1 <- evaluate_metric(counts, "F1")
  best <- which(is_lowest(1 - f1, 1))
  paste0(
    "Its precision is ",
    format_skill(evaluate_metric(counts, "precision")[winner_rows[1]]),
    if (!any(best %in% winner_rows)) {
      paste0(
        "; the best F1 is ", format_skill(f1[best[1]]), ", for ",
        format_truncated_list(names[best])
      )
    },
    "."
  )
}

describe_winner <- function(winners, names, metric) {
  paste0(
    if (winners$beats_chance[1]) "Best: " else "Best, but not significantly: ",
    format_truncated_list(names), ", with a skill of ",
    format_skill(winners$skill[1]),
    " (", metric, " ", format_score(winners[[metric]][1]), " against ",
    format_score(winners$chance[1]), " by chance, ",
    if (!is.null(winners[["z_score"]])) {
      paste0("z = ", format_z_score(winners$z_score[1]), ", ")
    },
    "p = ", format_p_value(winners$p_value[1]), ")."
  )
}

describe_no_winner <- function(rows, names, metric, noun) {
  none <- paste("No", noun, "beats chance.")
  if (isFALSE(rows[["testable"]][1])) {
    best <- is_lowest(compute_loss(rows[[metric]], metric), 1)
    extreme <- if (metric_table[[metric]]$perfect == 0) "lowest" else "highest"
    return(c(
      none,
      "This reference has too few distinct relabellings for even the truth to
       beat chance.",
      paste0(
        "The ", extreme, " ", metric, " is ",
        format_score(rows[[metric]][best][1]),
        ", for ", format_truncated_list(names[best]), "."
      )
    ))
  }
  is_at_minimum <- is_less_or_close(rows$p_value, 1 / (rows[["draws"]] + 1))
  c(
    none,
    if (any(is_at_minimum, na.rm = TRUE)) {
      paste(
        "But", format_truncated_list(names[which(is_at_minimum)]),
        "did better than every draw: increase `n` for a smaller p-value."
      )
    }
  )
}

# Two significant digits, because the best skills on real screens are near 0.01.
format_skill <- function(skill) {
  vapply(signif(skill, 2), format, "", nsmall = 2, scientific = FALSE)
}

format_z_score <- function(z_score) {
  trimws(format(round(z_score, 1), nsmall = 1))
}

format_p_value <- function(p_value) {
  format(signif(p_value, 2), scientific = FALSE, trim = TRUE)
}

# Each of `paragraphs` is a vector of sentences.
write_wrapped <- function(...) {
  paragraphs <- Filter(length, list(...))
  writeLines(strwrap(
    vapply(paragraphs, paste, "", collapse = " "), getOption("width", 80)
  ))
}
