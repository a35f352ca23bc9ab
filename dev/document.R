# Regenerates NAMESPACE and man/, using the shared library from `make install`.

roxygen2::roxygenise(load_code = function(path) {
  pkgload::load_all(path, compile = FALSE, helpers = FALSE)$env
})
