# Each target sets up .venv by itself. It needs Python 3.11 or later: make PYTHON=python3.12 …
PYTHON ?= python3
BIN := .venv/bin

.PHONY: verify test lint report benchmark

verify: .venv/installed
	$(BIN)/ahmm verify

test: .venv/installed
	$(BIN)/pytest --numprocesses auto --dist loadgroup

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

report: .venv/installed
	$(BIN)/ahmm report --thorough --audit --out reports

benchmark: .venv/installed
	$(BIN)/python -m benchmarks

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable ".[dev]"
	touch $@
