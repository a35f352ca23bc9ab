# Time against size, beside gadjid and bnlearn, drawn to docs/scaling.png.

if (utils::packageVersion("bnlearn") < "5.2") {
  stop("sid() is wrong before bnlearn 5.2.", call. = FALSE)
}

# Each gives its SID, where it has one, and its seconds.
time_with_value <- function(call) {
  list(value = call(), seconds = measure_seconds(call))
}
new_metric_timer <- function(metric) {
  function(pair) time_with_value(function() metric(pair$true, pair$estimate))
}
implementations <- list(
  "bnlearn: SID" = function(pair) {
    networks <- lapply(pair, as_bn)
    time_with_value(
      function() c(bnlearn::sid(networks$estimate, networks$true))
    )
  },
  "gadjid: SID" = function(pair) time_gadjid(pair$true, pair$estimate),
  "sSID: wsSID" = new_metric_timer(wsSID),
  "sSID: sSID" = new_metric_timer(sSID),
  "sSID: SID" = new_metric_timer(SID)
)
sizes <- c(25, 50, 100, 200, 500, 1000, 2000, 5000, 10000, 20000)

# An implementation is skipped after the first size that takes over 5 s.
time_shape <- function(shape, generate) {
  active <- names(implementations)
  times <- NULL
  for (size in sizes) {
    pair <- generate(size)
    results <- lapply(implementations[active], function(run) run(pair))
    values <- vapply(results, `[[`, 0, "value")
    stopifnot(length(unique(values[endsWith(active, ": SID")])) == 1)
    seconds <- vapply(results, `[[`, 0, "seconds")
    times <- rbind(
      times, data.frame(shape, size, implementation = active, seconds)
    )
    active <- active[seconds < 5]
  }
  times
}

shapes <- list(
  "Unrelated, 10 edges a node" =
    \(n) sample_unrelated_pair(sample_uniform_dag, n, 10 * n),
  "Lacks 10%, 3 edges a node" =
    \(n) sample_thinned_pair(sample_uniform_dag(n, 3 * n))
)
times <- do.call(rbind, Map(time_shape, names(shapes), shapes))
times$implementation <- factor(times$implementation, names(implementations))
times$shape <- factor(times$shape, names(shapes))

library(ggplot2)
chart <- ggplot(times) +
  aes(size, seconds, colour = implementation, shape = implementation) +
  geom_line() +
  geom_point(size = 2) +
  facet_wrap(~shape) +
  scale_x_log10() +
  scale_y_log10(breaks = 10^(-4:1), labels = format_time) +
  scale_colour_manual(
    values = c("grey45", "#D55E00", "#009E73", "#56B4E9", "#0072B2")
  ) +
  labs(x = "Nodes", y = "Time on one thread", colour = NULL, shape = NULL) +
  theme_bw()
ggsave("docs/scaling.png", chart, width = 8, height = 3.8, dpi = 110)
