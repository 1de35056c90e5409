PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
BIOME := npx --yes @biomejs/biome@2.6.11

.PHONY: run test lint bench balance

run: .venv/installed
	$(BIN)/katabasis serve $(ARGS)

test: .venv/installed-dev
	$(BIN)/python -m pytest -n auto $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/djlint src --check --lint
	$(BIOME) ci

bench: .venv/installed-dev
	$(BIN)/python -m bench $(ARGS)

balance: .venv/installed-dev
	$(BIN)/python -m bench.balance
	$(BIN)/python -m bench.watch_balance

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(INSTALL) --editable .
	$(BIN)/python -c "open('$@', 'w')"

.venv/installed-dev: .venv/installed
	$(INSTALL) --editable ".[dev]"
	$(BIN)/python -c "open('$@', 'w')"
