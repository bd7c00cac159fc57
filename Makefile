PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test test-browsers benchmark figures pictures

play: .venv/game
	$(BIN)/war serve

test: .venv/test
	$(BIN)/python tools/browsers.py chromium
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/pytest -n auto

test-browsers: .venv/test
	$(BIN)/python tools/browsers.py firefox webkit xvfb
	xvfb-run -a $(BIN)/pytest -m other_browsers

benchmark: .venv/test .venv/benchmark
	$(BIN)/python tools/browsers.py chromium
	$(BIN)/python -m benchmarks $(ONLY)

figures: .venv/game
	$(BIN)/python -m tools.figures

pictures: .venv/test
	$(BIN)/python tools/browsers.py chromium
	$(BIN)/python -m tools.pictures

$(BIN)/python:
	$(PYTHON) -m venv .venv

# Installing the package also installs the npm packages: see tools/vendor.py.
.venv/game: pyproject.toml package.json tools/vendor.py | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/test .venv/benchmark: pyproject.toml package.json tools/vendor.py | $(BIN)/python
	$(BIN)/pip install --quiet --editable ".[$(@F)]"
	touch $@ .venv/game
