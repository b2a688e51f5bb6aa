VERSION := 0.1.0
BUILD ?= build

CFLAGS ?= -O2 -g
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wmissing-prototypes
LANGUAGE := -std=c11 -D_GNU_SOURCE -DNVCC_SHIM_VERSION='"$(VERSION)"' -Iwrapper -Iprobe
# libyaml is static because MATLAB and conda put their own libraries first on LD_LIBRARY_PATH.
YAML_LIBS ?= -l:libyaml.a
LIBS := $(YAML_LIBS) -ldl

ALL_SOURCES := $(sort $(wildcard wrapper/*.c wrapper/*/*.c probe/*.c))
PORTABLE_SOURCES := $(filter-out wrapper/os/% wrapper/config/embed_tool.c,$(ALL_SOURCES))
POSIX_SOURCES := $(filter wrapper/os/posix_%,$(ALL_SOURCES))
HEADERS := $(sort $(wildcard wrapper/*/*.h probe/*.h))
RULE_FILES := $(sort $(shell find rules -type f))
OBJECTS := $(patsubst %.c,$(BUILD)/obj/%.o,$(PORTABLE_SOURCES) $(POSIX_SOURCES)) $(BUILD)/obj/embedded.o
EMBED_OBJECTS := $(patsubst %.c,$(BUILD)/obj/%.o,wrapper/config/embed_tool.c wrapper/config/tape.c \
	wrapper/os/posix_files.c $(filter wrapper/base/%,$(ALL_SOURCES)))

.PHONY: all clean
.DELETE_ON_ERROR:

all: $(BUILD)/nvcc-shim

$(BUILD)/nvcc-shim: $(OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/embed-tool: $(EMBED_OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

# The folders are listed so that removing a rule or a header counts as a change.
$(BUILD)/embedded.c: $(BUILD)/embed-tool $(RULE_FILES) $(ALL_SOURCES) $(HEADERS) $(shell find rules -type d)
	@$(BUILD)/embed-tool $(RULE_FILES) $(ALL_SOURCES) $(HEADERS) >$@

$(BUILD)/obj/embedded.o: $(BUILD)/embedded.c
	$(CC) $(LANGUAGE) $(CFLAGS) -c -o $@ $<

clean:
	rm -rf $(BUILD)

include wrapper/os/windows.mk
-include $(OBJECTS:.o=.d)
include tests/fuzz/fuzz.mk
