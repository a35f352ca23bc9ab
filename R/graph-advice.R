# Advice on reading an input, as a complete call.

# A cli template: "`condition`, use `as_signed_graph(x, ...)`." The call is to
# the user's own function if that takes options for reading. Otherwise its
# result can be passed to that function.
format_advice <- function(condition, ..., user_call = NULL) {
  user_call <- user_call %||% rlang::frame_call(find_user_frame())
  name <- if (rlang::is_call_simple(user_call)) rlang::call_name(user_call)
  call <- switch(name %||% "",
    read_network = quote(read_network(path)),
    as_ranking = , top_edges = , score_curve = quote(as_ranking(x)),
    quote(as_signed_graph(x))
  )
  call <- deparse1(as.call(c(as.list(call), rlang::list2(...))), "")
  paste0(condition, ", use `", escape_cli_braces(call), "`.")
}
