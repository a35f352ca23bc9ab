destination: .build/site
template:
  bootstrap: 5

reference:
  - title: Start here
    desc: What the scores mean, and which of them to report.
    contents: [sSID-package, sSID-choosing, sSID-metrics, sSID-chance]
  - title: Read and prepare networks
    contents:
      - sSID-input
      - read_network
      - as_signed_graph
      - as_ranking
      - list_sources
      - signed_graph
      - pathway_reference
      - break_cycles
      - fit_signs
  - title: Compare networks
    desc: Which network is best, and is it better than a guess?
    contents:
      - compare_networks
      - summary.ssid_comparison
      - score_baseline
      - score_curve
  - title: Benchmark learners
    contents:
      - benchmark_learners
      - compare_learners
      - simulate_network
  - title: Score one network
    contents: [sSID, SHD, AID, score_bounds]
  - title: Find the errors
    contents: [score_pairs, score_edges]
  - title: Experiments and feedback
    desc: Score against knock-out screens, and networks that have cycles.
    contents: [score_effects, as_effects, predict_effects, signed_effects]
  - title: Plots
    contents: [sSID-plots, plot_overlay]
  - title: The SID package's functions
    contents: [structIntervDist]
  - title: Limits, and the paper's data
    contents: [sSID-limits, paper_inputs]

articles:
  - title: Guides
    navbar: ~
    contents: [sSID, benchmark, experiments, python, migrating]
  - title: The paper's experiments
    navbar: The paper's experiments
    contents: [paper-pathways, paper-simulations, paper-stage]
