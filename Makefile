# `make run` starts Metanow and `make test` runs every check. Each sets up .venv first.
# `make test-platforms`, on Debian, runs some tests in Firefox, in WebKit and on Windows Python.
# `make app` builds an app that needs no Python, and `make test-app`, on Debian, plays it.

PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
BUILD_APP := -m PyInstaller --noconfirm --clean --log-level WARN app/metanow.spec

.PHONY: run app test test-platforms test-app app-under-wine

run: .venv/.for-play
	$(BIN)/metanow $(ARGS)

app: .venv/.for-app
	$(BIN)/python $(BUILD_APP)
	@echo "The app is in dist/."

# Many tests start Metanow afresh, so it is compiled first, even where Python keeps no bytecode.
test: .venv/.for-checks
	$(BIN)/python -m scripts.ensure_chromium
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m scripts.check_javascript
	$(BIN)/python -m compileall -q src
	$(BIN)/pytest -n 2 --dist loadfile --no-loadscope-reorder $(ARGS)

test-platforms: .venv/.for-platforms
	$(BIN)/python -m scripts.ensure_platforms
	timeout 20m xvfb-run -a -s "-screen 0 1400x1000x24" $(BIN)/pytest tests/platforms
	timeout 30m $(BIN)/python -m scripts.run_under_wine -m pytest -p no:cacheprovider \
		-n 2 --dist loadfile tests/store tests/cli tests/server $(ARGS)

test-app: .venv/.for-platforms .venv/.for-app
	$(BIN)/python -m scripts.ensure_platforms
	$(MAKE) -j 2 app app-under-wine
	timeout 15m $(BIN)/pytest tests/app

app-under-wine: .venv/.for-platforms
	timeout 30m $(BIN)/python -m scripts.run_under_wine $(BUILD_APP) \
		--workpath build/wine --distpath build/wine/dist

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Metanow needs Python 3.11 or newer. Name one, like: make run PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.for-play: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Setting up Metanow in .venv. This happens once."
	$(PIP) -e .
	@touch $@

.venv/.for-app: pyproject.toml constraints.txt | $(BIN)/pip
	$(PIP) -e '.[app]'
	@touch .venv/.for-play $@

.venv/.for-checks: pyproject.toml constraints.txt | $(BIN)/pip
	$(PIP) -e '.[dev]'
	@touch .venv/.for-play $@

.venv/.for-platforms: .venv/.for-checks
	$(PIP) -e '.[dev,platforms]'
	@touch $@
