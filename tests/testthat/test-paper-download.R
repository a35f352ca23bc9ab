expression_path <- "/download/TCGA.LUAD.sampleMap/HiSeqV2.gz"
annotation_path <- "/annotations?entity_types=protein&resources="
pathways_path <- paste0(annotation_path, "SignaLink_pathway")

new_text_reply <- function(lines) list(body = paste(lines, collapse = "\n"))

list_cached_files <- function() {
  list.files(tools::R_user_dir("sSID", "cache"), all.files = TRUE, no.. = TRUE)
}

download_inputs <- function(...) suppressMessages(paper_inputs(...))

test_that("each table is downloaded once, and the cache is a valid `dir`", {
  set_replies <- local_mock_server()
  replies <- lapply(service_tables[c(1, 2, 2, 4)], new_text_reply)
  names(replies) <- c(
    paste0(
      "/interactions?genesymbols=yes&datasets=dorothea&organisms=9606",
      "&dorothea_levels=A,B&fields=dorothea_level"
    ),
    pathways_path, paste0(annotation_path, "KEGG"),
    "/download/TCGA.LUAD.sampleMap/LUAD_clinicalMatrix"
  )
  replies[[expression_path]] <-
    list(body = compress_lines(service_tables$expression))
  set_replies(replies)
  tables <- c("interactions", "pathways", "kegg", "expression", "stage")

  inputs <- download_inputs(tables = tables)
  expect_named(inputs, tables)
  expect_equal(inputs$interactions$is_inhibition, c(TRUE, FALSE))
  expect_equal(inputs$kegg$gene, c("AAA", "CCC"))
  expect_equal(inputs$expression["TCGA-00-0002-01", "NKX2-1"], 4)
  expect_true(inputs$stage$high_stage)
  expect_length(list_cached_files(), 5)

  set_replies(list())
  expect_identical(expect_silent(paper_inputs(tables = tables)), inputs)
  cache <- tools::R_user_dir("sSID", "cache")
  expect_identical(paper_inputs(cache, tables = tables), inputs)
  expect_error(
    download_inputs(cohort = "PRAD", tables = "expression"), "TCGA.PRAD",
    class = "ssid_download"
  )
})

test_that("a failed, truncated or invalid download is not cached", {
  set_replies <- local_mock_server()
  genes <- paste0("G", 1:5000, "\t", sqrt(1:5000), "\t1")
  complete_body <- compress_lines(c(service_tables$expression[1], genes))
  truncated_body <- complete_body[seq_len(length(complete_body) / 2)]
  complete_headers <- list("Content-Length" = paste(length(complete_body)))
  faults <- list(
    "404" = NULL,
    "500" = list(status = 500L),
    "not a complete table" = list(body = truncated_body),
    "not a complete table" = list(body = ""),
    "has text" = new_text_reply(
      c("Something is wrong:", "an unknown argument")
    ),
    "Could not download" =
      list(
        body = truncated_body, headers = complete_headers,
        exit_after_reply = TRUE
      )
  )
  timeout <- getOption("timeout")
  for (i in seq_along(faults)) {
    set_replies(stats::setNames(faults[i], expression_path))
    expect_error(
      download_inputs(tables = "expression"), names(faults)[i],
      class = "ssid_error"
    )
    expect_length(list_cached_files(), 0)
  }
  expect_equal(getOption("timeout"), timeout)
})

test_that("refresh replaces the cached table, unless the download fails", {
  set_replies <- local_mock_server()
  get_genes <- function(...) {
    download_inputs(tables = "pathways", ...)$pathways$gene
  }
  serve_annotations <- function(rows) {
    reply <- new_text_reply(service_tables$annotations[rows])
    set_replies(stats::setNames(list(reply), pathways_path))
  }
  serve_annotations(1:2)
  expect_equal(get_genes(), "AAA")
  serve_annotations(c(1, 5))
  expect_equal(get_genes(), "AAA")
  expect_equal(get_genes(refresh = TRUE), "CCC")
  set_replies(list())
  expect_error(get_genes(refresh = TRUE), class = "ssid_download")
  expect_equal(get_genes(), "CCC")
})

test_that("a download is attempted three times on HTTP 503", {
  set_replies <- local_mock_server()
  reply <- new_text_reply(service_tables$annotations)
  set_replies(stats::setNames(
    list(c(reply, unavailable_count = 2), c(reply, unavailable_count = 3)),
    c(pathways_path, paste0(annotation_path, "KEGG"))
  ))
  expect_equal(
    download_inputs(tables = "pathways")$pathways$gene, c("AAA", "CCC")
  )
  expect_error(download_inputs(tables = "kegg"), "503", class = "ssid_download")
})
