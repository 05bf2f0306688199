PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: play test long monkey lint snapshots screenshots sheets xterm agreement balance ratings bench installs wine

play: $(VENV)/.play
	@$(BIN)/blackjack

# Tests of screens spend much of their time waiting, so three processes suit even two cores.
test: $(VENV)/.dev
	$(BIN)/pytest -q -n 3 --dist loadgroup -m "not long and not monkey"

long: $(VENV)/.dev
	$(BIN)/pytest -q -n 3 --dist loadgroup -m "long and not monkey"

monkey: $(VENV)/.dev
	$(BIN)/pytest -q -n 3 --dist loadgroup -m monkey

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

snapshots: $(VENV)/.dev
	$(BIN)/pytest -q tests/ui/test_snapshots.py --snapshot-update

screenshots: $(VENV)/.dev
	$(BIN)/python -m tests.ui.screenshots

sheets: $(VENV)/.dev
	$(BIN)/python -m tests.ui.contact_sheets $(THEME)

xterm: $(VENV)/.dev
	xvfb-run -a -s "-screen 0 1280x1024x24" $(BIN)/python -m tests.ui.xterm $(SCENES)

agreement: $(VENV)/.dev
	$(BIN)/python -m tests.agreement

balance: $(VENV)/.dev
	$(BIN)/python -m tests.tower.balance $(SEEDS)

ratings: $(VENV)/.dev
	$(BIN)/python -m tests.puzzles.solvers

bench: $(VENV)/.dev
	$(BIN)/python -m compileall -q blackjack_tui
	$(BIN)/python -m tests.benchmarks

installs: $(VENV)/.dev
	$(BIN)/pip install --quiet --disable-pip-version-check pipx uv textual-dev
	$(BIN)/pytest -q tests/installs.py

wine: $(BIN)/pip
	PIP=$(BIN)/pip tests/wine.sh $(TESTS)

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.play: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@$(BIN)/python -m compileall -q blackjack_tui
	@touch $@

$(VENV)/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[dev,sim]"
	@$(BIN)/python -m compileall -q blackjack_tui
	@touch $@ $(VENV)/.play
