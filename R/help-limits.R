#' Limits, parallel jobs and options
#'
#' An input past a limit is refused before the work starts, with an error of
#' class `ssid_too_large`.
#'
#' @section Limits:
# nolint start: line_length_linter.
#' | What | At most |
#' |---|---|
#' | Nodes | `r format_count(limits$nodes)` |
#' | Edges, or lines of a file | `r format_count(limits$edges)` |
#' | A file, unpacked | `r limits$file_bytes / 2^30` GiB |
#' | Nodes of a matrix result, as from [structIntervDist()] | `r format_count(limits$matrix_nodes)` |
#' | Pairs of genes in [as_effects()] or [predict_effects()] | `r format_count(limits$effect_pairs)` |
#' | Samples times nodes in [simulate_data()] | `r format_count(limits$simulated_values)` |
#' | Regulators in [simulate_data()], if the graph has cycles | `r format_count(limits$cyclic_regulators)` |
#' | Rows of a table, as from [score_pairs()] | `r format_count(limits$table_rows)` |
#' | Members of a class scored one by one, for bounds on wsSID | `r format_count(limits$listed_members)` |
#' | Random networks drawn for one estimate (`n`) | `r format_count(max_draw_count)` |
#' | Nodes and edges of a plotted network | `r paste(format_count(plot_size_limits), collapse = " and ")` |
# nolint end
#'
#' Two more limits depend on a network's shape, and are detected during the
#' work.
#'
#' * [score_bounds()] stops within about two seconds if an undirected component
#'   is too dense to search (`ssid_class_too_large`). It handles an undirected
#'   clique of 14 nodes, or an undirected tree of 100,000. With `data`, the tree
#'   can have about 10,000 nodes, or fewer in a dense network.
#' * [wsSID()] refuses a pair of nodes joined by over 1e600 paths of one length
#'   (`ssid_too_many_paths`). That takes a complete DAG of about 2,000 nodes.
#'
#' @section Memory and interrupts:
#' A score needs memory in proportion to the nodes and edges. wsSID also keeps a
#' count for each path length at each node. A result with an entry for each pair
#' needs little more than its own size, which for a matrix is 8 bytes a pair.
#' Running out of memory is an ordinary error.
#'
#' Long jobs show a progress bar. It advances with each batch, which is up to 8
#' estimates of a comparison or 64 steps of a curve. Ctrl-C stops a score or a
#' fit within a second, and the reading of millions of edges within a few.
#'
#' @section Parallel jobs and options:
#' Under a [future::plan()] with two or more workers, [compare_networks()],
#' [score_baseline()], [score_curve()], [score_edges()] and
#' [benchmark_learners()] distribute their work. Workers need sSID installed,
#' and use only the cores that future gives them.
#'
#' * `sSID.spread_after` is the expected run time, 2 seconds by default, above
#'   which a scoring job is distributed. Raise it if workers are slow to start.
#' * `sSID.threads` is the maximum number of threads. The default is the number
#'   of available cores, or two under `R CMD check`. Small jobs use one. No
#'   thread outlives its call, so `parallel::mclapply()` is safe.
#' * `sSID.simd = FALSE` turns off vector instructions (AVX2).
#'
#' Neither the plan nor these options change a result. Functions that are given
#' a `seed` leave R's random number generator as it was.
#'
#' @section Errors:
#' Every error has the class `ssid_error` and a class that names its cause, such
#' as `ssid_cycle`, `ssid_node_mismatch`, `ssid_no_signs` or `ssid_undirected`.
#' Messages have the class `ssid_message`.
#'
#' @examples
#' previous <- options(sSID.threads = 1)
#' loop <- data.frame(from = c("A", "B"), to = c("B", "A"))
#' tryCatch(SID(loop, loop), ssid_cycle = function(error) error$nodes)
#' options(previous)
#' @name sSID-limits
NULL
