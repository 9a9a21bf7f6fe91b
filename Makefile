# Each target sets up .venv by itself. It needs Python 3.11 or later: make PYTHON=python3.12 …
PYTHON ?= python3
BIN := .venv/bin

.PHONY: verify certify test lint report benchmark

verify: .venv/installed
	$(BIN)/ahmm verify

# It needs Coq, and fails unless each claim that has a proof for every n is certified.
certify: .venv/installed
	$(BIN)/ahmm certify --out ahmm-coq

test: .venv/installed
	$(BIN)/pytest --numprocesses auto --dist loadgroup

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

report: .venv/installed
	$(BIN)/ahmm report --thorough --audit --coq ahmm-coq --out reports
	cp ahmm-coq/Statements.v reports/

benchmark: .venv/installed
	$(BIN)/python -m benchmarks

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable ".[dev]"
	touch $@
