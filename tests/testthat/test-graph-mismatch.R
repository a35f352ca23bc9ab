get_mismatch_cause <- function(a, b) {
  bullets <- format_mismatch_bullets(c("TP53", a), c("TP53", b), "a", "b")
  unname(bullets["i"])
}

test_that("each common name mismatch is diagnosed, in either input", {
  cases <- list(
    c("SOX2", "Sox2", "letter case"),
    c("NKX2-1", "NKX2.1", "check.names"),
    c("7SK", "X7SK", "check.names"),
    c("SEPT2", "2-Sep", "date"),
    c("SEPTIN2", "Sep-02", "date"),
    c("MARCH1", "X1.Mar", "date"),
    c("DEC1", "2024-12-01", "date"),
    c("SEPT2", "45537", "date"),
    c("MYC", "MYC ", "spaces"),
    c("NKX2-1", "NKX2_1", "punctuation"),
    c("ENSG00000136997", "ENSG00000136997.21", "version")
  )
  for (case in cases) {
    expect_match(get_mismatch_cause(case[1], case[2]), case[3])
    expect_match(get_mismatch_cause(case[2], case[1]), case[3])
  }
})

test_that("identifiers of another kind are named", {
  expect_match(
    get_mismatch_cause(c("MYC", "JUN"), c("P01106", "P05412")), "UniProt"
  )
  expect_match(
    get_mismatch_cause(c("hsa:4609", "hsa:3725"), c("MYC", "JUN")), "KEGG"
  )
})

test_that("unrelated names get no diagnosis", {
  expect_equal(get_mismatch_cause("MYC", "JUN"), NA_character_)
  expect_equal(get_mismatch_cause("SEPT2", "3-Sep"), NA_character_)
  expect_equal(get_mismatch_cause(c("G7", "G8"), "G9"), NA_character_)
  expect_equal(get_mismatch_cause(special_names, character()), NA_character_)
})
