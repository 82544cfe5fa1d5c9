PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
KERNELS := $(shell find src -name '_[a-z]*.py' -o -name '*.pxd' -o -name __init__.py) src/treize/solver/kernel_build.py
# Named, since collecting all the other tests takes seconds.
KERNEL_TESTS = $(shell grep -rl --include='test_*.py' mark.kernel tests | sort)
INSTALL := TREIZE_INTERPRETED=1 $(BIN)/pip install --quiet --no-compile --disable-pip-version-check
TOGETHER := --no-print-directory --jobs 3
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal

# The tests start many processes, and each would compile all that it imports.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play setup playable testable chromium test test-slow lint lint-workflows dist wheel-trial bench clean

play:
	@$(MAKE) $(TOGETHER) playable
	$(BIN)/treize serve $(ARGS)

setup:
	@$(MAKE) $(TOGETHER) testable

playable: $(VENV)/compiled $(VENV)/installed
	@:

testable: $(VENV)/compiled $(VENV)/developing chromium node_modules/installed
	@:

test: setup
	node --test --test-concurrency=2 tests/js/*.test.js
	$(PYTEST) -m "not slow" $(ARGS)

test-slow: setup
	bash .ci/install test-slow
	@$(MAKE) --no-print-directory $(VENV)/webassembly
	node --test --test-concurrency=2 tests/js/*.slow.js
	$(PYTEST) -m slow $(ARGS)
	TREIZE_INTERPRETED=1 $(PYTEST) -m kernel $(KERNEL_TESTS)

lint: $(VENV)/developing node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx --no-install biome ci --error-on-warnings
	npx --no-install tsc
	npx --no-install tsc -p src/treize/site/export/scripts

# Apart from `lint`, since Debian has no actionlint.
lint-workflows: | $(VENV)/actionlint
	$(VENV)/actionlint/bin/actionlint

dist: $(VENV)/webassembly
	rm -rf dist build/dist-site
	TREIZE_REQUIRE_COMPILED=1 $(BIN)/pip wheel --quiet --disable-pip-version-check --no-deps --no-build-isolation --wheel-dir dist .
	$(BIN)/treize export-site build/dist-site $(ARGS)
	$(BIN)/python -c 'import shutil; shutil.make_archive("dist/treize-site", "zip", "build/dist-site")'

wheel-trial: setup
	@$(MAKE) --no-print-directory dist ARGS=
	$(BIN)/python -m tests.installed

bench: $(VENV)/compiled $(VENV)/developing
	$(BIN)/python -m benchmarks $(ARGS)

clean:
	rm -rf $(VENV) build dist node_modules src/*.egg-info
	find src -name '*.so' -delete

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Treize needs Python 3.11 or later: try make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV) || { rm -rf $(VENV); exit 1; }

# What builds Treize comes first, so that the kernels compile while the rest downloads.
$(VENV)/building: pyproject.toml | $(BIN)/python
	$(BIN)/python -c 'import tomllib; print(*tomllib.load(open("$<", "rb"))["build-system"]["requires"], sep="\n")' > $@.txt
	$(INSTALL) --requirement $@.txt
	touch $@

$(VENV)/installed: $(VENV)/building
	$(INSTALL) --no-build-isolation --editable .
	touch $@

$(VENV)/compiled: setup.py $(KERNELS) $(VENV)/building
	@echo "Compiling the solvers…"
	$(BIN)/python setup.py --quiet build_ext --inplace
	touch $@

$(VENV)/developing: $(VENV)/installed
	$(INSTALL) --no-build-isolation --editable '.[dev]'
	touch $@

# Debian's build where root may install it. Anyone else gets their own Chrome, or Playwright's.
chromium: $(VENV)/developing
	@if [ "$$(id -u)" = 0 ] && command -v apt-get >/dev/null; then bash .ci/install test; fi
	$(BIN)/python -m tests.support.chromium

$(VENV)/actionlint: | $(BIN)/python
	@command -v micromamba >/dev/null || { echo "Installing actionlint needs micromamba." >&2; exit 1; }
	micromamba create --yes --quiet --prefix "$(CURDIR)/$@" --channel conda-forge actionlint

# Fills the export's cache once, or each of the tests' processes would compile for itself.
$(VENV)/webassembly: $(VENV)/compiled $(VENV)/developing
	$(BIN)/treize export-site build/site
	touch $@

node_modules/installed: package.json
	@command -v npm >/dev/null || { echo "The tests and linters need Node.js with npm." >&2; exit 1; }
	npm install --no-audit --no-fund --silent
	touch $@
