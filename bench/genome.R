# The largest real network. gadjid takes several minutes.

pair <- read_dorothea_pair()
if (!is.null(pair)) {
  row <- compare_with_gadjid(
    "DoRothEA, made acyclic, lacks 10%", pair, c(1000, 300, 100)
  )
  print_table("At genome scale, against gadjid's SID", list(row))
}
