# The main speed targets: each score against gadjid's SID.

dense <- 0.3 * choose(500, 2)

print_table("Against gadjid's SID", list(
  compare_with_gadjid(
    "4,000 nodes, 40,000 edges, unrelated",
    sample_unrelated_pair(sample_uniform_dag, 4000, 40000), c(1000, 200, 20)
  ),
  compare_with_gadjid(
    "500 nodes, 30% density, unrelated",
    sample_unrelated_pair(sample_uniform_dag, 500, dense), c(1000, 200, 20)
  ),
  compare_with_gadjid(
    "The same with weights of 1 and -1",
    sample_unrelated_pair(sample_uniform_dag, 500, dense, sample_signs),
    c(1000, 200, 20)
  ),
  compare_with_gadjid(
    "5,000 nodes, 15,000 edges, estimate lacks 10%",
    sample_thinned_pair(sample_uniform_dag(5000, 15000)), c(30, 12, 4)
  ),
  compare_with_gadjid(
    "1,000 nodes, 750 edges, unrelated",
    sample_unrelated_pair(sample_uniform_dag, 1000, 750), c(15, 8, 4)
  ),
  compare_with_gadjid(
    "73 nodes, 146 edges, base matrices",
    lapply(sample_unrelated_pair(sample_uniform_dag, 73, 146), as.matrix),
    c(2, 2, 2)
  )
))
