#' Chance, skill and the verdict
#'
#' A raw score depends on a network's density as much as on its accuracy: the
#' empty network often has a lower sSID than any learned one. Well-studied genes
#' also have many edges in every database, so a guess that knows only which
#' genes those are looks like a discovery. [compare_networks()], [score_curve()]
#' and [score_baseline()] therefore test each network against its own
#' relabellings.
#'
#' @section Relabelling:
#' A *relabelling* keeps the network's shape, and permutes its genes within
#' groups. Weights that came with the network move with their edges. Signs that
#' this package fitted to `data` are fitted again for each relabelling, because
#' they carry the data's correlations.
#'
#' * By default, a group is the genes with **the same degrees** in the
#'   reference: equally many targets, and equally many regulators. In a screen,
#'   they have equally many effects and untested pairs, and rise and fall under
#'   equally many perturbations. If your learners were told the regulators, pass
#'   them as `regulators`, which splits the groups further.
#' * In a tiny or very dense reference, the degrees reveal the edges. If such
#'   relabellings would on average keep over two thirds of the reference's edges
#'   and move fewer than 100, there are just **two groups**: the regulators and
#'   the other genes. The default regulators are the genes with an outgoing edge
#'   or a measured effect. `keep_degrees` overrides this choice.
#' * `regulators = character()` permutes the genes freely.
#'
#' In every case, two genes swap only if both or neither are in each of the
#' reference, `interventions`, `outcomes` and, if signs are fitted, `data`.
#' Otherwise adding isolated genes would make any guess significant. A learner
#' that was given some true edges still gets credit for them.
#'
#' @section The verdict:
#' * **Chance** is the mean score of the relabellings.
#' * **Skill** is (chance - observed) / (chance - perfect), or 0 if chance is
#'   perfect. The truth has 1, the empty network 0 and a guess about 0.
#' * The **z-score** is the same gain over the standard deviation of the
#'   relabellings' scores, or 0 if they are all equal. Skill is the size of the
#'   gain, and z its certainty. On real screens the best skills are near 0.01.
#' * The **p-value** is (1 + the relabellings that score at least as well) /
#'   (1 + all relabellings).
#' * A network **beats chance** if its p-value is at most 0.05 after Benjamini
#'   and Hochberg's adjustment among the networks of that reference. The column
#'   `p_value` is not adjusted.
#' * The **best** network has the highest skill among those that beat chance.
#'   [compare_learners()] tests whether it differs from the next, over several
#'   references.
#'
#' A star-shaped reference has so few distinct relabellings that even the truth
#' cannot beat chance. The verdict then says so, and names the best raw score.
#'
#' SID hardly charges for extra edges that respect the true order of the genes.
#' The verdict therefore gives the winner's precision, and names the network
#' with the best F1 if that is another.
#'
#' @section The draws:
#' There are 999 relabellings if the reference has up to 10,000 genes and scored
#' edges or effects, 499 up to 30,000, and 199 above that. If no more than that
#' exist, all are enumerated, so that chance and the p-value are exact.
#' Relabellings take an estimate's completions in turn.
#'
#' @name sSID-chance
NULL
