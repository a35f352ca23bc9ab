#' Which score should I report?
#'
#' Report **sSID with its skill and p-value**, as [compare_networks()] gives
#' them, and beside it **SHD** and the numbers of true and false edges. If the
#' truth is an experiment or has feedback loops, report **`effect_cor`** in
#' place of sSID.
#'
#' Never report a raw score alone, because an empty or a very dense network
#' often wins it. Skill corrects for this: see [sSID-chance].
#'
#' @section Other cases:
#' * If the networks have no signs, report SID in place of sSID.
#' * If your learner ranks edges, add AUPRC and early precision.
#' * If your question is whether activation and inhibition are right, give the
#'   sign accuracy from [score_effects()]. sSID judges signs only where the
#'   structure is right, which on real data can be almost nowhere.
#'
#' Choose the score before you see the results, and say which `lambda`, which
#' reference and which cut of its cycles you used.
#'
#' @section What each score can and cannot show:
#' Any of these can be among `metrics`. The first seven count errors, so 0 is
#' perfect. For `effect_cor` and the edge metrics, 1 is perfect.
#'
#' * **`SID`** shows for how many pairs of genes the network would mislead you
#'   about the effect of one on the other. It cannot show wrong signs, and
#'   hardly shows extra edges that agree with the true order of the genes.
#' * **`sSID`** adds how many of the other true effects are missed or have the
#'   wrong sign. It does not charge for effects that the network invents, or for
#'   signs where the structure is wrong.
#' * **`wsSID`** adds instead how far the balance of activating and inhibiting
#'   paths is off, so invented effects count too. It ignores the strength of
#'   edges, and a sign that is left unknown costs nothing.
#' * **`SHD`** shows how many edges are missing, extra or reversed. It cannot
#'   show signs, or whether a wrong edge matters, and it favours sparse
#'   networks.
#' * **`parent_AID`** is SID extended to networks with undirected edges, and has
#'   the same limitations.
#' * **`ancestor_AID`** shows whether the network puts causes before their
#'   effects. It cannot show signs, or whether an effect is direct.
#' * **`oset_AID`** shows whether you would get unbiased effects by adjusting
#'   for the genes that, according to the network, give the most precise ones.
#'   It cannot show signs, or how precise the estimates really are.
#' * **`effect_cor`** shows whether genes move up, down or not at all as the
#'   network predicts, and works with feedback and with experiments. It cannot
#'   show the size of an effect, or whether it is direct.
#'
#' @section Edge metrics:
#' These judge each edge alone, so they cannot show effects along paths. They
#' count ordered pairs of genes and accept cycles without cutting them. An
#' undirected edge counts as half an arc in each direction, and a ratio of 0 to
#' 0 is 0.
#'
# nolint start: line_length_linter.
#' | Metric | Definition |
#' |---|---|
#' | `precision`, `recall`, `F1`, `MCC` | Computed from `TP`, `FP` and `FN`. |
#' | `signed_F1` | F1 in which an edge of the wrong sign is both false and missing. Any sign is right where the reference's is unknown. |
#' | `skeleton_F1` | F1 of the joined pairs, whatever their direction. |
#' | `arrowhead_F1` | F1 of the directed arcs alone, between CPDAGs if `cpdag` is `TRUE`. |
#' | `AUPRC` | scikit-learn's average precision. BEELINE's trapezoids give slightly different values. |
#' | `AUROC` | scikit-learn's area under the ROC curve. |
#' | `early_precision` | The share of true edges among as many top edges as the reference has. A tie at the boundary counts in proportion. |
# nolint end
#'
#' The last three judge a whole ranking, whatever `k` is. Equal scores form one
#' step, and pairs that are not listed tie for last. A network's edges rank by
#' their scores or the size of their weights, and tie if they have neither.
#'
#' No score is better than its reference. A database lacks many real edges and
#' pools many tissues, so an edge that it calls false may be true in your cells.
#' @seealso [sSID-metrics], [SHD()], [AID()] and [score_effects()] define the
#'   other metrics.
#' @name sSID-choosing
NULL
