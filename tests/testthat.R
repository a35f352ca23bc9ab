library(testthat)
library(sSID)

test_check("sSID")
