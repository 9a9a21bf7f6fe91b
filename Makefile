# Each target sets up .venv by itself. It needs Python 3.11 or later: make PYTHON=python3.12 …
PYTHON ?= python3
BIN := .venv/bin

.PHONY: verify certify test test-lowest lint report benchmark accuracy

verify: .venv/runtime
	$(BIN)/ahmm verify

# It needs Coq, and fails unless each claim that has a proof for every n is certified.
certify: .venv/runtime
	$(BIN)/ahmm certify --out ahmm-coq

test: .venv/installed
	$(BIN)/pytest --numprocesses auto --dist loadgroup

# The same tests, on the lowest version of each dependency that pyproject.toml allows.
test-lowest: .venv-lowest/installed
	.venv-lowest/bin/pytest --numprocesses auto --dist loadgroup

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

report: .venv/installed
	$(BIN)/ahmm report --thorough --audit --coq ahmm-coq --out reports
	cp ahmm-coq/Statements.v reports/

# It writes reports/speed.md. With BESIDE=REVISION it also times `ahmm verify` at that revision.
benchmark: .venv/installed
	$(BIN)/python -m benchmarks speed $(if $(BESIDE),--beside $(BESIDE))

# It writes reports/accuracy.md.
accuracy: .venv/installed
	$(BIN)/python -m benchmarks accuracy

.venv/runtime: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable .
	touch $@

.venv/installed: .venv/runtime
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable ".[dev]"
	touch $@

.venv-lowest/installed: pyproject.toml
	$(PYTHON) -m venv --clear $(@D)
	sed -n 's/^    "\(.*\)>=\(.*\)",$$/\1==\2/p' pyproject.toml > $(@D)/lowest.txt
	$(@D)/bin/python -m pip install --quiet --constraint $(@D)/lowest.txt --editable ".[dev]"
	touch $@
