# `make -j lint`. A file that passed is not checked again until it, a header or the configuration changes.
LINT_BUILD := $(BUILD)/lint
FORMATTED := $(shell find wrapper probe rules tests -type f | grep -E '\.(c|h|cc|cpp|hpp|cu|cuh)$$')
SCRIPTS := install.sh .ci/run $(shell find tests docs -type f | grep -E '\.(sh|bash|bats)$$|/fakes/[^.]*$$')
LINTED_C := $(filter-out wrapper/os/windows%,$(ALL_SOURCES)) $(wildcard wrapper/run/preload/*.c tests/unit/*.c tests/fuzz/*.c tests/bench/*.c)
# A tenth of the analyser's usual budget for each function keeps the whole tree within CI's time.
TIDY_FLAGS := $(LANGUAGE) -fno-caret-diagnostics -Xclang -analyzer-config -Xclang max-nodes=22500
LINTED_WINDOWS := $(wildcard wrapper/os/windows*.c tests/e2e/fakes/windows/*.c)
LINTED_CUDA := $(filter-out $(LINTED_C) $(LINTED_WINDOWS) %.h %.hpp %.cuh,$(filter tests/%,$(FORMATTED)))

.PHONY: lint lint-tools lint-format lint-shell lint-python lint-yaml lint-order lint-c lint-cuda format

lint: lint-format lint-shell lint-python lint-yaml lint-order lint-c lint-cuda

lint-tools:
	@tests/setup.sh lint

lint-format: lint-tools
	@clang-format --dry-run --Werror $(FORMATTED)

format: lint-tools
	@clang-format -i $(FORMATTED)

lint-shell: lint-tools
	@shellcheck --external-sources $(SCRIPTS)

lint-python: lint-tools
	@mypy --strict --no-error-summary --cache-dir=$(LINT_BUILD)/mypy $(shell find tests -name '*.py')

# Its parser is as strict as libyaml 0.2.2, which Ubuntu 22.04 has: a ? in a flow list needs quotes.
lint-yaml: lint-tools
	@yamllint --strict -d '{rules: {key-duplicates: enable}}' $(filter %.yaml,$(RULE_FILES))

lint-order:
	@tests/include_order.sh $(filter wrapper/%,$(FORMATTED))

lint-c: $(LINTED_C:%=$(LINT_BUILD)/%.ok) $(LINTED_WINDOWS:%=$(LINT_BUILD)/%.windows)

lint-cuda: $(LINTED_CUDA:%=$(LINT_BUILD)/%.cuda)

$(LINT_BUILD)/%.c.ok: %.c $(HEADERS) .clang-tidy | lint-tools
	@mkdir -p $(@D)
	@$(CC) $(LANGUAGE) $(WARNINGS) -Werror -O2 -S -o /dev/null $<
	@clang-tidy --quiet $< -- $(TIDY_FLAGS)
	@touch $@

$(LINT_BUILD)/%.c.windows: %.c $(HEADERS) .clang-tidy | lint-tools
	@mkdir -p $(@D)
	@$(WINDOWS_CC) $(LANGUAGE) $(WARNINGS) -Werror -O2 -S -o /dev/null $<
	@clang-tidy --quiet $< -- $(TIDY_FLAGS) --target=x86_64-w64-mingw32
	@touch $@

$(LINT_BUILD)/shadow.made: $(RULE_FILES) | $(BUILD)/nvcc-shim lint-tools
	@PATH="$$PATH:$${TEST_TOOLKITS:-$(BUILD)/toolkits}/13.0/bin" $(BUILD)/nvcc-shim root --at $(LINT_BUILD)/shadow >$@

$(LINT_BUILD)/%.cuda: % $(LINT_BUILD)/shadow.made .clang-tidy
	@mkdir -p $(@D)
	@tests/tidy_cuda.sh $(LINT_BUILD)/shadow $<
	@touch $@
