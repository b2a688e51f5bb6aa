VERSION := 0.2.0
BUILD := build

CFLAGS ?= -O2 -g
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wmissing-prototypes
# Where the system has no libyaml, tests/setup.sh puts conda's here.
FETCHED_YAML := $(or $(TEST_TOOLKITS),build/toolkits)/libyaml
LANGUAGE := -std=c11 -D_GNU_SOURCE -DNVCC_SHIM_VERSION='"$(VERSION)"' -Iwrapper -Iprobe -idirafter $(FETCHED_YAML)/include
# libyaml is static because MATLAB and conda put their own libraries first on LD_LIBRARY_PATH.
YAML_LIBS ?= -L$(FETCHED_YAML)/lib -l:libyaml.a
LIBS := $(YAML_LIBS) -ldl

ALL_SOURCES := $(sort $(wildcard wrapper/*.c wrapper/*/*.c probe/*.c))
PORTABLE_SOURCES := $(filter-out wrapper/os/posix_% wrapper/os/windows_% wrapper/config/embed_tool.c,$(ALL_SOURCES))
POSIX_SOURCES := $(filter wrapper/os/posix_%,$(ALL_SOURCES))
HEADERS := $(sort $(wildcard wrapper/*/*.h wrapper/*/*/*.h probe/*.h))
# Rules act in the order of their files' names, whatever their family.
RULE_FILES := $(foreach name,$(sort $(notdir $(wildcard rules/*/*.yaml))),$(wildcard rules/*/$(name))) \
	$(sort $(shell find rules/*/include -type f))
OBJECTS := $(patsubst %.c,$(BUILD)/obj/%.o,$(PORTABLE_SOURCES) $(POSIX_SOURCES)) $(BUILD)/obj/embedded.o

UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/*_test.c))
UNIT_SUPPORT := $(patsubst %.c,$(BUILD)/obj/%.o,$(filter-out %_test.c,$(wildcard tests/unit/*.c)))
# The short ones come last, so that all cores are busy to the end.
TESTS = tests/lookalikes/compare.py tests/lookalikes/hosts.py tests/e2e/manual.py \
	$(sort $(wildcard tests/e2e/*.bats rules/*/*.ini)) $(UNIT_TESTS)
WITH_SHIM = SHIM="$$(realpath $(BUILD)/nvcc-shim)"

# The shell reads these from the environment, so that any character may be in them.
DESTINATION := "$${DESTDIR}$${PREFIX:-/usr/local}"
INSTALLED := bin/nvcc-shim share/man/man1/nvcc-shim.1 share/man/man5/nvcc-shim.yaml.5 share/doc/nvcc-shim \
	share/bash-completion/completions/nvcc-shim share/zsh/site-functions/_nvcc-shim

.PHONY: all install uninstall dist dist-source dist-binary deb docs demo setup test test-clients test-lookalikes test-compilers test-gpu bench clean
.DELETE_ON_ERROR:

all: $(BUILD)/nvcc-shim

# At a fixed address, as gcc itself is: relocating the built-in rules would be a tenth of each call.
$(BUILD)/nvcc-shim: $(OBJECTS)
	$(CC) $(CFLAGS) -no-pie $(LDFLAGS) -o $@ $^ $(LIBS)

$(BUILD)/prerequisites:
	@tests/setup.sh build
	@mkdir -p $(@D) && touch $@

$(BUILD)/obj/%.o: %.c | $(BUILD)/prerequisites
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

# From an archive, the tool takes only the rule reader, which does not need the tables that it is about to write.
$(BUILD)/obj/program.a: $(filter-out %/main.o %/embedded.o,$(OBJECTS))
	@rm -f $@ && $(AR) qcs $@ $^

$(BUILD)/embed-tool: $(BUILD)/obj/wrapper/config/embed_tool.o $(BUILD)/obj/program.a
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

# It goes into other programs, so it takes none of the flags that instrument this one. Linked without the C library,
# it names no version of any symbol.
PRELOAD_SOURCES := $(filter-out %/empty.c,$(wildcard wrapper/run/preload/*.c)) wrapper/os/posix_places.c wrapper/base/program.c
PRELOAD_FLAGS := -O2 -s -shared -fPIC -nostdlib -fvisibility=hidden -fno-stack-protector -U_FORTIFY_SOURCE
PRELOADED := $(BUILD)/preload/native.so $(BUILD)/preload/i686.so

$(BUILD)/preload/native.so: $(PRELOAD_SOURCES) $(HEADERS) | $(BUILD)/prerequisites
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) $(PRELOAD_FLAGS) -Wl,-z,noseparate-code,-z,norelro,-z,lazy -o $@ $(filter-out %.h,$^)

# Only x86-64 runs such programs, so elsewhere the file is empty.
$(BUILD)/preload/i686.so: wrapper/run/preload/empty.c | $(BUILD)/prerequisites
	@mkdir -p $(@D)
	$(if $(filter x86_64-%,$(shell $(CC) -dumpmachine)),$(CC) -m32 $(PRELOAD_FLAGS) -o $@ $<,touch $@)

# The folders are listed so that removing a rule or a header counts as a change.
$(BUILD)/embedded.c: $(BUILD)/embed-tool $(PRELOADED) $(RULE_FILES) $(ALL_SOURCES) $(HEADERS) $(shell find rules -type d)
	@$(BUILD)/embed-tool $(RULE_FILES) $(ALL_SOURCES) $(HEADERS) $(PRELOADED) >$@

$(BUILD)/obj/embedded.o: $(BUILD)/embedded.c
	$(CC) $(LANGUAGE) $(CFLAGS) -c -o $@ $<

# The manual is replaced whole, so that an upgrade leaves no page that has since gone.
install: all
	install -D -m 755 $(BUILD)/nvcc-shim $(DESTINATION)/bin/nvcc-shim
	install -D -m 644 -t $(DESTINATION)/share/man/man1 docs/man/nvcc-shim.1
	install -D -m 644 -t $(DESTINATION)/share/man/man5 docs/man/nvcc-shim.yaml.5
	rm -rf $(DESTINATION)/share/doc/nvcc-shim
	install -D -m 644 -t $(DESTINATION)/share/doc/nvcc-shim README.md
	install -D -m 644 -t $(DESTINATION)/share/doc/nvcc-shim/docs docs/*.md
	install -D -m 644 -t $(DESTINATION)/share/doc/nvcc-shim/demo tests/demo/project/*
	install -D -m 644 docs/completion/nvcc-shim.bash $(DESTINATION)/share/bash-completion/completions/nvcc-shim
	install -D -m 644 docs/completion/nvcc-shim.zsh $(DESTINATION)/share/zsh/site-functions/_nvcc-shim

uninstall:
	for path in $(INSTALLED); do rm -rf $(DESTINATION)/$$path; done

dist: dist-source dist-binary

dist-source:
	@tests/package.sh source $(VERSION) $(BUILD)

dist-binary:
	+@tests/package.sh binary $(VERSION) $(BUILD)

deb: all
	+@tests/package.sh deb $(VERSION) $(BUILD)

# From / and with no environment, so that the user's own rules stay out of the list.
docs: all
	shim=$$(realpath $(BUILD)/nvcc-shim) && (cd / && env -i "$$shim" rules --markdown) >docs/rules.md

demo:
	@tests/setup.sh demo
	@$(MAKE) -s all
	@$(WITH_SHIM) tests/demo/run.sh $(BUILD)/demo

setup:
	@tests/setup.sh all

$(UNIT_TESTS): $(BUILD)/%: $(BUILD)/obj/%.o $(UNIT_SUPPORT) $(filter-out %/wrapper/main.o,$(OBJECTS))
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS) -lcmocka

test:
	@tests/setup.sh test
	@$(MAKE) -s all $(UNIT_TESTS)
	@$(WITH_SHIM) tests/run.sh $(filter-out $(EXCEPT),$(TESTS))

test-clients:
	@$(MAKE) -s test TESTS="$(wildcard tests/clients/*.bats)"

# `make test` runs the first 12. With SHIM set, nothing is built.
test-lookalikes: $(if $(SHIM),,all)
	@SHIM="$${SHIM:-$(BUILD)/nvcc-shim}" tests/lookalikes/compare.py --count 200 --jobs "$${JOBS:-$$(nproc)}"

test-compilers: all
	@tests/setup.sh compilers
	@$(WITH_SHIM) tests/rules/compilers.sh $(COMPILERS)

test-gpu: all
	@$(WITH_SHIM) tests/gpu/run.sh

bench: all
	@$(WITH_SHIM) tests/bench/run.sh

# Fetched toolkits stay, since they are large and never change.
clean:
	rm -rf $(filter-out $(BUILD)/toolkits,$(wildcard $(BUILD)/*))

-include $(BUILD)/obj/wrapper/config/embed_tool.d $(OBJECTS:.o=.d) $(wildcard $(BUILD)/obj/tests/unit/*.d)
include wrapper/os/windows.mk
include tests/fuzz/fuzz.mk
include tests/lint.mk
