# The palette and edge styles that all plots share.

# The colour-blind-safe Okabe-Ito palette, plus grey and near-black.
ssid_colours <- c(
  blue = "#0072B2", vermillion = "#D55E00", green = "#009E73",
  orange = "#E69F00", purple = "#CC79A7", sky = "#56B4E9", yellow = "#F0E442",
  grey = "#767676", ink = "#1A1A1A"
)

get_colour <- function(names) {
  unname(ssid_colours[names])
}

# One manual scale for each of `aesthetics`, which are columns of `styles`.
build_style_scales <- function(styles, aesthetics, title = NULL) {
  lapply(aesthetics, function(aesthetic) {
    values <- stats::setNames(styles[[aesthetic]], rownames(styles))
    ggplot2::scale_discrete_manual(
      aesthetic,
      name = title, values = values,
      guide = ggplot2::guide_legend(ncol = 4, byrow = TRUE)
    )
  })
}

# One row per level of classify_edge_signs(). `head` encodes the sign too, so
# that it can be read without colour.
sign_styles <- data.frame(
  colour = get_colour(c("blue", "vermillion", "grey", "grey")),
  linetype = c("solid", "solid", "22", "12"),
  head = c("arrow", "bar", "circle", "circle"),
  row.names = c("activating", "inhibiting", "unknown", "zero weight")
)

# In an unsigned graph, an arrow denotes direction only, not activation.
unsigned_style <- data.frame(
  colour = get_colour("grey"), linetype = "solid", head = "arrow",
  row.names = "unsigned"
)

# One row per status of an edge relative to the reference.
get_status_styles <- function() {
  data.frame(
    colour = c(
      get_colour(c("ink", "vermillion", "purple", "blue", "sky")), "grey60"
    ),
    linetype = c("solid", "solid", "4212", "62", "22", "12"),
    head = "none",
    width_scale = c(0.8, 2.5, 1, 1.5, 0.8, 1),
    shape = c(16, 17, 18, 15, 1, 4),
    row.names = c(
      "correct", "wrong sign", "unknown sign", "reversed", "extra", "missing"
    )
  )
}
