# Synthetic tables in the layouts of OmniPath and UCSC Xena.
service_tables <- list(
  interactions = c(
    paste(
      "source", "target", "source_genesymbol", "target_genesymbol",
      "is_directed", "is_stimulation", "is_inhibition", "dorothea_level",
      sep = "\t"
    ),
    "P1\tP2\tAAA\tNKX2-1\tTrue\tFalse\tTrue\tA;D",
    "P2\tP3\tNKX2-1\tCCC\tTrue\tTrue\tFalse\tB"
  ),
  annotations = c(
    "uniprot\tgenesymbol\tentity_type\tsource\tlabel\tvalue\trecord_id",
    "P1\tAAA\tprotein\tS\tpathway\tJAK/STAT\t0",
    "P1\tAAA\tprotein\tS\tcore\tTrue\t0",
    "P9\tAAA\tprotein\tS\tpathway\tJAK/STAT\t1",
    "P3\tCCC\tprotein\tS\tpathway\tT-cell receptor\t2"
  ),
  expression = c(
    "sample\tTCGA-00-0001-01\tTCGA-00-0002-01",
    "AAA\t1.5\t2.5", "NKX2-1\t0\t4", "CCC\t5\t6"
  ),
  clinical = c(
    "sampleID\tclinical_T\tpathologic_N\tpathologic_T",
    "TCGA-00-0001-11\t\t\t", "TCGA-00-0001-01\t\tN0\tT3a"
  )
)

# A temporary directory with one file for each named vector of lines.
local_fixture_directory <- function(..., env = parent.frame()) {
  directory <- withr::local_tempdir(.local_envir = env)
  files <- list(...)
  for (name in names(files)) writeLines(
    files[[name]], file.path(directory, name)
  )
  directory
}

compress_lines <- function(lines) {
  path <- withr::local_tempfile()
  connection <- gzfile(path, "w")
  writeLines(lines, connection)
  close(connection)
  readBin(path, "raw", file.size(path))
}

# Points paper_inputs() at an empty cache and at a server on loopback. Returns
# a function that sets the server's replies, a list by path and query. After
# a reply with `exit_after_reply` the server exits. A reply is 503 for
# its first `unavailable_count` requests.
local_mock_server <- function(env = parent.frame()) {
  testthat::skip_if_not_installed("httpuv")
  testthat::skip_if_not_installed("callr")
  replies_file <- withr::local_tempfile(.local_envir = env)
  port <- httpuv::randomPort(host = "127.0.0.1")
  server <- callr::r_bg(
    function(port, replies_file) {
      state <- new.env()
      reply <- function(request) {
        requested <- paste0(request$PATH_INFO, request$QUERY_STRING)
        response <- readRDS(replies_file)[[requested]]
        state$exit_after_reply <- response$exit_after_reply
        state$requested <- c(state$requested, requested)
        request_count <- sum(state$requested == requested)
        if (request_count <= max(response$unavailable_count, 0)) {
          return(list(status = 503L, body = ""))
        }
        status <- if (is.null(response)) 404L else 200L
        default <- list(status = status, body = "")
        utils::modifyList(default, as.list(response))
      }
      httpuv::startServer("127.0.0.1", port, list(call = reply))
      cat("ready\n")
      while (is.null(state$exit_after_reply)) httpuv::service()
      Sys.sleep(0.5)
    },
    list(port, replies_file),
    stderr = NULL
  )
  withr::defer(server$kill(), env)
  server$poll_io(60000)

  testthat::local_mocked_bindings(retry_delay_seconds = c(0, 0, 0), .env = env)
  url <- paste0("http://127.0.0.1:", port)
  withr::local_options(
    sSID.omnipath_url = url, sSID.xena_url = url, .local_envir = env
  )
  withr::local_envvar(
    R_USER_CACHE_DIR = withr::local_tempdir(.local_envir = env),
    no_proxy = "127.0.0.1", .local_envir = env
  )
  function(replies) saveRDS(replies, replies_file)
}

# Sources the installed inst/paper scripts into a new environment.
load_paper_scripts <- function() {
  script_env <- new.env()
  directory <- system.file("paper", package = "sSID")
  for (file in list.files(directory, "[.]R$", full.names = TRUE)) {
    sys.source(file, script_env)
  }
  script_env
}
