#' @keywords internal
#' @importFrom rlang %||%
#' @useDynLib sSID, .registration = TRUE
"_PACKAGE"
