# The rules for aligning a network with a screen.

# A screen need not cover the network, as untested pairs are not scored. But it
# must share a gene with it, which "common" checks.
get_screen_node_rule <- function(screen, estimate, rule) {
  check_perturbed_names(screen, estimate)
  is_shared <- screen$nodes %in% estimate$nodes
  if (rule == "same" && all(is_shared)) {
    "union"
  } else if (!any(is_shared)) {
    "common"
  } else {
    rule
  }
}

# Rows are often named after a guide or a contrast, such as TP53_sg1.
check_perturbed_names <- function(screen, estimate) {
  perturbed <- screen$nodes[screen$from]
  known <- c(screen$nodes[screen$to], estimate$nodes)
  if (!is.null(perturbed) && any(screen$nodes %in% estimate$nodes) &&
        !any(perturbed %in% known)) {
    abort_ssid(
      c(
        "No perturbed gene is in {.arg estimate}, or among the measured genes:
         {format_truncated_list(perturbed)}.",
        i = escape_cli_braces(diagnose_name_mismatch(perturbed, known)) %||%
          "Name each experiment by its gene alone."
      ),
      "node_mismatch"
    )
  }
}
