# Assigns a role to columns: by argument, by known source, then by plain name.

# Adds `source`, and `roles`: the column index of each role that has a column.
assign_roles <- function(table, options) {
  if (is.null(table$source)) {
    source <- match_source(table, network_sources, options$source)
    if (!is.null(source) && !has_signature(source, table)) {
      check_source_columns(table, source)
    }
    table <- (source$prepare %||% identity)(table)
    table$source <- as.list(source)
  }
  roles <- list()
  for (arg in c("from", "to", "sign", "weight", "direction", "score")) {
    roles[[arg]] <- resolve_column(table, options[[arg]], arg)
  }
  roles <- add_source_roles(table, roles, options$consensus %||% FALSE)
  table$has_declared_score <- !is.null(roles$score)
  if (is_headerless(table) && is.null(table$edges)) {
    roles <- add_positional_roles(table, roles, options$signs)
  }
  table$roles <- add_plain_roles(table, roles)
  if (isTRUE(table$has_default_weight) && is.null(options[["weight"]])) {
    table$roles$weight <- NULL
    table$cells["weight"] <- list(NULL)
  }
  if (is.null(table$edges)) {
    check_endpoint_roles(table)
  }
  table
}

# A source that the user selects may lack some of its columns, but not all.
check_source_columns <- function(table, source) {
  found <- find_source_columns(table, source)
  if (length(found) == 0 || !is.null(source$prepare)) {
    abort_ssid(
      "The source {source$name} needs the columns {source$signature}, but the
       table has {format_truncated_list(names(table$cells), 20)}.",
      "columns"
    )
  }
}

add_source_roles <- function(table, roles, consensus) {
  check_flag(consensus)
  chosen_count <- sum(names(roles) %in% sign_roles)
  if (chosen_count + consensus > 1) {
    abort_ssid(
      "Give only one of {.arg sign}, {.arg weight} and {.arg consensus}.",
      "argument"
    )
  }
  source <- table$source
  if (consensus) {
    source$column_keys[flag_roles] <- paste0("consensus", flag_roles)
  }
  found <- find_source_columns(table, source)
  excluded <- c(
    names(roles), if (chosen_count > 0) sign_roles,
    if (!is.null(table$edges)) c("from", "to")
  )
  found <- found[!names(found) %in% excluded]
  flag_count <- sum(flag_roles %in% names(found))
  if (flag_count == 1 || (consensus && flag_count == 0)) {
    abort_ssid(
      "OmniPath's signs need the two columns
       {paste0(if (consensus) 'consensus_' else 'is_', flag_roles)}.",
      "columns"
    )
  }
  c(roles, found)
}

add_plain_roles <- function(table, roles) {
  has_signs <- any(names(roles) %in% sign_roles)
  # A source's own score may be signed, so no other number replaces it.
  has_source_score <- !is.null(find_source_columns(table, table$source)$score)
  skipped <- c(
    if (has_signs) sign_roles, if (!is.null(table$edges)) c("from", "to"),
    if (has_source_score && !isTRUE(table$source$has_effects)) "weight"
  )
  for (role in setdiff(names(plain_keys), c(names(roles), skipped))) {
    if (role != "relation" || is.null(roles[["sign"]])) {
      roles[[role]] <- find_plain_column(table, role, roles)
    }
  }
  # An effect is a word or a number.
  if (identical(table$keys[roles$relation], "effect") &&
        is.null(roles$weight) && is_numeric_column(table, roles$relation)) {
    names(roles)[names(roles) == "relation"] <- "weight"
  }
  table$keys[unlist(roles)] <- NA
  roles$score <- roles$score %||%
    find_column(table, c(score_keys, if (is.null(roles$weight)) p_value_keys))
  if (!any(names(roles) %in% c(sign_roles, "score"))) {
    # The entries of a matrix that was reshaped into a long table.
    roles$weight <- find_column(table, c("value", "freq"))
  }
  roles
}
