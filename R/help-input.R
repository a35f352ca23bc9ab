#' Inputs: objects, tables and node sets
#'
#' Every function that takes a graph takes the objects below, and the path of
#' any file that [read_network()] reads. The options of [as_signed_graph()]
#' override these defaults. Print its result to see what was read.
#'
#' @section Matrices:
#' In a matrix or `Matrix`, `[i, j]` is the weight of the edge from `i` to `j`.
#' A 0 is no edge, and `NA` is an edge of unknown sign. In a file or data frame,
#' node names may be in the first row and column, in the first row only, or
#' absent. A matrix that is not square needs `transpose`, unless it is a wide
#' [ranking][as_ranking].
#'
#' A matrix of 0 and 1 is *unsigned*: it has no known sign, and symmetric 1s are
#' an undirected edge. The exception is a small example like the paper's. If a
#' matrix of type double, not read from a file, has fewer than ten edges and no
#' symmetric pair, its 1s are activations.
#'
#' A matrix of 0, 1 and 2 may hold gadjid's edge codes, and one whose edges all
#' fill both cells with 1 or -1 may hold causal-learn's. Either is an error
#' until you pass `coding` or `signed = TRUE`.
#'
#' @section Other packages' objects:
# nolint start: line_length_linter.
#' | Object | Signs | Note |
#' |---|---|---|
#' | bnlearn `bn.fit` | Its coefficients | See [fit_signs()]. |
#' | bnlearn `bn`, `arcs()`, model string | Unsigned | |
#' | igraph, tidygraph | Edge attributes, read as table columns | Unsigned if every `weight` is 1. |
#' | `graphNEL`, `graphAM`, `pdag2dag()` | Its weights | Unsigned if all are 1. |
#' | pcalg `pcAlgo`, `amat` | Unsigned | An `amat` runs **column to row**; after `t()`, pass `transpose = FALSE`. |
#' | pcalg `ges()`, `EssGraph` | Unsigned | Read as the equivalence class. |
#' | pcalg `GaussParDAG` | Its coefficients | One DAG, such as `$repr` of `ges()`. |
#' | pcalg `lingam()` | `Bpruned` | Runs **column to row**; name it with `nodes`. |
#' | dagitty, `dagitty::edges()` | `beta` | `--` is undirected, and `<->` is refused. |
# nolint end
#'
#' In the unsigned objects, except dagitty's, A -> B together with B -> A is one
#' undirected edge. In tables and signed graphs it is a cycle.
#'
#' @section Tables:
#' A column is read if an argument names it, else if the header matches one of
#' [list_sources()], else if it has a plain name. Letter case and punctuation in
#' names are ignored. Two columns for one role are an error, and so is an
#' invalid cell, such as `#N/A`, in a column that is read.
#'
# nolint start: line_length_linter.
#' | Plain name | Synonyms | Holds |
#' |---|---|---|
#' | `from` | `r format_plain_names("from")` | The regulator |
#' | `to` | `r format_plain_names("to")` | The target |
#' | `sign` | `r format_plain_names(c("sign", "relation"))` | Signs |
#' | `weight` | `r format_plain_names("weight")` | Real weights |
#' | `direction` | `r format_plain_names("direction")` | Arrows |
#' | `directed` | | `FALSE` for an undirected edge |
#' | `score` | `r toString(c(score_keys[-1], p_value_keys))` | Scores: see [as_ranking()] |
# nolint end
#'
#' Signs take precedence over weights. A table with no signs, weights or scores
#' may have weights in `value` or `Freq`, as a reshaped matrix does. No other
#' column changes the graph. If an unread column holds only sign words or
#' arrows, and no column gives those, an error asks you to name it.
#'
#' A table without a header is read by position: the regulator, the target, and
#' a sign or a number. Numbers are weights if any is negative, and otherwise
#' unsigned scores. With three columns, the sign may be the second.
#'
#' @section Sign words and arrows:
#' Words may be in any letter case.
#'
#' * Activating: positive numbers, "up-regulates...",
#'   `r toString(dQuote(sign_words$activating, FALSE))`.
#' * Inhibiting: negative numbers, "down-regulates...",
#'   `r toString(dQuote(sign_words$inhibiting, FALSE))`.
#' * Unknown: `NA`, an empty cell, 0 in a column of signs that also has
#'   inhibitions, `r toString(dQuote(sign_words$unknown, FALSE))`.
#' * Not causal: `r toString(dQuote(sign_words$not_causal, FALSE))`. These rows
#'   are dropped, but a network that has no others is read as undirected.
#'
#' Any other word is an error until `signs` defines it. So is a column of 0 and
#' 1, or of 1 and 2, until `signs` defines both codes.
#'
#' `<-` or "reverse" reverses its row, `-|` inhibits, and `--` or `---` is
#' undirected. `->` and `-->` activate only in a column that also has
#' inhibitions.
#'
#' @section Edges and signs:
#' * **Repeated edges** are merged. Opposite signs give an unknown sign, and a
#'   known sign overrides an unknown one. Different weights leave only their
#'   common sign, with a message.
#' * **A weight or score of 0** in a table is no edge, unless it is a p-value or
#'   a rank. A fitted model keeps such an arc.
#' * **Self-loops** are dropped, with a message. Their nodes stay.
#' * **Cycles** are kept. [score_effects()] and the edge metrics accept them;
#'   for other scores, use [break_cycles()].
#' * **A signed score of an unsigned graph** is an error, unless `data` is
#'   given.
#' * **An estimate with only positive weights** may hold importances, so it is
#'   fitted if `data` is given. Otherwise a signed score is an error if the
#'   estimate has ten or more edges and the reference has an inhibition. Model
#'   coefficients, a column of signs and `signed = TRUE` are exempt.
#' * **An estimate that matches far better transposed** raises the warning
#'   `ssid_transposed`, unless it is a learner's own object, such as a `bn`.
#'
#' @section Node sets:
#' Nodes match by name, or by position if neither graph has names. Names are
#' kept exactly, except that a table's lose surrounding spaces. The argument
#' `nodes` of the scoring functions handles different node sets:
#'
#' * `"same"` raises an error that suggests a cause, such as letter case. A
#'   table cannot list isolated nodes, so an estimate from one may lack some of
#'   the reference's.
#' * `"union"` adds each graph's missing nodes without edges.
#' * `"common"` does too, but scores only pairs of nodes that both graphs have.
#'   The others stay, because deleting an unmeasured regulator would hide the
#'   confounding that it causes.
#'
#' `interventions` and `outcomes` restrict the scored pairs further, by name or,
#' in unnamed graphs, by index. Paths through other nodes still count. Leaving
#' no pair to score is an error.
#'
#' @examples
#' # The same graph, as a matrix and as OmniPath lists it.
#' weights <- rbind(A = c(0, -1, 0), B = c(0, 0, 1), C = c(0, 0, 0))
#' omnipath <- data.frame(
#'   source_genesymbol = c("A", "B"), target_genesymbol = c("B", "C"),
#'   is_stimulation = c(0, 1), is_inhibition = c(1, 0)
#' )
#' sSID(weights, omnipath)
#' @name sSID-input
NULL
