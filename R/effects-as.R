#' Read the results of a perturbation experiment
#'
#' Converts the changes measured in a knock-out, knock-down or overexpression
#' screen to *effects*, for [score_effects()]. A gene responded if its absolute
#' change is at least `threshold` and its adjusted p-value is at most `alpha`,
#' if given.
#'
#' An effect is the direction in which a gene moves when another is *raised*.
#' The changes after a knock-out are therefore negated: if removing A lowers B,
#' the effect of A on B is 1.
#'
#' A pair whose change or p-value is `NA` or `NaN` was not tested, and is never
#' scored. An infinite change is an effect. If a gene was perturbed in several
#' experiments, those that show an effect vote with their signs. A tie is `NA`.
#'
#' @section Long tables:
#' A long table has a row for each pair of perturbed and measured genes. Columns
#' are selected as for [networks][sSID-input]: by argument, then by [known
#' source][list_sources], then by plain name. Printing shows which were read.
#'
#' | Argument | Holds | Plain names include |
#' |---|---|---|
#' | `from` | The perturbed gene | `perturbed`, `perturbation`, `knockout` |
#' | `to` | The measured gene | `gene`, `symbol`, `feature`, `response_id` |
#' | `change` | The change | `logFC`, `log2FoldChange`, `change`, `z` |
#' | `p_value` | The adjusted p-value | `padj`, `adj.P.Val`, `FDR` |
#'
#' A column called `target` fills whichever of `from` and `to` no other column
#' does.
#'
#' @section GMT files:
#' Each line of a `.gmt` file has a name, an optional description, and the genes
#' that rose or fell in one experiment. The name begins with the perturbed gene
#' and ends in `up` or `(+)`, or in `down`, `dn` or `(-)`, as `TP53_KO_liver_up`
#' does. These files need `unlisted`, but no `threshold`.
#'
#' @param x The changes, such as log fold changes or z-scores. One of:
#'   * a matrix or data frame with the perturbed genes in rows and the measured
#'     genes in columns;
#'   * a long table;
#'   * a list of tables, named by the gene that was perturbed in each. A table
#'     without a column of genes must have them as row names;
#'   * the paths of one or more GMT files.
#'
#'   The path of a file can stand for any matrix or table.
#' @param perturbation `"knockout"` if the genes were lowered, or
#'   `"overexpression"` if they were raised. `"knockdown"`, `"inhibition"` and
#'   `"CRISPRi"` mean the first, and `"activation"` and `"CRISPRa"` the second.
#'   If the experiments differ, give one for each row, table or gene set, a
#'   vector named by the perturbed genes, or the name of a column.
#' @param threshold The smallest size of change that is an effect. It may be
#'   left out if `alpha` or `significant` is given.
#' @param ... Must be empty.
#' @param alpha The largest adjusted p-value that an effect may have.
#' @param source The name of a known source, or `"plain"` for none. By default
#'   the header decides.
#' @param from,to,change The columns of a long table with the perturbed gene,
#'   the measured gene and the change, by name or number.
#' @param p_value The column with adjusted p-values or, if `x` is a matrix, a
#'   matrix of them.
#' @param significant In place of `alpha`, a column that is `TRUE` for the
#'   changes that may be effects.
#' @param unlisted What a long table means by leaving a pair out: that it was
#'   `"untested"`, or tested and `"unchanged"`. It is required if the
#'   perturbations do not all list the same genes, or the source omits genes.
#' @param perturbed,measured With `unlisted = "unchanged"`, further genes that
#'   were perturbed or measured, but have no row in the table.
#' @param transpose `TRUE` if a matrix has the perturbed genes in its columns.
#' @param ratio `TRUE` if the changes are ratios, in which 1 is no change.
#'   `threshold` then applies to their log2.
#' @param signed `TRUE` if the changes are differences, although none is
#'   negative. Changes that are never negative need this or `ratio`, unless
#'   their column's name contains "log".
#' @returns A [signed_effects] object.
#' @examples
#' changes <- rbind(
#'   TP53 = c(TP53 = -3.1, MDM2 = -1.8, CDKN1A = -2.4, MYC = 0.2),
#'   MDM2 = c(TP53 = 1.2, MDM2 = -2.7, CDKN1A = 1.5, MYC = NA)
#' )
#' effects <- as_effects(changes, "knockout", threshold = 1)
#' effects
#' as.matrix(effects)
#'
#' results <- data.frame(
#'   knockout = "TP53", gene = c("MDM2", "CDKN1A", "MYC"),
#'   log2FoldChange = c(-1.8, -2.4, 1.1), padj = c(0.001, 0.0002, 0.4)
#' )
#' as.data.frame(as_effects(results, "knockout", threshold = 1, alpha = 0.05))
#' @export
as_effects <- function(x, perturbation, threshold, ..., alpha = NULL,
                       source = NULL, from = NULL, to = NULL, change = NULL,
                       p_value = NULL, significant = NULL, unlisted = NULL,
                       perturbed = NULL, measured = NULL, transpose = NULL,
                       ratio = FALSE, signed = FALSE) {
  check_no_dots(...)
  if (is_effects(x) && nargs() == 1) {
    return(check_effects(x))
  }
  if (missing(perturbation)) {
    abort_perturbation("{.arg perturbation} is required.")
  }
  options <- list(
    perturbation = perturbation, threshold = if (!missing(threshold)) threshold,
    alpha = alpha, source = source, from = from, to = to, change = change,
    p_value = p_value, significant = significant, unlisted = unlisted,
    perturbed = perturbed, measured = measured, transpose = transpose,
    ratio = ratio, signed = signed
  )
  needs_threshold <- is.null(alpha) && is.null(significant) && !is_gmt_path(x)
  options <- validate_screen_options(options, needs_threshold)
  screen <- read_screen(x, options)
  check_changes(screen, options)
  compute_screen_effects(screen, options)
}
