# `make windows`: the same sources, cross-built with mingw-w64 into programs that need no DLL of their own.
WINDOWS_CC ?= x86_64-w64-mingw32-gcc
WINDOWS_CFLAGS ?= -O2
WINDOWS := $(BUILD)/windows
# No distribution has a mingw libyaml, so it is built from source: this folder, or else Debian's source package.
YAML_SOURCE ?= $(WINDOWS)/libyaml/source

WINDOWS_OBJECTS := $(patsubst %.c,$(WINDOWS)/obj/%.o,$(PORTABLE_SOURCES) $(wildcard wrapper/os/windows_*.c))
WINDOWS_YAML_OBJECTS := $(patsubst %,$(WINDOWS)/obj/libyaml/%.o,api loader parser reader scanner)
WINDOWS_YAML := -DYAML_DECLARE_STATIC -isystem $(YAML_SOURCE)/include
# Only yaml_get_version reads these, and the shim never calls it.
YAML_VERSION := -DYAML_VERSION_MAJOR=0 -DYAML_VERSION_MINOR=2 -DYAML_VERSION_PATCH=0 -DYAML_VERSION_STRING='"0.2"'
# apt's lists for source packages are kept here, so that the fetch needs no root and changes nothing in the system.
PRIVATE_APT = apt-get -qq -o Dir::Etc::sourcelist=/dev/null -o Dir::Etc::sourceparts="$$PWD/sources" \
	-o Dir::State::lists="$$PWD/lists" -o Dir::Cache="$$PWD/cache" -o APT::Sandbox::User="$$(id -un)"

.PHONY: windows
windows: $(WINDOWS)/nvcc.exe $(WINDOWS)/nvcc-shim.exe $(WINDOWS)/nvcc-shim.props

$(WINDOWS)/nvcc-shim.exe: $(WINDOWS_OBJECTS) $(WINDOWS_YAML_OBJECTS) $(WINDOWS)/obj/embedded.o
	$(WINDOWS_CC) $(WINDOWS_CFLAGS) -static -s -o $@ $^

$(WINDOWS)/nvcc.exe: $(WINDOWS)/nvcc-shim.exe
	cp $< $@

$(WINDOWS)/nvcc-shim.props: wrapper/os/nvcc-shim.props
	@mkdir -p $(@D)
	cp $< $@

$(WINDOWS)/obj/%.o: %.c | $(YAML_SOURCE)/include/yaml.h
	@mkdir -p $(@D)
	$(WINDOWS_CC) $(LANGUAGE) $(WARNINGS) $(WINDOWS_YAML) $(WINDOWS_CFLAGS) -MMD -MP -c -o $@ $<

$(WINDOWS)/obj/embedded.o: $(BUILD)/embedded.c
	@mkdir -p $(@D)
	$(WINDOWS_CC) $(LANGUAGE) $(WINDOWS_CFLAGS) -c -o $@ $<

$(WINDOWS_YAML_OBJECTS): $(WINDOWS)/obj/libyaml/%.o: $(YAML_SOURCE)/include/yaml.h
	@mkdir -p $(@D)
	$(WINDOWS_CC) $(WINDOWS_YAML) $(YAML_VERSION) $(WINDOWS_CFLAGS) -c -o $@ $(YAML_SOURCE)/src/$*.c

# The source package comes from wherever apt gets the binary one.
$(WINDOWS)/libyaml/source/include/yaml.h:
	rm -rf $(WINDOWS)/libyaml
	mkdir -p $(addprefix $(WINDOWS)/libyaml/,sources lists/partial cache source)
	apt-get indextargets --format 'deb-src $$(REPO_URI) $$(RELEASE) main' 'Identifier: Packages' 'Component: main' \
		| grep -F " $$(. /etc/os-release && echo "$$VERSION_CODENAME") " | sort -u >$(WINDOWS)/libyaml/sources/source.list
	cd $(WINDOWS)/libyaml && $(PRIVATE_APT) update && $(PRIVATE_APT) source --download-only libyaml
	tar -xmf $(WINDOWS)/libyaml/libyaml_*.orig.tar.gz -C $(WINDOWS)/libyaml/source --strip-components=1

-include $(WINDOWS_OBJECTS:.o=.d)
