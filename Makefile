# `make play` and `make test` need only Python: they fetch uv into .tools if it is not on the PATH.

UV := $(shell command -v uv || echo .tools/bin/uv)
RUN := $(UV) run

.PHONY: play test lint bench screen display

play: $(UV) screen
	$(RUN) notebook-runner

# The engine and the solver are tested twice: compiled, and from their sources.
test: $(UV) display
	$(RUN) pytest
	NOTEBOOK_RUNNER_INTERPRETED=1 $(RUN) pytest tests/engine tests/solver

lint: $(UV)
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	$(RUN) lint-imports

bench: $(UV) display
	$(RUN) pytest benchmarks

# A system package that is missing is reported, and is no reason not to try.
screen:
	-@sh scripts/system-packages.sh screen

display:
	-@sh scripts/system-packages.sh display

.tools/bin/uv:
	@sh scripts/get-uv.sh
