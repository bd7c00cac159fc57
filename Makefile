PYTHON ?= python3
BIN := .venv/bin
INSTALL := pyproject.toml package.json static/pictures.toml tools/art.py tools/licences.py tools/pyscript.py tools/vendor.py

.PHONY: play quick mutants test test-browsers benchmark catalogues figures pictures

play: .venv/game
	$(BIN)/war serve

quick: .venv/test
	$(BIN)/pytest -n auto --ignore tests/page

mutants: .venv/test .venv/mutants
	$(BIN)/python -m tools.mutants $(ONLY)

test: .venv/test
	$(BIN)/python tools/browsers.py chromium
	$(BIN)/python tools/programs.py
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	npm run --silent check
	$(BIN)/pytest -n auto

test-browsers: .venv/test
	$(BIN)/python tools/browsers.py chromium firefox webkit xvfb orca xdotool
	$(BIN)/python tools/programs.py
	$(BIN)/pytest -n auto -m "slow and not other_browsers"
	xvfb-run -a $(BIN)/pytest -m other_browsers

benchmark: .venv/test .venv/benchmark
	$(BIN)/python tools/browsers.py chromium
	$(BIN)/python -m benchmarks $(ONLY)

catalogues: .venv/game
	$(BIN)/python -m tools.catalogues $(ONLY)

figures: .venv/game
	$(BIN)/python -m tools.figures

pictures: .venv/test
	$(BIN)/python tools/browsers.py chromium
	$(BIN)/python -m tools.pictures

$(BIN)/python:
	$(PYTHON) -m venv .venv

# Installing the package also installs the npm packages: see tools/vendor.py.
.venv/game: $(INSTALL) | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/test .venv/mutants: $(INSTALL) | $(BIN)/python
	$(BIN)/pip install --quiet --editable ".[$(@F)]"
	touch $@ .venv/game

# The simulator is timed against the War game in jouets, which needs only the standard library.
# The package's dependencies are left out because one of them, pygame, fails to build without SDL.
.venv/benchmark: Makefile | $(BIN)/python
	$(BIN)/pip install --quiet --no-deps jouets==0.8.0
	touch $@
