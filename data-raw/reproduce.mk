# The paper's experiments.
#   DATA         a directory for paper_inputs(); if empty, the inputs are downloaded
#   ONLY         any of: pathways simulations stage
#   SSID_PYTHON  for relearn, a Python with xges: by default one made in .build/
DATA = $(wildcard ../shared/data)
XGES_PYTHON = $(CURDIR)/.build/xges/bin/python
SSID_PYTHON ?= $(XGES_PYTHON)
PAPER_PYTHON = $(filter $(XGES_PYTHON),$(SSID_PYTHON))
PAPER_R = SSID_PAPER_DATA='$(DATA)' SSID_PYTHON='$(SSID_PYTHON)' $(RUN) Rscript

.PHONY: reproduce precompute relearn

# Writes the three pages to .build/reproduce/, and changes no tracked file.
reproduce: install
	$(PAPER_R) data-raw/paper-vignettes.R .build/reproduce $(ONLY)

# Rewrites the shipped scores and vignettes from the shipped networks. It needs
# no learner.
precompute: install
	$(PAPER_R) data-raw/paper-scores.R
	$(PAPER_R) data-raw/paper-vignettes.R vignettes $(ONLY)

# Learns every network anew, and rewrites the shipped networks, scores and
# vignettes. It needs all six learners and about two hours.
relearn: install $(PAPER_PYTHON)
	$(PAPER_R) data-raw/paper-networks.R
	SSID_RELEARN=true $(MAKE) precompute

$(XGES_PYTHON):
	python3 -m venv .build/xges
	$@ -m pip install --quiet xges==0.1.6 scipy || { rm -r .build/xges; false; }
