# `make -j lint`. A file that passed is not checked again until it, a header or the configuration changes.
LINT_BUILD := $(BUILD)/lint
FORMATTED := $(shell find wrapper probe rules tests -type f | grep -E '\.(c|h|cc|cpp|hpp|cu|cuh)$$')
SCRIPTS := install.sh .ci/run $(shell find tests docs -type f | grep -E '\.(sh|bash|bats)$$|/fakes/[^.]*$$')
LINTED_C := $(filter-out wrapper/os/windows%,$(ALL_SOURCES)) $(wildcard tests/unit/*.c tests/fuzz/*.c tests/bench/*.c)

.PHONY: lint lint-tools lint-format lint-shell lint-c format

lint: lint-format lint-shell lint-c

lint-tools:
	@tests/setup.sh lint

lint-format: lint-tools
	@clang-format --dry-run --Werror $(FORMATTED)

format: lint-tools
	@clang-format -i $(FORMATTED)

lint-shell: lint-tools
	@shellcheck --external-sources $(SCRIPTS)

lint-c: $(LINTED_C:%=$(LINT_BUILD)/%.ok)

$(LINT_BUILD)/%.c.ok: %.c $(HEADERS) .clang-tidy | lint-tools
	@mkdir -p $(@D)
	@$(CC) $(LANGUAGE) $(WARNINGS) -Werror -O2 -S -o /dev/null $<
	@clang-tidy --quiet $< -- $(LANGUAGE) -fno-caret-diagnostics
	@touch $@
