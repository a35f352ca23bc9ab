# What the make targets use when no suitable R is on the PATH.
channels:
  - conda-forge
dependencies:
  - r-base=4.5
  - actionlint
  - pandoc
  - qpdf
  - r-bnlearn
  - r-callr
  - r-cli
  - r-data.table
  - r-dplyr
  - r-future
  - r-ggplot2
  - r-httpuv
  - r-igraph
  - r-knitr
  - r-lintr
  - r-matrix
  - r-pkgdown
  - r-ranger
  - r-remotes
  - r-rlang
  - r-rmarkdown
  - r-roxygen2
  - r-testthat
  - r-tidygraph
  - r-withr
  - r-xml2
