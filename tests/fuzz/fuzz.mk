# libFuzzer with ASan and UBSan on each parser. `make fuzz-scanner` runs one; FUZZ_SECONDS is the time for each.
FUZZ_CC ?= clang
FUZZ_SECONDS ?= 600
FUZZ_TARGETS := $(notdir $(wildcard tests/fuzz/seeds/*))
FUZZ_BUILD := $(BUILD)/fuzz
FUZZ_FLAGS := -g -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all
FUZZ_OWN := $(patsubst %.c,$(FUZZ_BUILD)/%.o,$(wildcard tests/fuzz/*.c))
FUZZ_CORE := $(patsubst %.c,$(FUZZ_BUILD)/%.o,$(POSIX_SOURCES) \
	$(filter-out wrapper/main.c wrapper/base/memory.c wrapper/cli/%,$(PORTABLE_SOURCES)))

.PHONY: fuzz fuzz-quick

fuzz: $(FUZZ_TARGETS:%=fuzz-%)

fuzz-%: $(FUZZ_BUILD)/fuzzer
	tests/fuzz/run.sh $< $* $(FUZZ_BUILD)/corpus/$* -max_total_time=$(FUZZ_SECONDS)

# A fixed seed, a fixed count and no saved corpus, so that CI does the same work each time.
fuzz-quick: $(FUZZ_BUILD)/fuzzer
	rm -rf $(FUZZ_BUILD)/quick
	for target in $(FUZZ_TARGETS); do \
		tests/fuzz/run.sh $< $$target $(FUZZ_BUILD)/quick/$$target -seed=1 -runs=500 || exit; \
	done

# The fuzzer's own files come first, so that their functions win over the program's.
$(FUZZ_BUILD)/fuzzer: $(FUZZ_OWN) $(FUZZ_BUILD)/core.a $(BUILD)/obj/embedded.o
	$(FUZZ_CC) $(FUZZ_FLAGS) -Wl,--allow-multiple-definition -o $@ $^ $(LIBS)

$(FUZZ_BUILD)/core.a: $(FUZZ_CORE)
	@rm -f $@
	@$(AR) rcs $@ $^

$(FUZZ_BUILD)/%.o: %.c
	@mkdir -p $(@D)
	@$(FUZZ_CC) $(LANGUAGE) $(WARNINGS) $(FUZZ_FLAGS) $(FUZZ_CFLAGS) -MMD -MP -c -o $@ $<

-include $(FUZZ_OWN:.o=.d) $(FUZZ_CORE:.o=.d)
