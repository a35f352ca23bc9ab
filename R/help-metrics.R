#' What the scores mean
#'
#' A gene network should predict what happens to one gene when another is
#' knocked down or raised. [SID()] counts the ordered pairs of genes for which
#' the structure of a learned network, the *estimate*, gives a different answer
#' than the *reference*. [sSID()] and [wsSID()] also charge for confusing
#' activation with inhibition. Lower is better, and the reference scores 0.
#'
#' @section The idea:
#' ![](metrics.png "Three networks on the genes TF, A and B")
#'
#' In the reference, a transcription factor TF activates the genes A and B, and
#' A activates B. So A and B rise together for two reasons, and only one of them
#' is an effect of A. To measure that effect from expression data, you must
#' *adjust* for TF: compare samples with equal levels of it, or add it to the
#' regression of B on A. A **valid adjustment set** is a set of genes for which
#' this gives the true effect. It blocks every non-causal path between the two
#' genes, and holds no gene that carries the effect or lies downstream of one
#' that does.
#'
#' A gene's direct regulators, its *parents*, are such a set. SID therefore
#' takes each gene's parents from the estimate, and checks whether they are
#' valid in the reference. The second network misses that TF regulates A. It
#' would have you adjust for nothing, and so misjudge the effects of A on B and
#' on TF: its SID is 2. The third network has the true structure, so its SID
#' is 0. But it says that TF and A lower B, and sSID charges for those two
#' signs.
#'
#' SID hardly charges for extra edges that agree with the true order of the
#' genes, because adjusting for a needless upstream gene is usually harmless.
#' [sSID-choosing] says what to report beside it.
#'
#' @section Structure:
#' G is the reference and H the estimate. Both are directed acyclic graphs
#' (DAGs), that is, networks without feedback loops, on the same nodes. An edge
#' has a real weight, a bare sign (1 or -1) or an unknown sign (`NA`). Every sum
#' runs over the ordered pairs of different nodes: an intervention on `i`, and
#' its effect on `j`.
#'
#' A pair is a **SID error** when adjusting for the parents of `i` in H gets the
#' effect wrong in G. If `j` is one of those parents, H claims that `i` has no
#' effect on it, which is an error when `j` is downstream of `i` in G. Otherwise
#' the pair is an error when those parents are not a valid adjustment set for it
#' in G. SID is the number of these pairs. Edges of unknown sign, or of weight
#' 0, are part of the structure.
#'
#' @section Sign and polarity:
#' A path is *annotated* when none of its edges has an unknown sign. Each graph
#' gives each pair a sign S, which says whether raising `i` raises or lowers
#' `j`, and a polarity A, which runs from -1 if all paths inhibit to 1 if all
#' activate.
#'
# nolint start: line_length_linter.
#' | Paths from `i` to `j` | S | A |
#' |---|---|---|
#' | None | 0 | 0 |
#' | Some, none annotated | `NA` | `NA` |
#' | At least one annotated | The sign of the total effect: the sum, over annotated paths, of the product of **weights** | For each length that has an annotated path, the mean product of **signs**; then the mean over those lengths |
# nolint end
#'
#' A pair is a **sign error** when S is 1 or -1 in G and anything else in H: the
#' opposite, 0 or `NA`. Its **polarity gap** is the absolute difference between
#' A in G and A in H, or 0 if either is `NA`.
#'
#' @section Scores:
#' A pair is charged for its sign only if it is not a SID error. `lambda`, from
#' 0 to 1 and 0.5 by default, is the weight of sign against structure.
#'
#' * sSID = (1 - `lambda`) SID + `lambda` (sign errors among SID-correct pairs)
#' * wsSID = (1 - `lambda`) SID + `lambda` (their polarity gaps, summed)
#'
#' With `sign_pairs = "all"`, every pair is charged for its sign, whether or not
#' it is a SID error. The definitions have these consequences:
#'
#' * When `lambda` is above 1/2, sSID charges more for a wrong sign than for a
#'   wrong structure, so that a pair can get cheaper by becoming a SID error.
#'   For wsSID, whose gaps reach 2, this can happen above 1/3. With `"all"`, a
#'   SID error never waives the cost of a sign.
#' * An unknown sign in the estimate costs wsSID nothing.
#' * Normalised scores are divided by the number of scored pairs. wsSID can then
#'   exceed 1, at high `lambda` or with `"all"`.
#' * A sign means something only if the effect keeps its direction at all levels
#'   of expression, as it does in a linear model.
#'
#' @section Worked example:
#' In the reference, A inhibits B and B activates C. The estimate has A -> B and
#' C -> B, both activating. It is G2 in the paper's Table S1.
#'
#' | Pair | SID error | S in G | S in H | Sign error | Polarity gap |
#' |---|---|---|---|---|---|
#' | A, B | | -1 | 1 | yes | 2 |
#' | A, C | | -1 | 0 | yes | 1 |
#' | B, A | | 0 | 0 | | 0 |
#' | B, C | yes | 1 | 0 | yes, waived | 1, waived |
#' | C, A | yes | 0 | 0 | | 0 |
#' | C, B | yes | 0 | 1 | | 1, waived |
#'
#' So SID is 3, sSID is 0.5 * 3 + 0.5 * 2 = 2.5, and wsSID is 0.5 * 3 + 0.5 * 3
#' = 3.
#'
#' @section Inconsistencies in the paper:
#' * **Which pairs are charged.** The paper's displayed formulas charge every
#'   pair for its sign, which gives an sSID of 3 in the worked example. Its
#'   prose, and the 2.5 in its Table S1, charge only the SID-correct pairs. The
#'   polarity gaps that its Table S2 implies also fit that reading. The default
#'   here follows the paper's numbers, and `sign_pairs = "all"` follows its
#'   formulas.
#' * **An arithmetic error in Text S1.** It gives 3 * 0.2 + 2 * 0.8 as 3, but
#'   the sum is 2.2.
#' * **No path.** The paper does not say what A is for a pair without a path. It
#'   is 0 here: `NA` would leave a summed gap near 5 in the simulation of Table
#'   1 at 50 nodes, where the paper has 135.
#'
#' @section Arithmetic:
#' The database DoRothEA joins one pair of genes by about 2^100 paths. Ordinary
#' floating-point sums give wrong signs at that size. This package guarantees
#' the following:
#'
#' * With whole-number weights, S is exact, however many paths there are.
#' * With real weights nothing underflows or overflows, and paths of 0.1 * 3 and
#'   -0.3 cancel: the effect on a node is 0 when it is within rounding error of
#'   the terms that its parents add.
#' * The polarity A is accurate to 1e-9. Where that cannot be promised, the call
#'   is refused: see [sSID-limits].
#' * No result depends on the order of nodes or rows, the number of threads or
#'   the processor.
#'
#' @references Sato N, Scutari M, Kawano S, Yamaguchi R, Imoto S (2025).
#'   Practical causal evaluation metrics for biological networks.
#'   \doi{10.48550/arXiv.2511.12805}
#'
#' Peters J, Buehlmann P (2015). Structural intervention distance for evaluating
#' causal graphs. *Neural Computation* 27, 771--799. \doi{10.1162/NECO_a_00708}
#' @examples
#' reference <- data.frame(
#'   from = c("A", "B"), to = c("B", "C"), sign = c(-1, 1)
#' )
#' estimate <- data.frame(from = c("A", "C"), to = "B", sign = 1)
#'
#' score_pairs(reference, estimate, every_pair = TRUE)
#' sSID(reference, estimate)
#' sSID(reference, estimate, sign_pairs = "all")
#' @name sSID-metrics
NULL
