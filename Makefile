# Every target sets up what it needs in .venv, so Python and make are enough.

PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e
CATALOG := scorekeeper/locale/sv.po

.PHONY: run test test-postgres bench lint messages migration screenshots

# make run PORT=8080, or ARGS="--host 127.0.0.1" for any other option.
run: .venv/has-app
	@$(BIN)/scorekeeper serve --lan $(if $(PORT),--port $(PORT)) $(ARGS)

# make test ARGS="tests/rules -x"
test: .venv/has-test
	$(BIN)/pytest --numprocesses 3 --dist worksteal -r fEs $(ARGS)

# The store and web tests again, on a PostgreSQL that is started for them.
test-postgres: .venv/has-test
	.ci/with-postgres $(BIN)/pytest --numprocesses 3 --dist worksteal -r fEs --database postgresql \
		$(or $(ARGS),tests/store tests/web)

# make bench ARGS="save poll" runs only those parts.
bench: .venv/has-test
	@$(BIN)/python -m benchmarks $(ARGS)

lint: .venv/has-lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

# Brings the Swedish catalog in step with the texts in the code and the templates.
messages: .venv/has-app
	$(BIN)/pybabel --quiet extract --mapping-file pyproject.toml --keywords "msg nmsg:1,2" \
		--no-location --sort-output --output-file .venv/messages.pot .
	$(BIN)/pybabel --quiet update --locale sv --input-file .venv/messages.pot \
		--output-file $(CATALOG) --no-wrap --no-fuzzy-matching --ignore-obsolete \
		--ignore-pot-creation-date
	@rm .venv/messages.pot

# make migration NAME="Add seasons." drafts a revision from the models. Read it before use.
migration: .venv/has-lint
	$(BIN)/python -m scorekeeper.store.migrations.draft "$(or $(NAME),$(error Give it a NAME))"
	$(BIN)/ruff format --quiet scorekeeper/store/migrations

screenshots: .venv/has-test
	$(BIN)/python -m scripts.screenshots

.venv/has-app: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Scorekeeper into .venv"
	@$(INSTALL) .
	@touch $@

.venv/has-%: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing the $* tools into .venv"
	@$(INSTALL) ".[$*,postgres]"
	@touch $@ .venv/has-app

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
		echo "Scorekeeper needs Python 3.11 or newer, and $(PYTHON) is older or missing." \
			"Name another like this: make run PYTHON=python3.12" >&2; exit 1; }
	$(PYTHON) -m venv .venv
