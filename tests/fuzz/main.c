// libFuzzer's entry points. FUZZ_TARGET picks the parser.
#include "fuzz.h"

#include "base/memory.h"

#include <stdio.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static const struct {
    const char *name;
    void (*run)(const Input *input);
} targets[] = {
    {"command", fuzz_command},
    {"options", fuzz_options},
    {"scanner", fuzz_scanner},
    {"preprocessed", fuzz_preprocessed},
    {"help", fuzz_help},
    {"cache", fuzz_cache},
    {"rules", fuzz_rules},
    {"objects", fuzz_objects},
    {"forwarders", fuzz_forwarders},
    {"ptx", fuzz_ptx},
    {"output", fuzz_output},
    {"journal", fuzz_journal},
    {"messages", fuzz_messages},
};

static Config built_in;

_Noreturn void fuzz_fail(const char *condition, const char *file, int line) {
    fprintf(stderr, "%s:%d: does not hold: %s\n", file, line, condition);
    abort();
}

Facts fuzz_machine(uint64_t choice) {
    return fuzz_machine_with(&built_in, choice);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    if (!built_in.rules.count) {
        REQUIRE(!config_load(&built_in));
        fuzz_keep_memory();
    }
    size_t chosen = 0;
    while (chosen < COUNT_OF(targets) && !text_equal(targets[chosen].name, getenv("FUZZ_TARGET")))
        chosen++;
    REQUIRE(chosen < COUNT_OF(targets));
    targets[chosen].run(&(Input){(const char *)bytes, text_copy((const char *)bytes, size), size});
    fuzz_clear_files();
    fuzz_release_memory();
    return 0;
}
