# `make run` starts Metanow and `make test` runs every check. Each sets up .venv first.
# `make test-platforms`, on Debian, runs some tests in Firefox, in WebKit and on Windows Python.

PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test test-platforms

run: .venv/.for-play
	$(BIN)/metanow $(ARGS)

test: .venv/.for-checks
	$(BIN)/python -m scripts.ensure_chromium
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m scripts.check_javascript
	$(BIN)/pytest -n 2 --dist loadfile --no-loadscope-reorder $(ARGS)

test-platforms: .venv/.for-platforms
	$(BIN)/python -m scripts.ensure_platforms
	timeout 20m xvfb-run -a -s "-screen 0 1400x1000x24" $(BIN)/pytest tests/platforms
	timeout 30m $(BIN)/python -m scripts.run_under_wine -m pytest -p no:cacheprovider \
		-n 2 --dist loadfile tests/store tests/cli tests/server $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Metanow needs Python 3.11 or newer. Name one, like: make run PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.for-play: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Setting up Metanow in .venv. This happens once."
	$(PIP) -e .
	@touch $@

.venv/.for-checks: pyproject.toml constraints.txt | $(BIN)/pip
	$(PIP) -e '.[dev]'
	@touch .venv/.for-play $@

.venv/.for-platforms: .venv/.for-checks
	$(PIP) -e '.[dev,platforms]'
	@touch $@
