PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
CHECK_VERSION := -c "import sys; sys.exit(sys.version_info < (3, 11) and 'Katabasis needs Python 3.11 or newer, and %s is %s. Name another: make run PYTHON=python3.12' % (sys.executable, sys.version.split()[0]))"
BIOME := npx --yes @biomejs/biome@2.6.11

.PHONY: run test lint bench balance

run: .venv/installed
	$(BIN)/katabasis serve $(ARGS)

# The tests start many servers, which would each compile everything where Python may not write bytecode.
test: .venv/installed-dev
	$(BIN)/python -m compileall -q src
	$(BIN)/python -m pytest -n auto --dist worksteal $(ARGS)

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
	$(BIN)/python -m bench.rivals
	$(BIN)/python -m bench.saga

.venv/installed: pyproject.toml constraints.txt
	@$(PYTHON) $(CHECK_VERSION)
	@$(if $(wildcard .venv/pyvenv.cfg),$(BIN)/python -c "import sys; sys.exit(sys.version_info < (3, 11))" || $(PYTHON) -m venv --clear .venv)
	$(PYTHON) -m venv .venv
	$(INSTALL) --editable .
	$(BIN)/python -c "open('$@', 'w')"

.venv/installed-dev: .venv/installed
	$(INSTALL) --editable ".[dev]"
	$(BIN)/python -c "open('$@', 'w')"
