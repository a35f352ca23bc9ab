# Real databases may not be shipped. Tests that read them look for a folder
# `shared` beside the checkout, and skip without it.
get_shared_path <- function(...) {
  path <- testthat::test_path("..", "..", "..", "shared", ...)
  testthat::skip_if_not(all(file.exists(path)), "no ../shared folder")
  path
}
