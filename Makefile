# Every target installs what it needs into .build/ (see dev/with-r).
NEEDS = all
RUN = dev/with-r $(NEEDS)
CARGO = --manifest-path=src/rust/Cargo.toml
PYTHON = .build/python/bin/python

.PHONY: demo test test-r test-rust test-readme lint check bench install \
	document site vendor

demo: NEEDS = bnlearn
demo: install
	@$(RUN) Rscript dev/demo.R

test: install
	@dev/test-all test-r test-rust test-readme lint check

# A background job inherits an ignored Ctrl-C, which some tests must send.
test-r: install
	perl -e '$$SIG{INT} = "DEFAULT"; exec @ARGV' $(RUN) Rscript dev/test.R '$(FILTER)'

test-rust:
	cargo test $(CARGO) --locked --package ssid-core --target-dir .build/cargo

test-readme: install
	$(RUN) Rscript dev/readme.R

lint: install
	$(RUN) Rscript dev/lint.R
	cargo fmt $(CARGO) --all --check
	$(RUN) cargo check $(CARGO) --locked --workspace
	$(RUN) cargo clippy $(CARGO) --locked --workspace --all-targets -- -D warnings
	$(RUN) actionlint .github/workflows/*.yml

check:
	$(RUN) Rscript dev/check.R

# ONLY names the suites to run: see bench/run.R.
bench: install $(PYTHON)
	@PYTHON=$(PYTHON) $(RUN) Rscript bench/run.R $(ONLY)

$(PYTHON):
	python3 -m venv .build/python
	$(PYTHON) -m pip install --quiet gadjid==0.1.0 scipy || { rm -r .build/python; false; }

install:
	$(RUN) R CMD INSTALL --no-multiarch --library=.build/library .

document: install
	$(RUN) Rscript dev/document.R
	$(RUN) Rscript dev/readme.R write

site: install
	rm -rf .build/site
	$(RUN) Rscript -e 'pkgdown::build_site(install = FALSE, preview = FALSE)'

vendor:
	python3 dev/vendor.py

-include data-raw/reproduce.mk
