PYTHON ?= python3
BIN := .venv/bin

.PHONY: install demo test test-fast lint check-wheel

install: .venv/installed

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[dev]"
	touch $@

demo: install
	$(BIN)/dialogue-gym demo

test: install
	$(BIN)/pytest

test-fast: install
	$(BIN)/pytest -m "not (slow or model or browser)"

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

check-wheel: install
	.ci/check-wheel
