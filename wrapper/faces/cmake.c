#include "faces/cmake.h"

#include "apply/include_path.h"
#include "call/loop.h"
#include "decide/findings.h"
#include "observe/configure.h"
#include "machine/gpus.h"
#include "os/builds.h"
#include "os/diag.h"
#include "os/preload.h"
#include "run/environment.h"
#include "run/interception.h"

#include <string.h>

typedef struct {
    Setup setup;
    Process process;
    const char *shadow, *output;
    TextList applied;
    CmakeCopies copies;
} Configure;

static bool configures(const TextList *arguments) {
    TextList others = LIST("-E", "-P", "-N", "--build", "--install", "--open", "--find-package", "--version*",
                           "-version", "--help*", "-h", "--list-presets*", "--system-information");
    for (size_t i = 0; i < arguments->count; i++)
        if (text_matches_any(arguments->items[i], &others))
            return false;
    return arguments->count > 0;
}

// CMake keeps what it found out about the GPUs with the compiler, and asks again only if that file is gone.
static const char *native_architectures(const Configure *configure) {
    const char *folder = path_join(cmake_build_folder(&configure->process.arguments), "CMakeFiles");
    TextList versions = os_list_folder(folder), names = {0};
    Gpus gpus = gpus_find(&configure->setup.config);
    for (size_t i = 0; i < gpus.kinds.count; i++)
        list_add(&names, text_format("%d-real", gpus.kinds.items[i].number));
    for (size_t i = 0; names.count && i < versions.count; i++)
        os_remove(path_join(folder, path_join(versions.items[i], "CMakeCUDACompiler.cmake")));
    return names.count ? list_join(&names, ";") : NULL;
}

// They go first, so that the user's own definitions win. False if one cannot be filled in.
static bool add_arguments(Configure *configure, const Rule *rule) {
    TextList *given = &configure->process.arguments, words = LIST(given->items[0]);
    for (size_t i = 0; i < rule->add.count; i++) {
        const char *word = environment_expand(rule->add.items[i], configure->shadow);
        const char *gpus = text_ends(word, "$GPUS") ? native_architectures(configure) : "";
        if (!gpus)
            return false;
        list_add(&words, text_format("%.*s%s", (int)(strlen(word) - (*gpus ? strlen("$GPUS") : 0)), word, gpus));
    }
    list_extend(&words, &(TextList){given->items + 1, given->count - 1});
    *given = words;
    return true;
}

static const char *edit_files(Configure *configure, const Rule *rule, const char *error) {
    CmakeCopies *copies = &configure->copies;
    const char *place = cmake_edit_files(copies, rule, error, cmake_source_folder(&configure->process.arguments));
    for (size_t i = 0; i < copies->originals.count; i++)
        interception_replace_file(copies->originals.items[i], copies->copies.items[i]);
    return place;
}

static bool apply(Configure *configure, const Rule *rule, const char *error) {
    bool is_new = !list_has(&configure->applied, rule->id);
    const char *place = rule->rewrite.count ? edit_files(configure, rule, error) : NULL;
    if (rule->rewrite.count ? !place : !is_new || rule->hint || !add_arguments(configure, rule))
        return false;
    environment_add_search_paths(&configure->process.environment, rule, configure->shadow);
    list_add(&configure->applied, rule->id);
    build_note_repair(&configure->setup, rule->id);
    if (rule->warn)
        diag_say("warning: %s: %s", place ? place : rule->id, rule->warn);
    if (!configure->setup.config.quiet)
        diag_say("configuring again, with %s: %s", rule->id, rule->reason);
    return true;
}

static Outcome run(void *state) {
    Configure *configure = state;
    return build_run_watched(&configure->process, &configure->output);
}

static bool decide(void *state, const Outcome *outcome) {
    Configure *configure = state;
    if (outcome->status && !configure->shadow && !setup_load(&configure->setup))
        configure->shadow = shadow_provide(&configure->setup.toolkit, &configure->setup.config.rules).root;
    if (!outcome->status || !configure->shadow)
        return false;
    const RuleSet *rules = &configure->setup.config.rules;
    TextList errors = cmake_errors(configure->output);
    bool repaired = false;
    for (size_t i = 0; i < rules->count; i++) {
        const Rule *rule = &rules->items[i];
        for (size_t j = 0; rule->state->active && list_has(&rule->tools, "cmake") && j < errors.count; j++) {
            Findings findings = {0};
            findings_match(&findings, rule, &(TextList){errors.items + j, 1}, true);
            repaired |= findings.count && apply(configure, rule, errors.items[j]);
        }
    }
    return repaired;
}

static _Noreturn void configure_and_repair(const Process *process, const char *run_folder) {
    static Configure configure;
    configure = (Configure){.process = *process, .copies.folder = run_folder};
    cmake_settle_definitions(&configure.process.arguments);
    // CMake would take these folders for the compiler's own, and name them in no command.
    include_path_withdraw();
    // CMake warns older projects of this variable, and FindCUDA has others.
    if (text_equal(os_variable(PRELOAD_SUPPLIED_PREFIX "CUDA_ROOT"), os_variable("CUDA_ROOT")))
        os_set_variable("CUDA_ROOT", NULL);
    environment_name_lasting_shadow();
    os_set_variable(CONFIGURING_VARIABLE, "1");
    Outcome outcome = loop_run(&(Loop){.state = &configure, .run = run, .decide = decide});
    os_exit_like(&outcome);
}

_Noreturn void cmake_main(const Launch *launch) {
    TextList arguments = launch_arguments(launch);
    Process process = launch_process(launch);
    const char *run_folder = build_folder();
    if (process.program && run_folder && configures(&arguments) && !launch_is_script(&process))
        configure_and_repair(&process, run_folder);
    os_set_variable(CONFIGURING_VARIABLE, NULL);
    launcher_become(&process);
}
