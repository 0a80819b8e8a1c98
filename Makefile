# Each target sets up what it needs, in .venv.
PYTHON ?= python3
BIN := .venv/bin
CONDA := $(firstword $(shell command -v micromamba) $(shell command -v conda))
PORTS := firmware/pocketpawn_firmware/ports

.PHONY: play test lint soak pictures micropython

play: .venv/.play
	$(BIN)/pocketpawn play

test: lint micropython
	$(BIN)/pytest -q -n auto --dist worksteal

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy core firmware tools --exclude '$(PORTS)/(micro|circuit)python'
	MYPYPATH=.venv/stubs/micropython $(BIN)/mypy --no-site-packages --cache-dir .mypy_cache/micropython \
		--custom-typeshed-dir .venv/stubs/micropython $(PORTS)/micropython
	MYPYPATH=.venv/stubs/circuitpython $(BIN)/mypy --no-site-packages --cache-dir .mypy_cache/circuitpython \
		$(PORTS)/circuitpython

soak: .venv/.dev micropython
	$(BIN)/pytest -q -n auto --dist worksteal -m soak

pictures: .venv/.play
	$(BIN)/python tools/pictures.py

micropython: .venv/.play
	@command -v micropython >/dev/null || test -x .venv/micropython/bin/micropython || test -z "$(CONDA)" \
		|| $(CONDA) create -q -y -p $(CURDIR)/.venv/micropython --override-channels -c conda-forge micropython

.venv/.play: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Pocket Pawn needs Python 3.11 or later. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -e .
	touch $@

.venv/.dev: .venv/.play
	$(BIN)/pip install -q -e '.[dev,emulator,plot]'
	$(BIN)/pip install -q --upgrade --target .venv/stubs/micropython 'micropython-rp2-stubs==1.28.*'
	$(BIN)/pip install -q --upgrade --target .venv/stubs/circuitpython --no-deps 'circuitpython-stubs==9.*' adafruit-circuitpython-typing
	touch $@
