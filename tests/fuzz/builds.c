// What make, CMake and a whole build print.
#include "fuzz.h"

#include "faces/cmake.h"
#include "faces/make.h"
#include "os/diag.h"
#include "run/advice.h"
#include "observe/build_files.h"

#include <string.h>

// In place of the one that would print.
void diag_say(const char *format, ...) {
    (void)format;
}

// Between form feeds: what a failed build printed, and the CMake file that its errors name.
void fuzz_messages(const Input *input) {
    fuzz_split_files(input, LIST("CMakeCache.txt", "CMakeLists.txt"));
    Facts facts = fuzz_machine(input->size);
    Build build = {.setup = {*facts.config, *facts.toolkit}, .shadow = "/shadow", .command = LIST("make")};
    advice_on_errors(&build, input->text);
    advise_on_missing_toolkit(&build, input->text);
    advise_on_uncaught_compiler(&build, input->text);
    const char *makefile = make_missing_sdk_makefile(input->text);
    REQUIRE(!makefile || !strchr(makefile, '\n'));

    TextList names = LIST("CMakeLists.txt");
    build_files_read(&names, &facts.config->rules);

    TextList errors = cmake_errors(input->text);
    const RuleSet *rules = &facts.config->rules;
    CmakeCopies copies = {.folder = "/copies"};
    for (size_t i = 0; i < errors.count; i++) {
        REQUIRE(!strchr(errors.items[i], '\n'));
        for (size_t j = 0; j < rules->count; j++)
            if (list_has(&rules->items[j].tools, "cmake"))
                cmake_edit_files(&copies, &rules->items[j], errors.items[i], "/project");
    }
}
