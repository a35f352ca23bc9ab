# Draws the figure on ?sSID-metrics, with the scores that the package gives.
#
# Usage: Rscript data-raw/metrics-figure.R

library(sSID)
library(ggplot2)

edges <- data.frame(from = c("TF", "TF", "A"), to = c("A", "B", "B"))
networks <- list(
  "The reference" = cbind(edges, sign = 1),
  "Wrong structure" = cbind(edges[-1, ], sign = 1),
  "Wrong signs" = cbind(edges, sign = c(1, -1, -1))
)
titles <- vapply(names(networks), function(name) {
  compute_score <- \(metric) metric(networks[[1]], networks[[name]])
  paste0(name, "\nSID ", compute_score(SID), ", sSID ", compute_score(sSID))
}, "")
names(networks) <- titles

positions <- c(TF = 0.5 + 0.8i, A = 0, B = 1)
segments <- data.table::rbindlist(networks, idcol = "panel")
segments$panel <- factor(segments$panel, titles)
direction <- exp(1i * Arg(positions[segments$to] - positions[segments$from]))
segments$start <- positions[segments$from] + 0.17 * direction
segments$end <- positions[segments$to] - 0.19 * direction

make_edge_layer <- function(sign, colour, ...) {
  geom_segment(
    aes(Re(.data$start), Im(.data$start),
        xend = Re(.data$end), yend = Im(.data$end)),
    as.data.frame(segments)[which(segments[["sign"]] == sign), ],
    colour = colour, linewidth = 0.8, linejoin = "mitre",
    arrow = arrow(length = unit(2.2, "mm"), ...)
  )
}
genes <- data.frame(
  x = Re(positions), y = Im(positions), name = names(positions)
)
figure <- ggplot() +
  make_edge_layer(1, "#0072B2", angle = 22, type = "closed") +
  make_edge_layer(-1, "#D55E00", angle = 90) +
  geom_label(aes(x, y, label = name), genes, fill = "#F4F4F4", size = 4) +
  facet_wrap("panel") +
  coord_fixed(xlim = c(-0.2, 1.2), ylim = c(-0.12, 0.95)) +
  theme_void() +
  theme(strip.text = element_text(size = 11, lineheight = 1.1))
ggsave(
  "man/figures/metrics.png", figure,
  width = 6, height = 2.1, dpi = 120, bg = "white"
)
