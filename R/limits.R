# The largest inputs and results. Each is well above real use; ?sSID-limits
# states them.
limits <- list(
  nodes = 2000000L,
  edges = 50000000L,
  file_bytes = 2^31,
  matrix_nodes = 25000L,
  effect_pairs = 625000000L,
  simulated_values = 500000000L,
  cyclic_regulators = 3000L,
  table_rows = 50000000L,
  listed_members = 10000000L
)

check_limit <- function(count, limit, what) {
  if (count > limits[[limit]]) {
    abort_ssid(
      "Too many {what}: {format_count(count)}, where the limit is
       {format_count(limits[[limit]])}.",
      "too_large"
    )
  }
}
