#include "observe/facts.h"

#include "base/memory.h"
#include "base/path.h"
#include "observe/configure.h"
#include "machine/locate.h"
#include "observe/preprocess.h"
#include "observe/searches.h"
#include "apply/substitutes.h"
#include "machine/trial.h"
#include "observe/waits.h"

#include <string.h>

static bool is_missing(const char *compiler) {
    return compiler && *compiler && os_file_info(compiler).kind == FILE_MISSING &&
           (path_name(compiler) != compiler || !locate_program(compiler));
}

static bool is_default_by_path(const char *compiler) {
    TextList names = LIST("cc", "gcc");
    if (!compiler || !path_is_absolute(compiler) || !list_has(&names, path_name(compiler)))
        return false;
    const char *usual = locate_real_program("gcc", &(TextList){0});
    return usual && text_equal(os_real_path(compiler), os_real_path(usual));
}

static void find_host_compiler(Facts *facts, const Command *command) {
    const char *named = command_value(command, "-ccbin");
    bool missing = is_missing(named), repeated = !missing && is_default_by_path(named);
    bool chosen = (named && !missing && !repeated) || host_compiler_variable_counts(facts->toolkit) ||
                  command_last(command, "-allow-unsupported-compiler");
    if (!chosen && !facts->toolkit->brings_gcc && !facts->toolkit->is_wrapper)
        facts->host = host_compiler_find(facts->toolkit);
    facts->host.missing = missing;
    facts->host.repeated = repeated;
}

void facts_gather(Facts *facts, const Command *command) {
    facts->scan.sightings = memory_zeroed(facts->config->rules.count, sizeof(Sighting));
    if (command->tool != &tool_nvcc && command_last(command, "-shared"))
        facts->links_kernels = facts_inputs_hold_kernels(command);
    // A host compiler's call must cost next to nothing until it fails.
    if (command->tool != &tool_nvcc || command->unparsable || command_phase(command) == PHASE_QUERY)
        return;
    if (OS_WINDOWS) {
        facts->substitutes = substitutes_find(command, &facts->config->rules);
        command = &facts->substitutes.command;
    }
    facts_look_for_libraries(facts, command);
    facts->asks_of_targets = configure_asks_of_targets(command);
    facts->code_page = os_code_page();
    facts->temporary_repair = os_temporary_folder_repair();
    facts_scan(facts, command);
    if (command_makes_device_code(command) || facts->objects.count || request_read(command).named)
        facts->gpus = gpus_find(facts->config);
    if (!OS_WINDOWS)
        find_host_compiler(facts, command);
}

static void find_older_toolkit(Facts *facts, int gpu) {
    TextList all = locate_all();
    int best = 0;
    for (size_t i = 0; i < all.count; i++) {
        Toolkit toolkit = toolkit_inspect(all.items[i], &facts->config->rules);
        if (toolkit.version > best && toolkit_lowest(&toolkit) <= gpu) {
            best = toolkit.version;
            facts->older_toolkit = toolkit.root;
        }
    }
    facts->older_toolkit_installed = best ? ANSWERED_YES : ANSWERED_NO;
}

void facts_answer(Facts *facts, const Command *given, const Plan *plan) {
    switch (plan->need.kind) {
    case NEED_SCAN:
        facts_scan(facts, given);
        break;
    case NEED_PREPROCESSOR:
        preprocess_and_scan(facts, plan);
        // The scan sees what the preprocessor removes: macros' names, and tests of __CUDA_ARCH__.
        if (facts->scan.incomplete && !OS_WINDOWS)
            facts_scan(facts, given);
        break;
    case NEED_LOWERING_TRIAL:
        facts->lowering_works = trial_lowering(facts->toolkit, facts->shim, command_value(&plan->command, "-ccbin"))
                                    ? ANSWERED_YES
                                    : ANSWERED_NO;
        break;
    case NEED_COMPARISON:
        preprocess_and_compare(facts, plan, plan->need.arch, plan->need.other);
        break;
    case NEED_OLDER_TOOLKIT:
        find_older_toolkit(facts, plan->need.arch);
        break;
    case NEED_SYMBOLS:
        facts_read_symbols(facts, given);
        break;
    case NEED_LEADING_MACROS:
        preprocess_for_leading_macros(facts, given, plan);
        break;
    case NEED_LAYOUTS:
        preprocess_for_layouts(facts, given, plan);
        break;
    case NEED_WAIT_PROOF:
        facts->waits = waits_examine(facts, plan);
        break;
    case NEED_SEARCH:
        searches_answer(facts, plan);
        break;
    case NEED_NOTHING:
        break;
    }
}

void facts_note_failure(Facts *facts, const Command *given, const char *output) {
    // The words of GNU ld and gold, then lld's and mold's.
    TextList signs = LIST("cannot find -l", "unable to find library -l", "library not found: ");
    if (!facts->failure)
        facts->probe = configure_is_probing(given);
    if (!facts->scanned)
        facts_scan(facts, given);
    facts->failure = output;
    for (size_t i = 0; given->tool != &tool_nvcc && i < signs.count; i++) {
        for (const char *at = output; (at = strstr(at, signs.items[i]));) {
            at += strlen(signs.items[i]);
            list_add_new(&facts->missing_libraries, text_copy(at, strcspn(at, ": \r\n")));
        }
    }
}
