PYTHON ?= python3
# The checkout itself, interpreted, with the development tools.
DEV := .venv/bin
# A wheel built with mypyc and installed, as users get it.
INSTALLED := build/installed/bin
SOURCES := setup.py $(shell find pytranslate grammar -type f -not -path '*/_tables/*' -not -name '*.pyc')

.PHONY: test test-installed lint conformance fuzz bench tables generate clean

test: $(DEV)/pytranslate tables
	$(DEV)/lit -sv lit-tests
	$(DEV)/pytest -q -n auto

test-installed: $(INSTALLED)/pytranslate
	$(INSTALLED)/pytranslate --version | grep 'compiled build'
	$(INSTALLED)/lit -sv lit-tests
	$(INSTALLED)/pytest -q -n auto

lint: $(DEV)/pytranslate
	$(DEV)/ruff check .
	$(DEV)/ruff format --check .
	$(DEV)/mypy

conformance: $(INSTALLED)/pytranslate
	$(INSTALLED)/python -m tools.check_conformance $(abspath $<) $(SUITES)

fuzz: $(INSTALLED)/pytranslate
	$(INSTALLED)/python -P -c 'import sys; sys.path.append("."); from tools.fuzz import main; main()' $(FUZZ)

bench: $(INSTALLED)/pytranslate
	$(INSTALLED)/python -m tools.bench --tool $< $(BENCH)

tables: $(DEV)/pytranslate
	$(DEV)/python -m pytranslate.tablegen

generate: $(DEV)/pytranslate
	$(DEV)/python -m tools.generate
	$(DEV)/python -m pytranslate.tablegen

clean:
	rm -rf .venv build dist pytranslate/_tables *.egg-info

$(DEV)/pytranslate: pyproject.toml
	$(PYTHON) -m venv .venv
	$(DEV)/pip install -q -e '.[dev]'
	touch $@

$(INSTALLED)/pytranslate: pyproject.toml $(SOURCES)
	rm -rf build/wheel
	$(PYTHON) -m venv build/installed
	$(INSTALLED)/pip wheel -q --no-deps -w build/wheel .
	$(INSTALLED)/pip uninstall -q -y pytranslate
	$(INSTALLED)/pip install -q "$$(echo build/wheel/*.whl)[dev]"
